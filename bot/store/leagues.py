from dataclasses import dataclass

from bot.rules.games import Game
from bot.store.events import Event, Stage
from bot.store.results import Result
from bot.store.sql import Sql, Transaction


@dataclass(frozen=True, slots=True)
class League:
    id: int
    guild_id: int
    name: str
    channel_id: int
    options: str
    is_open: bool


@dataclass(frozen=True, slots=True)
class Finish(Result):
    event_id: int


_IN_LEAGUE = "events.guild_id = ? AND game = ? AND json_extract(options, '$.league_id') = ?"


async def add(tx: Transaction, guild_id: int, name: str, channel_id: int) -> int:
    return await tx.insert(
        "leagues", guild_id=guild_id, name=name, channel_id=channel_id, options="{}", is_open=True
    )


async def get(sql: Sql, guild_id: int, league_id: int | None) -> League | None:
    query = "SELECT * FROM leagues WHERE guild_id = ? AND id = ?"
    return await sql.one(League, query, guild_id, league_id)


async def of_club(sql: Sql, guild_id: int) -> list[League]:
    """The latest first. No other can be open."""
    query = "SELECT * FROM leagues WHERE guild_id = ? ORDER BY id DESC"
    return await sql.all(League, query, guild_id)


async def set_options(tx: Transaction, guild_id: int, league_id: int, options: str) -> None:
    statement = "UPDATE leagues SET options = ? WHERE guild_id = ? AND id = ?"
    await tx.run(statement, options, guild_id, league_id)


async def close(tx: Transaction, league: League) -> None:
    statement = "UPDATE leagues SET is_open = 0 WHERE guild_id = ? AND id = ?"
    await tx.run(statement, league.guild_id, league.id)


async def tournaments(sql: Sql, league: League) -> list[Event]:
    """By date, whatever became of them."""
    query = f"SELECT * FROM events WHERE {_IN_LEAGUE} ORDER BY starts_at, id"
    return await sql.all(Event, query, league.guild_id, Game.POKER, league.id)


async def played(sql: Sql, guild_id: int) -> list[Event]:
    """Every poker tournament with a result, in a league or not. The latest first."""
    query = """SELECT * FROM events WHERE guild_id = ? AND game = ? AND stage = ?
               ORDER BY starts_at DESC, id DESC"""
    return await sql.all(Event, query, guild_id, Game.POKER, Stage.FINISHED)


async def finishes(sql: Sql, league: League) -> list[Finish]:
    query = f"""SELECT event_id, member_id, pseudonym, place, score FROM events
                JOIN results ON events.id = event_id JOIN members ON members.id = member_id
                WHERE {_IN_LEAGUE} ORDER BY place, pseudonym"""
    return await sql.all(Finish, query, league.guild_id, Game.POKER, league.id)
