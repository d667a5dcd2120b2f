import discord

from bot.rules.refusal import Refusal
from bot.store.cases import Person
from cogs.kit.request import Request
from cogs.members.picking import chosen_member


async def person_of(request: Request, user: discord.User | discord.Member) -> Person:
    member = await request.bot.members.of_user(request.guild.id, user.id)
    return (
        Person.of(member) if member else Person(request.guild.id, user.id, None, user.display_name)
    )


async def chosen_person(
    request: Request, user: discord.User | None, pseudonym: str | None
) -> Person:
    """By account, which reaches those who never registered, or by pseudonym, for the converse."""
    if user and not pseudonym:
        return await person_of(request, user)
    if pseudonym and not user:
        return Person.of(await chosen_member(request, pseudonym))
    raise Refusal("mod-name-one-member")
