import discord
from discord.ext import commands

from bot.club.events.calendar import Calendar
from bot.club.events.room import Room
from bot.rules.refusal import Refusal
from bot.store.events import ADMITTING, Event
from cogs.events.actions import Join, ListEvents, Withdraw
from cogs.events.herald import EventHerald
from cogs.events.notice import door, status, title
from cogs.kit.audience import Audience
from cogs.kit.bot import Sabot
from cogs.kit.feature import Feature, command, on
from cogs.kit.paging import Page
from cogs.kit.post import FELT, Block
from cogs.kit.request import Request
from cogs.kit.voice import Voice, channel_mention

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
        events = await self._calendar.unfinished(request.guild.id)
        if not events:
            raise Refusal("events-none")
        page = Page.of(events, listing.page, EVENTS_PER_PAGE)
        blocks = [block for event in page.items for block in _entry(request.say, event)]
        heading = request.say("events-heading")
        await request.update(heading, *blocks, page.arrows(ListEvents), colour=FELT)

    @on(Join)
    async def join(self, request: Request, join: Join) -> None:
        event = await self._room.join(await request.player(), join.event_id, request.nonce)
        await self._acknowledge(request, event, "room-joined")

    @on(Withdraw)
    async def withdraw(self, request: Request, withdraw: Withdraw) -> None:
        member = await self.bot.members.of_user(request.guild.id, request.user.id)
        if member is None:
            raise Refusal("room-not-in")
        event = await self._room.withdraw(member, withdraw.event_id)
        await self._acknowledge(request, event, "room-withdrawn")

    @commands.Cog.listener()
    async def on_raw_member_remove(self, departure: discord.RawMemberRemoveEvent) -> None:
        if member := await self.bot.members.of_user(departure.guild_id, departure.user.id):
            await self._room.withdraw_everywhere(member)

    async def _acknowledge(self, request: Request, event: Event, key: str) -> None:
        """On the notice itself, the changed list of names is answer enough."""
        live, clicked = self._herald.notice_of(event), request.interaction.message
        if clicked and clicked.id == live.message_id:
            await live.answer(request)
        else:
            live.refresh()
            await request.reply(request.say(key, channel=channel_mention(event.channel_id)))


def _entry(say: Voice, event: Event) -> tuple[Block, Block]:
    text = say(
        "events-entry",
        title=title(say, event),
        when=event.starts_at,
        channel=channel_mention(event.channel_id),
        status=status(say, event),
    )
    return text, door(say, event) if event.stage in ADMITTING else None
