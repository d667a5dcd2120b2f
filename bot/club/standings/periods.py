from datetime import date, datetime, time, timedelta

from bot.club.core import Core
from bot.rules.games import Game
from bot.rules.refusal import Refusal
from bot.rules.standings import Scoring, Standing, standings
from bot.store import periods, tallies
from bot.store.periods import Period, PeriodKind

LONGEST_NAME = 50


class Periods:
    """A club's named date ranges, and the standings over each."""

    def __init__(self, core: Core) -> None:
        self._core = core

    async def of_club(self, guild_id: int) -> list[Period]:
        return await periods.of_club(self._core.database.reader, guild_id)

    async def find(self, guild_id: int, typed: str) -> Period | None:
        """By the scope that a suggestion or a button gives, or by name in any case."""
        wanted, known = _tidied(typed).casefold(), await self.of_club(guild_id)
        by_name = {period.name.casefold(): period for period in known}
        return (by_name | {scope_of(period): period for period in known}).get(wanted)

    async def current_season(self, guild_id: int) -> Period | None:
        now = self._core.now()
        seasons = (period for period in await self.of_club(guild_id) if period.is_season)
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
        name, now, zone = _tidied(name), self._core.now(), self._core.setup(guild_id).timezone
        start = datetime.combine(days[0], time(), zone)
        end = datetime.combine(days[1] + timedelta(days=1), time(), zone)
        if not name:
            raise Refusal("period-unnamed")
        if kind is not PeriodKind.SEASON and end <= now:
            raise Refusal("contest-past")
        if not scoring.points[0] and not scoring.attendance:
            raise Refusal("contest-pointless")
        period = Period(
            guild_id, kind, name, game, *days, start, end, scoring, premium_role_id, channel_id, now
        )
        async with self._core.database.transaction() as tx:
            if any(
                p.name.casefold() == name.casefold() for p in await periods.of_club(tx, guild_id)
            ):
                raise Refusal("period-name-taken", name=name)
            return await periods.add(tx, period)

    async def delete(self, period: Period) -> None:
        async with self._core.database.transaction() as tx:
            if not await periods.delete(tx, period):
                raise Refusal("period-unknown")


def scope_of(period: Period) -> str:
    return f"{'season' if period.is_season else 'contest'}-{period.id}"


def _tidied(name: str) -> str:
    return " ".join(name.split())
