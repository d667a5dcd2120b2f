"""Lines of text as sprites, made to fit the room that they are given."""

import unicodedata
from functools import lru_cache
from math import ceil, cos, degrees, sin

from PIL import Image

from bot.pictures.canvas import Sprite
from bot.pictures.fonts import advance, glyph
from bot.pictures.palette import Colour

SMALLEST_WORDS = 20
"""Ten pixels on a phone, which shows a picture at half its size."""
_SMALLEST_FIGURES = 10
_CAP_HEIGHT = 0.71
_LINE_HEIGHT = 1.3


def width_of(text: str, size: int) -> int:
    return ceil(sum(map(advance, text)) * size) + 2


@lru_cache(maxsize=1024)
def words(text: str, size: int, ink: Colour, ground: Colour, room: int = 760) -> Sprite:
    """Shrinks while that stays readable, then ends in an ellipsis."""
    text = unicodedata.normalize("NFC", text)
    size = _fitting_size(text, size, room, min(size, SMALLEST_WORDS))
    return Sprite.tinted(lettering(_shortened(text, size, room), size), ink, ground)


@lru_cache(maxsize=1024)
def figures(text: str, size: int, ink: Colour, ground: Colour, room: int = 760) -> Sprite:
    """Shrinks much further than words do, because half a number is a wrong number."""
    size = _fitting_size(text, size, room, _SMALLEST_FIGURES)
    return Sprite.tinted(lettering(_shortened(text, size, room), size), ink, ground)


@lru_cache(maxsize=16)
def arched(text: str, size: int, radius: int, ink: Colour, ground: Colour, room: int) -> Sprite:
    """Spaced letters along the bottom of a circle, as on a casino's felt."""
    spacing = size // 6
    text = _shortened(text, size + 3 * spacing, room)
    length = width_of(text, size) + spacing * len(text)
    rise = ceil(radius * (1 - cos(length / 2 / radius)))
    coverage = Image.new("L", (length + 2 * size, rise + 2 * size))
    pen = -length / 2
    for character in text:
        step = advance(character) * size + spacing
        angle = (pen + step / 2) / radius
        letter = lettering(character, size * 3).rotate(
            degrees(angle), Image.Resampling.BILINEAR, expand=True
        )
        x = coverage.width * 1.5 + 3 * radius * sin(angle) - letter.width / 2
        y = 3 * (size + rise - radius * (1 - cos(angle))) - letter.height / 2
        _stamp_third(coverage, letter, round(x), round(y))
        pen += step
    return Sprite.tinted(coverage, ink, ground)


def lettering(text: str, size: int) -> Image.Image:
    """The coverage of one line, with its capitals centred vertically."""
    height = ceil(size * _LINE_HEIGHT)
    baseline = round((height + size * _CAP_HEIGHT) / 2)
    line = Image.new("L", (width_of(text, size), height))
    pen = 1.0
    for character in text:
        coverage, left, top = glyph(character, size)
        line.paste(255, (round(pen) + left, baseline + top), coverage)
        pen += advance(character) * size
    return line


def _stamp_third(target: Image.Image, triple: Image.Image, x: int, y: int) -> None:
    """Places a triple-size shape to a third of a pixel, or an arc's letters would wobble."""
    shifted = triple.crop((-(x % 3), -(y % 3), triple.width, triple.height))
    target.paste(255, (x // 3, y // 3), shifted.reduce(3))


def _fitting_size(text: str, size: int, room: int, smallest: int) -> int:
    length = sum(map(advance, text)) or 1
    return max(smallest, min(size, int((room - 2) / length)))


def _shortened(text: str, size: int, room: int) -> str:
    if width_of(text, size) <= room:
        return text
    while text and width_of(text + "…", size) > room:
        text = text[:-1].rstrip()
    return text + "…"
