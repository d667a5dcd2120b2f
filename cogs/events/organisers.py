# ruff: noqa: ARG002
"""Staff start an event, and act for any member at its door."""

from bot.club.events.calendar import Calendar
from bot.club.events.room import Room
from bot.rules.refusal import Refusal
from bot.store.events import UPCOMING, Event
from cogs.events.notice import title
from cogs.events.picking import suggest_events, with_event
from cogs.kit.audience import Audience
from cogs.kit.bot import Sabot
from cogs.kit.feature import Feature, command, suggests
from cogs.kit.request import Request
from cogs.kit.voice import channel_mention
from cogs.members.picking import chosen_member, suggest_members


class EventCommands(Feature):
    """A `reason` is for the audit log, which takes it from the command."""

    audience = Audience.ORGANISERS

    def __init__(self, bot: Sabot, calendar: Calendar, room: Room) -> None:
        super().__init__(bot)
        self._calendar, self._room = calendar, room

    @command("event start")
    async def start(self, request: Request, event: int | None = None) -> None:
        async def start(request: Request, chosen: Event) -> None:
            await self._calendar.start_now(chosen.guild_id, chosen.id)
            channel = channel_mention(chosen.channel_id)
            await request.update(request.say("event-started", channel=channel))

        await with_event(request, self._calendar, event, lambda e: e.stage in UPCOMING, start)

    @command("event add")
    async def add(
        self, request: Request, member: str, event: int | None = None, reason: str = ""
    ) -> None:
        who = await chosen_member(request, member)
        await self.bot.members.admit(who)

        async def add(request: Request, chosen: Event) -> None:
            async with self.bot.core.database.transaction() as tx:
                chosen = await self._calendar.get(chosen.guild_id, chosen.id, tx)
                entrant = await self._room.enter(tx, chosen, who, request.nonce, by_staff=True)
            key = "room-added-waiting" if entrant.is_waiting else "room-added"
            await _answer(request, key, chosen, who.pseudonym)

        ids = {candidate.id for candidate in await self._open_to_staff(request)}
        await with_event(request, self._calendar, event, lambda e: e.id in ids, add)

    @command("event remove")
    async def remove(
        self, request: Request, member: str, event: int | None = None, reason: str = ""
    ) -> None:
        who = await chosen_member(request, member)

        async def remove(request: Request, chosen: Event) -> None:
            await self._room.withdraw(who, chosen.id, by_staff=True)
            await _answer(request, "room-removed", chosen, who.pseudonym)

        entered = {
            candidate.id
            for candidate in await self._open_to_staff(request)
            if any(entrant.id == who.id for entrant in await self._room.everyone(candidate))
        }
        if event is None and not entered:
            raise Refusal("room-member-nowhere", name=who.pseudonym)
        await with_event(request, self._calendar, event, lambda e: e.id in entered, remove)

    @suggests("event")
    async def suggest_event(self, request: Request, typed: str) -> list[tuple[str, int]]:
        return suggest_events(request, await self._open_to_staff(request), typed)

    @suggests("member")
    async def suggest_member(self, request: Request, typed: str) -> list[tuple[str, str]]:
        return await suggest_members(request, typed)

    async def _open_to_staff(self, request: Request) -> list[Event]:
        events = await self._calendar.unfinished(request.guild.id)
        return [event for event in events if await self._room.admits(event, by_staff=True)]


async def _answer(request: Request, key: str, event: Event, name: str) -> None:
    say = request.say
    await request.update(say(key, name=name, title=title(say, event), when=event.starts_at))
