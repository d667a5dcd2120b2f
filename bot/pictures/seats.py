"""Who sits where at a live poker tournament."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil

from bot.pictures.canvas import Box, Canvas
from bot.pictures.palette import Colour
from bot.pictures.shapes import disc, draw_slab
from bot.pictures.text import figures, words

_WIDTH = 800
_MARGIN = 16
_HEADING = 116
_RAIL = 8
_LABEL = 54
_PITCH = 48


@dataclass(frozen=True, slots=True)
class SeatedTable:
    label: str
    names: tuple[str, ...]
    """In seat order, with "" for a free seat."""
    button: int | None = None
    arrivals: frozenset[int] = frozenset()
    """The seats that have just been given to someone."""
    stacks: Mapping[int, str] = field(default_factory=dict)
    """By seat, where players start with different chips."""


@dataclass(frozen=True, slots=True)
class SeatsScene:
    title: str
    subtitle: str
    tables: tuple[SeatedTable, ...]


def draw_seats(scene: SeatsScene) -> bytes:
    """Two tables abreast, which keeps names readable on a phone."""
    columns = min(2, len(scene.tables))
    width = (_WIDTH - _MARGIN) // columns - _MARGIN
    height = 2 * _RAIL + _LABEL + _PITCH * len(scene.tables[0].names) + 10
    rows = ceil(len(scene.tables) / columns)
    canvas = Canvas.filled(_WIDTH, _HEADING + rows * (height + _MARGIN), Colour.NIGHT)
    canvas.start(words(scene.title, 44, Colour.GOLD, Colour.NIGHT), _MARGIN + 4, 42)
    canvas.start(words(scene.subtitle, 26, Colour.MIST, Colour.NIGHT), _MARGIN + 4, 86)
    for index, table in enumerate(scene.tables):
        row, column = divmod(index, columns)
        left, top = _MARGIN + column * (width + _MARGIN), _HEADING + row * (height + _MARGIN)
        _draw_table(canvas, table, Box(left, top, width, height))
    return canvas.png()


def _draw_table(canvas: Canvas, table: SeatedTable, box: Box) -> None:
    felt = box.inset(_RAIL)
    draw_slab(canvas, box, 28, Colour.WOOD, Colour.NIGHT)
    draw_slab(canvas, felt, 20, Colour.FELT, Colour.WOOD)
    label = words(table.label, 34, Colour.GOLD, Colour.FELT, felt.width - 20)
    canvas.centre(label, felt.centre, felt.top + _LABEL // 2 + 2)
    for seat in range(1, len(table.names) + 1):
        top = felt.top + _LABEL + (seat - 1) * _PITCH
        _draw_seat(canvas, table, seat, Box(felt.left + 10, top, felt.width - 20, _PITCH - 5))


def _draw_seat(canvas: Canvas, table: SeatedTable, seat: int, box: Box) -> None:
    name, y = table.names[seat - 1], box.middle
    ground, ink, numeral = Colour.SHADE if name else Colour.TRAY, Colour.WHITE, Colour.PRINT
    if seat in table.arrivals:
        ground, ink, numeral = Colour.GOLD, Colour.NIGHT, Colour.NIGHT
    draw_slab(canvas, box, 10, ground, Colour.FELT)
    canvas.centre(figures(str(seat), 28, numeral, ground), box.left + 24, y)
    left, right = box.left + 50, box.right - 8
    if seat in table.stacks:
        chips = figures(table.stacks[seat], 26, Colour.GOLD if ink is Colour.WHITE else ink, ground)
        canvas.end(chips, right, y)
        right -= chips.width + 6
    if seat == table.button:
        canvas.centre(disc(35, Colour.WHITE, ground), right - 16, y)
        canvas.centre(figures("D", 24, Colour.NIGHT, Colour.WHITE), right - 16, y)
        right -= 38
    if name:
        canvas.start(words(name, 30, ink, ground, right - left), left, y)
