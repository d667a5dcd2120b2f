"""Casino chips and the button."""

from functools import lru_cache

from bot.pictures.canvas import Canvas, Sprite
from bot.pictures.palette import Colour
from bot.pictures.shapes import arc, disc, polygons
from bot.pictures.text import words

_SPOTS = [
    arc(0.5, 0.5, 0.46, turn / 6, turn / 6 + 0.07) + arc(0.5, 0.5, 0.33, turn / 6 + 0.07, turn / 6)
    for turn in range(6)
]


@lru_cache(maxsize=64)
def chip(size: int, colour: Colour = Colour.RED, ground: Colour = Colour.FELT) -> Sprite:
    canvas = Canvas.clear(size, size)
    canvas.paste(disc(size, colour, ground), 0, 0)
    canvas.paste(Sprite.tinted(polygons(_SPOTS, size, size), Colour.WHITE, colour), 0, 0)
    centre = size - 2 * round(size * 0.25)
    canvas.centre(disc(centre, Colour.WHITE, colour), size // 2, size // 2)
    canvas.centre(disc(centre - 4, colour, Colour.WHITE), size // 2, size // 2)
    return canvas.sprite()


@lru_cache(maxsize=16)
def button(size: int, ground: Colour, letter: str = "B") -> Sprite:
    canvas = Canvas.clear(size, size)
    middle = size // 2
    canvas.paste(disc(size, Colour.NIGHT, ground), 0, 0)
    canvas.centre(disc(size - 4, Colour.WHITE, Colour.NIGHT), middle, middle)
    canvas.centre(words(letter, size * 3 // 4, Colour.NAVY, Colour.WHITE), middle, middle)
    return canvas.sprite()
