import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from typing import TypeVar

import discord
from discord.ext import commands

from bot.club.core import Core
from bot.club.members.register import Members
from cogs.kit.courier import Courier
from cogs.kit.feature import Feature
from cogs.kit.gateway import Probe
from cogs.kit.pacing import Pacer
from cogs.kit.prompts import Prompts
from cogs.kit.router import Router
from cogs.kit.slash import CatalogueTranslator
from cogs.kit.voice import Voice
from cogs.kit.watcher import Watcher

Scene = TypeVar("Scene")


class Sabot(commands.Bot):
    """The Discord client, and the services that all cogs share."""

    def __init__(
        self, core: Core, members: Members, intents: discord.Intents, painter: Executor | None
    ) -> None:
        self.pacer = Pacer(core.background)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=intents,
            allowed_mentions=discord.AllowedMentions.none(),
            # Interactions and messages bring the members concerned, so nothing need be cached.
            chunk_guilds_at_startup=False,
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            http_trace=self.pacer.trace,
        )
        self.core = core
        self.members = members
        self.courier = Courier(self, core)
        self.router = Router(self)
        self.prompts = Prompts(self)
        self.watcher = Watcher()
        self.probes: dict[int, Probe] = {}
        """The latest of each shard."""
        self.command_ids: dict[str, int] = {}
        self.features: list[commands.Cog] = [self.prompts, self.watcher]
        self.recoveries: list[Callable[[], Awaitable[None]]] = []
        """Run in order at start, before any click can arrive."""
        self._painter = painter

    def voice(self, guild_id: int) -> Voice:
        """For public messages: the club's language."""
        return Voice(self.core.setup(guild_id).language, self.command_ids)

    async def paint(self, draw: Callable[[Scene], bytes], scene: Scene) -> bytes:
        return await asyncio.get_running_loop().run_in_executor(self._painter, draw, scene)

    async def setup_hook(self) -> None:
        await self.core.open()
        for cog in self.features:
            await self.add_cog(cog)
            if isinstance(cog, Feature):
                self.router.add(cog)
        for recover in self.recoveries:
            await recover()
        await self.tree.set_translator(CatalogueTranslator())
        self.command_ids.update({synced.name: synced.id for synced in await self.tree.sync()})

    async def on_ready(self) -> None:
        self.core.alarms.start()

    async def on_interaction(self, interaction: "discord.Interaction[Sabot]") -> None:
        await self.router.receive(interaction)

    async def on_message(self, _message: discord.Message) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        await super().close()
        await self.core.close()
