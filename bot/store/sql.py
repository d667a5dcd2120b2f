"""Statements in, typed rows out."""

import json
from collections.abc import Awaitable, Callable, Iterable, Sequence
from datetime import UTC, date, datetime
from functools import cache
from typing import Any, TypeVar

import aiosqlite
from pydantic import TypeAdapter

T = TypeVar("T")


class Sql:
    """A connection to read from. Columns are matched by name to a dataclass's fields."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def all(self, shape: type[T], query: str, *values: object) -> list[T]:
        rows = await self._connection.execute_fetchall(query, _bound(values))
        parsed: list[T] = _parser(shape).validate_python([dict(row) for row in rows])  # type: ignore[arg-type]
        return parsed

    async def one(self, shape: type[T], query: str, *values: object) -> T | None:
        return next(iter(await self.all(shape, query, *values)), None)

    async def column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in await self._connection.execute_fetchall(query, _bound(values))]


class Transaction(Sql):
    """The writer's connection, lent to one coroutine by `Database.transaction`."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection)
        self.sequels: list[Callable[[], Awaitable[object]]] = []

    async def run(self, statement: str, *values: object) -> int:
        """Returns the number of rows changed."""
        return (await self._connection.execute(statement, _bound(values))).rowcount

    async def run_many(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        if bound := [_bound(row) for row in rows]:
            await self._connection.executemany(statement, bound)

    async def insert(self, table: str, /, **columns: object) -> int:
        """Returns the new row's id."""
        names, marks = ", ".join(columns), ", ".join("?" * len(columns))
        statement = f"INSERT INTO {table} ({names}) VALUES ({marks})"
        return (await self._connection.execute(statement, _bound(columns.values()))).lastrowid or 0

    def then(self, sequel: Callable[[], Awaitable[object]]) -> None:
        """Commit, then show: runs `sequel` after the commit, and never after a rollback."""
        self.sequels.append(sequel)


@cache
def _parser(shape: type) -> TypeAdapter[Any]:
    return TypeAdapter(list[shape])  # type: ignore[valid-type]


def _bound(values: Iterable[object]) -> list[object]:
    return [_stored(value) for value in values]


def _stored(value: object) -> object:
    match value:
        case datetime():
            return value.astimezone(UTC).isoformat(timespec="milliseconds")
        case date():
            return value.isoformat()
        case list() | tuple():  # A JSON array: query it with json_each(?), read it as Json[...].
            return json.dumps(value)
    return value
