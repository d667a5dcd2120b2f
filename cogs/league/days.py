"""The day on which a tournament was played, as an organiser types it."""

from contextlib import suppress
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from bot.language import Language
from bot.rules.refusal import Refusal
from bot.rules.when import read_day
from cogs.events.times import day_typed
from cogs.kit.request import Request

LONGEST_AGO = timedelta(days=730)


def club_today(request: Request) -> date:
    return request.bot.core.now().astimezone(request.setup.timezone).date()


def past_day(request: Request, typed: str) -> date:
    """The reader looks ahead, so "Sunday" is read again from last week, "3 May" from last year."""
    today, day_first = club_today(request), request.setup.language is Language.FRENCH
    day = day_typed(request, typed)
    if day > today:
        # "Tomorrow" moves with the day that it is read from, and so matches neither.
        for back, since in ((relativedelta(weeks=1), 6), (relativedelta(years=1), 363)):
            with suppress(Refusal):
                earlier = today - timedelta(days=since)
                if read_day(typed, today=earlier, day_first=day_first) == day - back:
                    day -= back
                    break
    if not today - LONGEST_AGO <= day <= today:
        raise Refusal("league-day-not-past")
    return day


def suggest_past_days(request: Request, typed: str) -> list[tuple[str, str]]:
    try:
        days = [past_day(request, typed)]
    except Refusal:
        days = [club_today(request) - timedelta(days=ago) for ago in range(15)]
    return [(request.say.day(day), day.isoformat()) for day in days]
