"""Another way to measure x. The lines stay the same, but their weights change."""

from dataclasses import dataclass

from game.maths.floats import Array, drop_residue, exponent, mean, round_to_digits, spread
from game.maths.line import Line, Numbers, Points


@dataclass(frozen=True)
class Ruler:
    """Reads x as (x − centre) / unit. `Ruler()` reads ordinary x."""

    centre: float = 0.0
    unit: float = 1.0

    def read(self, x: Numbers) -> Numbers:
        return (x - self.centre) / self.unit

    def measure(self, data: Points) -> Points:
        return data if self == Ruler() else Points(self.read(data.x), data.y)

    def to_ordinary(self, line: Line) -> Line:
        slope = line.w1 / self.unit
        return Line(drop_residue(line.w0 - slope * self.centre, abs(line.w0)), slope)

    def from_ordinary(self, line: Line) -> Line:
        return Line(drop_residue(line.predict(self.centre), abs(line.w0)), line.w1 * self.unit)


def standardising(x: Array) -> Ruler:
    """The ruler on which x has mean 0 and standard deviation 1."""
    return Ruler(mean(x), spread(x))


def friendly(x: Array) -> Ruler:
    """Measures from a round number near x̄ when zero is far from the data.

    Otherwise the valley of good lines is a sliver that nobody can click.
    """
    middle, width = mean(x), spread(x)
    if abs(middle) <= 2.5 * width:
        return Ruler()
    top = exponent(middle)
    for step in (fives * 10.0**power for power in range(top, top - 16, -1) for fives in (5, 1)):
        centre = round_to_digits(round(middle / step) * step, 15)
        if abs(centre - middle) <= width / 2:
            return Ruler(centre)
    return Ruler(middle)
