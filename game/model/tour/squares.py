"""Level 1: drag a line to shrink the squares. Then work out an MSE."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from game.maths.line import Line, Points, best_line, mse
from game.model.tour.contest import Game, Pick, Turn, notches

# The sizes of misses whose mean square is easy to work out.
_EASY_MISSES = [(1, 1, 2), (1, 2, 2), (1, 1, 1, 3), (1, 1, 3, 3), (1, 1, 2, 2), (1, 2, 2, 3)]


@lru_cache(maxsize=4)
def points_of(round_number: int, player: int) -> Points:
    """The second player's are upside down: just as hard, but with another best line."""
    dice = Random(round_number)
    line = Line(dice.uniform(0.4, 0.8), dice.choice((-1, 1)) * dice.uniform(0.4, 0.6))
    x = np.array([-3.5, -2, 0, 2, 3.5])
    sizes = np.array([dice.uniform(0.6, 1) for _ in x])
    sides = dice.choice((-1, 1)) * np.array([-1, 1, -1, 1, -1])
    y = (line.predict(x) + sizes * sides).round(1)
    return Points(x, -y if player else y)


def total_area(turn: Turn, pick: Pick) -> float:
    points = points_of(turn.round_number, turn.player)
    return len(points) * mse(Line(*pick), points)


def _best_pick(turn: Turn) -> Pick:
    return GAME.nearest(*best_line(points_of(turn.round_number, turn.player)))


GAME = Game(
    dials=(notches(-2, 2, 0.05), notches(-1, 1, 0.02)),
    first=(0.0, 0.0),
    tries=1,
    score=total_area,
    thoughtful=_best_pick,
)


class Quiz(NamedTuple):
    """What is the MSE of a line with these residuals?"""

    residuals: list[int]
    options: list[float]
    right: int


def quiz(round_number: int) -> Quiz:
    dice = Random(f"{round_number} quiz")
    sizes = list(dice.choice(_EASY_MISSES))
    dice.shuffle(sizes)
    side = dice.choice((-1, 1))
    residuals = [size * side * (-1) ** index for index, size in enumerate(sizes)]
    total = sum(residual**2 for residual in residuals)
    right = total / len(sizes)
    # The usual slips: no averaging, no squaring, or neither.
    slips = [total, sum(sizes) / len(sizes), sum(sizes)]
    options = [right, *dice.sample(slips, 2)]
    dice.shuffle(options)
    return Quiz(residuals, options, options.index(right))
