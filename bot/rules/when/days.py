"""The day: "demain", "next friday", "22/03/2026", "1er mai", "March 22nd"."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import TypeAlias

from babel import Locale

from bot.rules.refusal import Refusal
from bot.rules.when.clock import NOT_AN_HOUR
from bot.rules.when.delays import DAYS, whole_days
from bot.rules.when.phrase import Phrase, plain

Chances: TypeAlias = tuple[date, ...]
"""One reading of a day: it means the first of these dates on which the time is still ahead."""


def _spellings(calendars: Iterable[Mapping[int, str]]) -> dict[str, int]:
    """Every name, and every cut of three letters or more that only one month or day starts with."""
    meanings: dict[str, set[int]] = {}
    for calendar in calendars:
        for number, name in calendar.items():
            for length in range(3, len(name) + 1):
                meanings.setdefault(plain(name[:length]), set()).add(number)
    return {word: min(numbers) for word, numbers in meanings.items() if len(numbers) == 1}


_LOCALES = (Locale("en"), Locale("fr"))
_MONTHS = _spellings(locale.months["format"]["wide"] for locale in _LOCALES)
_WEEKDAYS = _spellings(locale.days["format"]["wide"] for locale in _LOCALES)
_DAYS_AHEAD = {
    r"day after tomorrow|apres[ -]?demain": 2,
    r"tomm?orr?ow|tmrw?|demain": 1,
    r"today|aujourd[' ]?hui|auj|ajd": 0,
    r"day before yesterday|avant[ -]hier": -2,
    r"yesterday|hier": -1,
}

_WEEKDAY = rf"(?P<weekday>{'|'.join(_WEEKDAYS)})"
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|e|eme)?"
_YEAR = r"(?P<year>[1-9]\d{3})"
_OPTIONAL_YEAR = rf"(?:(?:, ?|[ -]){_YEAR})?"
_SHORT_OR_LONG_YEAR = r"(?P<year>[1-9]\d{3}|\d\d)"
_NUMERIC_FORMS = (
    rf"(?P<a>\d\d?)(?P<mark>[/.-])(?P<b>\d\d?)(?P=mark){_SHORT_OR_LONG_YEAR}",
    rf"(?P<a>\d\d?)[/-](?P<b>\d\d?){NOT_AN_HOUR}",
    # "19.30" is also a time, so a dotted date stands alone or has its time after it.
    r"(?=.*? .*\d|(?<!.)[\d.]+$)(?P<a>\d\d?)\.(?P<b>\d\d?)" + NOT_AN_HOUR,
)
_LONGEST_LEAP_GAP = 8


def take_days(phrase: Phrase, today: date, *, day_first: bool) -> list[Chances]:
    """Each reading of the day that the phrase names; none if it names no day."""
    dates = (
        _relative(phrase, today)
        or _year_first(phrase)
        or _named_month(phrase, today)
        or _numeric(phrase, today, day_first=day_first)
        or _day_of_month(phrase, today)
    )
    found = phrase.take(rf"(?:this |ce |(?P<next>next ))?{_WEEKDAY}\.?(?P<prochain> prochain)?")
    if found is None:
        return [(day,) for day in dates]
    weekday = _WEEKDAYS[found["weekday"]]
    if not dates:
        earliest = today + timedelta(days=1 if found["next"] or found["prochain"] else 0)
        first = earliest + timedelta(days=(weekday - earliest.weekday()) % 7)
        return [(first, first + timedelta(weeks=1))]
    if agreeing := [day for day in dates if day.weekday() == weekday]:
        return [(day,) for day in agreeing]
    raise Refusal("when-wrong-weekday", weekday=found["weekday"], date=dates[0].isoformat())


def _relative(phrase: Phrase, today: date) -> list[date]:
    if found := phrase.take(rf"(?:in|dans) {DAYS}"):
        return [today + whole_days(found)]
    for words, ahead in _DAYS_AHEAD.items():
        if phrase.take(words):
            return [today + timedelta(days=ahead)]
    return []


def _year_first(phrase: Phrase) -> list[date]:
    found = phrase.take(rf"{_YEAR}[/.-](?P<month>\d\d?)[/.-](?P<day>\d\d?)")
    if found is None:
        return []
    year, month, day = map(int, found.groups())
    return _possible(_existing([(year, month, day)]), found[0])


def _named_month(phrase: Phrase, today: date) -> list[date]:
    day_then_month = phrase.take(rf"(?<!\d\.){_DAY}(?: of |[ -])?{_MONTH}{_OPTIONAL_YEAR}")
    found = day_then_month or phrase.take(
        rf"{_MONTH} ?(?:the )?{_DAY}{NOT_AN_HOUR}{_OPTIONAL_YEAR}"
    )
    if found is None:
        return []
    day = int(found["day"])
    dates = _dated(found["year"], _MONTHS[found["month"]], day, today)
    if found["month"] in _WEEKDAYS and not day_then_month and not found["year"]:
        # "mar 22" is March 22, but also "mardi 22".
        weekday = _WEEKDAYS[found["month"]]
        dates += [other for other in _next_numbered(day, today) if other.weekday() == weekday]
    return _possible(dates, found[0])


def _numeric(phrase: Phrase, today: date, *, day_first: bool) -> list[date]:
    found = next(filter(None, map(phrase.take, _NUMERIC_FORMS)), None)
    if found is None:
        return []
    first, second, year = int(found["a"]), int(found["b"]), found.groupdict().get("year")
    dates = _dated(year, second, first, today)
    if not day_first:
        dates += _dated(year, first, second, today)
    return _possible(dates, found[0])


def _day_of_month(phrase: Phrase, today: date) -> list[date]:
    """The 26 of "le 26" or "samedi 26". The weekday stays in the phrase, to be checked."""
    after_word = "|".join(rf"(?<=\b{word} )" for word in ("le", "the", *_WEEKDAYS))
    found = phrase.take(rf"(?=\d)(?:{after_word})(?!12 (?:noon|midnight)){_DAY}{NOT_AN_HOUR}")
    if found is None:
        return []
    return _possible(_next_numbered(int(found["day"]), today), found[0])


def _dated(year: str | None, month: int, day: int, today: date) -> list[date]:
    """The date if there is one. With no year, the next such date."""
    if year is not None:
        century = today.year // 100 * 100 if len(year) == 2 else 0
        return _existing([(century + int(year), month, day)])
    years = range(today.year, today.year + _LONGEST_LEAP_GAP + 1)
    return [found for found in _existing((y, month, day) for y in years) if found >= today][:1]


def _next_numbered(day: int, today: date) -> list[date]:
    months = (divmod(today.year * 12 + today.month - 1 + ahead, 12) for ahead in range(3))
    dates = _existing((year, month + 1, day) for year, month in months)
    return [found for found in dates if found >= today][:1]


def _existing(candidates: Iterable[tuple[int, int, int]]) -> list[date]:
    dates = []
    for year, month, day in candidates:
        with suppress(ValueError):
            dates.append(date(year, month, day))
    return dates


def _possible(dates: list[date], written: str) -> list[date]:
    if not dates:
        raise Refusal("when-impossible-date", date=written)
    return sorted(set(dates))
