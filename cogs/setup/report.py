"""What `/setup` answers: the settings in force, and whatever stands in the bot's way."""

from collections.abc import Iterator

import discord

from cogs.kit.permissions import TO_INVITE, TO_POST, missing
from cogs.kit.request import Request
from cogs.kit.slash import choice_key
from cogs.kit.voice import Markup, channel_mention, joined, role_mention


def settings_in_force(request: Request) -> Markup:
    say, setup = request.say, request.setup

    def channel(channel_id: int | None, fallback: str) -> Markup:
        return channel_mention(channel_id) if channel_id else say(fallback)

    def role(role_id: int | None) -> Markup:
        return role_mention(role_id) if role_id else say("setup-no-role")

    return say(
        "setup-settings",
        language=say(choice_key(setup.language)),
        timezone=setup.timezone.key,
        games=channel(setup.games_channel_id, "setup-no-games-channel"),
        staff=channel(setup.staff_channel_id, "setup-no-staff-channel"),
        organisers=role(setup.organiser_role_id),
        moderators=role(setup.moderator_role_id),
        away=say("setup-away-final" if setup.away_is_final else "setup-away-open"),
    )


def check(request: Request) -> Markup:
    problems = [request.say("setup-problem", problem=found) for found in _problems(request)]
    return joined(problems) or request.say("setup-all-clear")


def _problems(request: Request) -> Iterator[Markup]:
    say, setup, intents = request.say, request.setup, request.bot.intents
    needs: dict[int | None, discord.Permissions] = {
        setup.staff_channel_id: TO_POST,
        setup.games_channel_id or request.channel_id: TO_INVITE,
    }
    for channel_id, needed in needs.items():
        if channel_id and (names := missing(request, channel_id, needed)):
            yield say("permissions-missing", channel=channel_mention(channel_id), names=names)
    if not intents.members:
        yield say("setup-no-members-intent")
    if not intents.message_content:
        yield say("setup-no-content-intent")
