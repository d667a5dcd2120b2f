"""For any command option that names an event."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta

from bot.club.events.calendar import Calendar
from bot.rules.pseudonyms import folded
from bot.rules.refusal import Refusal
from bot.store.events import Event
from cogs.events.notice import title
from cogs.events.times import local_time
from cogs.kit.post import shortened
from cogs.kit.prompts import Option
from cogs.kit.request import Request

BUTTONS = 5
TITLE_LENGTH = 40
YEAR_IS_EVIDENT = timedelta(days=180)

Act = Callable[[Request, Event], Awaitable[None]]


def suggest_events(request: Request, events: Sequence[Event], typed: str) -> list[tuple[str, int]]:
    words = folded(typed).split()
    return [
        (label, event.id)
        for event, label in ((event, _label(request, event)) for event in events)
        if typed == str(event.id) or all(word in folded(label) for word in words)
    ]


async def with_event(
    request: Request,
    calendar: Calendar,
    event_id: int | None,
    fits: Callable[[Event], bool],
    act: Act,
) -> None:
    """Acts on the event named, or on the only one that fits. Among several, it asks."""
    if event_id is not None:
        await act(request, await calendar.get(request.guild.id, event_id))
        return

    def option(event: Event) -> Option:
        async def choose(request: Request) -> None:
            await act(request, await calendar.get(event.guild_id, event.id))

        return Option(_button_label(request, event), choose)

    match [event for event in await calendar.unfinished(request.guild.id) if fits(event)]:
        case []:
            raise Refusal("event-none")
        case [only]:
            await act(request, only)
        case several:
            key = "event-which-of-many" if len(several) > BUTTONS else "event-which"
            options = tuple(map(option, several[:BUTTONS]))
            await request.bot.prompts.ask(request, request.say(key), options=options)


def _label(request: Request, event: Event) -> str:
    return f"{local_time(request, event.starts_at)} · {title(request.say, event)}"


def _button_label(request: Request, event: Event) -> str:
    """A phone cuts a long button short, so the name leads and an evident year is left out."""
    is_far = abs(event.starts_at - request.bot.core.now()) > YEAR_IS_EVIDENT
    when = local_time(request, event.starts_at, with_year=is_far)
    return f"{shortened(title(request.say, event), TITLE_LENGTH)} · {when}"
