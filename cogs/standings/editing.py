"""Changing a season, or a contest that has not closed."""

from dataclasses import replace

import discord
from discord.app_commands import Range

from bot.club.standings.periods import LONGEST_NAME, tidied
from bot.rules.standings import MOST_POINTS, read_points
from bot.store.periods import Period
from cogs.kit.feature import Reason, command, suggests
from cogs.kit.request import Request
from cogs.standings.crier import tell_contenders
from cogs.standings.picking import PeriodFeature, chosen_days, chosen_period, suggest_periods
from cogs.standings.words import dates, terms


class PeriodEditing(PeriodFeature):
    @command("club contest edit")
    async def edit_contest(
        self,
        request: Request,
        contest: str,
        name: Range[str, 1, LONGEST_NAME] | None = None,
        last_day: Range[str, 1, 100] | None = None,
        first_day: Range[str, 1, 100] | None = None,
        points: Range[str, 1, 200] | None = None,
        best: Range[int, 0, 1000] | None = None,
        attendance: Range[int, 0, MOST_POINTS] | None = None,
        premium_role: discord.Role | None = None,
        reason: Reason | None = None,
    ) -> None:
        old = await chosen_period(request, self._periods, contest, season=False)
        scoring = replace(
            old.scoring,
            points=read_points(points) if points else old.scoring.points,
            best=old.scoring.best if best is None else best or None,
            attendance=old.scoring.attendance if attendance is None else attendance,
        )
        new = replace(self._amended(request, old, name, first_day, last_day), scoring=scoring)
        if premium_role:
            role_id = None if premium_role.is_default() else premium_role.id
            new = replace(new, premium_role_id=role_id)
        await request.defer()
        await self._contests.revise(new)
        await _show(request, new)
        if new != old:
            say = self.bot.voice(new.guild_id)
            news = say("contest-changed", name=new.name, dates=dates(say, new))
            await tell_contenders(self.bot, new, news, terms(say, new), reason=reason)

    @command("club season edit")
    async def edit_season(
        self,
        request: Request,
        season: str,
        name: Range[str, 1, LONGEST_NAME] | None = None,
        last_day: Range[str, 1, 100] | None = None,
        first_day: Range[str, 1, 100] | None = None,
    ) -> None:
        old = await chosen_period(request, self._periods, season, season=True)
        new = self._amended(request, old, name, first_day, last_day)
        await request.defer()
        await self._periods.revise(new)
        await _show(request, new)

    @suggests("contest")
    async def suggest_contests(self, request: Request, typed: str) -> list[tuple[str, str]]:
        known = await self._periods.of_kind(request.guild.id, seasons=False)
        return suggest_periods(request, [period for period in known if not period.is_closed], typed)

    def _amended(
        self,
        request: Request,
        period: Period,
        name: str | None,
        first: str | None,
        last: str | None,
    ) -> Period:
        if first or last:
            first, last = first or period.first_day.isoformat(), last or period.last_day.isoformat()
            period = self._periods.dated(period, chosen_days(request, first, last))
        return replace(period, name=tidied(name)) if name else period


async def _show(request: Request, period: Period) -> None:
    say = request.say
    done = say("period-edited", name=period.name, dates=dates(say, period))
    await request.reply(done, terms(say, period))
