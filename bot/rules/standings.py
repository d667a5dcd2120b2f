"""Tables of points, derived from the places that members took."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.rules.places import places
from bot.rules.refusal import Refusal

POINTS_BY_PLACE = (10, 7, 5, 4, 3, 2, 1)
MOST_PLACES = 30
MOST_POINTS = 999


@dataclass(frozen=True, slots=True)
class Scoring:
    points: tuple[int, ...] = POINTS_BY_PLACE
    best: int | None = None
    """Only this many of a member's best places earn their points."""
    attendance: int = 0
    """Earned for every tournament played, whatever the place."""

    def total(self, times_by_place: Mapping[int, int]) -> int:
        played = sum(times_by_place.values())
        total, left = self.attendance * played, self.best or played
        for place, points in enumerate(self.points, 1):
            counted = min(left, times_by_place.get(place, 0))
            total += counted * points
            left -= counted
        return total


@dataclass(frozen=True, slots=True)
class Tally:
    user_id: int | None
    name: str
    times_by_place: Mapping[int, int]


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    user_id: int | None
    name: str
    points: int
    wins: int
    played: int


def standings(tallies: Sequence[Tally], scoring: Scoring) -> list[Standing]:
    """Best first. Equal points share a rank."""
    totals = [scoring.total(tally.times_by_place) for tally in tallies]
    rows = map(_standing, tallies, totals, places(totals))
    return sorted(rows, key=lambda row: (row.rank, -row.wins, row.name.casefold()))


def winners(table: Sequence[Standing]) -> list[Standing]:
    return [row for row in table if row.rank == 1 and row.points]


def read_points(text: str) -> tuple[int, ...]:
    """A scale such as "10 7 5", "10, 7, 5" or "10-7-5", from first place down."""
    if not re.fullmatch(r"[0-9]{1,3}(?:[\s,;/–-]+[0-9]{1,3})*[,;.]?", text.strip()):
        raise Refusal("contest-points-unreadable", most=MOST_POINTS)
    points = tuple(map(int, re.findall("[0-9]+", text)))
    if len(points) > MOST_PLACES:
        raise Refusal("contest-points-too-many", most=MOST_PLACES)
    if list(points) != sorted(points, reverse=True):
        raise Refusal("contest-points-rising")
    return points


def _standing(tally: Tally, points: int, rank: int) -> Standing:
    taken = tally.times_by_place
    return Standing(rank, tally.user_id, tally.name, points, taken.get(1, 0), sum(taken.values()))
