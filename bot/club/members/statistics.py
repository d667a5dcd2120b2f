from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from bot.rules.games import Game
from bot.store.history import Finish


@dataclass(frozen=True, slots=True)
class Record:
    """A member's results at one game, the latest first."""

    game: Game
    finishes: tuple[Finish, ...]

    def count_within(self, place: int) -> int:
        return sum(finish.place <= place for finish in self.finishes)

    @property
    def average_place(self) -> float:
        return fmean(finish.place for finish in self.finishes)


def records(finishes: Iterable[Finish]) -> list[Record]:
    """Games come in the order of their first finish in the list."""
    by_game = defaultdict[Game, list[Finish]](list)
    for finish in finishes:
        by_game[finish.game].append(finish)
    return [Record(game, tuple(played)) for game, played in by_game.items()]
