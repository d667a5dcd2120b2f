"""What each club has chosen. All of it is in memory, because every click reads it."""

from typing import ClassVar, TypeVar, cast
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict

from bot.language import Language
from bot.store import preferences as stored
from bot.store.database import Database


class Topic(BaseModel):
    """A group of options, each with a default. `topic` is its name in the database."""

    model_config = ConfigDict(frozen=True)
    topic: ClassVar[str]


class Setup(Topic):
    topic = "setup"

    language: Language = Language.ENGLISH
    timezone: ZoneInfo = ZoneInfo("UTC")
    games_channel_id: int | None = None
    staff_channel_id: int | None = None
    organiser_role_id: int | None = None
    moderator_role_id: int | None = None
    away_is_final: bool = False  # B24


T = TypeVar("T", bound=Topic)


class Preferences:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._documents: dict[tuple[int, str], str] = {}
        self._parsed: dict[tuple[int, str], Topic] = {}

    async def load(self) -> None:
        rows = await stored.everything(self._database.reader)
        self._documents = {(row.guild_id, row.topic): row.document for row in rows}

    def has(self, guild_id: int, topic: type[Topic]) -> bool:
        return (guild_id, topic.topic) in self._documents

    def of(self, guild_id: int, topic: type[T]) -> T:
        key = guild_id, topic.topic
        if key not in self._parsed:
            self._parsed[key] = topic.model_validate_json(self._documents.get(key, "{}"))
        return cast(T, self._parsed[key])

    async def change(self, guild_id: int, topic: type[T], /, **options: object) -> T:
        key = guild_id, topic.topic
        async with self._database.transaction() as tx:
            changed = topic.model_validate(dict(self.of(guild_id, topic)) | options)
            document = changed.model_dump_json()
            await stored.save(tx, *key, document)
        self._documents[key], self._parsed[key] = document, changed
        return changed
