from bot.rules.pseudonyms import MAX_LENGTH
from bot.rules.refusal import Refusal
from cogs.kit.actions import Action, read_action
from cogs.kit.audience import Audience
from cogs.kit.feature import Feature, on
from cogs.kit.forms import form, text_field
from cogs.kit.post import button, row
from cogs.kit.request import Request
from cogs.kit.router import Enrol


class Register(Action, name="register"):
    then: str


class Registration(Feature):
    """B1: a first-timer accepts the rules and picks a pseudonym on the way to their first game."""

    audience = Audience.EVERYONE

    @on(Enrol)
    async def show_form(self, request: Request, enrol: Enrol) -> None:
        say = request.say
        pseudonym = text_field(
            "pseudonym",
            say.plain("register-pseudonym"),
            hint=say.plain("register-pseudonym.hint"),
            default=request.user.display_name,
            longest=MAX_LENGTH,
        )
        title, terms = say.plain("register-title"), say.plain("register-terms")
        await request.show(form(Register(enrol.then), title, terms, pseudonym))

    @on(Register)
    async def register(self, request: Request, register: Register) -> None:
        try:
            name = request.typed("pseudonym")
            await self.bot.members.register(request.guild.id, request.user.id, name)
        except Refusal as refusal:
            again = button(Enrol(register.then), request.say.plain("register-again"))
            await request.reply(request.say.refusal(refusal), row(again))
        else:
            await self.bot.router.follow(request, read_action(register.then))
