from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING

from bot.club.core import Core
from bot.store import events
from bot.store import series as stored
from bot.store.events import BEFORE_OPENING, UPCOMING, Event, Plan, Stage
from bot.store.series import Series
from bot.store.sql import Transaction

if TYPE_CHECKING:
    from bot.club.events.calendar import Calendar

DATES_AHEAD = 25


def waits_its_turn(event: Event, others: Iterable[Event]) -> bool:
    """Whether its room is shut, and an earlier date of its series has yet to start."""
    earlier = (other for other in others if other.starts_at < event.starts_at)
    return (
        event.series_id is not None
        and event.stage in BEFORE_OPENING
        and any(other.series_id == event.series_id and other.stage in UPCOMING for other in earlier)
    )


class SeriesBook:
    """Keeps each series' next dates on the calendar, where each can be moved or skipped."""

    def __init__(self, core: Core, calendar: "Calendar") -> None:
        self._core = core
        self._calendar = calendar

    async def of(self, event: Event) -> Series | None:
        return await stored.of_event(self._core.database.reader, event)

    async def announced(self, event: Event) -> list[Event]:
        """The dates of this event's series that are announced and still ahead, soonest first."""
        if event.series_id is None:
            return []
        reader, now = self._core.database.reader, self._core.now()
        dates = await events.upcoming_in_series(reader, event.guild_id, event.series_id)
        ahead = (d for d in dates if d.stage is not Stage.SCHEDULED and d.starts_at > now)
        return sorted(ahead, key=lambda date: date.starts_at)

    async def add(self, tx: Transaction, plan: Plan) -> list[Event]:
        series_id = await stored.add(tx, plan, self._core.setup(plan.guild_id).timezone)
        return await self._fill(tx, await stored.get(tx, plan.guild_id, series_id))

    async def extend(self, tx: Transaction, event: Event) -> None:
        """Replaces a date that has gone by, or been skipped."""
        await self._fill(tx, await stored.of_event(tx, event))

    async def move(self, tx: Transaction, event: Event, starts_at: datetime) -> list[Event]:
        """Moves this date, and the later ones in step with it. Skipped dates stay skipped."""
        moved = [await self._calendar.move(tx, event, starts_at)]
        if series := await stored.of_event(tx, event):
            series = await stored.change(tx, series, anchor=starts_at, anchor_number=event.number)
            moved += [
                await self._calendar.move(tx, later, series.start_of(later.number))
                for later in await self._dates(tx, series, event.number + 1)
            ]
        return moved

    async def end(self, tx: Transaction, event: Event, why: Stage = Stage.CANCELLED) -> None:
        """Calls off this date and the later ones, except any that has started."""
        if series := await stored.of_event(tx, event):
            if series.has(event.number):
                await stored.change(tx, series, last_number=event.number - 1)
            for date in await self._dates(tx, series, event.number):
                await self._calendar.call_off(tx, date, why)

    async def revise(self, tx: Transaction, event: Event, options: str) -> None:
        """Gives new options to every date of this event's series that has yet to start."""
        if series := await stored.of_event(tx, event):
            series = await stored.change(tx, series, options=options)
            for date in await self._dates(tx, series):
                plan = await self._plan(tx, series, date.number, date.starts_at)
                await self._calendar.revise(tx, date, plan.options)

    async def _dates(self, tx: Transaction, series: Series, first: int = 1) -> list[Event]:
        upcoming = await events.upcoming_in_series(tx, series.guild_id, series.id)
        return [event for event in upcoming if event.number >= first]

    async def _fill(self, tx: Transaction, series: Series | None) -> list[Event]:
        if series is None:
            return []
        now, number = self._core.now(), series.next_number
        wanted = DATES_AHEAD - sum(date.starts_at > now for date in await self._dates(tx, series))
        starts: dict[int, datetime] = {}
        while len(starts) < wanted and series.has(number):
            if (start := series.start_of(number)) > now:
                starts[number] = start
            number += 1
        await stored.change(tx, series, next_number=number)
        return [
            await self._calendar.add_date(tx, await self._plan(tx, series, n, start), series.id, n)
            for n, start in starts.items()
        ]

    async def _plan(self, tx: Transaction, series: Series, number: int, start: datetime) -> Plan:
        plan = Plan(
            series.guild_id, series.game, start, series.channel_id, series.options, series.name
        )
        return await self._calendar.hosts[series.game].plan_date(tx, plan, number)
