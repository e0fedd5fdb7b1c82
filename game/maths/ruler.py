"""Another way to measure x. The lines stay the same, but their weights change."""

from typing import NamedTuple

from game.maths.floats import Array, drop_residue, exponent, mean, round_to_digits, snap, spread
from game.maths.line import Line, Numbers, Points


class Ruler(NamedTuple):
    """Reads x as (x − centre) / unit."""

    centre: float = 0.0
    unit: float = 1.0

    def read(self, x: Numbers) -> Numbers:
        return (x - self.centre) / self.unit

    def measure(self, data: Points) -> Points:
        return data if self == ORDINARY else Points(self.read(data.x), data.y)


ORDINARY = Ruler()


class Spot(NamedTuple):
    """A place in weight space: a line's weights, for x as this ruler reads it.

    A Line is always on ordinary x. This class is the only way from one to the other.
    """

    w0: float
    w1: float
    ruler: Ruler = ORDINARY

    @classmethod
    def of(cls, line: Line, ruler: Ruler = ORDINARY) -> "Spot":
        height = drop_residue(line.predict(ruler.centre), abs(line.w0))
        return cls(height, line.w1 * ruler.unit, ruler)

    @property
    def line(self) -> Line:
        slope = self.w1 / self.ruler.unit
        return Line(drop_residue(self.w0 - slope * self.ruler.centre, abs(self.w0)), slope)

    @property
    def weights(self) -> tuple[float, float]:
        return self.w0, self.w1

    def on(self, ruler: Ruler) -> "Spot":
        """The same line, on a board with another ruler."""
        return self if ruler == self.ruler else Spot.of(self.line, ruler)


def standardising(x: Array) -> Ruler:
    """The ruler on which x has mean 0 and standard deviation 1."""
    return Ruler(mean(x), spread(x))


def round_ruler(x: Array) -> Ruler:
    """Close to the standardising one, with numbers that are short to write."""
    unit = round_to_digits(spread(x), 1)
    return Ruler(round_to_digits(snap(mean(x), unit / 2), 14), unit)


def friendly(x: Array) -> Ruler:
    """Measures from a round number near x̄ when zero is far from the data.

    Otherwise the valley of good lines is a sliver that nobody can click.
    """
    middle, width = mean(x), spread(x)
    if abs(middle) <= 2.5 * width:
        return ORDINARY
    top = exponent(middle)
    for step in (fives * 10.0**power for power in range(top, top - 16, -1) for fives in (5, 1)):
        centre = round_to_digits(round(middle / step) * step, 15)
        if abs(centre - middle) <= width / 2:
            return Ruler(centre)
    return Ruler(middle)
