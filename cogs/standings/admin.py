from datetime import date
from enum import StrEnum
from functools import partial

import discord
from discord.app_commands import Range

from bot.club.standings.contests import Contests
from bot.club.standings.periods import LONGEST_NAME, Periods, scope_of
from bot.language import Language
from bot.rules.games import Game
from bot.rules.refusal import Refusal
from bot.rules.spans import read_span
from bot.rules.standings import POINTS_BY_PLACE, Scoring, read_points
from bot.store.periods import Period, PeriodKind
from cogs.kit import permissions
from cogs.kit.actions import Action
from cogs.kit.audience import Audience
from cogs.kit.bot import Sabot
from cogs.kit.feature import Feature, Reason, command, on, reads_only, suggests
from cogs.kit.paging import Page
from cogs.kit.post import GOLD, Post
from cogs.kit.request import Request
from cogs.kit.voice import channel_mention, joined
from cogs.standings.words import dates, label, terms

PERIODS_PER_PAGE = 6
CHALLENGE_ATTENDANCE = 3


class ContestKind(StrEnum):
    CONTEST = "contest"
    CHALLENGE = "challenge"


class ContestGame(StrEnum):
    """The games whose tournaments give places."""

    BLACKJACK = "blackjack"
    POKER = "poker"


class ListPeriods(Action, name="periods"):
    seasons: bool
    page: int


class PeriodCommands(Feature):
    audience = Audience.ADMINS

    def __init__(self, bot: Sabot, periods: Periods, contests: Contests) -> None:
        super().__init__(bot)
        self._periods = periods
        self._contests = contests

    @command("club contest create")
    async def create_contest(
        self,
        request: Request,
        name: Range[str, 1, LONGEST_NAME],
        last_day: Range[str, 1, 100],
        first_day: Range[str, 1, 100] = "today",
        kind: ContestKind = ContestKind.CONTEST,
        game: ContestGame = ContestGame.BLACKJACK,
        points: Range[str, 1, 200] | None = None,
        best: Range[int, 1, 1000] | None = None,
        attendance: Range[int, 0, 999] | None = None,
        premium_role: discord.Role | None = None,
    ) -> None:
        if attendance is None:
            attendance = CHALLENGE_ATTENDANCE if kind is ContestKind.CHALLENGE else 0
        scoring = Scoring(read_points(points) if points else POINTS_BY_PLACE, best, attendance)
        days, channel_id = _span(request, first_day, last_day), _channel(request)
        role_id = premium_role.id if premium_role and not premium_role.is_default() else None
        permissions.require(request, channel_id)
        await request.defer()
        contest = await self._periods.create(
            request.guild.id, PeriodKind(kind), name, days, scoring, channel_id, Game(game), role_id
        )
        self._contests.attend(contest)
        say, where = request.say, channel_mention(channel_id)
        done = say("contest-created", name=contest.name, dates=dates(say, contest), channel=where)
        await request.reply(done, terms(say, contest))

    @command("club season create")
    async def create_season(
        self,
        request: Request,
        name: Range[str, 1, LONGEST_NAME],
        last_day: Range[str, 1, 100],
        first_day: Range[str, 1, 100] = "today",
    ) -> None:
        say, days = request.say, _span(request, first_day, last_day)
        await request.defer()
        season = await self._periods.create(
            request.guild.id, PeriodKind.SEASON, name, days, Scoring(), _channel(request)
        )
        await request.reply(say("season-created", name=season.name, dates=dates(say, season)))

    @command("club contest list")
    @reads_only
    async def list_contests(self, request: Request) -> None:
        await self.show_list(request, ListPeriods(seasons=False, page=1))

    @command("club season list")
    @reads_only
    async def list_seasons(self, request: Request) -> None:
        await self.show_list(request, ListPeriods(seasons=True, page=1))

    @on(ListPeriods)
    @reads_only
    async def show_list(self, request: Request, wanted: ListPeriods) -> None:
        say, known = request.say, await self._of_kind(request, seasons=wanted.seasons)
        if not known:
            raise Refusal("season-none" if wanted.seasons else "contest-none")
        page = Page.of(known, wanted.page, PERIODS_PER_PAGE)
        lines = (
            say("period-line", label=label(say, p), state=self._state(p), terms=terms(say, p))
            for p in page.items
        )
        arrows = page.arrows(partial(ListPeriods, wanted.seasons))
        await request.update(joined(lines), arrows, colour=GOLD)

    @command("club contest delete")
    async def delete_contest(
        self, request: Request, contest: str, reason: Reason | None = None
    ) -> None:
        await self._delete(request, contest, reason, is_season=False)

    @command("club season delete")
    async def delete_season(
        self, request: Request, season: str, reason: Reason | None = None
    ) -> None:
        await self._delete(request, season, reason, is_season=True)

    @suggests("contest")
    async def suggest_contests(self, request: Request, typed: str) -> list[tuple[str, str]]:
        return _matching(request, await self._of_kind(request, seasons=False), typed)

    @suggests("season")
    async def suggest_seasons(self, request: Request, typed: str) -> list[tuple[str, str]]:
        return _matching(request, await self._of_kind(request, seasons=True), typed)

    @suggests("first_day")
    @suggests("last_day")
    async def suggest_days(self, request: Request, typed: str) -> list[tuple[str, str]]:
        """The date as understood. A first day with no year takes it from the last day."""
        try:
            day, _ = _span(request, typed, request.options.get("last_day", typed))
        except Refusal:
            return []
        return [(request.say.day(day), day.isoformat())]

    async def _delete(
        self, request: Request, typed: str, reason: str | None, *, is_season: bool
    ) -> None:
        say, period = request.say, await self._periods.find(request.guild.id, typed)
        if period is None or period.is_season != is_season:
            raise Refusal("period-unknown")

        async def delete(request: Request) -> None:
            await self._periods.delete(period)
            await request.update(say("period-deleted", name=period.name))
            if period.is_told and not period.is_closed:
                club = self.bot.voice(period.guild_id)
                why = reason and club("audit-reason", reason=reason)
                notice = Post(club("contest-called-off", name=period.name), why)
                channel_id = request.setup.games_channel_id or period.channel_id
                await self.bot.courier.notify(channel_id, notice)

        question = say("period-delete-question", label=label(say, period))
        await self.bot.prompts.confirm(
            request, question, label=say.plain("period-delete"), act=delete
        )

    async def _of_kind(self, request: Request, *, seasons: bool) -> list[Period]:
        return [p for p in await self._periods.of_club(request.guild.id) if p.is_season == seasons]

    def _state(self, period: Period) -> str:
        now = self.bot.core.now()
        if now < period.ends_at:
            return "ahead" if now < period.starts_at else "running"
        if period.is_season or (period.is_closed and period.is_told):
            return "over"
        return "untold" if period.is_closed else "waiting"


def _matching(request: Request, periods: list[Period], typed: str) -> list[tuple[str, str]]:
    named = (period for period in periods if typed.casefold() in period.name.casefold())
    return [(label(request.say, period), scope_of(period)) for period in named]


def _span(request: Request, first: str, last: str) -> tuple[date, date]:
    day_first = request.setup.language is Language.FRENCH
    return read_span(first, last, today=_today(request), day_first=day_first)


def _today(request: Request) -> date:
    return request.bot.core.now().astimezone(request.setup.timezone).date()


def _channel(request: Request) -> int:
    return request.setup.games_channel_id or request.channel_id
