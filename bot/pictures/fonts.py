"""The one typeface, a glyph at a time: FreeType is too slow to call for every picture."""

import unicodedata
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from assets import ASSETS

_FILE = ASSETS / "fonts" / "RobotoCondensed-Bold.ttf"
_NEVER_ASSIGNED = "\uffff"
_SPACES = {" ": 0.23, "\u00a0": 0.23, "\u202f": 0.18}
_MEASURING_SIZE = 512
_FREETYPE = Lock()  # A face must not be used by two threads at once.


class Glyph(NamedTuple):
    coverage: Image.Image
    left: int
    top: int
    """From the baseline, so usually negative."""


def undrawable(text: str) -> str:
    """The characters of `text` that the font cannot draw, each once."""
    composed = unicodedata.normalize("NFC", text)
    return "".join(character for character in dict.fromkeys(composed) if not _is_drawn(character))


@lru_cache(maxsize=2048)
def advance(character: str) -> float:
    """How far the pen moves, as a share of the font size."""
    if character in _SPACES:
        return _SPACES[character]
    with _FREETYPE:
        return _face(_MEASURING_SIZE).getlength(character) / _MEASURING_SIZE


@lru_cache(maxsize=4096)
def glyph(character: str, size: int) -> Glyph:
    if character.isspace():
        return Glyph(Image.new("L", (1, 1)), 0, 0)
    with _FREETYPE:
        face = _face(size)
        left, top, right, bottom = map(int, face.getbbox(character, anchor="ls"))
        coverage = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
        ImageDraw.Draw(coverage).text((-left, -top), character, 255, face, anchor="ls")
    return Glyph(coverage, left, top)


def _is_drawn(character: str) -> bool:
    if character in _SPACES:
        return True
    if unicodedata.category(character).startswith("C"):
        return False
    shape, missing = glyph(character, 24).coverage, glyph(_NEVER_ASSIGNED, 24).coverage
    return shape.getbbox() is not None and shape != missing


@lru_cache(maxsize=64)
def _face(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FILE, size, layout_engine=ImageFont.Layout.BASIC)
