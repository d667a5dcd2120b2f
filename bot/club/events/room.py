from contextlib import suppress

from bot.club.core import Core
from bot.club.events.calendar import Calendar
from bot.club.events.timetable import due_at
from bot.rules.refusal import Refusal
from bot.store import entries
from bot.store.entries import Entrant
from bot.store.events import ADMITTING, UPCOMING, Event, Stage
from bot.store.members import Member
from bot.store.sql import Transaction


class Room:
    """B3: who is signed up for an event."""

    def __init__(self, core: Core, calendar: Calendar) -> None:
        self._core = core
        self._calendar = calendar

    async def entrants(self, event: Event) -> list[Entrant]:
        return await entries.of_event(self._core.database.reader, event)

    def capacity(self, event: Event) -> int:
        return self._calendar.hosts[event.game].capacity(event)

    async def join(self, member: Member, event_id: int, nonce: str) -> Event:
        async with self._core.database.transaction() as tx:
            event = await self._admitting(tx, member.guild_id, event_id)
            entrants = await entries.of_event(tx, event)
            if any(entrant.id == member.id for entrant in entrants):
                raise Refusal("room-already-in")
            if len(entrants) >= self.capacity(event):
                raise Refusal("room-full", seats=self.capacity(event))
            await entries.add(tx, event, member, nonce)
        return event

    async def withdraw(self, member: Member, event_id: int) -> Event:
        async with self._core.database.transaction() as tx:
            event = await self._admitting(tx, member.guild_id, event_id)
            if not await entries.remove(tx, event, member):
                raise Refusal("room-not-in")
        return event

    async def withdraw_everywhere(self, member: Member) -> None:
        """Frees the places of someone who left the server, or is banned."""
        for event in await self._calendar.unfinished(member.guild_id):
            with suppress(Refusal):
                self._calendar.herald.show(await self.withdraw(member, event.id))

    async def _admitting(self, tx: Transaction, guild_id: int, event_id: int) -> Event:
        event = await self._calendar.get(guild_id, event_id, tx)
        if event.stage in ADMITTING:
            return event
        if event.stage in UPCOMING:
            raise Refusal("room-not-open", opens=due_at(Stage.OPEN, event.starts_at))
        raise Refusal("room-closed")
