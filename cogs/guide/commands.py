from enum import StrEnum

from discord import ButtonStyle, app_commands

from cogs.kit.actions import Action
from cogs.kit.audience import Audience
from cogs.kit.feature import Feature, command, on
from cogs.kit.paging import Page
from cogs.kit.post import FELT, button, row
from cogs.kit.request import Request
from cogs.kit.slash import choice_key, command_key
from cogs.kit.voice import Markup, joined

COMMANDS_PER_PAGE = 20


class Rulebook(StrEnum):
    BLACKJACK = "blackjack"
    LADDER = "ladder"
    POKER = "poker"
    CHAT = "chat"


class ShowHelp(Action, name="help"):
    audience: Audience
    page: int


class HelpTab(Action, name="help-tab"):
    audience: Audience


class Guide(Feature):
    audience = Audience.EVERYONE

    @command("rules")
    async def rules(self, request: Request, topic: Rulebook = Rulebook.BLACKJACK) -> None:
        await request.reply(request.say(f"rules-{topic}"), colour=FELT)

    @command("help")
    async def help(self, request: Request) -> None:
        await self.show_help(request, ShowHelp(Audience.EVERYONE, 1))

    @on(HelpTab)
    async def switch_tab(self, request: Request, tab: HelpTab) -> None:
        await self.show_help(request, ShowHelp(tab.audience, 1))

    @on(ShowHelp)
    async def show_help(self, request: Request, wanted: ShowHelp) -> None:
        say = request.say
        paths = [
            node.qualified_name
            for node in self.bot.tree.walk_commands()
            if isinstance(node, app_commands.Command) and node.extras["audience"] is wanted.audience
        ]
        page = Page.of(paths, wanted.page, COMMANDS_PER_PAGE)
        lines = (
            say("help-line", command=Markup(f"`/{path}`"), about=say(f"{command_key(path)}.about"))
            for path in page.items
        )
        tabs = [
            button(
                HelpTab(audience),
                say.plain(choice_key(audience)),
                ButtonStyle.primary if audience is wanted.audience else ButtonStyle.secondary,
            )
            for audience in Audience
            if request.is_in(audience)
        ]
        await request.update(
            say(f"help-{wanted.audience}"),
            joined(lines),
            page.arrows(lambda number: ShowHelp(wanted.audience, number)),
            row(*tabs) if len(tabs) > 1 else None,
            colour=FELT,
        )
