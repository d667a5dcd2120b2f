"""An organiser's commands for the season: its terms, its stage tournaments and its end."""

from datetime import datetime
from enum import StrEnum

from discord import ui
from discord.app_commands import Range

from bot.club.currency import currency
from bot.club.league.fees import ENTRY_FEE
from bot.club.league.leagues import Leagues, coming_final, is_under_way
from bot.club.league.options import TURN_SECONDS, PokerOptions, options_of
from bot.club.league.season import Season
from bot.rules.games import Game
from bot.rules.league.blinds import Schedule, read_big_blinds
from bot.rules.league.scoring import STACK, Scoring
from bot.rules.league.seating import TABLE_SIZE
from bot.rules.refusal import Refusal
from bot.store.events import Plan
from cogs.attendance.money import money
from cogs.events.times import suggest_times, with_time
from cogs.kit import permissions
from cogs.kit.actions import Action
from cogs.kit.audience import Audience
from cogs.kit.bot import Sabot
from cogs.kit.feature import Feature, command, on, reads_only, suggests
from cogs.kit.forms import form, text_field
from cogs.kit.post import FELT, button, row
from cogs.kit.request import Request
from cogs.kit.voice import Markup, Voice, channel_mention
from cogs.league.actions import EditPrizes
from cogs.league.retyping import send_back
from cogs.league.words import schedule_lines, terms

BOOK = Scoring()
FIRST_NIGHT = "Sunday 19:00"  # P1
MAX_PRIZES, LONGEST_PRIZE = 10, 40


class Format(StrEnum):
    LIVE = "live"
    ONLINE = "online"


class SetBlinds(Action, name="league-set-blinds"):
    pass


class SetPrizes(Action, name="league-set-prizes"):
    pass


class SeasonCommands(Feature):
    audience = Audience.ORGANISERS

    def __init__(self, bot: Sabot, leagues: Leagues) -> None:
        super().__init__(bot)
        self._leagues = leagues

    @command("league create")
    async def create(
        self,
        request: Request,
        name: Range[str, 1, 40] | None = None,
        when: str = FIRST_NIGHT,
        play: Format = Format.LIVE,
        fee: Range[float, 0, 10_000] = ENTRY_FEE,
        stack: Range[int, 100, 1_000_000] = STACK,
        seats: Range[int, 5, 10] = TABLE_SIZE,
        qualifying: Range[int, 1, 100] = BOOK.percent,
        winner_bonus: Range[int, 0, 100_000] = BOOK.winner_bonus,
        qualifier_bonus: Range[int, 0, 100_000] = BOOK.qualifier_bonus,
        turn_time: Range[int, 5, 120] = TURN_SECONDS,
    ) -> None:
        options = PokerOptions(
            is_live=play is Format.LIVE,
            stack=stack,
            table_size=seats,
            turn_seconds=turn_time,
            fee=round(fee * 100),
            currency=currency(request.setup.timezone),
            scoring=Scoring(qualifying, winner_bonus, qualifier_bonus),
        )
        called = (name or "").strip() or self.bot.voice(request.guild.id).plain("league-name")
        channel_id = request.setup.games_channel_id or request.channel_id
        permissions.require(request, channel_id)

        async def create_at(request: Request, start: datetime) -> None:
            plan = Plan(request.guild.id, Game.POKER, start, channel_id, name=called)
            say, first = request.say, await self._leagues.create(plan, options)
            where = {"channel": channel_mention(channel_id), "timezone": request.setup.timezone.key}
            await request.update(
                say("league-created", name=called, when=start, **where),
                terms(say, first),
                say("league-created-next"),
                colour=FELT,
            )

        await with_time(request, when, create_at)

    @command("league blinds")
    @reads_only
    async def blinds(self, request: Request) -> None:
        season = await self._leagues.current(request.guild.id)
        if is_under_way(season):
            raise Refusal("league-blinds-fixed")
        schedule = options_of(season.league).schedule
        levels = "\n".join(f"{big // 2}/{big}" for big in schedule.big_blinds)
        await request.show(_blinds_form(request.say, levels, str(schedule.minutes)))

    @on(SetBlinds)
    async def set_blinds(self, request: Request, _action: SetBlinds) -> None:
        say, levels, minutes = request.say, request.typed("levels"), request.typed("minutes")
        try:
            schedule = Schedule(read_big_blinds(levels), int(minutes) if minutes.isdecimal() else 0)
        except Refusal as refusal:
            await send_back(request, refusal, _blinds_form(say, levels, minutes))
            return
        await self._leagues.set_schedule(request.guild.id, schedule)
        await request.update(say("league-blinds-set"), schedule_lines(say, schedule), colour=FELT)

    @command("league final")
    async def final(self, request: Request, when: str, play: Format | None = None) -> None:
        season = await self._leagues.current(request.guild.id)
        is_live = play is Format.LIVE if play else options_of(season.league).is_live
        public = self.bot.voice(request.guild.id)
        name = public.plain("league-final-name", name=season.league.name, stage=season.stage)

        async def schedule_at(request: Request, start: datetime) -> None:
            say = request.say
            await self._leagues.schedule_final(request.guild.id, start, name, is_live=is_live)
            await request.update(
                say("league-final-scheduled", stage=season.stage, when=start),
                _attendance(say, season),
                row(button(EditPrizes(), say.plain("league-set-prizes"))),
                colour=FELT,
            )

        await with_time(request, when, schedule_at)

    @command("league prizes")
    @reads_only
    async def prizes(self, request: Request) -> None:
        await self.edit_prizes(request, EditPrizes())

    @on(EditPrizes)
    @reads_only
    async def edit_prizes(self, request: Request, _action: EditPrizes) -> None:
        season = await self._leagues.current(request.guild.id)
        if not (final := coming_final(season)):
            raise Refusal("league-no-final")
        await request.show(_prizes_form(request.say, season, "\n".join(options_of(final).prizes)))

    @on(SetPrizes)
    async def set_prizes(self, request: Request, _action: SetPrizes) -> None:
        say, typed = request.say, request.typed("prizes")
        prizes = [line for line in map(str.strip, typed.splitlines()) if line]
        if len(prizes) > MAX_PRIZES or any(len(prize) > LONGEST_PRIZE for prize in prizes):
            refusal = Refusal("league-prizes-too-long", most=MAX_PRIZES, longest=LONGEST_PRIZE)
            season = await self._leagues.current(request.guild.id)
            await send_back(request, refusal, _prizes_form(say, season, typed))
            return
        final = await self._leagues.set_prizes(request.guild.id, prizes)
        await request.update(say("league-prizes-set"), terms(say, final), colour=FELT)

    @command("league close")
    async def close(self, request: Request) -> None:
        say, season = request.say, await self._leagues.current(request.guild.id)

        async def close(request: Request) -> None:
            await self._leagues.close(request.guild.id)
            await request.update(say("league-closed", name=season.league.name))

        question = say("league-close-question", name=season.league.name)
        await self.bot.prompts.confirm(
            request, question, label=say.plain("league-close"), act=close
        )

    @suggests("when")
    async def suggest_when(self, request: Request, typed: str) -> list[tuple[str, str]]:
        return suggest_times(request, typed)


def _attendance(say: Voice, season: Season) -> Markup:
    """P6: what the prizes are set by."""
    nights = season.nights(season.stage)
    fees = sum(options_of(night.event).fee * len(night.results) for night in nights)
    return say(
        "league-attendance",
        nights=len(nights),
        entries=sum(len(night.results) for night in nights),
        players=len(season.table(season.stage)),
        fees=money(say, fees, options_of(season.league).currency),
        qualifiers=len(season.bonuses),
    )


def _blinds_form(say: Voice, levels: str, minutes: str) -> ui.Modal:
    hint = say.plain("league-blinds-hint")
    return form(
        SetBlinds(),
        say.plain("league-blinds-title"),
        text_field(
            "levels", say.plain("league-blinds-levels"), hint=hint, default=levels, longest=2000
        ),
        text_field("minutes", say.plain("league-blinds-minutes"), default=minutes, longest=3),
    )


def _prizes_form(say: Voice, season: Season, prizes: str) -> ui.Modal:
    label, hint = say.plain("league-prizes-label"), say.plain("league-prizes-hint")
    field = text_field("prizes", label, hint=hint, default=prizes, longest=1000, required=False)
    return form(SetPrizes(), label, _attendance(say, season), field)
