"""What the calendar needs from a game, and from whoever speaks to the members."""

from collections.abc import Sequence
from typing import Protocol

from bot.store.entries import Entrant
from bot.store.events import Event
from bot.store.sql import Transaction


class Host(Protocol):
    """One game's way of running an event."""

    def capacity(self, event: Event, /) -> int: ...

    async def begin(self, tx: Transaction, event: Event, entrants: Sequence[Entrant]) -> None:
        """Sets play going, in the transaction that starts the event."""

    async def abort(self, event: Event) -> None:
        """Stops whatever is still being played of a cancelled event."""


class Herald(Protocol):
    async def announce(self, event: Event) -> None:
        """Tells the club that the event has reached its present stage."""

    def show(self, event: Event) -> None:
        """Brings the event's notice up to date."""
