import asyncio
import sqlite3

import pytest

from bot.store.database import Database


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "sabot.db")
    await database.open()
    async with database.transaction() as tx:
        await tx.run("CREATE TABLE log (id INTEGER UNIQUE, note TEXT)")
    yield database
    await database.close()


async def stored(database):
    return await database.reader.column("SELECT id FROM log ORDER BY id")


async def append(database, *ids):
    async with database.transaction() as tx:
        await tx.append("log", ("id", "note"), [(number, None) for number in ids])
    assert set(ids) <= set(await stored(database))


async def test_simultaneous_appends_share_commits_and_each_is_stored_when_it_returns(database):
    statements = []
    await database._writer.set_trace_callback(statements.append)
    await asyncio.gather(*(append(database, number) for number in range(50)))
    assert await stored(database) == list(range(50))
    assert 1 <= len(statements) <= 5


async def test_a_bad_row_fails_all_of_its_own_transaction_and_no_other(database):
    await append(database, 1)
    batches = [2], [3, 1], [4]
    appends = (append(database, *ids) for ids in batches)
    first, clash, last = await asyncio.gather(*appends, return_exceptions=True)
    assert (first, type(clash), last) == (None, sqlite3.IntegrityError, None)
    assert await stored(database) == [1, 2, 4]


@pytest.mark.parametrize("reads_back", [False, True])
async def test_an_append_is_rolled_back_with_its_transaction(database, reads_back):
    async def fail():
        async with database.transaction() as tx:
            await tx.append("log", ("id", "note"), [(1, "x")])
            assert not reads_back or await tx.column("SELECT id FROM log") == [1]
            raise LookupError

    with pytest.raises(LookupError):
        await fail()
    assert await stored(database) == []


async def test_appended_values_arrive_unchanged(database):
    row = 2**63 - 1, '["é", \'); DROP TABLE log'
    async with database.transaction() as tx:
        await tx.append("log", ("id", "note"), [row])
    assert await database.reader.column("SELECT note FROM log WHERE id = ?", row[0]) == [row[1]]


async def test_a_lazy_transaction_queues_only_at_its_first_statement(database):
    steps = []

    async def lazily(statement):
        async with database.transaction(lazy=True) as tx:
            steps.append("entered")
            if statement is None:
                raise LookupError
            await tx.run(statement)
            steps.append("wrote")

    async with database.transaction() as tx:
        await tx.run("INSERT INTO log (id) VALUES (1)")
        with pytest.raises(LookupError):  # It must not roll back what is another's.
            await lazily(None)
        waiting = asyncio.create_task(lazily("INSERT INTO log (id) VALUES (2)"))
        await tx.run("SELECT 1")
        assert steps == ["entered", "entered"]
    await waiting
    assert await stored(database) == [1, 2]
