"""Playing cards. Rank and suit sit in a strip down the left, so a tight fan hides neither."""

from functools import lru_cache

from PIL import Image

from bot.pictures.canvas import Canvas, Sprite
from bot.pictures.palette import Colour
from bot.pictures.shapes import CROWN, arc, curve, mirrored, polygons, slab
from bot.pictures.text import lettering
from bot.rules.cards import Card

_SMALLEST_WITH_ART = 80
_STEM = mirrored(curve((0.53, 0.55), (0.53, 0.9), (0.7, 1)))
_SUITS = {
    "c": (arc(0.5, 0.24, 0.235), arc(0.24, 0.59, 0.235), arc(0.76, 0.59, 0.235),
          arc(0.5, 0.52, 0.14), _STEM),
    "d": (mirrored(curve((0.5, 0), (0.68, 0.28), (0.93, 0.5))
                   + curve((0.93, 0.5), (0.68, 0.72), (0.5, 1))),),
    "h": (mirrored(curve((0.5, 0.24), (0.6, -0.08), (1, -0.02), (0.99, 0.32))
                   + curve((0.99, 0.32), (0.98, 0.56), (0.66, 0.74), (0.5, 1))),),
    "s": (mirrored(curve((0.5, 0), (0.66, 0.22), (0.96, 0.36), (0.96, 0.6))
                   + curve((0.96, 0.6), (0.96, 0.86), (0.6, 0.9), (0.5, 0.64))), _STEM),
}  # fmt: skip
_COURT = {
    "K": CROWN,
    "Q": (
        mirrored([(0.5, 0.2), (0.59, 0.56), (0.73, 0.28), (0.74, 0.6), (0.94, 0.42), (0.78, 0.8)]),
        mirrored([(0.78, 0.86), (0.76, 0.95)]),
        *(arc(0.5 + 0.22 * n, 0.16 + 0.055 * n * n, 0.06) for n in range(-2, 3)),
    ),
    "J": (  # A shield with a chevron.
        mirrored([(0.5, 0.08), (0.68, 0.17), (0.86, 0.17), (0.86, 0.5), (0.5, 0.28)]),
        mirrored([(0.5, 0.42), *curve((0.84, 0.63), (0.76, 0.86), (0.5, 0.98))]),
    ),
}


def card_width(height: int) -> int:
    return round(height * 0.72) if height >= _SMALLEST_WITH_ART else index_width(height) + 6


def index_width(height: int) -> int:
    """How much of a card must show for it to be read."""
    return round(height * (0.33 if height >= _SMALLEST_WITH_ART else 0.48))


@lru_cache(maxsize=1536)
def card_face(card: Card, height: int, paper: Colour = Colour.WHITE) -> Sprite:
    rank, suit = card[0], card[1]
    ink = Colour.RED if suit in "dh" else Colour.NIGHT
    canvas = _blank(height, paper)
    strip = index_width(height)
    has_art = height >= _SMALLEST_WITH_ART
    x = strip // 2 + 2
    size, rank_y, suit_y = (0.38, 0.21, 0.52) if has_art else (0.58, 0.3, 0.74)
    canvas.centre(
        _rank(rank, round(height * size), strip - 4, ink, paper), x, round(height * rank_y)
    )
    canvas.centre(pip(suit, round(strip * 0.7), ink, paper), x, round(height * suit_y))
    if has_art:
        _draw_art(canvas, card, height, ink, paper)
    return canvas.sprite()


@lru_cache(maxsize=32)
def card_back(height: int) -> Sprite:
    width, border = card_width(height), max(3, height // 18)
    canvas = _blank(height, Colour.WHITE)
    panel = slab(width - 2 * border, height - 2 * border, border, Colour.NAVY, Colour.WHITE)
    canvas.paste(panel, border, border)
    step = width // 5
    lozenge = pip("d", step - 2, Colour.WHITE, Colour.NAVY)
    for column in (-1, 0, 1):
        for row in range(-2, 3):
            canvas.centre(lozenge, width // 2 + column * step, height // 2 + row * step)
    return canvas.sprite()


@lru_cache(maxsize=512)
def pip(suit: str, size: int, ink: Colour, ground: Colour) -> Sprite:
    return Sprite.tinted(polygons(_SUITS[suit], size, size), ink, ground)


def _blank(height: int, paper: Colour) -> Canvas:
    """The dark edge parts a card from the one beneath it."""
    width, radius = card_width(height), max(5, height // 12)
    canvas = Canvas.clear(width, height)
    canvas.paste(slab(width, height, radius, Colour.SHADE, Colour.TRAY), 0, 0)
    canvas.paste(slab(width - 2, height - 3, radius - 1, paper, Colour.SHADE), 1, 1)
    return canvas


@lru_cache(maxsize=512)
def _rank(rank: str, size: int, room: int, ink: Colour, paper: Colour) -> Sprite:
    coverage = lettering("10" if rank == "T" else rank, size)
    coverage = coverage.crop(coverage.getbbox())
    if coverage.width > room:
        coverage = coverage.resize((room, coverage.height), Image.Resampling.LANCZOS)
    return Sprite.tinted(coverage, ink, paper)


def _draw_art(canvas: Canvas, card: Card, height: int, ink: Colour, paper: Colour) -> None:
    rank, suit = card[0], card[1]
    size = round(height * 0.33)
    left = index_width(height) + 1
    canvas.paste(pip(suit, size, ink, paper), left, round(height * 0.59))
    if rank in _COURT:
        headdress = Sprite.tinted(polygons(_COURT[rank], size, size), ink, paper)
        canvas.paste(headdress, left, round(height * 0.24))
