"""A surface of palette indices, and the ready-smoothed sprites that are pasted on it."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from PIL import Image

from bot.pictures.palette import Colour, ramp
from bot.pictures.png import png

_VISIBLE = bytes(255 * (coverage > 18) for coverage in range(256))


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centre(self) -> int:
        return self.left + self.width // 2

    @property
    def middle(self) -> int:
        return self.top + self.height // 2

    def inset(self, margin: int) -> "Box":
        left, top, width, height = self
        return Box(left + margin, top + margin, width - 2 * margin, height - 2 * margin)


@dataclass(frozen=True, slots=True)
class Sprite:
    """Shared between threads through caches, so never changed once made."""

    indices: Image.Image
    mask: Image.Image
    width: int
    height: int

    @classmethod
    def tinted(cls, coverage: Image.Image, ink: Colour, ground: Colour) -> Self:
        """A greyscale shape in `ink`, with edges that melt into `ground`."""
        size, levels = coverage.size, coverage.tobytes()
        indices = Image.frombytes("L", size, levels.translate(ramp(ink, ground)))
        return cls(
            indices, Image.frombytes("1", size, levels.translate(_VISIBLE), "raw", "1;8"), *size
        )


class Canvas:
    def __init__(self, indices: Image.Image, mask: Image.Image | None = None) -> None:
        self._indices = indices
        self._mask = mask

    @classmethod
    def filled(cls, width: int, height: int, colour: Colour) -> Self:
        return cls(Image.new("L", (width, height), colour))

    @classmethod
    def clear(cls, width: int, height: int) -> Self:
        """A transparent canvas, for making one sprite out of several."""
        return cls(Image.new("L", (width, height)), Image.new("1", (width, height)))

    def copy(self) -> "Canvas":
        return Canvas(self._indices.copy(), self._mask and self._mask.copy())

    def paste(self, sprite: Sprite, left: int, top: int) -> None:
        self._indices.paste(sprite.indices, (left, top), sprite.mask)
        if self._mask:
            self._mask.paste(255, (left, top), sprite.mask)

    def centre(self, sprite: Sprite, x: int, y: int) -> None:
        self.paste(sprite, x - sprite.width // 2, y - sprite.height // 2)

    def start(self, sprite: Sprite, left: int, y: int) -> None:
        self.paste(sprite, left, y - sprite.height // 2)

    def end(self, sprite: Sprite, right: int, y: int) -> None:
        self.paste(sprite, right - sprite.width, y - sprite.height // 2)

    def fill(self, box: Box, colour: Colour) -> None:
        corners = (box.left, box.top, box.right, box.bottom)
        self._indices.paste(colour, corners)
        if self._mask:
            self._mask.paste(255, corners)

    def sprite(self) -> Sprite:
        size = self._indices.size
        return Sprite(self._indices, self._mask or Image.new("1", size, 255), *size)

    def png(self) -> bytes:
        return png(self._indices)
