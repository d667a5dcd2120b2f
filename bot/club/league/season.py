"""A league as its results make it. Nothing here is stored, so qualification follows corrections."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.club.league.options import options_of
from bot.rules.league.scoring import Line, league_table, points
from bot.rules.refusal import Refusal
from bot.store import leagues
from bot.store.events import Event, Stage
from bot.store.leagues import League
from bot.store.members import Member
from bot.store.results import Result
from bot.store.sql import Sql


@dataclass(frozen=True, slots=True)
class Played:
    event: Event
    stage: int
    is_final: bool
    results: list[Result]


@dataclass(frozen=True, slots=True)
class Season:
    league: League
    tournaments: list[Event]
    played: list[Played]

    @property
    def stage(self) -> int:
        """P5: each stage tournament that has been played begins the next stage."""
        return 1 + sum(one.is_final for one in self.played)

    @property
    def names(self) -> dict[int, str]:
        return {row.member_id: row.pseudonym for one in self.played for row in one.results}

    @property
    def bonuses(self) -> dict[int, int]:
        """P4, P5: the present stage's qualifiers, by member id."""
        return {line.player: line.bonus for line in self.table(self.stage) if line.qualified}

    def nights(self, stage: int | None = None) -> list[Played]:
        """The regular tournaments of one stage, or of all."""
        return [one for one in self.played if not one.is_final and stage in (None, one.stage)]

    def table(self, stage: int | None = None) -> list[Line]:
        nights = ({row.member_id: row.place for row in one.results} for one in self.nights(stage))
        return league_table(nights, options_of(self.league).scoring)


async def season_of(sql: Sql, guild_id: int, league_id: int | None) -> Season:
    league = await leagues.get(sql, guild_id, league_id)
    if league is None:
        raise Refusal("league-none")
    by_event = defaultdict[int, list[Result]](list)
    for finish in await leagues.finishes(sql, league):
        by_event[finish.event_id].append(finish)
    tournaments, played, stage = await leagues.tournaments(sql, league), [], 1
    for event in tournaments:
        if event.stage is Stage.FINISHED:
            played.append(Played(event, stage, options_of(event).is_final, by_event[event.id]))
            stage += played[-1].is_final
    return Season(league, tournaments, played)


async def stacks(sql: Sql, event: Event, members: Iterable[Member]) -> dict[Member, int]:
    """P1, P6: the chips with which each of them starts."""
    options, bonuses = options_of(event), {}
    if options.is_final:
        bonuses = (await season_of(sql, event.guild_id, options.league_id)).bonuses
    return {member: options.stack + bonuses.get(member.id, 0) for member in members}


def scored(places: Mapping[Member, int]) -> list[Result]:
    """P7"""
    return [
        Result(member.id, member.pseudonym, place, points(place, len(places)))
        for member, place in places.items()
    ]
