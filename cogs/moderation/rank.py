"""Nobody sanctions someone above them."""

import discord

from bot.rules.refusal import Refusal
from cogs.kit.request import Request


async def member_of(guild: discord.Guild, user_id: int) -> discord.Member | None:
    try:
        return await guild.fetch_member(user_id)
    except discord.NotFound:
        return None


def outranks(actor: discord.Member, target: discord.Member) -> bool:
    """As Discord has it: the owner is above everyone, and then the highest role decides."""
    owner_id = actor.guild.owner_id
    return target.id != owner_id and (actor.id == owner_id or actor.top_role > target.top_role)


async def check_rank(request: Request, user_id: int | None) -> None:
    """Someone who has left the server, or has no account, is above nobody."""
    if user_id == request.user.id:
        raise Refusal("mod-not-yourself")
    target = await member_of(request.guild, user_id) if user_id else None
    if target and target.bot:
        raise Refusal("mod-not-a-bot")
    if target and not outranks(request.user, target):
        raise Refusal("mod-outranked")


def check_may_ban(request: Request) -> None:
    """The bot does not lend its Ban Members permission to those who lack it."""
    if not request.interaction.permissions.ban_members:
        raise Refusal("mod-may-not-ban")
