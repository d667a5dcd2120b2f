from enum import StrEnum

from cogs.guide.actions import HelpChapter, HelpTab, ShowHelp
from cogs.guide.help import FRONT, help_page, tab, tab_rows
from cogs.kit.actions import Action
from cogs.kit.audience import Audience
from cogs.kit.feature import Feature, command, on
from cogs.kit.post import FELT
from cogs.kit.request import Request
from cogs.kit.slash import choice_key


class Rulebook(StrEnum):
    BLACKJACK = "blackjack"
    POKER = "poker"
    LADDER = "ladder"
    CHAT = "chat"


class ShowRules(Action, name="rules"):
    topic: Rulebook


class Guide(Feature):
    audience = Audience.EVERYONE

    @command("rules")
    async def rules(self, request: Request, topic: Rulebook = Rulebook.BLACKJACK) -> None:
        await self.show_rules(request, ShowRules(topic))

    @on(ShowRules)
    async def show_rules(self, request: Request, wanted: ShowRules) -> None:
        say = request.say
        books = [
            tab(ShowRules(book), say.plain(choice_key(book)), is_open=book is wanted.topic)
            for book in Rulebook
        ]
        await request.update(say(f"rules-{wanted.topic}"), *tab_rows(books), colour=FELT)

    @command("help")
    async def help(self, request: Request) -> None:
        await self.switch_tab(request, HelpTab(Audience.EVERYONE))

    @on(HelpTab)
    async def switch_tab(self, request: Request, wanted: HelpTab) -> None:
        await self.show_help(request, ShowHelp(wanted.audience, 1, FRONT))

    @on(HelpChapter)
    async def open_chapter(self, request: Request, wanted: HelpChapter) -> None:
        await self.show_help(request, ShowHelp(wanted.audience, 1, wanted.chapter))

    @on(ShowHelp)
    async def show_help(self, request: Request, wanted: ShowHelp) -> None:
        await request.update(*help_page(request, wanted), colour=FELT)
