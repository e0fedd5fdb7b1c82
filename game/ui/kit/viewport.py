"""The window as the screens see it: always at least 1280 units wide and 720 high."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import BUTTON, GAP, LARGE, MARGIN, SMALLEST, Theme


@dataclass
class Viewport:
    theme: Theme
    pixels: tuple[int, int] = (1280, 720)
    large_text: bool = False
    pointer: Position | None = None  # None while the keyboard is in use
    keyboard: bool = False
    touching: bool = False  # whether the last press was a finger's
    finger: float = 0  # how many pixels a fingertip needs, on a screen that can be touched
    calm: bool = False  # whether the user has asked for less motion

    @property
    def scale(self) -> float:
        """Pixels to a unit."""
        return _frame(self.pixels, self.finger).scale

    @property
    def size(self) -> Position:
        return _frame(self.pixels, self.finger).size

    @property
    def fine(self) -> int:
        """The size of ticks and captions. A tall window is a small screen with room to spare."""
        return (LARGE if self.large_text else SMALLEST) + 2 * (self.size[1] >= 860)

    @property
    def button(self) -> float:
        """The height of a row of controls."""
        return self.header.h

    @property
    def header(self) -> Rect:
        return _frame(self.pixels, self.finger).header

    @property
    def body(self) -> Rect:
        return _frame(self.pixels, self.finger).body

    @property
    def footer(self) -> Rect:
        return _frame(self.pixels, self.finger).footer


class _Frame(NamedTuple):
    scale: float
    size: Position
    header: Rect
    body: Rect
    footer: Rect


@lru_cache(maxsize=2)
def _frame(pixels: tuple[int, int], finger: float) -> _Frame:
    scale = max(0.05, min(pixels[0] / 1280, pixels[1] / 720))
    width, height = max(1280, pixels[0] / scale), max(720, pixels[1] / scale)
    button = min(max(BUTTON, math.ceil(finger / scale)), 56)
    header = Rect(MARGIN, GAP, width - 2 * MARGIN, button)
    footer, top = header._replace(y=height - button), header.bottom + GAP
    body = header._replace(y=top, h=footer.y - top - 2)
    return _Frame(scale, (width, height), header, body, footer)
