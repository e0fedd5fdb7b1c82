"""Where one player is aiming: by pointer, by arrow keys, or by typing the two weights."""

import math

from game.maths.floats import Range, exponent
from game.maths.ruler import Spot
from game.model.play.board import Board
from game.words.language import tr
from game.words.numbers import exact, number, typed_amount

ZOOM = 5


class Aim:
    def __init__(self, whole: Board) -> None:
        self.whole = whole
        self.in_view = whole
        self.spot = whole.nearest(*whole.at(0.5, 0.5).weights)
        self.typed: dict[int, str] = {}  # by weight, 0 or 1, until the aim moves in another way

    @property
    def zoomed(self) -> bool:
        return self.in_view != self.whole

    def move_to(self, w0: float, w1: float) -> None:
        self.spot = self.whole.nearest(*self.in_view.nearest(w0, w1).weights)
        self.typed = {}

    def nudge(self, across: float, up: float) -> None:
        self.move_to(*self.in_view.nudged(self.spot, across, up).weights)

    def zoom_on(self, spot: Spot | None) -> None:
        """With no spot, it zooms out."""
        self.in_view = self.whole.around(spot, ZOOM) if spot else self.whole
        self.move_to(*self.spot.weights)

    def text(self, which: int) -> str:
        if which in self.typed:
            return self.typed[which]
        return number(self.spot.weights[which], self.whole.digits)

    def retype(self, which: int, text: str) -> None:
        """The aim follows as soon as what is typed is a place on the board."""
        self.typed[which] = text
        if self.mistake(which):
            return
        weights = list(self.spot.weights)
        weights[which] = self._typed_weight(which)
        self.spot = self.whole.nearest(*weights)
        if not self.in_view.holds(self.spot):
            self.in_view = self.whole

    def _side(self, which: int) -> Range:
        return self.whole.w1 if which else self.whole.w0

    def _typed_weight(self, which: int) -> float:
        return typed_amount(self.typed[which], self._side(which))

    def mistake(self, which: int) -> str:
        """What is wrong with a typed weight, if anything."""
        side = self._side(which)
        if side.holds(self._typed_weight(which)):
            return ""
        low, high = round_ends(side)
        if which:
            return tr("Type a slope from {low} to {high}.", low=low, high=high)
        if self.whole.ruler.centre:
            return tr("Type a height from {low} to {high}.", low=low, high=high)
        return tr("Type an intercept from {low} to {high}.", low=low, high=high)


def round_ends(side: Range) -> tuple[str, str]:
    """Rounded inwards, so that both can be typed."""
    step = 10.0 ** exponent(side.span / 50)
    low = math.ceil(side.low / step - 1e-9) * step
    high = math.floor(side.high / step + 1e-9) * step
    return exact(low), exact(high)
