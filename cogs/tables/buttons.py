import discord
from discord.ext import commands

from cogs.kit.audience import Audience
from cogs.kit.feature import Feature, on
from cogs.kit.request import Request
from cogs.tables.actions import ComeBack, Leave, Play, Sit
from cogs.tables.screens import Screens


class TableButtons(Feature):
    audience = Audience.EVERYONE

    def __init__(self, screens: Screens) -> None:
        super().__init__(screens.bot)
        self.screens = screens
        self.floor = screens.floor

    @on(Play)
    async def play(self, request: Request, play: Play) -> None:
        table = self.floor.get(request.guild.id, play.table_id)
        await table.play(request.user.id, play.turn, play.move)
        await self.screens.of(table).answer(request)

    @on(ComeBack)
    async def come_back(self, request: Request, back: ComeBack) -> None:
        table = self.floor.get(request.guild.id, back.table_id)
        await table.come_back(request.user.id)
        await self.screens.of(table).answer(request)

    @on(Sit)
    async def sit(self, request: Request, sit: Sit) -> None:
        table = self.floor.get(request.guild.id, sit.table_id)
        await table.sit(await request.player())
        await self.screens.of(table).answer(request)

    @on(Leave)
    async def leave(self, request: Request, leave: Leave) -> None:
        say = request.say
        self.floor.get(request.guild.id, leave.table_id).seat_of(request.user.id)

        async def go(request: Request) -> None:
            await self.floor.get(request.guild.id, leave.table_id).leave(request.user.id)
            await request.update(say("table-left"))

        question = say("table-leave-question")
        await self.bot.prompts.confirm(request, question, label=say.plain("table-leave"), act=go)

    @commands.Cog.listener()
    async def on_raw_member_remove(self, departure: discord.RawMemberRemoveEvent) -> None:
        await self.floor.unseat(departure.guild_id, departure.user.id)

    @commands.Cog.listener()
    async def on_member_ban(self, guild: discord.Guild, user: discord.abc.User) -> None:
        """Unlike departures, bans are reported without the Server Members intent."""
        await self.floor.unseat(guild.id, user.id)

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_resumed")
    async def on_connected(self) -> None:
        self.floor.restart_clocks()
