"""A puzzle is some data, and a board with the best line hidden on it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.maths.careful import careful_best_line, careful_mse
from game.maths.floats import Range, round_to_digits
from game.maths.landscape import Landscape
from game.maths.line import Line, Points, gradient
from game.maths.ruler import Spot, friendly
from game.maths.run import good_rate
from game.model.data.datasets import About, Dataset
from game.model.play.board import Board, board_around
from game.settings import Settings
from game.tables.label import Label


class Recipe(NamedTuple):
    """How generated points were made."""

    line: Line  # what they are scattered around
    round_number: int
    x_range: Range
    noise: float


@dataclass(frozen=True, eq=False)
class Puzzle:
    """What one player is up against."""

    dataset: Dataset
    board: Board
    recipe: Recipe | None = None

    @cached_property
    def points(self) -> Points:
        """With x as the board's ruler reads it."""
        return self.board.ruler.measure(self.dataset.points)

    @cached_property
    def landscape(self) -> Landscape:
        return Landscape.of(self.dataset.points, self.board.ruler)

    def mse(self, spot: Spot) -> float:
        return careful_mse(Line(spot.w0, spot.w1), self.points)

    def gradient(self, spot: Spot) -> tuple[float, float]:
        return gradient(Line(spot.w0, spot.w1), self.points)

    def step_from(self, spot: Spot) -> Spot:
        """Where one safe step of gradient descent leads. A guess's arrow points there."""
        rate = good_rate(self.landscape, "gd", spot)
        across, up = self.gradient(spot)
        return Spot(spot.w0 - rate * across, spot.w1 - rate * up, spot.ruler)


def _hiding_place(round_number: int, player: int) -> tuple[float, float]:
    """How far across and up the board this player's optimum is. It keeps to the middle 80%."""
    # RandomState is the only generator whose numbers numpy promises never to change.
    random = np.random.RandomState([round_number, 0])
    for_each_player = random.uniform(0.1, 0.9, (2, 2))
    across, up = for_each_player[player]
    return float(across), float(up)


def x_and_noise(round_number: int, n: int, x_range: Range, noise: float, sample: int = 0) -> Points:
    """Points scattered around y = 0, ready to have a line added to them."""
    seed = [round_number, 1]
    if sample:
        seed.append(sample)
    random = np.random.RandomState(seed)
    fractions = random.uniform(size=n)
    # One point goes in each outer third, so that even two points give a board worth playing.
    fractions[0] = fractions[0] / 3
    fractions[1] = (fractions[1] + 2) / 3
    x = x_range.low + x_range.span * fractions
    y = noise * random.standard_normal(n)
    return Points(x, y)


def scattered_around(line: Line, noise: Points) -> Dataset:
    points = Points(noise.x, line.predict(noise.x) + noise.y)
    return Dataset(points, About(), Label("x"), Label("y"))


def generated(settings: Settings, round_number: int, player: int = 0) -> Puzzle:
    """Noisy points around a line. Another player gets the same noise around another line."""
    x_range = Range(*settings.x_range)
    noise = x_and_noise(round_number, settings.points, x_range, settings.noise)
    board = Board(Range(*settings.w0_range), Range(*settings.w1_range))
    across, up = _hiding_place(round_number, player)
    optimum = board.at(across, up)
    # The noise tilts the best line. Taking that tilt away first puts the optimum where we want it.
    # The rounding hides last-digit differences between the sums of different numpy versions.
    tilt = careful_best_line(noise)
    w0 = optimum.w0 - round_to_digits(tilt.w0, 12)
    w1 = optimum.w1 - round_to_digits(tilt.w1, 12)
    line = Line(w0, w1)
    recipe = Recipe(line, round_number, x_range, settings.noise)
    return Puzzle(scattered_around(line, noise), board, recipe)


def from_dataset(dataset: Dataset, round_number: int) -> Puzzle:
    ruler = friendly(dataset.points.x)
    landscape = Landscape.of(dataset.points, ruler)
    across, up = _hiding_place(round_number, player=0)
    return Puzzle(dataset, board_around(landscape, across, up))
