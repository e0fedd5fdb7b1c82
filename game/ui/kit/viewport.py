"""The window as the screens see it, in units. A unit is a pixel on a small laptop or a phone."""

from dataclasses import dataclass

from game.ui.kit.rect import Position
from game.ui.kit.theme import THEMES, Theme

LARGER_TEXT = 1.25
NARROWEST = 280  # units: zooming stops here, where words would no longer fit


@dataclass
class Viewport:
    """Its size and theme, and how it is being used."""

    theme: Theme
    pixels: tuple[int, int] = (1280, 720)
    large_text: bool = False
    density: float = 1  # pixels to each of the platform's own points
    zoom: float = 1  # the browser's
    pointer: Position | None = None  # None while the keyboard is in use
    keyboard: bool = False
    touching: bool = False  # whether the last press was a finger's
    calm: bool = False  # whether the user has asked for less motion

    def choose_theme(self, name: str) -> None:
        self.theme = THEMES[name]

    def choose_large_text(self, large: bool) -> None:
        self.large_text = large

    @property
    def scale(self) -> float:
        """Pixels to a unit. On a large window everything grows, as a projector needs."""
        across, down = self.pixels
        level = min(across / 1280, down / 720)
        upright = min(across / 600, down / 860)
        scale = max(self.density, level, upright) * self.zoom
        if self.large_text:
            scale *= LARGER_TEXT
        return max(0.05, min(scale, across / NARROWEST))

    @property
    def width(self) -> float:
        return max(NARROWEST, self.pixels[0] / self.scale)

    @property
    def height(self) -> float:
        return max(NARROWEST / 2, self.pixels[1] / self.scale)

    @property
    def narrow(self) -> bool:
        """Whether there is no room for three things side by side."""
        return self.width < 815 or (self.width < 1000 and self.height < 480)

    @property
    def upright(self) -> bool:
        """As a phone is usually held."""
        return self.narrow and self.height > self.width

    @property
    def cramped(self) -> bool:
        """As a small phone is with larger text."""
        return self.width < 330

    @property
    def short(self) -> bool:
        """As a phone is on its side."""
        return self.height < 480 and not self.upright

    @property
    def wide(self) -> bool:
        """As most laptops are, and a phone on its side."""
        return self.width > 1.5 * self.height

    @property
    def spacious(self) -> bool:
        """Whether a screen with few words has room for large ones."""
        return self.roomy or (self.width >= 1000 and self.height >= 700)

    @property
    def roomy(self) -> bool:
        """Whether the largest type fits. Larger text does not count, or it would undo itself."""
        larger = LARGER_TEXT if self.large_text else 1
        return self.width * larger >= 1100 and self.height * larger >= 700
