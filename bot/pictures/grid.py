"""A chart of coloured cells with a key, such as basic strategy."""

from dataclasses import dataclass

from bot.pictures.canvas import Box, Canvas
from bot.pictures.palette import SERIES, Colour
from bot.pictures.shapes import draw_slab
from bot.pictures.text import figures, words

_WIDTH, _MARGIN = 800, 20
_HEADING, _KEY = 108, 52
_LABEL, _COLUMN, _ROW, _SECTION = 100, 66, 34, 48


@dataclass(frozen=True, slots=True)
class GridSection:
    title: str
    rows: tuple[tuple[str, tuple[int, ...]], ...]
    """Each row's label, and each of its cells as a position in the key."""


@dataclass(frozen=True, slots=True)
class GridScene:
    title: str
    subtitle: str
    columns: tuple[str, ...]
    key: tuple[tuple[str, str], ...]
    """Each kind of cell's letter and meaning, so that colour is never the only sign."""
    sections: tuple[GridSection, ...]


def draw_grid(scene: GridScene) -> bytes:
    body = sum(_SECTION + _ROW * len(section.rows) for section in scene.sections)
    canvas = Canvas.filled(_WIDTH, _HEADING + _KEY + body + _MARGIN, Colour.NIGHT)
    canvas.start(words(scene.title, 44, Colour.GOLD, Colour.NIGHT), _MARGIN, 42)
    canvas.start(words(scene.subtitle, 26, Colour.MIST, Colour.NIGHT), _MARGIN, 84)
    _draw_key(canvas, scene.key)
    top = _HEADING + _KEY
    for section in scene.sections:
        _draw_section(canvas, scene, section, top)
        top += _SECTION + _ROW * len(section.rows)
    return canvas.png()


def _draw_key(canvas: Canvas, key: tuple[tuple[str, str], ...]) -> None:
    left = _MARGIN
    for kind, (letter, meaning) in enumerate(key):
        box, label = (
            Box(left, _HEADING + 8, 32, _ROW - 2),
            words(meaning, 24, Colour.WHITE, Colour.NIGHT),
        )
        _draw_cell(canvas, box, letter, kind)
        canvas.start(label, box.right + 6, box.middle)
        left = box.right + label.width + 28


def _draw_section(canvas: Canvas, scene: GridScene, section: GridSection, top: int) -> None:
    lefts = range(_MARGIN + _LABEL, _WIDTH, _COLUMN)
    y = top + _SECTION - 18
    canvas.start(words(section.title, 26, Colour.GOLD, Colour.NIGHT, _LABEL), _MARGIN, y)
    for left, heading in zip(lefts, scene.columns, strict=False):
        canvas.centre(figures(heading, 28, Colour.GOLD, Colour.NIGHT), left + _COLUMN // 2, y)
    for number, (label, cells) in enumerate(section.rows):
        y = top + _SECTION + number * _ROW
        canvas.start(figures(label, 28, Colour.WHITE, Colour.NIGHT, _LABEL), _MARGIN, y + _ROW // 2)
        for left, kind in zip(lefts, cells, strict=False):
            _draw_cell(canvas, Box(left + 1, y, _COLUMN - 2, _ROW - 2), scene.key[kind][0], kind)


def _draw_cell(canvas: Canvas, box: Box, letter: str, kind: int) -> None:
    draw_slab(canvas, box, 5, SERIES[kind], Colour.NIGHT)
    canvas.centre(figures(letter, 26, Colour.PANEL, SERIES[kind]), box.centre, box.middle)
