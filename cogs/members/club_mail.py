"""What admins choose about mail: verified addresses, and who gets the results."""

from discord.app_commands import Range

from bot.club.mail.letters import MAX_ADDRESS_LENGTH
from bot.club.mail.outbox import Outbox
from bot.club.mail.top_three import TopThree
from bot.club.members.options import MemberOptions
from cogs.kit.actions import Action
from cogs.kit.audience import Audience
from cogs.kit.bot import Sabot
from cogs.kit.feature import Feature, command, on, shows_settings, unlogged
from cogs.kit.post import FELT, button, row, shortened
from cogs.kit.request import Request


class RetryMail(Action, name="retry-mail"):
    pass


class StopResultsMail(Action, name="stop-results-mail"):
    pass


class ClubMail(Feature):
    audience = Audience.ADMINS

    def __init__(self, bot: Sabot, mail: Outbox, top_three: TopThree) -> None:
        super().__init__(bot)
        self._mail, self._top_three = mail, top_three

    @command("club verification")
    async def verification(self, request: Request, required: bool) -> None:
        if required:
            self._mail.require()
        preferences = self.bot.core.preferences
        await preferences.change(request.guild.id, MemberOptions, needs_verification=required)
        await request.reply(request.say("verify-on" if required else "verify-off"))

    @command("club mail")
    @shows_settings
    @unlogged("administrator")
    async def mail(
        self, request: Request, administrator: Range[str, 1, MAX_ADDRESS_LENGTH] | None = None
    ) -> None:
        if administrator:
            await request.defer()
            await self._top_three.address_to(request.guild.id, administrator)
        await self._report(request)

    @on(StopResultsMail)
    async def stop_results(self, request: Request, _stop: StopResultsMail) -> None:
        await self._top_three.address_to(request.guild.id, None)
        await self._report(request)

    @on(RetryMail)
    async def retry(self, request: Request, _retry: RetryMail) -> None:
        self._mail.require()
        await request.defer()
        await self._mail.retry(request.guild.id)
        await self._report(request)

    async def _report(self, request: Request) -> None:
        say, obstacle = request.say, self._mail.obstacle
        options = self.bot.core.preferences.of(request.guild.id, MemberOptions)
        address, waiting = options.administrator_email, await self._mail.waiting(request.guild.id)
        failure = next((mail.failure for mail in reversed(waiting) if mail.failure), None)
        await request.update(
            say("mail-heading"),
            say.refusal(obstacle) if obstacle else None,
            say("mail-administrator", address=address) if address else say("mail-no-administrator"),
            say("verify-on" if options.needs_verification else "verify-off"),
            say("mail-waiting", count=len(waiting)),
            failure and say("mail-failure", cause=shortened(failure, 300)),
            row(
                button(RetryMail(), say.plain("mail-retry")) if waiting else None,
                button(StopResultsMail(), say.plain("mail-stop-results")) if address else None,
            ),
            colour=FELT,
        )
