"""A finishing order, typed: for a night that the bot did not follow, or to correct one."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import date

from discord import ButtonStyle, ui

from bot.club.league.leagues import Leagues
from bot.club.league.options import PokerOptions, options_of
from bot.club.league.scorebook import Order, Scorebook
from bot.rules.league.order import read_order, write_order
from bot.rules.pseudonyms import likeness, tidied
from bot.rules.refusal import Refusal
from bot.store import leagues, members, results
from bot.store.events import Stage
from bot.store.results import Result
from cogs.events.notice import title
from cogs.events.picking import suggest_events
from cogs.kit.actions import Action
from cogs.kit.audience import Audience
from cogs.kit.bot import Sabot
from cogs.kit.feature import Feature, command, on, reads_only, suggests, unlogged
from cogs.kit.forms import form, text_field
from cogs.kit.post import Post
from cogs.kit.prompts import Option
from cogs.kit.request import Request
from cogs.kit.voice import Markup, Voice, joined
from cogs.league.days import club_today, past_day, suggest_past_days
from cogs.league.outcome import NAMES_SHOWN, outcome, rewards
from cogs.league.retyping import edit_again, send_back


class RecordNight(Action, name="league-result"):
    day: date


class CorrectNight(Action, name="league-correct"):
    event_id: int


class ResultCommands(Feature):
    audience = Audience.ORGANISERS

    def __init__(self, bot: Sabot, leagues: Leagues, scorebook: Scorebook) -> None:
        super().__init__(bot)
        self._leagues, self._scorebook = leagues, scorebook

    @command("league result")
    @reads_only
    async def result(self, request: Request, day: str | None = None) -> None:
        await self._leagues.current(request.guild.id)
        played = past_day(request, day) if day else club_today(request)
        await request.show(_form(request.say, RecordNight(played), ""))

    @command("league correct")
    @reads_only
    async def correct(self, request: Request, event: int | None = None) -> None:
        if event is None:
            played = await leagues.played(self.bot.core.database.reader, request.guild.id)
            if not played:
                raise Refusal("league-nothing-to-correct")
            event = played[0].id
        chosen = await self._scorebook.finished(request.guild.id, event)
        ranking = await results.of_event(self.bot.core.database.reader, chosen)
        order = write_order({result.pseudonym: result.place for result in ranking})
        await request.show(_form(request.say, CorrectNight(chosen.id), order))

    @on(RecordNight)
    @unlogged("order")
    async def record_night(self, request: Request, night: RecordNight) -> None:
        say, season = request.say, await self._leagues.current(request.guild.id)
        planned = self._scorebook.awaiting_result(season, night.day) or season.league
        heading = say("league-result-question", title=planned.name, day=say.day(night.day))
        if any(e.stage is Stage.FINISHED for e in self._scorebook.on_day(season, night.day)):
            heading = joined([heading, say("league-result-again")])

        async def save(order: Order) -> None:
            await self._scorebook.record(request.guild.id, night.day, order)

        await self._review(request, night, heading, options_of(planned), save)

    @on(CorrectNight)
    @unlogged("order")
    async def correct_night(self, request: Request, night: CorrectNight) -> None:
        say, public = request.say, self.bot.voice(request.guild.id)
        event = await self._scorebook.finished(request.guild.id, night.event_id)
        which = {"title": title(say, event), "when": event.starts_at}
        in_public = which | {"title": title(public, event)}

        async def save(order: Order) -> None:
            await self._scorebook.correct(event.guild_id, event.id, order)
            post = await outcome(self.bot, event, heading=public("league-corrected", **in_public))
            await self.bot.courier.notify(event.channel_id, post)

        async def strike(request: Request) -> None:
            await self._scorebook.correct(event.guild_id, event.id, {})
            await request.update(say("league-struck", **which))
            post = Post(public("league-struck", **in_public))
            await self.bot.courier.notify(event.channel_id, post)

        if request.typed("order"):
            heading = say("league-correct-question", **which)
            before = await results.of_event(self.bot.core.database.reader, event)
            await self._review(request, night, heading, options_of(event), save, before)
        else:
            question, label = say("league-strike-question", **which), say.plain("league-strike")
            await self.bot.prompts.confirm(request, question, label=label, act=strike)

    @suggests("day")
    async def suggest_days(self, request: Request, typed: str) -> list[tuple[str, str]]:
        return suggest_past_days(request, typed)

    @suggests("event")
    async def suggest_event(self, request: Request, typed: str) -> list[tuple[str, int]]:
        played = await leagues.played(self.bot.core.database.reader, request.guild.id)
        return suggest_events(request, played, typed)

    async def _review(
        self,
        request: Request,
        action: RecordNight | CorrectNight,
        heading: Markup,
        options: PokerOptions,
        save: Callable[[Order], Awaitable[None]],
        before: Sequence[Result] = (),
    ) -> None:
        """Shows how the order was read, and who would be new to the club, before it counts."""
        say, typed = request.say, request.typed("order")
        filled = _form(say, action, typed, request.typed("reason"))
        club = await members.of_club(self.bot.core.database.reader, request.guild.id)
        names = [member.pseudonym for member in club] + [row.pseudonym for row in before]
        known = {likeness(name): name for name in names}
        try:
            read = read_order(typed, set(known.values()))
            order = {known.get(likeness(name)) or _new_name(name): n for name, n in read.items()}
        except Refusal as refusal:
            await send_back(request, refusal, filled)
            return

        async def confirm(request: Request) -> None:
            await request.defer()
            try:
                await save(order)
            except Refusal as refusal:
                await send_back(request, refusal, filled)
                return
            await request.update(say("league-result-saved"))

        new = [name for name in order if likeness(name) not in known]
        ranking = [Result(0, name, place, 0) for name, place in order.items()]
        await self.bot.prompts.ask(
            request,
            heading,
            say("league-result-summary", count=len(order), winner=ranking[0].pseudonym),
            rewards(say, options, ranking) if options.league_id else None,
            say("league-result-new", count=len(new), names=say.listed(new[: 2 * NAMES_SHOWN]))
            if new
            else None,
            options=(
                Option(say.plain("league-save"), confirm, ButtonStyle.success),
                edit_again(request, filled),
            ),
        )


def _form(say: Voice, action: RecordNight | CorrectNight, order: str, reason: str = "") -> ui.Modal:
    label, hint = say.plain("league-order-label"), say.plain("league-order-hint")
    is_new = isinstance(action, RecordNight)
    field = text_field("order", label, hint=hint, default=order, longest=4000, required=is_new)
    if is_new:
        return form(action, say.plain("league-result-title"), field)
    why = text_field("reason", say.plain("league-reason"), default=reason, required=False)
    return form(action, say.plain("league-correct-title"), say("league-correct-note"), field, why)


def _new_name(typed: str) -> str:
    try:
        return tidied(typed)
    except Refusal:
        raise Refusal("order-bad-name", name=typed[:40]) from None
