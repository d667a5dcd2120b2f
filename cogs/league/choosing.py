"""Which tournament a command is about."""

from bot.club.events.calendar import Calendar
from bot.club.league.options import options_of
from bot.rules.games import Game
from bot.rules.refusal import Refusal
from bot.store.events import Event
from cogs.kit.request import Request


async def live_tournaments(request: Request, calendar: Calendar) -> list[Event]:
    """Nearest first, so that one which was never wound up does not hide tonight's."""
    now, events = request.bot.core.now(), await calendar.unfinished(request.guild.id)
    live = (event for event in events if event.game is Game.POKER and options_of(event).is_live)
    return sorted(live, key=lambda event: abs(event.starts_at - now))


async def tonight(request: Request, calendar: Calendar, event_id: int | None) -> Event:
    for event in await live_tournaments(request, calendar):
        if event_id in (None, event.id):
            return event
    raise Refusal("night-none")
