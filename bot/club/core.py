import secrets
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from bot.club.alarms import Alarms
from bot.club.background import Background
from bot.club.preferences import Preferences, Setup
from bot.store.database import Database


class Core:
    """What every use case leans on: the database, time, chance and the clubs' choices."""

    def __init__(self, database: Path, now: Callable[[], datetime]) -> None:
        self.now = now
        self.database = Database(database)
        self.preferences = Preferences(self.database)
        self.background = Background()
        self.alarms = Alarms(now, self.background)

    def setup(self, guild_id: int) -> Setup:
        return self.preferences.of(guild_id, Setup)

    def new_seed(self) -> str:
        return secrets.token_hex(32)

    async def open(self) -> None:
        await self.database.open()
        await self.preferences.load()

    async def close(self) -> None:
        self.alarms.stop()
        await self.background.stop()
        await self.database.close()
