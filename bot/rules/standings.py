"""Season tables, derived from the places that members took."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.rules.places import places

POINTS_BY_PLACE = (10, 7, 5, 4, 3, 2, 1)


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    name: str
    points: int
    wins: int
    played: int


def standings(places_by_name: Mapping[str, Sequence[int]]) -> list[Standing]:
    """Best first. Equal points share a rank."""
    points = {name: sum(map(_points, taken)) for name, taken in places_by_name.items()}
    rows = (
        Standing(rank, name, points[name], taken.count(1), len(taken))
        for rank, (name, taken) in zip(
            places([*points.values()]), places_by_name.items(), strict=True
        )
    )
    return sorted(rows, key=lambda row: (row.rank, -row.wins, row.name.casefold()))


def _points(place: int) -> int:
    return POINTS_BY_PLACE[place - 1] if place <= len(POINTS_BY_PLACE) else 0
