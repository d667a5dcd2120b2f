# ruff: noqa: ARG002
"""Moving, skipping and cancelling one date, or the rest of a series."""

from datetime import datetime
from functools import partial

from discord import ButtonStyle

from bot.club.events.calendar import Calendar
from bot.rules.refusal import Refusal
from bot.store.events import UPCOMING, Event, Stage
from cogs.events.booking import first_dates
from cogs.events.notice import about, title
from cogs.events.picking import suggest_events, with_event
from cogs.events.times import suggest_times, with_time
from cogs.kit.audience import Audience
from cogs.kit.bot import Sabot
from cogs.kit.feature import Feature, Reason, command, suggests
from cogs.kit.prompts import Option, way_out
from cogs.kit.request import Request
from cogs.kit.voice import joined


class EventChanges(Feature):
    """A `reason` is for the audit log, which takes it from the command."""

    audience = Audience.ORGANISERS

    def __init__(self, bot: Sabot, calendar: Calendar) -> None:
        super().__init__(bot)
        self._calendar = calendar

    @command("event move")
    async def move(
        self, request: Request, when: str, event: int | None = None, reason: Reason | None = None
    ) -> None:
        async def move_to(request: Request, start: datetime) -> None:
            ask = partial(self._ask_to_move, start)
            await with_event(request, self._calendar, event, _is_upcoming, ask)

        await with_time(request, when, move_to)

    @command("event skip")
    async def skip(
        self, request: Request, event: int | None = None, reason: Reason | None = None
    ) -> None:
        async def ask(request: Request, chosen: Event) -> None:
            if not _is_series_date(chosen):
                raise Refusal("series-not-a-date")
            question = about(request.say, "series-skip-question", chosen)
            label, act = request.say.plain("series-skip"), partial(self._cancel, chosen)
            await self.bot.prompts.confirm(request, question, label=label, act=act)

        await with_event(request, self._calendar, event, _is_series_date, ask)

    @command("event cancel")
    async def cancel(
        self, request: Request, event: int | None = None, reason: Reason | None = None
    ) -> None:
        await with_event(request, self._calendar, event, lambda _: True, self._ask_to_cancel)

    @suggests("when")
    async def suggest_when(self, request: Request, typed: str) -> list[tuple[str, str]]:
        return suggest_times(request, typed)

    @suggests("event")
    async def suggest_event(self, request: Request, typed: str) -> list[tuple[str, int]]:
        events = await self._calendar.unfinished(request.guild.id)
        used = request.interaction.command
        fits = {"move": _is_upcoming, "skip": _is_series_date}.get(used.name if used else "")
        return suggest_events(request, list(filter(fits, events)), typed)

    async def _ask_to_move(self, start: datetime, request: Request, event: Event) -> None:
        if not _is_series_date(event):
            await self._move(event, start, request)
            return
        say = request.say
        question = say(
            "series-move-question", title=title(say, event), before=event.starts_at, when=start
        )
        options = (
            Option(say.plain("series-this-date"), partial(self._move, event, start)),
            Option(say.plain("series-from-here"), partial(self._move_series, event, start)),
            way_out(request),
        )
        await self.bot.prompts.ask(request, question, options=options)

    async def _move(self, event: Event, start: datetime, request: Request) -> None:
        async with self.bot.core.database.transaction() as tx:
            event = await self._calendar.get(event.guild_id, event.id, tx)
            event = await self._calendar.move(tx, event, start)
        await request.update(about(request.say, "event-moved", event))

    async def _move_series(self, event: Event, start: datetime, request: Request) -> None:
        async with self.bot.core.database.transaction() as tx:
            event = await self._calendar.get(event.guild_id, event.id, tx)
            dates = await self._calendar.series.move(tx, event, start)
        series = await self._calendar.series.of(event)
        listing = first_dates(request.say, series, dates) if series else ""
        await request.update(joined([about(request.say, "series-moved", event), listing]))

    async def _ask_to_cancel(self, request: Request, event: Event) -> None:
        say, cancel = request.say, partial(self._cancel, event)
        if _is_series_date(event):
            end = partial(self._end_series, event)
            options = (
                Option(say.plain("series-this-date"), cancel, ButtonStyle.danger),
                Option(say.plain("series-from-here"), end, ButtonStyle.danger),
                way_out(request),
            )
            question = about(request.say, "series-cancel-question", event)
            await self.bot.prompts.ask(request, question, options=options)
        else:
            is_running = event.stage is Stage.RUNNING
            key = "event-abort-question" if is_running else "event-cancel-question"
            await self.bot.prompts.confirm(
                request, about(request.say, key, event), label=say.plain("event-cancel"), act=cancel
            )

    async def _cancel(self, asked: Event, request: Request) -> None:
        async with self.bot.core.database.transaction() as tx:
            event = await self._calendar.get(asked.guild_id, asked.id, tx)
            if event.stage is Stage.RUNNING and asked.stage is not Stage.RUNNING:
                raise Refusal("event-started-meanwhile")
            await self._calendar.call_off(tx, event)
        key = "series-skipped" if _is_series_date(event) else "event-cancelled"
        await request.update(about(request.say, key, event))

    async def _end_series(self, event: Event, request: Request) -> None:
        async with self.bot.core.database.transaction() as tx:
            if (await self._calendar.get(event.guild_id, event.id, tx)).stage is Stage.RUNNING:
                raise Refusal("event-started-meanwhile")
            await self._calendar.series.end(tx, event)
        await request.update(about(request.say, "series-ended", event))


def _is_upcoming(event: Event) -> bool:
    return event.stage in UPCOMING


def _is_series_date(event: Event) -> bool:
    return event.series_id is not None and _is_upcoming(event)
