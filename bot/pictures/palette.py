"""The 256 colours of every picture.

Pictures are drawn straight in palette indices, which encode several times faster than RGB.
A smooth edge therefore needs its in-between shades to be in the palette already.
"""

from enum import Enum, IntEnum, auto
from functools import cache
from math import dist

Rgb = tuple[int, ...]


class Tone(Enum):
    NEUTRAL = auto()
    WIN = auto()
    LOSS = auto()


class Colour(IntEnum):
    """Each value is the colour's index in the palette."""

    NIGHT = 0
    PANEL = auto()
    SLATE = auto()
    MIST = auto()
    WHITE = auto()
    FADED = auto()
    CREAM = auto()
    GOLD = auto()
    BRONZE = auto()
    WOOD = auto()
    FELT = auto()
    TRAY = auto()
    SHADE = auto()
    PRINT = auto()
    RED = auto()
    NAVY = auto()
    MINT = auto()
    CORAL = auto()
    SKY = auto()
    VIOLET = auto()
    ORANGE = auto()
    PINK = auto()


SERIES = (
    Colour.GOLD, Colour.SKY, Colour.CORAL, Colour.MINT,
    Colour.VIOLET, Colour.ORANGE, Colour.WHITE, Colour.PINK,
)  # fmt: skip
"""For the lines of a chart; smooth on PANEL."""

_HEX = {
    Colour.NIGHT: "11161c",
    Colour.PANEL: "1e2730",
    Colour.SLATE: "3a4753",
    Colour.MIST: "b4c0ca",
    Colour.WHITE: "fdfcf8",
    Colour.FADED: "a9bfb3",
    Colour.CREAM: "ffe9a6",
    Colour.GOLD: "f5c64f",
    Colour.BRONZE: "c9854a",
    Colour.WOOD: "4d2b1a",
    Colour.FELT: "116a4c",
    Colour.TRAY: "0b4f39",
    Colour.SHADE: "062e21",
    Colour.PRINT: "6fb595",
    Colour.RED: "c4162a",
    Colour.NAVY: "21469b",
    Colour.MINT: "62e39a",
    Colour.CORAL: "ff8378",
    Colour.SKY: "5ab8ff",
    Colour.VIOLET: "b196ff",
    Colour.ORANGE: "ff9d3b",
    Colour.PINK: "ff9fdb",
}
_INKS_BY_GROUND = {
    Colour.PANEL: SERIES,
    Colour.NIGHT: (Colour.GOLD, Colour.FADED, Colour.WOOD, Colour.BRONZE, Colour.MINT),
    Colour.FELT: (Colour.WHITE, Colour.GOLD, Colour.NIGHT, Colour.RED, Colour.MINT),
    Colour.SHADE: (Colour.WHITE, Colour.GOLD, Colour.CORAL, Colour.PRINT),
    Colour.WHITE: (Colour.RED, Colour.NAVY, Colour.GOLD),
    Colour.FADED: (Colour.RED,),
    Colour.CREAM: (Colour.RED, Colour.NIGHT),
    Colour.WOOD: (Colour.GOLD,),
}
_EDGE_STEPS = 7
_FELT_LIT, _FELT_UNLIT, _FELT_STEPS = (22, 124, 88), (14, 94, 67), 24


def rgb(colour: Colour) -> Rgb:
    return tuple(bytes.fromhex(_HEX[colour]))


def _mix(start: Rgb, end: Rgb, share: float) -> Rgb:
    return tuple(round(a + (b - a) * share) for a, b in zip(start, end, strict=True))


_SHADES = (
    *(rgb(colour) for colour in Colour),
    *(_mix(_FELT_LIT, _FELT_UNLIT, step / _FELT_STEPS) for step in range(_FELT_STEPS)),
    *(
        _mix(rgb(ground), rgb(ink), step / _EDGE_STEPS)
        for ground, inks in _INKS_BY_GROUND.items()
        for ink in inks
        for step in range(1, _EDGE_STEPS)
    ),
)
PALETTE = bytes(channel for shade in _SHADES for channel in shade)
FELT_SHADES = range(len(Colour), len(Colour) + _FELT_STEPS)
"""Indices from the lit middle of the felt to its edge, all close enough to FELT to print on."""


@cache
def ramp(ink: Colour, ground: Colour) -> bytes:
    """The index for each coverage from 0 to 255. A pair not listed above borrows near shades."""
    steps = [
        _nearest(_mix(rgb(ground), rgb(ink), step / _EDGE_STEPS)) for step in range(_EDGE_STEPS + 1)
    ]
    return bytes(steps[round(coverage * _EDGE_STEPS / 255)] for coverage in range(256))


def _nearest(wanted: Rgb) -> int:
    return min(range(len(_SHADES)), key=lambda index: dist(_SHADES[index], wanted))
