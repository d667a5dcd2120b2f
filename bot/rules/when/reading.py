"""From a day and a time of day to one instant, or to the reason why there is not just one."""

from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.rules.refusal import Refusal
from bot.rules.when.clock import take_period, take_times
from bot.rules.when.days import Chances, take_days
from bot.rules.when.delays import after_delay
from bot.rules.when.phrase import Phrase

MAX_YEARS_AHEAD = 2

_HORIZON = timedelta(days=365 * MAX_YEARS_AHEAD + 1)
_DAY = timedelta(days=1)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_NOW = r"(?:right )?now|maintenant|tout de suite"
# Real offsets stop at 14 hours, so the end of "19:00-21:00" is not taken for one.
_OFFSET = r"z|[+-](?:0\d|1[0-4])(?::?[0-5]\d)?"
_ISO = rf"([1-9]\d{{3}}-\d\d-\d\d)[t ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?({_OFFSET})?"


class AmbiguousTime(Refusal):
    """A text that reads as several future instants, between which its writer must choose."""

    def __init__(self, readings: tuple[datetime, ...]) -> None:
        super().__init__("when-ambiguous", first=readings[0], second=readings[1])
        self.readings = readings


def read_when(text: str, *, now: datetime, zone: ZoneInfo, day_first: bool) -> datetime:
    """The future instant, in UTC, that `text` names in a club's time zone.

    A `day_first` club reads 03/04 as 3 April and 7:30 on the 24-hour clock. Others are asked.
    """
    phrase = Phrase(text)
    now = now.astimezone(UTC)
    if phrase.whole(_NOW):
        return now
    try:
        readings = _exact(phrase, now, zone) or _spoken(phrase, now, zone, day_first=day_first)
    except OverflowError:
        raise Refusal("when-too-far", years=MAX_YEARS_AHEAD) from None
    return _only_future(readings, now)


def read_day(text: str, *, today: date, day_first: bool) -> date:
    """The date, past or not, that `text` names. With no year, the next such date."""
    phrase = Phrase(text)
    try:
        days = take_days(phrase, today, day_first=day_first)
    except OverflowError:
        raise Refusal("when-impossible-date", date=text) from None
    phrase.refuse_leftovers()
    match [chances[0] for chances in days]:
        case [day]:
            return day
        case [first, second]:
            raise Refusal("when-day-ambiguous", first=first.isoformat(), second=second.isoformat())
    raise Refusal("when-no-day")


def _exact(phrase: Phrase, now: datetime, zone: ZoneInfo) -> list[datetime]:
    """The forms that machines write: a Discord timestamp, or ISO 8601."""
    if stamp := phrase.whole(r"<t:(\d+)(?::[a-z])?>"):
        return [_EPOCH + timedelta(seconds=int(stamp[1]))]
    if iso := phrase.whole(_ISO):
        written = _from_iso(day=iso[1], clock=iso[2] + (iso[3] or "").upper())
        return [written.astimezone(UTC)] if written.tzinfo else _instants(written, zone, now)
    return []


def _from_iso(day: str, clock: str) -> datetime:
    try:
        parsed_day = date.fromisoformat(day)
    except ValueError:
        raise Refusal("when-impossible-date", date=day) from None
    try:
        return datetime.combine(parsed_day, time.fromisoformat(clock))
    except ValueError:
        raise Refusal("when-impossible-time", time=clock) from None


def _spoken(phrase: Phrase, now: datetime, zone: ZoneInfo, *, day_first: bool) -> list[datetime]:
    delayed = after_delay(phrase, now.astimezone(zone))
    if delayed is None:
        return _day_and_time(phrase, now, zone, day_first=day_first)
    # The "19h" of "dans 2 jours 19h" may be a time of day as well as a delay.
    with suppress(Refusal):
        return [delayed, *_day_and_time(phrase, now, zone, day_first=day_first)]
    return [delayed]


def _day_and_time(
    phrase: Phrase, now: datetime, zone: ZoneInfo, *, day_first: bool
) -> list[datetime]:
    today = now.astimezone(zone).date()
    period, is_todays = take_period(phrase)
    days = take_days(phrase, today, day_first=day_first)
    times = take_times(phrase, period, twelve_hour=not day_first)
    phrase.refuse_leftovers()
    if not times:
        raise Refusal("when-no-time")
    if is_todays:
        if days and not any(today in chances for chances in days):
            raise Refusal("when-two-days")
        # In the small hours, "tonight" is the night that began yesterday.
        days = [(today - _DAY, today)]
    return [
        instant
        for chances in days or [(today - _DAY, today, today + _DAY)]
        for since_midnight in times
        for instant in _first_ahead(chances, since_midnight, zone, now)
    ]


def _first_ahead(
    chances: Chances, since_midnight: timedelta, zone: ZoneInfo, now: datetime
) -> list[datetime]:
    """The instants on the first day that still has one to come, or else on the last."""
    instants: list[datetime] = []
    for day in chances:
        instants = _instants(datetime.combine(day, time()) + since_midnight, zone, now)
        if max(instants) > now:
            break
    return instants


def _instants(wall: datetime, zone: ZoneInfo, now: datetime) -> list[datetime]:
    """When the club's clocks show `wall`, which is twice on the night that they go back."""
    first, second = (wall.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1))
    # PEP 495: the two folds come out in reverse order for a time that the clocks jump over.
    if first > second and first > now:
        raise Refusal("when-skipped", time=f"{wall:%H:%M}", zone=str(zone))
    return [first, second]


def _only_future(readings: list[datetime], now: datetime) -> datetime:
    future = sorted({reading for reading in readings if reading > now})
    if not future:
        raise Refusal("when-past", moment=max(readings))
    near = tuple(reading for reading in future if reading - now <= _HORIZON)
    if not near:
        raise Refusal("when-too-far", years=MAX_YEARS_AHEAD)
    if len(near) > 1:
        raise AmbiguousTime(near)
    return near[0]
