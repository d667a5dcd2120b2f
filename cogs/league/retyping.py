"""Discord forgets a form once it is sent, so a long one is offered again as it was typed."""

from discord import ButtonStyle, ui

from bot.rules.refusal import Refusal
from cogs.kit.prompts import Option
from cogs.kit.request import Request


def edit_again(request: Request, filled: ui.Modal) -> Option:
    async def show(request: Request) -> None:
        await request.show(filled)

    return Option(request.say.plain("league-edit-again"), show, ButtonStyle.primary)


async def send_back(request: Request, refusal: Refusal, filled: ui.Modal) -> None:
    options = (edit_again(request, filled),)
    await request.bot.prompts.ask(request, request.say.refusal(refusal), options=options)
