"""A range of days, from its two ends as people type them."""

from contextlib import suppress
from datetime import date, timedelta

from bot.rules.refusal import Refusal
from bot.rules.when import read_day

FARTHEST_YEARS = 50

_OVER_A_YEAR = timedelta(days=380)


def read_span(first: str, last: str, *, today: date, day_first: bool) -> tuple[date, date]:
    """Both days count. With no years, "1 September" to "30 June" is the one that ends next."""
    start, end = (read_day(text, today=today, day_first=day_first) for text in (first, last))
    if max(abs(day.year - today.year) for day in (start, end)) > FARTHEST_YEARS:
        raise Refusal("period-too-far", years=FARTHEST_YEARS)
    if start > end and (earlier := _same_date(first, start, start - _OVER_A_YEAR, day_first)):
        start = min(start, earlier)
    if start > end and (later := _same_date(last, end, start, day_first)):
        end = later
    if start > end:
        raise Refusal("period-backwards", first=start.isoformat(), last=end.isoformat())
    return start, end


def _same_date(text: str, day: date, seen_from: date, day_first: bool) -> date | None:
    """The date in another year, unless the text is one like "tomorrow", which has moved."""
    with suppress(Refusal):
        other = read_day(text, today=seen_from, day_first=day_first)
        if (other.month, other.day) == (day.month, day.day):
            return other
    return None
