"""What any member can do: report a message, read their own case, and appeal."""

from functools import partial

import discord
from discord import ButtonStyle

from bot.club.moderation.sanctions import Sanctions
from bot.rules.chat import Kind
from bot.rules.refusal import Refusal
from bot.rules.sanctions import Measure
from bot.store import cases
from bot.store.cases import Appeal, Case, Charge, Person
from cogs.kit.audience import Audience
from cogs.kit.bot import Sabot
from cogs.kit.feature import Feature, command, message_menu, on
from cogs.kit.forms import form, text_field
from cogs.kit.post import MENU_LIMIT, SLATE, button, menu, row
from cogs.kit.prompts import Option
from cogs.kit.request import Request
from cogs.kit.voice import joined
from cogs.moderation import words
from cogs.moderation.actions import ChooseAppeal, Details, SendAppeal, StartAppeal
from cogs.moderation.people import person_of

COMPLAINTS = (Kind.HARASSMENT, "cheating", "impersonation", "spam", "conduct")


class Recourse(Feature):
    audience = Audience.EVERYONE

    def __init__(self, bot: Sabot, sanctions: Sanctions) -> None:
        super().__init__(bot)
        self._sanctions = sanctions

    @message_menu("report")
    async def report(self, request: Request, message: discord.Message) -> None:
        """Discord sends the text with this interaction, even without Message Content."""
        if message.author.bot or message.author.id == request.user.id:
            raise Refusal("report-someone-else")
        say = request.say
        options = tuple(
            Option(say.plain(f"report-as-{offence}"), partial(self._report, message, offence))
            for offence in COMPLAINTS
        )
        question = joined([say("report-question"), words.quote(_text_of(message))])
        await self.bot.prompts.ask(request, question, options=options)

    async def _report(self, message: discord.Message, offence: str, request: Request) -> None:
        await request.defer()
        charge = Charge(
            offence=offence,
            measure=Measure.REFERRAL,
            channel_id=message.channel.id,
            message_id=message.id,
            evidence=_text_of(message),
        )
        person = await person_of(request, message.author)
        await self._sanctions.report(person, charge, request.user.id)
        await request.update(request.say("report-sent"))

    @command("appeal")
    async def appeal(self, request: Request) -> None:
        say, own = request.say, await self._own_cases(request)
        open_to_it = [case for case in own if case.may_be_appealed][:MENU_LIMIT]
        if not open_to_it:
            is_waiting = any(case.appeal is Appeal.OPEN for case in own)
            raise Refusal("appeal-waiting" if is_waiting else "appeal-nothing")
        if len(open_to_it) == 1:
            await self._show_form(request, open_to_it[0])
        else:
            choices = [(words.label(say, case), case.id) for case in open_to_it]
            picker = menu(ChooseAppeal(), say.plain("appeal-choose"), choices)
            await request.reply(say("appeal-which"), picker)

    @on(ChooseAppeal)
    async def choose(self, request: Request, _: ChooseAppeal) -> None:
        await self.start(request, StartAppeal(int(request.chosen[0])))

    @on(StartAppeal)
    async def start(self, request: Request, start: StartAppeal) -> None:
        await self._show_form(request, await self._own_case(request, start.case_id))

    @on(SendAppeal)
    async def send(self, request: Request, send: SendAppeal) -> None:
        case = await self._own_case(request, send.case_id)
        await request.defer()
        await self._sanctions.appeal(case, request.typed("plea"))
        await request.reply(request.say("appeal-sent"))

    @on(Details)
    async def details(self, request: Request, details: Details) -> None:
        say, case = request.say, await self._own_case(request, details.case_id)
        appeal = button(StartAppeal(case.id), say.plain("appeal-start"), ButtonStyle.primary)
        await request.reply(
            *words.notice(say, case, request.guild.name),
            row(appeal) if case.may_be_appealed else None,
            colour=SLATE,
        )

    async def _own_cases(self, request: Request) -> list[Case]:
        person = Person(request.guild.id, request.user.id)
        found = await cases.about(self.bot.core.database.reader, person)
        return [case for case in found if case.is_sanction]

    async def _own_case(self, request: Request, case_id: int) -> Case:
        for case in await self._own_cases(request):
            if case.id == case_id:
                return case
        raise Refusal("notice-not-yours")

    async def _show_form(self, request: Request, case: Case) -> None:
        if not case.may_be_appealed:
            raise Refusal("appeal-closed")
        say = request.say
        facts = joined(
            [words.label(say, case), words.grounds(say, case), words.quote(case.evidence)]
        )
        plea = text_field("plea", say.plain("appeal-plea"), longest=words.LONGEST_PLEA)
        await request.show(form(SendAppeal(case.id), say.plain("appeal-title"), facts, plea))


def _text_of(message: discord.Message) -> str:
    return message.content or " ".join(file.filename for file in message.attachments)
