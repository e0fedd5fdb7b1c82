"""A puzzle is some data, and a board with the best line hidden on it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.maths.floats import Range, exponent, round_to_digits
from game.maths.landscape import Landscape
from game.maths.line import Line, Points, best_line
from game.maths.ruler import Ruler, friendly
from game.model.board import Board, board_around, usual_miss
from game.model.datasets import About, Dataset
from game.model.text import Label, equation
from game.settings import Settings


@dataclass(frozen=True, eq=False)
class Puzzle:
    dataset: Dataset
    ruler: Ruler  # lines on the board use x as this ruler reads it
    board: Board
    made_from: Line | None = None  # the line that generated points were scattered around

    @cached_property
    def points(self) -> Points:
        return self.ruler.measure(self.dataset.points)

    @cached_property
    def landscape(self) -> Landscape:
        return Landscape.of(self.points)

    @property
    def weight_labels(self) -> tuple[str, str]:
        centre = self.ruler.centre
        return f"w₀: {self.dataset.height_at(centre) if centre else 'intercept'}", "w₁: slope"

    def equation(self, line: Line) -> str:
        return equation(line, self.board.digits, self.ruler.centre)

    def ordinary_equation(self, line: Line) -> str:
        return equation(self.ruler.to_ordinary(line), ordinary_digits(self.landscape, self.ruler))


def ordinary_digits(landscape: Landscape, ruler: Ruler) -> int:
    """Far from zero, w₀ and w₁x nearly cancel, so an equation needs more digits to be usable."""
    x_far = abs(ruler.centre / ruler.unit + landscape.x_mean) / landscape.x_spread
    y_far = abs(landscape.y_mean) / usual_miss(landscape)
    return min(15, 3 + exponent(max(1.0, x_far, y_far)))


def _hiding_places(round_number: int) -> list[list[float]]:
    """For each player, a spot in the middle 80% of the board."""
    # RandomState is the only generator whose numbers numpy promises never to change.
    random = np.random.RandomState([round_number, 0])
    places: list[list[float]] = random.uniform(0.1, 0.9, (2, 2)).tolist()
    return places


def x_and_noise(settings: Settings, round_number: int) -> Points:
    random = np.random.RandomState([round_number, 1])
    n, x_range = settings.points, Range(*settings.x_range)
    places = random.uniform(size=n)
    # One point goes in each outer third, so that even two points give a board worth playing.
    places[:2] = (places[:2] + np.array([0, 2])) / 3
    return Points(x_range.low + x_range.span * places, settings.noise * random.standard_normal(n))


def scattered_around(line: Line, noise: Points) -> Dataset:
    points = Points(noise.x, line.predict(noise.x) + noise.y)
    return Dataset(points, About("Generated data"), Label("x"), Label("y"))


def generated(settings: Settings, round_number: int, player: int = 0) -> Puzzle:
    """Noisy points around a line. Another player gets the same noise around another line."""
    noise = x_and_noise(settings, round_number)
    board = Board(Range(*settings.w0_range), Range(*settings.w1_range))
    optimum = board.at(*_hiding_places(round_number)[player])
    # The noise tilts the best line. Taking that tilt away first puts the optimum where we want it.
    # The rounding hides last-digit differences between the sums of different numpy versions.
    tilt = Line(*(round_to_digits(weight, 12) for weight in best_line(noise)))
    line = Line(optimum.w0 - tilt.w0, optimum.w1 - tilt.w1)
    return Puzzle(scattered_around(line, noise), Ruler(), board, line)


def from_dataset(dataset: Dataset, round_number: int) -> Puzzle:
    ruler = friendly(dataset.points.x)
    landscape = Landscape.of(ruler.measure(dataset.points))
    return Puzzle(dataset, ruler, board_around(landscape, *_hiding_places(round_number)[0]))
