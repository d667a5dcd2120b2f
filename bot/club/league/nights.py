from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.club.attendance import Attendance
from bot.club.core import Core
from bot.club.events.calendar import Calendar
from bot.club.events.ports import MIN_ENTRANTS
from bot.club.league.clocks import Clocks
from bot.club.league.options import options_of
from bot.club.league.season import scored, stacks
from bot.rules.fair import Draw
from bot.rules.league.clock import Clock
from bot.rules.league.night import Level, Night
from bot.rules.league.seating import Player
from bot.rules.refusal import Refusal
from bot.store import clocks, entries, nights
from bot.store.entries import Entrant
from bot.store.events import UPCOMING, Event, Stage
from bot.store.members import Member
from bot.store.nights import Step
from bot.store.sql import Sql, Transaction


@dataclass(frozen=True, slots=True)
class Seated:
    """A live tournament whose seats have been drawn."""

    event: Event
    step: int
    night: Night
    players: Mapping[Player, Member]
    stacks: Mapping[Player, int]
    """What each entrant started with."""

    def name(self, player: Player) -> str:
        return self.players[player].pseudonym


class Nights:
    """What the director of a live tournament reports. Each report is a step that can be undone.

    All chance comes from the event's seed, so undoing a draw and making it again changes nothing.
    """

    def __init__(self, core: Core, calendar: Calendar, clocks: Clocks, door: Attendance) -> None:
        self._core = core
        self._calendar = calendar
        self._clocks = clocks
        self._door = door

    async def seated(self, event: Event) -> Seated | None:
        reader = self._core.database.reader
        step = await nights.last_step(reader, event)
        return await _seated(reader, event, step) if step else None

    async def roll(self, sql: Sql, event: Event) -> tuple[list[Entrant], list[Entrant]]:
        """Of those who signed up: who has been checked in, and who has not."""
        present = {line.id for line in await self._door.present(sql, event)}
        everyone = await entries.everyone(sql, event)
        ready = [who for who in everyone if who.id in present and not who.is_waiting]
        return ready, [who for who in everyone if who not in ready]

    async def draw_seats(self, guild_id: int, event_id: int) -> None:
        """P11: among those who are checked in. This also starts the event."""
        async with self._core.database.transaction() as tx:
            event = await self._calendar.get(guild_id, event_id, tx)
            present, absent = await self.roll(tx, event)
            if len(present) < MIN_ENTRANTS:
                raise Refusal("night-check-in-first")
            if event.stage in UPCOMING:
                event = await self._calendar.start(tx, event)
            if event.stage is not Stage.RUNNING or await nights.last_step(tx, event):
                raise Refusal("night-moved-on")
            for entrant in absent:
                await entries.remove(tx, event, entrant)
            players = [await nights.number_of(tx, event, entrant) for entrant in present]
            night = Night.drawn(players, options_of(event).table_size, Draw(event.seed))
            await self._record(tx, event, night)
            self._calendar.follow_up(tx, event, redraw=True)

    async def check_not_out(self, sql: Sql, event: Event, member: Member) -> None:
        """P1"""
        if step := await nights.last_step(sql, event):
            players = await nights.players(sql, event)
            if any(players[n].id == member.id for level in step.night.out for n in level):
                raise Refusal("night-no-rebuy", name=member.pseudonym)

    async def seat_late(self, tx: Transaction, event: Event, member: Member) -> None:
        if step := await nights.last_step(tx, event):
            player = await nights.number_of(tx, event, member)
            await self._door.check_in(tx, event, [member])
            await self._record(tx, event, step.night.joined_by(player, Draw(event.seed)))

    async def strike_off(self, tx: Transaction, event: Event, member: Member) -> None:
        if step := await nights.last_step(tx, event):
            player = await nights.number_of(tx, event, member)
            await self._record(tx, event, step.night.without_entry(player, Draw(event.seed)))

    async def run_clock(self, guild_id: int, event_id: int, by: int, *, running: bool) -> None:
        """Whoever does this is the one to be pinged at each level."""
        async with self._reporting(guild_id, event_id) as (tx, event, _):
            await clocks.change(tx, event, director_id=by)
            await self._clocks.change(tx, event, Clock.resumed if running else Clock.paused)

    async def bust(self, guild_id: int, event_id: int, hand: Sequence[Level]) -> None:
        async with self._reporting(guild_id, event_id) as (tx, event, step):
            await self._record(tx, event, step.night.bust(hand, Draw(event.seed)))

    async def tell_big_blind(self, guild_id: int, event_id: int, seen: int, seat: int) -> None:
        async with self._reporting(guild_id, event_id, seen) as (tx, event, step):
            await self._record(tx, event, step.night.told(seat, Draw(event.seed)))

    async def undo(self, guild_id: int, event_id: int, seen: int) -> Seated:
        """Returns the step that is no more."""
        async with self._reporting(guild_id, event_id, seen) as (tx, event, step):
            await nights.remove_step(tx, event, step)
            gone = await _seated(tx, event, step)
            players, news = gone.players, step.night.news
            if news.latecomer:
                await entries.remove(tx, event, players[news.latecomer])
                await self._door.check_out(tx, event, [players[news.latecomer]])
            if news.absentee:
                who = players[news.absentee]
                entrant = Entrant(who.id, who.guild_id, who.user_id, who.pseudonym, nonce="")
                await entries.add(tx, event, entrant)
                await self._door.check_in(tx, event, [entrant])
            if step.stopped_clock:
                await self._clocks.change(tx, event, Clock.resumed)
            self._clocks.follow_up(tx, event)
            return gone

    async def publish(self, guild_id: int, event_id: int, seen: int) -> None:
        """A step of its own, so that the last bust can be undone like any other."""
        async with self._reporting(guild_id, event_id, seen) as (tx, event, step):
            players = await nights.players(tx, event)
            ranking = scored({players[n]: place for n, place in step.night.places.items()})
            await self._calendar.finish(tx, guild_id, event_id, ranking)

    @asynccontextmanager
    async def _reporting(
        self, guild_id: int, event_id: int, seen: int | None = None
    ) -> AsyncIterator[tuple[Transaction, Event, Step]]:
        """`seen` is the step that the director was looking at, where that matters."""
        async with self._core.database.transaction() as tx:
            event = await self._calendar.get(guild_id, event_id, tx)
            yield tx, event, await _current_step(tx, event, seen)

    async def _record(self, tx: Transaction, event: Event, night: Night) -> None:
        is_running = (await self._clocks.read(tx, event)).running
        stops_clock = is_running and (night.news.is_final_draw or night.is_over)  # P15
        await nights.add_step(tx, event, night, stopped_clock=stops_clock)
        if stops_clock:
            await self._clocks.change(tx, event, Clock.paused)
        self._clocks.follow_up(tx, event)


async def _current_step(sql: Sql, event: Event, seen: int | None) -> Step:
    if event.stage is not Stage.RUNNING:
        raise Refusal("clock-not-running")
    step = await nights.last_step(sql, event)
    if step is None or seen not in (None, step.id):
        raise Refusal("night-moved-on")
    return step


async def _seated(sql: Sql, event: Event, step: Step) -> Seated:
    players = await nights.players(sql, event)
    chips = await stacks(sql, event, players.values())
    started_with = {player: chips[players[player]] for player in step.night.places}
    return Seated(event, step.id, step.night, players, started_with)
