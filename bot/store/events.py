from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum

from bot.rules.games import Game
from bot.store.sql import Sql, Transaction


class Stage(StrEnum):
    SCHEDULED = "scheduled"
    ANNOUNCED = "announced"
    OPEN = "open"
    LAST_CALL = "last-call"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    UNATTENDED = "unattended"
    """B4: cancelled for want of players."""


ADMITTING = (Stage.OPEN, Stage.LAST_CALL)
UPCOMING = (Stage.SCHEDULED, Stage.ANNOUNCED, *ADMITTING)
UNFINISHED = (*UPCOMING, Stage.RUNNING)


@dataclass(frozen=True, slots=True)
class Event:
    id: int
    guild_id: int
    game: Game
    starts_at: datetime
    channel_id: int
    message_id: int | None
    options: str
    """JSON that only the event's game reads."""
    seed: str = field(repr=False)
    stage: Stage
    told: Stage


async def add(
    tx: Transaction,
    guild_id: int,
    game: Game,
    starts_at: datetime,
    channel_id: int,
    options: str,
    seed: str,
) -> int:
    return await tx.insert(
        "events",
        guild_id=guild_id,
        game=game,
        starts_at=starts_at,
        channel_id=channel_id,
        options=options,
        seed=seed,
        stage=Stage.SCHEDULED,
        told=Stage.SCHEDULED,
    )


async def get(sql: Sql, guild_id: int, event_id: int) -> Event | None:
    query = "SELECT * FROM events WHERE guild_id = ? AND id = ?"
    return await sql.one(Event, query, guild_id, event_id)


async def unfinished(sql: Sql, guild_id: int) -> list[Event]:
    query = """SELECT * FROM events WHERE guild_id = ? AND stage IN (SELECT value FROM json_each(?))
               ORDER BY starts_at, id"""
    return await sql.all(Event, query, guild_id, UNFINISHED)


async def needing_attention(sql: Sql) -> list[Event]:
    """What a restart must pick up, in every club."""
    query = "SELECT * FROM events WHERE stage IN (SELECT value FROM json_each(?)) OR told != stage"
    return await sql.all(Event, query, UNFINISHED)


async def set_stage(tx: Transaction, event: Event, stage: Stage) -> Event:
    statement = "UPDATE events SET stage = ?, starts_at = ? WHERE guild_id = ? AND id = ?"
    await tx.run(statement, stage, event.starts_at, event.guild_id, event.id)
    return replace(event, stage=stage)


async def set_told(tx: Transaction, event: Event) -> None:
    statement = "UPDATE events SET told = stage WHERE guild_id = ? AND id = ? AND stage = ?"
    await tx.run(statement, event.guild_id, event.id, event.stage)


async def set_message(tx: Transaction, event: Event, message_id: int) -> None:
    statement = "UPDATE events SET message_id = ? WHERE guild_id = ? AND id = ?"
    await tx.run(statement, message_id, event.guild_id, event.id)
