from enum import StrEnum

import discord

from bot.club.preferences import Setup


class Audience(StrEnum):
    """Who a feature is for. Discord's own check can be edited and skips buttons, so we check."""

    EVERYONE = "everyone"
    ORGANISERS = "organisers"
    MODERATORS = "moderators"
    ADMINS = "admins"

    @property
    def permissions(self) -> discord.Permissions | None:
        """What puts a member in this audience without any role, and shows them its commands."""
        return _PERMISSIONS.get(self)

    def includes(self, member: discord.Member, setup: Setup) -> bool:
        if self.permissions is None:
            return True
        held = member.guild_permissions  # What one channel grants does not make anyone club staff.
        role_id = {
            Audience.ORGANISERS: setup.organiser_role_id,
            Audience.MODERATORS: setup.moderator_role_id,
        }.get(self)
        return (
            held.administrator
            or held.manage_guild
            or held >= self.permissions
            or (role_id is not None and member.get_role(role_id) is not None)
        )


_PERMISSIONS = {
    Audience.ORGANISERS: discord.Permissions(manage_events=True),
    Audience.MODERATORS: discord.Permissions(moderate_members=True),
    Audience.ADMINS: discord.Permissions(manage_guild=True),
}
