"""Where things go. Only the number of seats decides, so nothing moves during a game."""

from dataclasses import dataclass
from functools import cache

from bot.pictures.canvas import Box

WIDTH = 800
"""Twice a phone's width, so that it is sharp there."""
HEADING = 50
_MARGIN = 22
_SEAT_WIDTH = 370


@dataclass(frozen=True, slots=True)
class Layout:
    height: int
    curve: int
    dealer: Box
    motto: Box | None
    seats: tuple[Box, ...]
    plate_height: int


# By rows of seats: the heights of the dealer's cards, the motto, a seat, its plate and the gap.
_HEIGHTS = {
    1: (144, 84, 256, 76, 12),
    2: (128, 68, 226, 72, 14),
    3: (112, 48, 188, 48, 12),
    4: (96, 0, 164, 44, 8),
}


@cache
def layout(seat_count: int) -> Layout:
    """A horseshoe, clockwise from the dealer's left hand; an odd seat sits at the bottom."""
    if not 2 <= seat_count <= 7:
        raise ValueError(f"A table has 2 to 7 seats, not {seat_count}.")
    pairs, odd = divmod(seat_count, 2)
    cards, motto, seat, plate, gap = _HEIGHTS[pairs + odd]
    dealer = Box(_MARGIN, HEADING + _MARGIN, WIDTH - 2 * _MARGIN, cards)
    tops = [dealer.bottom + motto + gap + row * (seat + gap) for row in range(pairs + odd)]
    corners = (
        [(WIDTH - _MARGIN - _SEAT_WIDTH, top) for top in tops[:pairs]]
        + [((WIDTH - _SEAT_WIDTH) // 2, top) for top in tops[pairs:]]
        + [(_MARGIN, top) for top in reversed(tops[:pairs])]
    )
    return Layout(
        height=tops[-1] + seat + (_MARGIN + 1 if odd else 46),
        curve=214 if odd else 90,
        dealer=dealer,
        motto=Box(120, dealer.bottom, WIDTH - 240, motto) if motto else None,
        seats=tuple(Box(left, top, _SEAT_WIDTH, seat) for left, top in corners),
        plate_height=plate,
    )
