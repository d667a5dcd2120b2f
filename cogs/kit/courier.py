import logging
from contextlib import suppress

import aiohttp
import discord

from bot.club.core import Core
from cogs.kit.post import Post

log = logging.getLogger(__name__)

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)


class Courier:
    """Sends what the bot says of its own accord, where no interaction is waiting for it."""

    def __init__(self, client: discord.Client, core: Core) -> None:
        self._client = client
        self._core = core

    async def send(self, channel_id: int, post: Post) -> discord.Message:
        return await self._client.get_partial_messageable(channel_id).send(**post.to_send())

    async def edit(self, channel_id: int, message_id: int, post: Post) -> None:
        await self._message(channel_id, message_id).edit(**post.to_edit())

    async def delete(self, channel_id: int, message_id: int) -> None:
        with suppress(*UNREACHABLE):
            await self._message(channel_id, message_id).delete()

    async def notify(self, channel_id: int, post: Post) -> discord.Message | None:
        """For a notice that must not stop the work around it."""
        try:
            return await self.send(channel_id, post)
        except UNREACHABLE as error:
            log.warning("Could not post in channel %s: %s", channel_id, error)
            return None

    async def notify_staff(self, guild_id: int, post: Post) -> discord.Message | None:
        """None where the club has no staff channel, or it cannot be reached."""
        channel_id = self._core.setup(guild_id).staff_channel_id
        return await self.notify(channel_id, post) if channel_id else None

    async def open_thread(self, guild_id: int, channel_id: int, name: str) -> int:
        """The new thread's id, or the channel's own where threads are not allowed."""
        guild = self._client.get_guild(guild_id)
        channel = guild and guild.get_channel(channel_id)
        if isinstance(channel, discord.TextChannel):
            with suppress(discord.Forbidden):
                kind = discord.ChannelType.public_thread
                return (await channel.create_thread(name=name, type=kind)).id
        return channel_id

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
