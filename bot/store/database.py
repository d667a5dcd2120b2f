"""The SQLite file: one writer, and a read-only connection beside it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

from bot.rules.refusal import Refusal
from bot.store.disk import Disk
from bot.store.schema import migrate
from bot.store.sql import Sql, Transaction


class Database:
    reader: Sql
    """Sees committed rows only, and never waits for the writer."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.disk = Disk()
        self._one_at_a_time = asyncio.Lock()
        self._resources = AsyncExitStack()

    async def open(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._resources.callback(claim(self.path).release)
            await asyncio.to_thread(migrate, self.path)
            self._writer = await self._connect("rw")
            await self._writer.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
            self.reader = Sql(await self._connect("ro"))
        except (OSError, sqlite3.DatabaseError) as error:
            raise Refusal("database-unusable", path=str(self.path), cause=str(error)) from error

    async def close(self) -> None:
        await self._resources.aclose()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """All or nothing. Everyone else waits meanwhile, so never talk to Discord inside."""
        transaction = Transaction(self._writer)
        async with self._one_at_a_time:
            with self.disk.guard():
                try:
                    await self._writer.execute("BEGIN IMMEDIATE")
                    yield transaction
                    await self._writer.commit()
                except BaseException:
                    await self._writer.rollback()
                    raise
        for sequel in transaction.sequels:
            await sequel()

    async def look_for_room(self) -> None:
        async with self._one_at_a_time:
            await self.disk.probe(self._writer)

    async def _connect(self, mode: str) -> aiosqlite.Connection:
        address = f"{self.path.resolve().as_uri()}?mode={mode}"
        connection = aiosqlite.connect(address, uri=True, isolation_level=None)
        connection._thread.daemon = True  # Or a bot that is never closed keeps Python from exiting.
        await self._resources.enter_async_context(connection)
        connection.row_factory = sqlite3.Row
        return connection


def claim(path: Path) -> BaseFileLock:
    """Makes this process the only one that writes to the database at `path`."""
    lock = FileLock(f"{path.resolve()}.lock", is_singleton=True, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise Refusal("database-in-use", path=str(path)) from None
    return lock
