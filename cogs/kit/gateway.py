import asyncio

import aiohttp
import discord

PROBE_SECONDS = 5


async def gateway_answers(client: discord.Client, guild_id: int) -> bool:
    """Whether the gateway that brings this server's clicks is alive right now.

    It can be dead for a minute while edits still succeed. Asking it for the bot's own
    membership needs no privileged intent, and the answer queues behind any click under way.
    """
    guild = client.get_guild(guild_id)
    if guild is None or client.user is None:
        return False
    try:
        async with asyncio.timeout(PROBE_SECONDS):
            await guild.query_members(user_ids=[client.user.id], cache=False)
    except (OSError, aiohttp.ClientError, discord.ConnectionClosed):
        return False
    return True
