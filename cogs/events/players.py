import discord
from discord.ext import commands

from bot.club.events.calendar import Calendar
from bot.club.events.room import Room
from bot.rules.refusal import Refusal
from bot.spreadsheet import csv_file
from bot.store.entries import Entrant
from bot.store.events import UPCOMING, Event, Stage
from cogs.events.actions import Join, ListEntrants, ListEvents, SaveAllDates, Withdraw
from cogs.events.booking import rhythm
from cogs.events.herald import EventHerald
from cogs.events.notice import about, title
from cogs.kit.audience import Audience
from cogs.kit.bot import Sabot
from cogs.kit.feature import Feature, command, on
from cogs.kit.paging import Page
from cogs.kit.post import FELT, Block, Download, button, row
from cogs.kit.request import Request
from cogs.kit.voice import Voice, channel_mention, joined, timestamp

EVENTS_PER_PAGE = 5


class SignUp(Feature):
    audience = Audience.EVERYONE

    def __init__(self, bot: Sabot, calendar: Calendar, room: Room, herald: EventHerald) -> None:
        super().__init__(bot)
        self._calendar, self._room, self._herald = calendar, room, herald

    @command("events")
    async def events(self, request: Request) -> None:
        await self.list_events(request, ListEvents(1))

    @on(ListEvents)
    async def list_events(self, request: Request, listing: ListEvents) -> None:
        events = _worth_listing(await self._calendar.unfinished(request.guild.id))
        if not events:
            raise Refusal("events-none")
        page = Page.of(events, listing.page, EVENTS_PER_PAGE)
        blocks = [block for event in page.items for block in await self._entry(request, event)]
        heading = request.say("events-heading")
        save = row(button(SaveAllDates(), request.say.plain("diary-save-all")))
        await request.update(heading, *blocks, page.arrows(ListEvents), save, colour=FELT)

    @on(Join)
    async def join(self, request: Request, join: Join) -> None:
        member = await request.player()
        event, entrant = await self._room.join(member, join.event_id, request.nonce, join.note)
        if entrant.is_waiting:
            await request.reply(request.say("room-waiting"))
            self._herald.show(event)
        else:
            key = "room-joined-late" if event.stage is Stage.RUNNING else "room-joined"
            await self._acknowledge(request, event, key)

    @on(Withdraw)
    async def withdraw(self, request: Request, withdraw: Withdraw) -> None:
        member = await self.bot.members.of_user(request.guild.id, request.user.id)
        if member is None:
            raise Refusal("room-not-in")
        event = await self._room.withdraw(member, withdraw.event_id)
        await self._acknowledge(request, event, "room-withdrawn")

    @on(ListEntrants)
    async def list_entrants(self, request: Request, listing: ListEntrants) -> None:
        say, event = request.say, await self._calendar.get(request.guild.id, listing.event_id)
        columns = ["name", "standing"]
        if self._calendar.hosts[event.game].is_dealt(event):
            columns.append("nonce")
        rows = [
            (who.pseudonym, _standing(say, who), who.nonce)[: len(columns)]
            for who in await self._room.everyone(event)
        ]
        headings = [say.plain(f"room-column-{column}") for column in columns]
        name = say.plain("room-list-file", number=str(event.id))
        await request.reply(Download(name, csv_file(say.language, headings, rows)))

    @commands.Cog.listener()
    async def on_raw_member_remove(self, departure: discord.RawMemberRemoveEvent) -> None:
        if member := await self.bot.members.of_user(departure.guild_id, departure.user.id):
            await self._room.withdraw_everywhere(member)

    async def _acknowledge(self, request: Request, event: Event, key: str) -> None:
        """On the notice itself, the changed list of names is answer enough."""
        if event.stage is Stage.SCHEDULED:  # It has no notice yet.
            await request.reply(about(request.say, key, event))
            return
        live, clicked = self._herald.notice_of(event), request.interaction.message
        if clicked and clicked.id == live.message_id:
            await live.answer(request)
        else:
            live.refresh()
            await request.reply(about(request.say, key, event))

    async def _entry(self, request: Request, event: Event) -> tuple[Block, Block]:
        say = request.say
        card, series = await self._herald.card(say, event), await self._calendar.series.of(event)
        text = say(
            "events-entry",
            title=title(say, event),
            when=joined([timestamp(event.starts_at), rhythm(say, series)], " · "),
            channel=channel_mention(event.channel_id),
            status=card.status,
        )
        own = (
            say("events-you-wait" if who.is_waiting else "events-you-are-in")
            for who in card.everyone
            if who.user_id == request.user.id
        )
        return joined([text, *own]), row(
            *(item for item in card.door if not item.disabled), card.reminder
        )


def _worth_listing(events: list[Event]) -> list[Event]:
    """Of a series, only the dates that have been announced, or else the next."""
    firsts = {event.series_id: event for event in reversed(events) if event.stage in UPCOMING}
    return [
        event
        for event in events
        if event.stage is not Stage.SCHEDULED
        or event.series_id is None
        or firsts[event.series_id] is event
    ]


def _standing(say: Voice, who: Entrant) -> str:
    standing = say.plain("room-standing-waiting" if who.is_waiting else "room-standing-seated")
    return f"{standing} · {say.plain(f'entry-note-{who.note}')}" if who.note else standing
