"""Gives a Discord account to a member who was added without one."""

from dataclasses import replace

from bot.club.core import Core
from bot.club.members.register import check_not_seated, current, membership
from bot.rules.refusal import Refusal
from bot.store import members, merging
from bot.store.members import Member


async def link(core: Core, member: Member, user_id: int, *, merging_with: Member | None) -> Member:
    """`merging_with` is the account's own record, if staff have agreed to make one of the two."""
    async with core.database.transaction() as tx:
        member = await current(tx, member)
        check_unlinked(member)
        await check_not_seated(tx, member)
        linked = replace(member, user_id=user_id)
        if own := await members.of_user(tx, member.guild_id, user_id):
            if own != merging_with:
                raise Refusal("member-account-changed", name=own.pseudonym)
            await check_not_seated(tx, own)
            await members.set_subscribed(tx, member, (await membership(tx, own)).is_subscribed)
            await merging.absorb(tx, member, own)
            linked = replace(linked, pseudonym=own.pseudonym)
        await members.save(tx, linked)
    return linked


def check_unlinked(member: Member) -> None:
    if member.user_id is not None:
        raise Refusal("member-already-linked", name=member.pseudonym)
