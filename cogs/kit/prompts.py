"""Private questions: confirmations, choices and undo."""

import secrets
from dataclasses import dataclass
from typing import TYPE_CHECKING

from discord import ButtonStyle

from bot.rules.refusal import Refusal
from bot.store.audit import Detail, Form
from cogs.kit.actions import Action
from cogs.kit.audience import Audience
from cogs.kit.feature import Feature, on
from cogs.kit.post import Block, button, row
from cogs.kit.request import Request
from cogs.kit.router import check_rights
from cogs.kit.slash import Handler

if TYPE_CHECKING:
    from cogs.kit.bot import Sabot

LIFETIME_SECONDS = 15 * 60


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    act: Handler
    """Should answer with `Request.update`, which takes the question's buttons away."""
    style: ButtonStyle = ButtonStyle.secondary


class Answer(Action, name="answer"):
    question: str
    option: int


class Prompts(Feature):
    """A question is answered once at most. One lost to a restart has changed nothing."""

    audience = Audience.EVERYONE

    def __init__(self, bot: "Sabot") -> None:
        super().__init__(bot)
        self._open: dict[str, tuple[Request, tuple[Option, ...]]] = {}

    async def ask(self, request: Request, *blocks: Block, options: tuple[Option, ...]) -> None:
        question = secrets.token_hex(8)
        self._open[question] = request, options
        # A lone option, such as Undo, is an offer made after the deed, not a question before it.
        request.is_undecided = len(options) > 1

        async def expire() -> None:
            self._open.pop(question, None)

        self.bot.core.background.later(LIFETIME_SECONDS, expire)
        buttons = (button(Answer(question, n), o.label, o.style) for n, o in enumerate(options))
        clicked = request.interaction.message
        send = request.update if clicked and clicked.flags.ephemeral else request.reply
        await send(*blocks, row(*buttons))

    async def confirm(self, request: Request, *blocks: Block, label: str, act: Handler) -> None:
        """Stands before anything that cannot be undone."""

        async def decline(answer: Request) -> None:
            await answer.update(answer.say("prompt-declined"))

        options = (
            Option(label, act, ButtonStyle.danger),
            Option(request.say.plain("prompt-decline"), decline),
        )
        await self.ask(request, *blocks, options=options)

    @on(Answer)
    async def answer(self, request: Request, answer: Answer) -> None:
        if answer.question not in self._open:
            raise Refusal("prompt-expired")
        asked, options = self._open.pop(answer.question)
        request.audience, option = asked.audience, options[answer.option]
        check_rights(request)
        request.deed = asked.deed and asked.deed.adding(Detail("answer", Form.LABEL, option.label))
        request.is_by_staff, request.subjects = asked.is_by_staff, asked.subjects
        request.is_undecided = option.label == asked.say.plain("prompt-decline")
        await option.act(request)
