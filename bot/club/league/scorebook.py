from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import date, datetime, time
from functools import partial

from bot.club.core import Core
from bot.club.events.calendar import Calendar
from bot.club.events.room import Room
from bot.club.league.leagues import Leagues, coming_final
from bot.club.league.options import options_of
from bot.club.league.ports import Crier
from bot.club.league.season import Season, scored, season_of
from bot.club.members.register import Members
from bot.rules.games import Game
from bot.rules.refusal import Refusal
from bot.store import attendance, entries, events, members, results
from bot.store.attendance import Line
from bot.store.events import UNFINISHED, UPCOMING, Event, Plan, Stage
from bot.store.members import Member
from bot.store.results import Result
from bot.store.sql import Transaction

Order = Mapping[str, int]
"""Places by pseudonym. A name that the club lacks becomes a member with no account."""


class Scorebook:
    """Results that staff write by hand: a night that the bot did not follow, or a correction."""

    def __init__(
        self,
        core: Core,
        calendar: Calendar,
        room: Room,
        register: Members,
        leagues: Leagues,
        crier: Crier,
    ) -> None:
        self._core, self._calendar, self._room = core, calendar, room
        self._register, self._leagues, self._crier = register, leagues, crier

    def on_day(self, season: Season, day: date) -> list[Event]:
        zone = self._core.setup(season.league.guild_id).timezone
        return [e for e in season.tournaments if e.starts_at.astimezone(zone).date() == day]

    def awaiting_result(self, season: Season, day: date) -> Event | None:
        """The live tournament that was on the calendar for that day, if it has no result."""
        live = (event for event in self.on_day(season, day) if options_of(event).is_live)
        return next((e for e in live if e.stage in (*UNFINISHED, Stage.UNATTENDED)), None)

    async def record(self, guild_id: int, day: date, order: Order) -> None:
        async with self._core.database.transaction() as tx:
            season = await self._leagues.current(guild_id, tx)
            places = await self._places(tx, guild_id, order)
            event = self.awaiting_result(season, day)
            if event and options_of(event).is_final:  # P6
                for outsider in (who for who in places if who.id not in season.bonuses):
                    raise Refusal("league-not-qualified", name=outsider.pseudonym)
            is_followed = event and event.stage is Stage.RUNNING  # Its clock will tell the end.
            if event and event.stage in UNFINISHED:
                event = await events.change(tx, event, stage=Stage.RUNNING)
                await self._calendar.finish(tx, guild_id, event.id, scored(places))
            else:
                plan = self._past(season, day, event)
                event = await self._calendar.add_past(tx, plan, scored(places))
            if not is_followed:
                finished = replace(event, stage=Stage.FINISHED)
                tx.then(partial(self._crier.announce_end, finished))
            await self._follow(tx, event, places)

    async def correct(self, guild_id: int, event_id: int, order: Order) -> None:
        """With an empty order, the result is struck out."""
        async with self._core.database.transaction() as tx:
            event = await self.finished(guild_id, event_id, tx)
            places = await self._places(tx, guild_id, order, await results.of_event(tx, event))
            await results.replace(tx, event, scored(places))
            if not places:
                await events.change(tx, event, stage=Stage.UNDONE, told=Stage.UNDONE)
            await self._follow(tx, event, places)

    async def finished(self, guild_id: int, event_id: int, tx: Transaction | None = None) -> Event:
        event = await self._calendar.get(guild_id, event_id, tx)
        if event.stage is not Stage.FINISHED or event.game is not Game.POKER:
            raise Refusal("league-nothing-to-correct")
        return event

    def _past(self, season: Season, day: date, planned: Event | None) -> Plan:
        league = season.league
        noon = datetime.combine(day, time(12), self._core.setup(league.guild_id).timezone)
        at, model = planned.starts_at if planned else min(noon, self._core.now()), planned or league
        return Plan(league.guild_id, Game.POKER, at, league.channel_id, model.options, model.name)

    async def _places(
        self, tx: Transaction, guild_id: int, order: Order, before: Collection[Result] = ()
    ) -> dict[Member, int]:
        """An erased member can be found only through the result that they are already in."""
        placed = {row.pseudonym: await members.get(tx, guild_id, row.member_id) for row in before}
        return {
            placed.get(name)
            or await members.named_like(tx, guild_id, name)
            or await self._register.add(tx, guild_id, name): place
            for name, place in order.items()
        }

    async def _follow(self, tx: Transaction, event: Event, played: Collection[Member]) -> None:
        """Fees are owed by those who played."""
        fee = options_of(event).fee
        lines = {m.id: Line(m.id, m.guild_id, m.user_id, m.pseudonym, fee=fee) for m in played}
        known = {line.id: line for line in await attendance.of_event(tx, event)}
        changed = (replace(n, is_present=n.id in lines) for n in (lines | known).values())
        await attendance.save(tx, event, changed)
        await self._requalify(tx, event)

    async def _requalify(self, tx: Transaction, event: Event) -> None:
        """P6: a stage tournament keeps only the entrants who still qualify."""
        if (league_id := options_of(event).league_id) is None:
            return
        season = await season_of(tx, event.guild_id, league_id)
        if (final := coming_final(season)) and final.stage in UPCOMING:
            qualifiers = season.bonuses
            for entrant in await entries.everyone(tx, final):
                if entrant.id not in qualifiers:
                    await self._room.leave(tx, final, entrant, by_staff=True)
