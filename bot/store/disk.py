"""Whether the database can still be written to."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import aiosqlite

from bot.rules.refusal import Refusal

HEADROOM = 2**20
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)  # A quota comes as an I/O error.


class DiskFull(Refusal):
    def __init__(self) -> None:
        super().__init__("disk-full")


class Disk:
    """After one write fails, all are refused until there is room to spare.

    Otherwise a time-out might fit where the move that it punishes did not.
    """

    def __init__(self) -> None:
        self.is_full = False
        self.on_change: list[Callable[[], object]] = []

    @contextmanager
    def guard(self) -> Iterator[None]:
        if self.is_full:
            raise DiskFull
        try:
            yield
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF not in _NO_ROOM:
                raise
            self._become(is_full=True)
            raise DiskFull from error

    async def probe(self, writer: aiosqlite.Connection) -> None:
        """Only a write can tell, since quotas and size limits do not show as free space."""
        with suppress(sqlite3.OperationalError):
            await writer.executescript(
                f"""DROP TABLE IF EXISTS headroom;
                    CREATE TABLE headroom AS SELECT zeroblob({HEADROOM});
                    DROP TABLE headroom"""
            )
            self._become(is_full=False)

    def _become(self, *, is_full: bool) -> None:
        self.is_full = is_full
        for listener in self.on_change:
            listener()
