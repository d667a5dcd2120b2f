import discord

from bot.club.reach import OutOfReach

_SERVER_ERROR = 500


def raise_if_outage(error: Exception) -> None:
    """What Discord has refused, it would refuse again. Anything else is worth another try."""
    if not isinstance(error, discord.HTTPException) or error.status >= _SERVER_ERROR:
        raise OutOfReach(error) from error
