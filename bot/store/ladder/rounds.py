from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from bot.rules.ladder.sheet import Entry, Override
from bot.store.events import Event
from bot.store.ladder.seasons import SeasonRow, update
from bot.store.sql import Sql, Transaction


class Phase(StrEnum):
    WAITING = "waiting"
    PROPOSED = "proposed"
    """Only officials see the boards."""
    PLAYING = "playing"
    CLOSED = "closed"


@dataclass(frozen=True, slots=True)
class RoundRow:
    id: int
    guild_id: int
    season_id: int
    number: int
    event_id: int
    phase: Phase
    bye: str | None
    is_bye_self_ruled: bool
    bye_reason: str
    waiver: str
    message_id: int | None
    is_told: bool


class RoundEntry(Entry, frozen=True):
    round_id: int


class RoundOverride(Override, frozen=True):
    round_id: int


_ROUNDS = "SELECT *, CAST(bye_id AS TEXT) AS bye FROM ladder_rounds"
IN_SEASON = "guild_id = ? AND round_id IN (SELECT id FROM ladder_rounds WHERE season_id = ?)"


async def add(tx: Transaction, season_id: int, number: int, event: Event) -> None:
    await tx.insert(
        "ladder_rounds",
        guild_id=event.guild_id,
        season_id=season_id,
        number=number,
        event_id=event.id,
    )


async def change(tx: Transaction, row: RoundRow, **columns: object) -> None:
    await update(tx, "ladder_rounds", row.guild_id, row.id, columns)


async def remove(tx: Transaction, row: RoundRow) -> None:
    await tx.run("DELETE FROM ladder_rounds WHERE guild_id = ? AND id = ?", row.guild_id, row.id)


async def reset(tx: Transaction, row: RoundRow) -> None:
    """Back to before its pairings."""
    statement = "DELETE FROM ladder_games WHERE guild_id = ? AND round_id = ?"
    await tx.run(statement, row.guild_id, row.id)
    await set_entries(tx, row, ())
    await change(
        tx, row, phase=Phase.WAITING, bye_id=None, bye_reason="", waiver="", message_id=None
    )


async def of_season(sql: Sql, season: SeasonRow) -> list[RoundRow]:
    query = f"{_ROUNDS} WHERE guild_id = ? AND season_id = ? ORDER BY number"
    return await sql.all(RoundRow, query, season.guild_id, season.id)


async def of_event(sql: Sql, guild_id: int, event_id: int) -> RoundRow | None:
    query = f"{_ROUNDS} WHERE guild_id = ? AND event_id = ?"
    return await sql.one(RoundRow, query, guild_id, event_id)


async def of_game(sql: Sql, guild_id: int, game_id: int) -> RoundRow | None:
    query = (
        f"{_ROUNDS} WHERE guild_id = ? AND id = (SELECT round_id FROM ladder_games WHERE id = ?)"
    )
    return await sql.one(RoundRow, query, guild_id, game_id)


async def needing_attention(sql: Sql) -> list[RoundRow]:
    """What a restart must pick up, in every club."""
    query = f"{_ROUNDS} WHERE phase = ? OR (phase = ? AND NOT is_told) ORDER BY id"
    return await sql.all(RoundRow, query, Phase.PLAYING, Phase.CLOSED)


async def entries(sql: Sql, season: SeasonRow) -> list[RoundEntry]:
    query = f"""SELECT *, CAST(member_id AS TEXT) AS name FROM ladder_entries
                WHERE {IN_SEASON} ORDER BY id"""
    return await sql.all(RoundEntry, query, season.guild_id, season.id)


async def set_entries(tx: Transaction, row: RoundRow, joined: Iterable[Entry]) -> None:
    statement = "DELETE FROM ladder_entries WHERE guild_id = ? AND round_id = ?"
    await tx.run(statement, row.guild_id, row.id)
    await tx.run_many(
        """INSERT INTO ladder_entries (guild_id, season_id, round_id, member_id, rating)
           VALUES (?, ?, ?, ?, ?)""",
        ((row.guild_id, row.season_id, row.id, entry.name, entry.rating) for entry in joined),
    )


async def overrides(sql: Sql, season: SeasonRow) -> list[RoundOverride]:
    query = f"""SELECT *, CAST(member_id AS TEXT) AS player FROM ladder_overrides
                WHERE {IN_SEASON} ORDER BY id"""
    return await sql.all(RoundOverride, query, season.guild_id, season.id)


async def add_override(tx: Transaction, row: RoundRow, override: Override) -> None:
    await tx.insert(
        "ladder_overrides",
        guild_id=row.guild_id,
        round_id=row.id,
        member_id=override.player,
        rank=override.rank,
        reason=override.reason,
    )


async def fellow_players(sql: Sql, event: Event) -> set[int]:
    """The members on the ladder of this round's season."""
    query = """SELECT member_id FROM ladder_entries WHERE guild_id = ?
               AND season_id = (SELECT season_id FROM ladder_rounds WHERE event_id = ?)"""
    return set(await sql.column(query, event.guild_id, event.id))
