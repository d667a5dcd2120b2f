"""Times as organisers type them, in the club's time zone."""

from collections.abc import Awaitable, Callable
from datetime import datetime
from functools import partial

from babel.dates import format_datetime

from bot.language import Language
from bot.rules.refusal import Refusal
from bot.rules.when import AmbiguousTime, read_when
from cogs.kit.prompts import Option
from cogs.kit.request import Request

_PATTERNS = {
    Language.ENGLISH: "EEE d MMM y, HH:mm zzz",
    Language.FRENCH: "EEE d MMM y, H 'h' mm zzz",
}


def local_time(request: Request, moment: datetime) -> str:
    """For labels and suggestions, where Discord does not render its timestamps."""
    language = request.say.language
    return format_datetime(moment, _PATTERNS[language], request.setup.timezone, language)


async def with_time(
    request: Request, typed: str, act: Callable[[Request, datetime], Awaitable[None]]
) -> None:
    """Acts on the time typed, after asking which is meant if it reads two ways."""
    try:
        moment = _read(request, typed)
    except AmbiguousTime as ambiguous:
        options = tuple(
            Option(local_time(request, reading), partial(_act_at, act, reading))
            for reading in ambiguous.readings
        )
        await request.bot.prompts.ask(request, request.say.refusal(ambiguous), options=options)
    else:
        await act(request, moment)


def suggest_times(request: Request, typed: str) -> list[tuple[str, str]]:
    """The time as understood so far, or some examples."""
    texts = [typed] if typed.strip() else request.say.plain("when-examples").splitlines()
    return [
        (local_time(request, moment), moment.isoformat())
        for text in texts
        for moment in _readings(request, text)
    ]


def _read(request: Request, typed: str) -> datetime:
    setup = request.setup
    day_first = setup.language is Language.FRENCH
    return read_when(typed, now=request.bot.core.now(), zone=setup.timezone, day_first=day_first)


def _readings(request: Request, typed: str) -> tuple[datetime, ...]:
    try:
        return (_read(request, typed),)
    except AmbiguousTime as ambiguous:
        return ambiguous.readings
    except Refusal:
        return ()


async def _act_at(
    act: Callable[[Request, datetime], Awaitable[None]], moment: datetime, request: Request
) -> None:
    await act(request, moment)
