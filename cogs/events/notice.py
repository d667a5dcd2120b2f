"""An event's public card, from its announcement to its end."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.club.events.timetable import due_at
from bot.rules.fair import seed_hash
from bot.store.entries import Entrant
from bot.store.events import ADMITTING, UNFINISHED, UPCOMING, Event, Stage
from cogs.events.actions import Join, Withdraw
from cogs.kit.post import FELT, SLATE, Post, button, row
from cogs.kit.voice import Markup, Voice, countdown, joined


def title(say: Voice, event: Event) -> str:
    return say.plain(f"event-title-{event.game}")


def status(say: Voice, event: Event) -> Markup:
    stage = {Stage.SCHEDULED: Stage.ANNOUNCED, Stage.LAST_CALL: Stage.OPEN}.get(
        event.stage, event.stage
    )
    opens = countdown(due_at(Stage.OPEN, event.starts_at))
    return say(f"event-status-{stage}", opens=opens, starts=countdown(event.starts_at))


def door(say: Voice, event: Event) -> ui.ActionRow[Any] | None:
    if event.stage not in UPCOMING:
        return None
    is_open = event.stage in ADMITTING
    return row(
        button(Join(event.id), say.plain("room-join"), ButtonStyle.success, enabled=is_open),
        button(Withdraw(event.id), say.plain("room-withdraw"), enabled=is_open),
    )


def notice(
    say: Voice, event: Event, terms: Markup, entrants: Sequence[Entrant], capacity: int
) -> Post:
    has_opened = event.stage not in (Stage.SCHEDULED, Stage.ANNOUNCED)
    heading = say("event-heading", title=title(say, event), when=event.starts_at)
    return Post(
        joined([heading, terms]),
        status(say, event),
        _roll(say, entrants, capacity) if entrants or event.stage in ADMITTING else None,
        door(say, event),
        say("event-seed-hash", hash=seed_hash(event.seed)) if has_opened else None,
        colour=FELT if event.stage in UNFINISHED else SLATE,
    )


def _roll(say: Voice, entrants: Sequence[Entrant], capacity: int) -> Markup:
    names = (say("room-entrant", name=who.pseudonym, nonce=who.nonce) for who in entrants)
    return joined([say("room-count", count=len(entrants), seats=capacity), *names])
