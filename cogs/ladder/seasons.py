"""`/arbiter`: a season's dates, terms and prizes."""

import re
from datetime import datetime
from functools import cached_property
from itertools import count
from typing import TypeAlias, TypeVar

import discord
from discord.app_commands import Range

from bot.club.ladder.options import Check, SeasonOptions
from bot.club.ladder.planning import WEEKS_OFF, Planning, Prospectus
from bot.club.ladder.season import Season
from bot.rules.ladder.terms import MAX_ROUNDS, Merit, Prize
from bot.rules.refusal import Refusal
from bot.store.events import Plan
from cogs.events.times import suggest_times, with_time
from cogs.kit import permissions
from cogs.kit.audience import Audience
from cogs.kit.feature import Reason, command, suggests
from cogs.kit.post import FELT
from cogs.kit.request import Request
from cogs.kit.voice import joined
from cogs.ladder.common import LadderFeature
from cogs.ladder.words import prize_line, prize_title, prospectus

K = TypeVar("K")
V = TypeVar("V")

Amount: TypeAlias = Range[float, 0.0, 10_000.0]
Deadline: TypeAlias = Range[int, 0, 2880]
Games: TypeAlias = Range[int, 0, MAX_ROUNDS]
Rating: TypeAlias = Range[int, 0, 3500]
Words: TypeAlias = Range[str, 1, 40]


async def redirect(_request: Request, _plan: Plan) -> None:
    """For `/event schedule`: a round exists only within a season."""
    raise Refusal("ladder-use-season")


class LadderSeason(LadderFeature):
    audience = Audience.ORGANISERS

    @cached_property
    def _planning(self) -> Planning:
        return Planning(self.office)

    @command("arbiter season")
    async def season(
        self,
        request: Request,
        when: str,
        name: Words | None = None,
        director: discord.Member | None = None,
        stages: Words | None = None,
        weeks_off: Range[int, 0, 26] = WEEKS_OFF,
        fee: Amount | None = None,
        min_games: Games | None = None,
        deadline: Deadline | None = None,
        time_control: Words | None = None,
    ) -> None:
        options = _revised(SeasonOptions(), stages, fee, min_games, deadline, time_control)
        channel_id = request.setup.games_channel_id or request.channel_id
        permissions.require(request, channel_id)
        officials = request.user.id, _official(request, director) if director else None

        async def open_at(request: Request, first: datetime) -> None:
            year = str(first.astimezone(request.setup.timezone).year)
            title = name or self.bot.voice(request.guild.id).plain("ladder-season-name", year=year)
            plan = Prospectus(request.guild.id, channel_id, title, options, *officials, weeks_off)
            await _show(request, await self._planning.open(plan, first))

        await with_time(request, when, open_at)

    @command("arbiter settings")
    async def settings(
        self,
        request: Request,
        arbiter: discord.Member | None = None,
        director: discord.Member | None = None,
        stages: Words | None = None,
        fee: Amount | None = None,
        min_games: Games | None = None,
        deadline: Deadline | None = None,
        time_control: Words | None = None,
        check_club: bool | None = None,
        check_federation: bool | None = None,
        check_payment: bool | None = None,
    ) -> None:
        switches = dict(zip(Check, (check_club, check_federation, check_payment), strict=True))

        def change(old: SeasonOptions) -> SeasonOptions:
            is_on = {check: check in old.checks for check in Check} | _given(switches)
            checked = old.model_copy(update={"checks": frozenset(filter(is_on.get, Check))})
            return _revised(checked, stages, fee, min_games, deadline, time_control)

        named = _given({"arbiter_id": arbiter, "director_id": director})
        officials = {office: _official(request, member) for office, member in named.items()}
        await _show(request, await self._planning.revise(request.guild.id, change, **officials))

    @command("arbiter date")
    async def date(self, request: Request, number: Range[int, 1, MAX_ROUNDS], when: str) -> None:
        async def set_date(request: Request, start: datetime) -> None:
            await _show(request, await self._planning.set_date(request.guild.id, number, start))

        await with_time(request, when, set_date)

    @command("arbiter prize set")
    async def set_prize(
        self,
        request: Request,
        prize: Words,
        amount: Amount | None = None,
        merit: Merit | None = None,
        lowest: Rating | None = None,
        highest: Rating | None = None,
        title: Words | None = None,
    ) -> None:
        cents = None if amount is None else round(100 * amount)
        facts = {
            "cents": cents,
            "merit": merit,
            "lowest": lowest,
            "highest": highest,
            "title": title,
        }

        def change(old: SeasonOptions) -> SeasonOptions:
            by_key = {known.key: known for known in old.prizes}
            key = next(key for number in count(1) if (key := f"extra_{number}") not in by_key)
            base = _prize(request, old, prize) or Prize(
                key=key, merit=Merit.SCORE, cents=0, title=prize
            )
            by_key[base.key] = base.model_copy(update=_given(facts))
            return old.model_copy(update={"prizes": tuple(by_key.values())})

        await _show_prizes(request, await self._planning.revise(request.guild.id, change))

    @command("arbiter prize remove")
    async def remove_prize(self, request: Request, prize: Words) -> None:
        say, season = request.say, await self.office.season(request.guild.id)
        doomed = _prize(request, season.options, prize)
        if doomed is None:
            raise Refusal("ladder-prize-unknown")

        def change(old: SeasonOptions) -> SeasonOptions:
            return old.model_copy(update={"prizes": tuple(p for p in old.prizes if p != doomed)})

        async def remove(request: Request) -> None:
            await _show_prizes(request, await self._planning.revise(request.guild.id, change))

        label = say.plain("ladder-prize-remove")
        await self.bot.prompts.confirm(
            request, prize_line(say, season, doomed), label=label, act=remove
        )

    @command("arbiter abandon")
    async def abandon(
        self,
        request: Request,
        reason: Reason | None = None,  # noqa: ARG002 - the audit log reads it.
    ) -> None:
        say, season = request.say, await self.office.season(request.guild.id)
        question = say(
            "ladder-abandon-question", season=season.row.name, round=season.current.number
        )

        async def abandon(request: Request) -> None:
            await self._planning.abandon(request.guild.id, season.row.id)
            await request.update(say("ladder-abandoned"))

        label = say.plain("ladder-abandon")
        await self.bot.prompts.confirm(request, question, label=label, act=abandon)

    @suggests("when")
    async def suggest_when(self, request: Request, typed: str) -> list[tuple[str, str]]:
        return suggest_times(request, typed)

    @suggests("prize")
    async def suggest_prizes(self, request: Request, typed: str) -> list[tuple[str, str]]:
        try:
            prizes = (await self.office.season(request.guild.id)).options.prizes
        except Refusal:
            return []
        titled = ((prize_title(request.say, prize), prize.key) for prize in prizes)
        return [entry for entry in titled if typed.casefold() in entry[0].casefold()]


def _given(values: dict[K, V | None]) -> dict[K, V]:
    return {key: value for key, value in values.items() if value is not None}


def _revised(
    old: SeasonOptions,
    stages: str | None,
    fee: float | None,
    min_games: int | None,
    deadline: int | None,
    time_control: str | None,
) -> SeasonOptions:
    if stages is not None and not re.fullmatch(r"\s*([1-9][0-9]?\b[\s,;+/-]*)+", stages):
        raise Refusal("ladder-stages-unreadable")
    changes: dict[str, object] = {
        "stages": stages and tuple(map(int, re.findall(r"\d+", stages))),
        "fee": None if fee is None else round(100 * fee),
        "min_games": min_games,
        "deadline_minutes": deadline,
        "time_control": time_control,
    }
    return old.model_copy(update=_given(changes))


def _official(request: Request, member: discord.Member) -> int:
    """L3 would send disputes to someone who could not rule on them."""
    if member.bot or not Audience.ORGANISERS.includes(member, request.setup):
        raise Refusal("ladder-official-not-organiser", name=member.display_name)
    return member.id


def _prize(request: Request, options: SeasonOptions, typed: str) -> Prize | None:
    names = ((p, (p.key, prize_title(request.say, p).casefold())) for p in options.prizes)
    return next((prize for prize, known in names if typed.casefold() in known), None)


async def _show(request: Request, season: Season) -> None:
    say = request.say
    await request.update(prospectus(say, season), say("ladder-season-next"), colour=FELT)


async def _show_prizes(request: Request, season: Season) -> None:
    say = request.say
    lines = (prize_line(say, season, prize) for prize in season.options.prizes)
    await request.update(say("ladder-prizes-set"), joined(lines), colour=FELT)
