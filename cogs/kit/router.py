"""Takes each command, click and form to its handler, and makes sure that it gets an answer.

discord.py's own views drop a click whose button has left the message, and swallow errors.
"""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import discord

from bot.club.members.register import Unregistered
from bot.club.preferences import Setup
from bot.language import Language
from bot.rules.refusal import Refusal
from cogs.kit.actions import Action, read_action
from cogs.kit.audience import Audience
from cogs.kit.feature import Feature
from cogs.kit.request import Request
from cogs.kit.slash import Handler, add_command, add_message_menu

if TYPE_CHECKING:
    from cogs.kit.bot import Sabot

log = logging.getLogger(__name__)


class Enrol(Action, name="enrol"):
    """Shows the registration form, after which the interrupted action goes ahead."""

    then: str


class Router:
    def __init__(self, bot: "Sabot") -> None:
        self._bot = bot
        self.routes: dict[type[Action], tuple[Audience, Callable[..., Awaitable[None]]]] = {}

    def add(self, feature: Feature) -> None:
        for kind, method in feature.marked("action"):
            self.routes[kind] = feature.audience, method
        suggesters = dict(feature.marked("option"))
        for path, method in feature.marked("command"):
            add_command(self._bot.tree, path, feature.audience, method, suggesters, self.serve)
        for name, method in feature.marked("menu"):
            add_message_menu(self._bot.tree, name, feature.audience, method, self.serve)

    async def receive(self, interaction: "discord.Interaction[Sabot]") -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        if "custom_id" in data and interaction.guild_id:
            request = Request(interaction, Audience.EVERYONE)
            await self.serve(
                request, lambda _: self.follow(request, read_action(data["custom_id"]))
            )

    async def follow(self, request: Request, action: Action | None) -> None:
        """Does what a button with this action does."""
        if action is None or type(action) not in self.routes:
            raise Refusal("button-unknown")
        request.audience, handler = self.routes[type(action)]
        check_rights(request)
        try:
            await handler(request, action)
        except Unregistered:
            await self.follow(request, Enrol(action.custom_id))

    async def serve(self, request: Request, handler: Handler) -> None:
        try:
            check_rights(request)
            await self._adopt_language(request)
            await handler(request)
        except Refusal as refusal:
            answer = request.say.refusal(refusal)
        except discord.HTTPException as error:
            log.warning("Discord refused a request made for a member: %s", error)
            answer = request.say("discord-failed")
        except Exception:
            log.exception("A member's request failed")
            answer = request.say("unexpected-error")
        else:
            return
        with suppress(discord.HTTPException):
            await request.reply(answer)

    async def _adopt_language(self, request: Request) -> None:
        """Until `/setup` says otherwise, a club speaks French if its server or first user does."""
        preferences = self._bot.core.preferences
        if not preferences.has(request.guild.id, Setup):
            locales = request.interaction.locale, request.interaction.guild_locale
            language = Language.FRENCH if discord.Locale.french in locales else Language.ENGLISH
            await preferences.change(request.guild.id, Setup, language=language)


def check_rights(request: Request) -> None:
    if not request.is_in(request.audience):
        raise Refusal("staff-only", audience=request.audience)
