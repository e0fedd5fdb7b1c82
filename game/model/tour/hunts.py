"""Levels 2 and 3: short rounds of the game itself, and a question on each."""

import math
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.maths.landscape import Landscape
from game.maths.line import Line, gradient
from game.maths.ruler import Spot
from game.model.play.match import Match
from game.settings import GENERATED


class Hunt(NamedTuple):
    turns: int
    x_range: tuple[float, float]
    arrows: bool

    def match(self, base: Match, round_number: int, opener: int = 0) -> Match:
        """Whatever main.py says, one round number gives a whole class the same round."""
        settings = replace(
            base.settings,
            turns=self.turns,
            noise=0.9,
            points=30,
            x_range=self.x_range,
            w0_range=(-5, 5),
            w1_range=(-5, 5),
            show_data=False,
            separate_data=True,  # so that copying is no use
            data=GENERATED,
        )
        return Match(settings, None, round_number, opener, arrows=self.arrows)


BLIND = Hunt(turns=8, x_range=(-4.5, 4.5), arrows=False)
# With x off centre the rings are tilted, so an arrow seldom points at the star.
WITH_ARROWS = Hunt(turns=6, x_range=(-1.5, 3), arrows=True)


class DotQuiz(NamedTuple):
    """Which of these dots is the right one's line?"""

    dots: list[Line]
    right: int


def dot_quiz(round_number: int) -> DotQuiz:
    dice = Random(f"{round_number} quiz")
    w0, w1 = dice.choice([(1, 2), (2, 1), (3, 1), (3, 2)])
    line = Line(w0 * dice.choice((-1, 1)), w1 * dice.choice((-1, 1)))
    swapped = Line(line.w1, line.w0)
    one_sign_wrong = dice.choice([Line(-line.w0, line.w1), Line(line.w0, -line.w1)])
    dots = [line, swapped, one_sign_wrong]
    dice.shuffle(dots)
    return DotQuiz(dots, dots.index(line))


class ArrowQuiz(NamedTuple):
    """Which of these arrows from the dot is the steepest way down?"""

    landscape: Landscape
    dot: Spot
    arrows: list[tuple[float, float]]  # each of length 1
    right: int
    at_the_star: int

    @property
    def length(self) -> float:
        """To draw them at. Much longer, and the way to the star would end up the lower."""
        return 0.2 * math.hypot(*self.dot.weights)

    def rise(self, option: int) -> float:
        """How fast the loss changes, on setting off along this arrow."""
        across, up = self.arrows[option]
        with_w0, with_w1 = gradient(self.dot.line, self.landscape.stand_ins())
        return across * with_w0 + up * with_w1


@lru_cache(maxsize=1)  # its screen asks for it in every frame
def arrow_quiz(round_number: int) -> ArrowQuiz:
    dice = Random(f"{round_number} quiz")
    x_mean = dice.choice((-1, 1)) * dice.uniform(0.65, 0.8)
    landscape = Landscape(Spot(0, 0), 1, x_mean, 0, dice.uniform(0.8, 0.9))
    # The dot goes where the way down and the way to the star are plainly different.
    ring = [Spot(w0, w1) for w0, w1 in zip(*landscape.contour(2), strict=True)]
    dot = dice.choice([spot for spot in ring if degrees_off_the_star(landscape, spot) > 33])
    downhill = _downhill(landscape, dot)
    uphill = (-downhill[0], -downhill[1])
    to_the_star = _of_length_one(-dot.w0, -dot.w1)
    arrows = [downhill, uphill, to_the_star]
    dice.shuffle(arrows)
    return ArrowQuiz(landscape, dot, arrows, arrows.index(downhill), arrows.index(to_the_star))


def _of_length_one(across: float, up: float) -> tuple[float, float]:
    length = math.hypot(across, up) or 1
    return across / length, up / length


def _downhill(landscape: Landscape, spot: Spot) -> tuple[float, float]:
    across, up = gradient(spot.line, landscape.stand_ins())
    return _of_length_one(-across, -up)


def degrees_off_the_star(landscape: Landscape, spot: Spot) -> float:
    """The angle between the steepest way down and the way to the bottom."""
    best = landscape.best
    to_the_star = _of_length_one(best.w0 - spot.w0, best.w1 - spot.w1)
    gap = math.dist(_downhill(landscape, spot), to_the_star)
    return math.degrees(2 * math.asin(gap / 2))
