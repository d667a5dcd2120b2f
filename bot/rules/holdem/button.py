"""The dead button (P9, P10), and where it leaves a player who has just sat down (P14)."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Self


def clockwise(seats: Iterable[int], after: int) -> tuple[int, ...]:
    """The seats from the left of `after`, which comes last if it is one of them."""
    return tuple(sorted(seats, key=lambda seat: (seat <= after, seat)))


@dataclass(frozen=True, slots=True)
class Positions:
    """The seats of one hand's button and blinds. Only the big blind's is never empty."""

    button: int
    small: int
    big: int

    @classmethod
    def first(cls, button: int, occupied: Collection[int]) -> Self:
        """A table's first hand, with the button on one of two or more occupied seats."""
        order = clockwise(occupied, after=button)
        return cls.behind(order[0] if len(order) == 2 else order[1], occupied)

    @classmethod
    def behind(cls, big: int, occupied: Collection[int]) -> Self:
        """The small blind and the button are the players before `big`, or the only one (P10)."""
        *others, small, _ = clockwise(occupied, after=big)
        return cls(others[-1] if others else small, small, big)

    def following(self, occupied: Collection[int]) -> Self:
        """The next hand, for whoever is seated by then: two players or more."""
        big = clockwise(occupied, after=self.big)[0]
        moved = type(self)(button=self.small, small=self.big, big=big)
        if self.button == self.small or len(moved.dealt_in(occupied)) < 3:
            return self.behind(big, occupied)
        return moved

    def is_between_blinds(self, seat: int) -> bool:
        return seat != self.big and clockwise((seat, self.big), after=self.small)[0] == seat

    def dealt_in(self, occupied: Collection[int]) -> tuple[int, ...]:
        """Who gets cards, from the button's left. Between it and the small blind, one waits."""
        order = clockwise({*occupied, self.small}, after=self.button)
        waiting = 0 if self.button == self.small else order.index(self.small)
        return tuple(seat for seat in order[waiting:] if seat in occupied)
