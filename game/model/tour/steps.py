"""Level 4: choose the learning rate α, and race down three bowls."""

import math
from enum import Enum, auto
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np

from game.maths.descent import gradient_descent
from game.maths.floats import Range
from game.maths.landscape import Landscape
from game.maths.line import Line, Points
from game.model.tour.contest import Game, Pick, Turn, notches

STEPS = 6
RIM = 1.3  # how far the rim is from the bottom, in distances of the start
_ARRIVED = 0.05  # and how near counts as the bottom

# Each bowl helps less. The first shows the step as α is chosen, and the last hides its distance.
SHOWS_THE_STEP = 0
HIDES_THE_DISTANCE = 2
DISTANCES = Range(2, 4)

# How far the start is from the bottom, and the gradient there. The best α is one over the other.
_STEEP = [(2, 20), (3, 20), (2, 10), (3, 15)]
_MIDDLING = [(2, 8), (3, 12), (3, 10), (2, 5), (4, 10)]
_GENTLE = [(2, 4), (3, 6), (3, 5), (3, 4), (4, 5)]


class Hill(NamedTuple):
    """A bowl, and a start on its side. The intercept starts right, so only the slope moves."""

    points: Points
    landscape: Landscape
    start: Line
    distance: int  # from the start's slope up to the best one
    steepness: int  # the size of the gradient at the start

    @property
    def best_slope(self) -> float:
        return self.start.w1 + self.distance

    @property
    def best_rate(self) -> float:
        """Its first step lands on the bottom."""
        return self.distance / self.steepness

    def away(self, line: Line) -> float:
        """How far a line is from the bottom, in distances of the start."""
        return round(abs(line.w1 - self.best_slope) / self.distance, 9)


def _hill(distance: int, steepness: int, dice: Random) -> Hill:
    best = Line(dice.choice((-1, 0, 1)), dice.choice((1, 2)))
    # With x centred, the gradient is 2 × the variance of x × the distance.
    x = np.linspace(-1, 1, 12)
    x *= math.sqrt(steepness / distance / 2) / x.std()
    # The same misses left and right, adding up to nothing, leave the best line where it is.
    misses = np.array([dice.uniform(0.4, 1) * (-1) ** index for index in range(6)])
    misses = np.append(misses, misses[::-1]) - misses.mean()
    points = Points(x, best.predict(x) + misses)
    start = Line(best.w0, best.w1 - distance)
    return Hill(points, Landscape.of(points), start, distance, steepness)


@lru_cache(maxsize=2)
def hills(round_number: int) -> list[Hill]:
    """One of each kind, so that no single α suits them all."""
    dice = Random(round_number)
    kinds = [_STEEP, _MIDDLING, _GENTLE]
    dice.shuffle(kinds)
    return [_hill(*dice.choice(kind), dice) for kind in kinds]


class Ending(Enum):
    ARRIVED = auto()
    FELL_SHORT = auto()
    ZIGZAGGED = auto()  # from side to side, and lower each time
    BOUNCED = auto()  # from side to side, and no lower
    FLEW_OUT = auto()


class Roll(NamedTuple):
    """One ball's way, until it arrives, flies out, or has had its steps."""

    hill: Hill
    rate: float
    lines: tuple[Line, ...]  # from the start

    @property
    def steps(self) -> int:
        return len(self.lines) - 1

    @property
    def away(self) -> float:
        return self.hill.away(self.lines[-1])

    @property
    def ending(self) -> Ending:
        if self.away <= _ARRIVED:
            return Ending.ARRIVED
        if self.away > RIM:
            return Ending.FLEW_OUT
        if self.away >= 1:
            return Ending.BOUNCED
        if self.rate > self.hill.best_rate:
            return Ending.ZIGZAGGED
        return Ending.FELL_SHORT


@lru_cache(maxsize=16)
def roll(hill: Hill, rate: float) -> Roll:
    lines = [hill.start]
    for line in islice(gradient_descent(hill.points, hill.start, rate), STEPS):
        lines.append(line)
        if not _ARRIVED < hill.away(line) <= RIM:
            break
    return Roll(hill, rate, tuple(lines))


def _place_in_the_race(turn: Turn, pick: Pick) -> float:
    """The fewest steps to the bottom win. If neither gets there, the lower ball does."""
    ball = roll(hills(turn.round_number)[turn.number], *pick)
    if ball.ending is Ending.FLEW_OUT:
        return math.inf
    if ball.ending is Ending.ARRIVED:
        return ball.steps
    return STEPS + ball.away


def _rate_that_lands(turn: Turn) -> Pick:
    hill = hills(turn.round_number)[turn.number]
    distance = DISTANCES.at(0.5) if turn.number == HIDES_THE_DISTANCE else hill.distance
    return GAME.nearest(distance / hill.steepness)


GAME = Game(
    dials=((0.02, *notches(0.05, 1, 0.05)),),
    first=(0.02,),
    tries=3,
    score=_place_in_the_race,
    thoughtful=_rate_that_lands,
)


class Quiz(NamedTuple):
    """Which of these balls' α was too large, or else too small?"""

    rolls: list[Roll]
    right: int
    asks_for_large: bool


@lru_cache(maxsize=1)  # its screen asks for it in every frame
def quiz(round_number: int) -> Quiz:
    dice = Random(f"{round_number} quiz")
    hill = _hill(*dice.choice(_STEEP + _MIDDLING), dice)
    too_small = round(hill.best_rate * dice.uniform(0.1, 0.16), 2)
    good = round(hill.best_rate * dice.uniform(0.7, 0.85), 2)
    too_large = round(hill.best_rate * dice.uniform(1.75, 1.85), 2)
    rates = [too_small, good, too_large]
    dice.shuffle(rates)
    asks_for_large = dice.random() < 0.6
    right = rates.index(too_large if asks_for_large else too_small)
    return Quiz([roll(hill, rate) for rate in rates], right, asks_for_large)
