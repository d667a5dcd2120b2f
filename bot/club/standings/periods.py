from dataclasses import replace
from datetime import date, datetime, time, timedelta

from bot.club.core import Core
from bot.rules.games import Game
from bot.rules.refusal import Refusal
from bot.rules.standings import Scoring, Standing, standings
from bot.store import periods, tallies
from bot.store.periods import Period, PeriodKind
from bot.store.sql import Sql

LONGEST_NAME = 50


class Periods:
    """A club's named date ranges, and the standings over each."""

    def __init__(self, core: Core) -> None:
        self._core = core

    async def of_club(self, guild_id: int) -> list[Period]:
        return await periods.of_club(self._core.database.reader, guild_id)

    async def of_kind(self, guild_id: int, *, seasons: bool) -> list[Period]:
        return [period for period in await self.of_club(guild_id) if period.is_season == seasons]

    async def find(self, guild_id: int, typed: str) -> Period | None:
        """By the scope that a suggestion or a button gives, or by name in any case."""
        wanted, known = tidied(typed).casefold(), await self.of_club(guild_id)
        by_name = {period.name.casefold(): period for period in known}
        return (by_name | {scope_of(period): period for period in known}).get(wanted)

    async def current_season(self, guild_id: int) -> Period | None:
        now = self._core.now()
        seasons = await self.of_kind(guild_id, seasons=True)
        return next((s for s in seasons if s.starts_at <= now < s.ends_at), None)

    async def table(self, guild_id: int, game: Game, period: Period | None) -> list[Standing]:
        """With no period, of all time."""
        counted = await tallies.of_period(self._core.database.reader, guild_id, game, period)
        return standings(counted, period.scoring if period else Scoring())

    async def create(
        self,
        guild_id: int,
        kind: PeriodKind,
        name: str,
        days: tuple[date, date],
        scoring: Scoring,
        channel_id: int,
        game: Game | None = None,
        premium_role_id: int | None = None,
    ) -> Period:
        name, now, bounds = tidied(name), self._core.now(), self._bounds(guild_id, days)
        period = Period(
            guild_id, kind, name, game, *days, *bounds, scoring, premium_role_id, channel_id, now
        )
        async with self._core.database.transaction() as tx:
            await self._check(tx, period)
            return await periods.add(tx, period)

    def dated(self, period: Period, days: tuple[date, date]) -> Period:
        start, end = self._bounds(period.guild_id, days)
        return replace(period, first_day=days[0], last_day=days[1], starts_at=start, ends_at=end)

    async def revise(self, new: Period) -> None:
        async with self._core.database.transaction() as tx:
            stored = await periods.get(tx, new.guild_id, new.id)
            if stored is None:
                raise Refusal("period-unknown")
            if stored.is_closed:
                raise Refusal("contest-closed", name=stored.name)
            await self._check(tx, new)
            await periods.save_terms(tx, new)
            if new.premium_role_id != stored.premium_role_id:
                await tallies.forget_premium(tx, new)

    async def delete(self, period: Period) -> None:
        async with self._core.database.transaction() as tx:
            if not await periods.delete(tx, period):
                raise Refusal("period-unknown")

    def _bounds(self, guild_id: int, days: tuple[date, date]) -> tuple[datetime, datetime]:
        zone, day_after = self._core.setup(guild_id).timezone, days[1] + timedelta(days=1)
        return datetime.combine(days[0], time(), zone), datetime.combine(day_after, time(), zone)

    async def _check(self, sql: Sql, period: Period) -> None:
        if not period.name:
            raise Refusal("period-unnamed")
        if not period.is_season and period.ends_at <= self._core.now():
            raise Refusal("contest-past")
        if not period.scoring.points[0] and not period.scoring.attendance:
            raise Refusal("contest-pointless")
        for other in await periods.of_club(sql, period.guild_id):
            if other.id != period.id and other.name.casefold() == period.name.casefold():
                raise Refusal("period-name-taken", name=period.name)


def scope_of(period: Period) -> str:
    return f"{'season' if period.is_season else 'contest'}-{period.id}"


def tidied(name: str) -> str:
    return " ".join(name.split())
