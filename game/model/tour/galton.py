"""Level 5: bet on the slope of children's heights against their parents'."""

from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from game.maths.floats import mean
from game.maths.line import Line, Points, best_line
from game.model.data.named import named
from game.model.tour.contest import Game, Pick, Turn, notches


class Column(NamedTuple):
    """All the children whose parents are one height."""

    parents: float
    average: float
    children: int


class Families(NamedTuple):
    points: Points
    average_parents: float
    average_child: float
    slope: float
    columns: list[Column]
    credit: str

    def line(self, slope: float) -> Line:
        """Every bet turns about the average family, as the best line does."""
        return Line(self.average_child - slope * self.average_parents, slope)


@cache
def families() -> Families:
    dataset = named("galton")
    assert dataset
    points = dataset.points
    columns = []
    for parents in np.unique(points.x).tolist():
        heights = points.y[points.x == parents]
        columns.append(Column(parents, mean(heights), len(heights)))
    slope = best_line(points).w1
    return Families(points, mean(points.x), mean(points.y), slope, columns, dataset.about.credit)


def _miss_of_bet(_turn: Turn, pick: Pick) -> float:
    (slope,) = pick
    return abs(slope - families().slope)


def _at_a_glance(turn: Turn) -> Pick:
    """Nobody can take in 928 dots, so it goes by a hundred of them."""
    points = families().points
    rows = Random(str(turn)).sample(range(len(points)), 100)
    return GAME.nearest(best_line(points[np.array(rows)]).w1)


GAME = Game(
    dials=(notches(0, 1.5, 0.05),),
    first=(0.0,),
    tries=1,
    score=_miss_of_bet,
    thoughtful=_at_a_glance,
)


class Quiz(NamedTuple):
    """How tall is the child of these short parents likely to be?"""

    parents: float
    options: list[float]  # tallest first
    right: int


def quiz(round_number: int) -> Quiz:
    dice = Random(f"{round_number} quiz")
    galton = families()
    parents = dice.choice((64.0, 64.5, 65.0))
    likely = round(galton.line(galton.slope).predict(parents), 1)
    even_shorter = round(parents - (likely - parents), 1)
    average = round(galton.average_child, 1)
    options = [likely, parents, dice.choice((even_shorter, average))]
    options.sort(reverse=True)
    return Quiz(parents, options, options.index(likely))
