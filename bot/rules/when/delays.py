"""Times counted from now: "in 10 minutes", "dans 1h30", "in half an hour"."""

import re
from datetime import UTC, datetime, timedelta

from bot.rules.when.phrase import Phrase

_NUMBER_WORDS = (
    "a|an|one|un|une",
    "two|deux",
    "three|trois",
    "four|quatre",
    "five|cinq",
    "six",
    "seven|sept",
    "eight|huit",
    "nine|neuf",
    "ten|dix",
)
_NUMBERS = {word: n for n, words in enumerate(_NUMBER_WORDS, 1) for word in words.split("|")}
_COUNT = rf"\d+|(?:{'|'.join(_NUMBERS)})(?= )"
_AND = r",? ?(?:and |et )?"
_MINUTE = r"m|mn|mins?|minutes?"

DAYS = rf"(?P<days>{_COUNT}) ?(?:d|days?|j|jours?|(?P<weeks>w|weeks?|sem|semaines?))"

_DELAY = (
    rf"(?:in |dans |d'ici |\+ ?)(?=\w)(?:{DAYS}{_AND})?"
    rf"(?:(?P<hours>\d+[.,]\d+|{_COUNT}) ?(?:h|hrs?|hours?|heures?){_AND})?"
    # Minutes may go without their unit only after hours, as in "1h30".
    rf"(?:(?P<minutes>{_COUNT}) ?(?:{_MINUTE}|(?(hours)|(?!)))"
    r"|(?P<half>half an hour|a half[ -]hour|une demie?[ -]heure|(?(hours)(?:a half|demie?)|(?!)))"
    r"|(?P<quarter>a quarter of an hour|un quart d'heure|(?(hours)quart|(?!))))?"
    rf"{_AND}(?:(?P<seconds>{_COUNT}) ?(?:s|secs?|seconde?s?))?"
)


def after_delay(phrase: Phrase, local_now: datetime) -> datetime | None:
    """Days follow the calendar across a clock change; hours and minutes are elapsed time."""
    found = phrase.whole(_DELAY)
    if found is None:
        return None
    fraction = 30 if found["half"] else 15 if found["quarter"] else 0
    elapsed = timedelta(
        hours=_number(found["hours"]),
        minutes=_number(found["minutes"]) + fraction,
        seconds=_number(found["seconds"]),
    )
    start = local_now + whole_days(found) if found["days"] else local_now
    return start.astimezone(UTC) + elapsed


def whole_days(found: re.Match[str]) -> timedelta:
    """The length of a match of `DAYS`."""
    return timedelta(days=_number(found["days"]) * (7 if found["weeks"] else 1))


def _number(text: str | None) -> float:
    if text is None:
        return 0
    return _NUMBERS.get(text) or float(text.replace(",", "."))
