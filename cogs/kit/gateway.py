"""Tells a silent player from a dead gateway, which can last a minute while edits still succeed."""

import asyncio
from typing import TYPE_CHECKING, NamedTuple

import aiohttp
import discord

if TYPE_CHECKING:
    from cogs.kit.bot import Sabot

PROBE_SECONDS = 5
SHARED_SECONDS = 1
"""Less than a turn's grace, so that a shared probe was still sent after the deadline.

It keeps a shard to half of the 120 sends a minute that the gateway allows.
"""


class Probe(NamedTuple):
    sent_at: float
    is_answered: asyncio.Task[bool]


async def gateway_answers(bot: "Sabot", guild_id: int) -> bool:
    """Whether the gateway that brings this server's clicks is alive right now."""
    guild, now = bot.get_guild(guild_id), asyncio.get_running_loop().time()
    if guild is None or guild.unavailable or bot.user is None:
        return False
    probe = bot.probes.get(guild.shard_id)
    if probe is None or now - probe.sent_at >= SHARED_SECONDS:
        asking = asyncio.create_task(_ask(guild, bot.user.id))
        probe = bot.probes[guild.shard_id] = Probe(now, asking)
    return await asyncio.shield(probe.is_answered)


async def _ask(guild: discord.Guild, own_id: int) -> bool:
    """The bot's own membership needs no privileged intent, and queues behind any click."""
    try:
        async with asyncio.timeout(PROBE_SECONDS):
            await guild.query_members(user_ids=[own_id], cache=False)
    except (OSError, aiohttp.ClientError, discord.ConnectionClosed):
        return False
    return True
