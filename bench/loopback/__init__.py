"""A small Discord on 127.0.0.1, with the limits, latency and faults that SimCord lacks.

async with Discord() as discord, BotProcess(discord, folder) as bot:
    guild = discord.add_guild()
    await bot.start()
    asked = await guild.add_user("Ana").slash(guild.channel, "help").answered()
"""

from bench.loopback.interaction import Interaction
from bench.loopback.limits import Limits
from bench.loopback.message import Message
from bench.loopback.places import Channel, Guild
from bench.loopback.process import BotProcess
from bench.loopback.server import Discord
from bench.loopback.user import User
from bench.loopback.wire import TOKEN, until

__all__ = [
    "TOKEN",
    "BotProcess",
    "Channel",
    "Discord",
    "Guild",
    "Interaction",
    "Limits",
    "Message",
    "User",
    "until",
]
