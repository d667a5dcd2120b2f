"""Options that name a season, a contest or one of their days."""

from datetime import date

from bot.club.standings.contests import Contests
from bot.club.standings.periods import Periods, scope_of
from bot.language import Language
from bot.rules.pseudonyms import folded
from bot.rules.refusal import Refusal
from bot.rules.spans import read_span
from bot.store.periods import Period
from cogs.kit.audience import Audience
from cogs.kit.bot import Sabot
from cogs.kit.feature import Feature, suggests
from cogs.kit.request import Request
from cogs.standings.words import label


class PeriodFeature(Feature):
    """A cog whose commands take these options."""

    audience = Audience.ADMINS

    def __init__(self, bot: Sabot, periods: Periods, contests: Contests) -> None:
        super().__init__(bot)
        self._periods, self._contests = periods, contests

    @suggests("season")
    async def suggest_seasons(self, request: Request, typed: str) -> list[tuple[str, str]]:
        known = await self._periods.of_kind(request.guild.id, seasons=True)
        return suggest_periods(request, known, typed)

    @suggests("first_day")
    @suggests("last_day")
    async def suggest_day(self, request: Request, typed: str) -> list[tuple[str, str]]:
        return suggest_days(request, typed)


async def chosen_period(request: Request, known: Periods, typed: str, *, season: bool) -> Period:
    period = await known.find(request.guild.id, typed)
    if period is None or period.is_season != season:
        raise Refusal("period-unknown")
    return period


def suggest_periods(request: Request, periods: list[Period], typed: str) -> list[tuple[str, str]]:
    named = (period for period in periods if folded(typed) in folded(period.name))
    return [(label(request.say, period), scope_of(period)) for period in named]


def chosen_days(request: Request, first: str, last: str) -> tuple[date, date]:
    today = request.bot.core.now().astimezone(request.setup.timezone).date()
    day_first = request.setup.language is Language.FRENCH
    return read_span(first, last, today=today, day_first=day_first)


def suggest_days(request: Request, typed: str) -> list[tuple[str, str]]:
    """The date as understood. A first day with no year takes it from the last day."""
    try:
        day, _ = chosen_days(request, typed, request.options.get("last_day", typed))
    except Refusal:
        return []
    return [(request.say.day(day), day.isoformat())]
