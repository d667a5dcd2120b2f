"""A standings board."""

from dataclasses import dataclass
from functools import cache

from bot.pictures.canvas import Box, Canvas, Sprite
from bot.pictures.palette import Colour
from bot.pictures.shapes import disc, draw_slab, polygons
from bot.pictures.text import figures, width_of, words

MAX_ROWS = 25
MEDALS = {"1": Colour.GOLD, "2": Colour.MIST, "3": Colour.BRONZE}
_WIDTH = 800
_MARGIN = 20
_HEADING = 148
_CELLS_ROOM = 420
_MOVEMENT_ROOM = 62


@dataclass(frozen=True, slots=True)
class RankingRow:
    place: str
    name: str
    cells: tuple[str, ...]
    movement: int = 0
    """Places gained, or lost when negative."""
    marked: bool = False


@dataclass(frozen=True, slots=True)
class RankingScene:
    title: str
    subtitle: str
    columns: tuple[str, ...]
    """The headings of the cells; the place and the name have none."""
    rows: tuple[RankingRow, ...]


def draw_ranking(scene: RankingScene) -> bytes:
    rows = scene.rows[:MAX_ROWS]
    pitch = 54 if len(rows) <= 13 else 42
    canvas = Canvas.filled(_WIDTH, _HEADING + pitch * len(rows) + _MARGIN, Colour.NIGHT)
    columns = _columns(scene.columns, rows)
    _draw_heading(canvas, scene, columns)
    has_movement = any(row.movement for row in rows)
    for number, row in enumerate(rows):
        box = Box(_MARGIN, _HEADING + number * pitch, _WIDTH - 2 * _MARGIN, pitch - 4)
        _draw_row(canvas, row, box, columns, has_movement)
    return canvas.png()


def _columns(headings: tuple[str, ...], rows: tuple[RankingRow, ...]) -> list[range]:
    """The span of each column: as wide as its text, unless that would crowd out the names."""
    widths = [
        20
        + max([width_of(heading, 22), *(width_of(c, 28) for r in rows for c in r.cells[n : n + 1])])
        for n, heading in enumerate(headings)
    ]
    squeeze = min(1, _CELLS_ROOM / max(sum(widths), 1))
    right = _WIDTH - _MARGIN - 14
    edges = [right - round(sum(widths[n:]) * squeeze) for n in range(len(widths) + 1)]
    return [range(edges[n] + 10, edges[n + 1]) for n in range(len(widths))]


def _draw_heading(canvas: Canvas, scene: RankingScene, columns: list[range]) -> None:
    ground, room = Colour.NIGHT, _WIDTH - 2 * _MARGIN
    canvas.start(words(scene.title, 44, Colour.GOLD, ground, room), _MARGIN, 42)
    canvas.start(words(scene.subtitle, 26, Colour.MIST, ground, room), _MARGIN, 84)
    canvas.fill(Box(_MARGIN, 108, room, 2), Colour.GOLD)
    for heading, column in zip(scene.columns, columns, strict=True):
        canvas.end(words(heading, 22, Colour.MIST, ground, len(column)), column.stop, 129)


def _draw_row(
    canvas: Canvas, row: RankingRow, box: Box, columns: list[range], has_movement: bool
) -> None:
    ground, y = Colour.SHADE if row.marked else Colour.PANEL, box.middle
    draw_slab(canvas, box, 10, Colour.GOLD if row.marked else ground, Colour.NIGHT)
    if row.marked:
        draw_slab(canvas, box.inset(2), 8, ground, Colour.GOLD)
    _draw_place(canvas, row.place, box, ground)
    left = box.left + 64
    if row.movement:
        ink = Colour.MINT if row.movement > 0 else Colour.CORAL
        canvas.start(_arrow(row.movement > 0, ink, ground), left, y)
        canvas.start(figures(str(abs(row.movement)), 22, ink, ground, 38), left + 18, y)
    left += _MOVEMENT_ROOM * has_movement
    right = columns[0].start - 8 if columns else box.right - 14
    ink = Colour.GOLD if row.marked else Colour.WHITE
    canvas.start(words(row.name, 28, ink, ground, right - left), left, y)
    for cell, column in zip(row.cells, columns, strict=False):
        canvas.end(figures(cell, 28, ink, ground, len(column)), column.stop, y)


def _draw_place(canvas: Canvas, place: str, box: Box, ground: Colour) -> None:
    x, ink, room = box.left + 32, Colour.MIST, 54
    if medal := MEDALS.get(place):
        canvas.centre(disc(box.height - 8, medal, ground), x, box.middle)
        ink, ground = Colour.NIGHT, medal
    canvas.centre(figures(place, 26, ink, ground, room), x, box.middle)


@cache
def _arrow(up: bool, ink: Colour, ground: Colour) -> Sprite:
    tip, base = (0, 1) if up else (1, 0)
    return Sprite.tinted(polygons([[(0.5, tip), (1, base), (0, base)]], 16, 14), ink, ground)
