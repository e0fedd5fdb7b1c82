"""The window as the screens see it: always at least 1280 units wide and 720 high."""

from dataclasses import dataclass

from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import BUTTON, FOOTER, HEADER, MARGIN, Theme


@dataclass
class Viewport:
    theme: Theme
    pixels: tuple[int, int] = (1280, 720)
    pointer: Position | None = None  # None while the keyboard is in use
    keyboard: bool = False

    @property
    def scale(self) -> float:
        """Pixels to a unit."""
        return max(0.05, min(self.pixels[0] / 1280, self.pixels[1] / 720))

    @property
    def size(self) -> Position:
        scale = self.scale
        return max(1280, self.pixels[0] / scale), max(720, self.pixels[1] / scale)

    @property
    def button(self) -> float:
        """The height of a row of controls."""
        return BUTTON

    @property
    def header(self) -> Rect:
        return Rect(MARGIN, 10, self.size[0] - 2 * MARGIN, HEADER - 20)

    @property
    def body(self) -> Rect:
        width, height = self.size
        return Rect(MARGIN, HEADER, width - 2 * MARGIN, height - HEADER - FOOTER)

    @property
    def footer(self) -> Rect:
        width, height = self.size
        return Rect(MARGIN, height - FOOTER + 2, width - 2 * MARGIN, FOOTER - 4)
