"""The ladder between two rounds, and how newcomers get on it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby

from bot.rules.ladder.player import Player
from bot.rules.ladder.sheet import Entry
from bot.rules.ladder.terms import Terms

LEADERS = 3  # L9, L11, L12
_BEST_ENTRY = 4  # L5
MAX_PLAYERS = 1000


@dataclass(frozen=True, slots=True)
class Ladder:
    terms: Terms
    round: int = 1
    """The round that is played next."""
    order: tuple[str, ...] = ()
    players: Mapping[str, Player] = field(default_factory=dict)

    @property
    def leaders(self) -> tuple[str, ...]:
        return self.order[:LEADERS]

    @property
    def is_last_round(self) -> bool:
        return self.round == self.terms.rounds

    @property
    def is_finished(self) -> bool:
        return self.round > self.terms.rounds

    def rank(self, player: str) -> int:
        return self.order.index(player) + 1

    def can_qualify(self, player: str) -> bool:
        """L9, L16: whether playing every round left would make enough games for a prize."""
        rounds_left = self.terms.rounds - self.round + 1
        return len(self.players[player].games) + rounds_left >= self.terms.min_games

    def joined_by(self, newcomers: Iterable[Entry], present: Collection[str]) -> "Ladder":
        """L5. On an empty ladder it comes to L4: by rating, then by order of sign-up."""
        arrivals = {entry.name: Player(entry.rating) for entry in newcomers}
        players, order = {**self.players, **arrivals}, list(self.order)
        active = {name for name, player in players.items() if not player.is_inactive} | {*present}
        strongest_first = sorted(arrivals, key=lambda name: -players[name].seeding)
        for rating, equals in groupby(strongest_first, lambda name: players[name].seeding):
            rungs = {at: players[name].seeding for at, name in enumerate(order) if name in active}
            place = _entry_place(rating, rungs)
            order[place:place] = equals
        return replace(self, order=tuple(order), players=players)


def _entry_place(rating: int, active: Mapping[int, int]) -> int:
    """`active` gives the rating on each active player's rung, from the top."""
    if stronger := [at for at, theirs in active.items() if theirs > rating]:
        return stronger[-1] + 1
    if len(active) >= _BEST_ENTRY:
        return list(active)[_BEST_ENTRY - 1]
    return max(active, default=-1) + 1
