"""The window as the screens see it: always at least 1280 units wide and 720 high."""

import math
from dataclasses import dataclass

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
        return max(0.05, min(self.pixels[0] / 1280, self.pixels[1] / 720))

    @property
    def size(self) -> Position:
        scale = self.scale
        return max(1280, self.pixels[0] / scale), max(720, self.pixels[1] / scale)

    @property
    def fine(self) -> int:
        """The size of ticks and captions. A tall window is a small screen with room to spare."""
        return (LARGE if self.large_text else SMALLEST) + 2 * (self.size[1] >= 860)

    @property
    def button(self) -> float:
        """The height of a row of controls."""
        return min(max(BUTTON, math.ceil(self.finger / self.scale)), 56)

    @property
    def header(self) -> Rect:
        return Rect(MARGIN, GAP, self.size[0] - 2 * MARGIN, self.button)

    @property
    def body(self) -> Rect:
        top = self.header.bottom + GAP
        return Rect(MARGIN, top, self.size[0] - 2 * MARGIN, self.footer.y - top - 2)

    @property
    def footer(self) -> Rect:
        width, height = self.size
        return Rect(MARGIN, height - self.button, width - 2 * MARGIN, self.button)
