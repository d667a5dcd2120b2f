"""Speaks for the calendar: keeps each event's notice current, and pings its players."""

from collections.abc import Awaitable, Callable

from bot.club.events.calendar import Calendar
from bot.club.events.room import Room
from bot.rules.games import Game
from bot.store.events import UNFINISHED, Event, Stage
from cogs.events.notice import notice, title
from cogs.kit.bot import Sabot
from cogs.kit.live import Frame, LiveMessage
from cogs.kit.post import GOLD, Post
from cogs.kit.voice import Markup, Voice, countdown, joined, mention

PINGED_STAGES = (Stage.LAST_CALL, Stage.RUNNING, Stage.CANCELLED, Stage.UNATTENDED)


class Notice(LiveMessage):
    def __init__(
        self,
        bot: Sabot,
        calendar: Calendar,
        event: Event,
        draw: Callable[[Event], Awaitable[Frame]],
    ) -> None:
        super().__init__(bot, event.channel_id, event.message_id)
        self._calendar, self._event, self._draw = calendar, event, draw

    async def render(self) -> Frame:
        return await self._draw(await self._calendar.get(self._event.guild_id, self._event.id))

    async def remember(self, message_id: int) -> None:
        await self._calendar.remember_message(self._event, message_id)


class EventHerald:
    def __init__(self, bot: Sabot, calendar: Calendar, room: Room) -> None:
        self._bot, self._calendar, self._room = bot, calendar, room
        self.terms: dict[Game, Callable[[Voice, Event], Markup]] = {}
        """How each game words the options of one of its events."""
        self._notices: dict[int, Notice] = {}

    def notice_of(self, event: Event) -> Notice:
        if event.id not in self._notices:
            self._notices[event.id] = Notice(self._bot, self._calendar, event, self._frame)
        return self._notices[event.id]

    def show(self, event: Event) -> None:
        self.notice_of(event).refresh()

    async def announce(self, event: Event) -> None:
        if event.stage is Stage.CANCELLED and event.told is Stage.SCHEDULED:
            return  # Members never heard of it.
        if event.stage is Stage.FINISHED:
            self._retire(event)  # An edit this late would post the notice again, over the podium.
            await self._report(event)
            return
        # An edit is not noticed, so the opening of the room gets a new message.
        self.notice_of(event).refresh(repost=event.stage is Stage.OPEN)
        if event.stage in PINGED_STAGES:
            await self._ping(event)

    async def _frame(self, event: Event) -> Frame:
        async def on_shown() -> None:
            if event.stage not in UNFINISHED:
                self._retire(event)

        say = self._bot.voice(event.guild_id)
        entrants, capacity = await self._room.entrants(event), self._room.capacity(event)
        terms = self.terms[event.game](say, event)
        return Frame(notice(say, event, terms, entrants, capacity), on_shown)

    def _retire(self, event: Event) -> None:
        if live := self._notices.pop(event.id, None):
            live.retire()

    async def _ping(self, event: Event) -> None:
        say = self._bot.voice(event.guild_id)
        users = [who.user_id for who in await self._room.entrants(event) if who.user_id]
        if users:
            text = say(
                f"event-ping-{event.stage}",
                players=joined(map(mention, users), " "),
                title=title(say, event),
                starts=countdown(event.starts_at),
            )
            await self._bot.courier.notify(event.channel_id, Post(text, pings=users))

    async def _report(self, event: Event) -> None:
        """B27: ties for third place are all reported."""
        say = self._bot.voice(event.guild_id)
        top_three = [
            say("result-line", place=result.place, name=result.pseudonym, score=result.score)
            for result in await self._calendar.results(event)
            if result.place <= 3
        ]
        heading = say("event-report", title=title(say, event), when=event.starts_at)
        report = Post(joined([heading, *top_three]), colour=GOLD)
        await self._bot.courier.notify_staff(event.guild_id, report)
