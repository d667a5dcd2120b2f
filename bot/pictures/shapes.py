"""Smooth shapes as greyscale coverage, drawn large and reduced."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from math import cos, pi, sin

from PIL import Image, ImageDraw

from bot.pictures.canvas import Box, Canvas, Sprite
from bot.pictures.palette import Colour

Point = tuple[float, float]
Outline = list[Point]
"""A polygon within the unit square."""

_ZOOM = 4


def polygons(outlines: Iterable[Outline], width: int, height: int) -> Image.Image:
    large = Image.new("L", (width * _ZOOM, height * _ZOOM))
    pen = ImageDraw.Draw(large)
    for outline in outlines:
        pen.polygon([(x * (large.width - 1), y * (large.height - 1)) for x, y in outline], 255)
    return large.reduce(_ZOOM)


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 1) -> Outline:
    """Clockwise from three o'clock; `start` and `end` are in turns."""
    angles = (2 * pi * (start + (end - start) * step / 48) for step in range(49))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def mirrored(half: Outline) -> Outline:
    return half + [(1 - x, y) for x, y in reversed(half)]


def curve(*controls: Point) -> Outline:
    """A Bézier curve."""

    def point_at(share: float) -> Point:
        points = [complex(*control) for control in controls]
        while len(points) > 1:
            points = [a + (b - a) * share for a, b in pairwise(points)]
        return points[0].real, points[0].imag

    return [point_at(step / 16) for step in range(17)]


CROWN = (
    mirrored([(0.5, 0.16), (0.66, 0.52), (0.92, 0.3), (0.82, 0.78)]),
    mirrored([(0.82, 0.84), (0.82, 0.95)]),
    arc(0.5, 0.13, 0.08),
    arc(0.08, 0.27, 0.07),
    arc(0.92, 0.27, 0.07),
)


def rounded(width: int, height: int, top: int, bottom: int | None = None) -> Image.Image:
    """A rectangle whose top and bottom corners have these radii."""
    coverage = Image.new("L", (width, height), 255)
    bottom = top if bottom is None else bottom
    for radius, y, half in ((top, 0, 0), (bottom, height - bottom, bottom)):
        circle = _circle(2 * radius)
        coverage.paste(circle.crop((0, half, radius, half + radius)), (0, y))
        coverage.paste(circle.crop((radius, half, 2 * radius, half + radius)), (width - radius, y))
    return coverage


@lru_cache(maxsize=512)
def slab(width: int, height: int, radius: int, ink: Colour, ground: Colour) -> Sprite:
    radius = max(1, min(radius, width // 2, height // 2))
    return Sprite.tinted(rounded(width, height, radius), ink, ground)


@lru_cache(maxsize=128)
def disc(diameter: int, ink: Colour, ground: Colour) -> Sprite:
    return Sprite.tinted(_circle(diameter), ink, ground)


def draw_slab(canvas: Canvas, box: Box, radius: int, ink: Colour, ground: Colour) -> None:
    canvas.paste(slab(box.width, box.height, radius, ink, ground), box.left, box.top)


@lru_cache(maxsize=128)
def _circle(diameter: int) -> Image.Image:
    large = Image.new("L", (diameter * _ZOOM,) * 2)
    ImageDraw.Draw(large).ellipse((0, 0, large.width - 1, large.height - 1), 255)
    return large.reduce(_ZOOM)
