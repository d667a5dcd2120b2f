from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime

from bot.club.core import Core
from bot.club.events.calendar import Calendar
from bot.club.league.options import PokerOptions, options_of
from bot.club.league.season import Season, season_of
from bot.rules.games import Game
from bot.rules.recurrence import Repeat
from bot.rules.refusal import Refusal
from bot.store import leagues
from bot.store.events import UNFINISHED, UPCOMING, Event, Plan, Stage
from bot.store.leagues import League
from bot.store.sql import Sql, Transaction


class Leagues:
    """A club's poker season, from its creation to its close. One is open at a time."""

    def __init__(self, core: Core, calendar: Calendar) -> None:
        self._core = core
        self._calendar = calendar

    async def latest(self, guild_id: int, sql: Sql | None = None) -> Season:
        sql = sql or self._core.database.reader
        for league in await leagues.of_club(sql, guild_id):
            return await season_of(sql, guild_id, league.id)
        raise Refusal("league-none")

    async def current(self, guild_id: int, sql: Sql | None = None) -> Season:
        season = await self.latest(guild_id, sql)
        if not season.league.is_open:
            raise Refusal("league-none")
        return season

    async def create(self, plan: Plan, options: PokerOptions) -> Event:
        """P1: puts the weekly tournament on the calendar, and returns the first."""
        async with self._core.database.transaction() as tx:
            for league in await leagues.of_club(tx, plan.guild_id):
                if league.is_open:
                    raise Refusal("league-exists", name=league.name)
            league_id = await leagues.add(tx, plan.guild_id, plan.name, plan.channel_id)
            terms = options.but(league_id=league_id).model_dump_json()
            await leagues.set_options(tx, plan.guild_id, league_id, terms)
            dates = await self._calendar.add(tx, replace(plan, options=terms, repeat=Repeat.WEEKLY))
            return dates[0]

    async def revise(self, guild_id: int, change: Callable[[PokerOptions], PokerOptions]) -> League:
        """Changes the terms of the season, and of each tournament that has yet to start."""
        async with self._editing(guild_id) as (tx, season):
            old = options_of(season.league)
            new = change(old)
            if is_under_way(season) and _structure(new) != _structure(old):
                raise Refusal("league-terms-fixed")
            league = replace(season.league, options=new.model_dump_json())
            await leagues.set_options(tx, guild_id, league.id, league.options)
            for event in _one_of_each_series(season):
                revise = self._calendar.series.revise if event.series_id else self._calendar.revise
                await revise(tx, event, change(options_of(event)).model_dump_json())
            return league

    async def schedule_final(
        self, guild_id: int, starts_at: datetime, name: str, *, is_live: bool
    ) -> Event:
        """P6"""
        async with self._editing(guild_id) as (tx, season):
            if planned := coming_final(season):
                raise Refusal("league-final-exists", when=planned.starts_at)
            league = season.league
            terms = options_of(league).but(is_final=True, is_live=is_live).model_dump_json()
            plan = Plan(guild_id, Game.POKER, starts_at, league.channel_id, terms, name)
            [event] = await self._calendar.add(tx, plan)
            return event

    async def set_prizes(self, guild_id: int, prizes: Sequence[str]) -> Event:
        async with self._editing(guild_id) as (tx, season):
            if not (final := coming_final(season)):
                raise Refusal("league-no-final")
            terms = options_of(final).but(prizes=tuple(prizes)).model_dump_json()
            return await self._calendar.revise(tx, final, terms)

    async def close(self, guild_id: int) -> None:
        async with self._editing(guild_id) as (tx, season):
            if any(event.stage is Stage.RUNNING for event in season.tournaments):
                raise Refusal("league-still-playing")
            await leagues.close(tx, season.league)
            for event in _one_of_each_series(season):
                end = self._calendar.series.end if event.series_id else self._calendar.call_off
                await end(tx, event)

    @asynccontextmanager
    async def _editing(self, guild_id: int) -> AsyncIterator[tuple[Transaction, Season]]:
        async with self._core.database.transaction() as tx:
            yield tx, await self.current(guild_id, tx)


def is_under_way(season: Season) -> bool:
    return any(event.stage in (Stage.RUNNING, Stage.FINISHED) for event in season.tournaments)


def coming_final(season: Season) -> Event | None:
    unfinished = (event for event in season.tournaments if event.stage in UNFINISHED)
    return next((event for event in unfinished if options_of(event).is_final), None)


def _structure(options: PokerOptions) -> tuple[object, ...]:
    """P2: what a season keeps from its first tournament, so that all its points compare."""
    return options.schedule, options.stack, options.scoring


def _one_of_each_series(season: Season) -> list[Event]:
    """Each upcoming tournament that stands alone, and the first upcoming date of each series."""
    upcoming = [event for event in season.tournaments if event.stage in UPCOMING]
    by_number = sorted(upcoming, key=lambda event: event.number, reverse=True)
    return list({event.series_id or -event.id: event for event in by_number}.values())
