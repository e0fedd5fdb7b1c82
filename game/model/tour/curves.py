"""Level 6: choose how bendy a curve is, and be scored on points that you did not see."""

from functools import lru_cache
from itertools import combinations, count
from random import Random
from typing import NamedTuple

import numpy as np

from game.maths.line import Points
from game.model.lab.bends import Bends
from game.model.tour.contest import Contest, Game, Pick, Turn

DEGREES = range(1, 10)
_SEEN = 10
_UNSEEN = 40
_NOISE = 1.3
_PLAINLY = 1.15  # a test MSE must be this many times another for the eye to see why


def true_degree(round_number: int, in_try: int) -> int:
    return Random(round_number).sample([1, 2, 3], 3)[in_try % 3]


@lru_cache(maxsize=8)
def hidden_curve(round_number: int, in_try: int) -> Bends:
    """Noisy points around a line, or around a curve with one bend or two."""
    random = np.random.RandomState([round_number, 3, in_try])
    lower_weights = random.uniform(-0.5, 0.5, true_degree(round_number, in_try))
    top_weight = random.choice([-1, 1])  # large, so that every bend shows
    weights = np.append(lower_weights, top_weight)

    # The two end points stay put, so that no unseen point lies beyond them.
    seen_x = np.linspace(0, 10, _SEEN)
    seen_x[1:-1] += random.uniform(-0.3, 0.3, _SEEN - 2)
    unseen_x = random.uniform(0, 10, _UNSEEN)
    x = np.append(seen_x, unseen_x)

    # Chebyshev's polynomials bend evenly between −1 and 1.
    curve = np.polynomial.chebyshev.chebval(x / 5 - 1, weights)
    y = 10 + 3 * curve + _NOISE * random.standard_normal(len(x))
    return Bends(Points(seen_x, y[:_SEEN]), Points(unseen_x, y[_SEEN:]))


def degree_of(pick: Pick) -> int:
    return int(pick[0])


def _test_mse(turn: Turn, pick: Pick) -> float:
    """Rounded as it is shown, so that the totals add up."""
    bends = hidden_curve(turn.round_number, turn.number)
    return round(bends.by_degree[degree_of(pick)].test_mse, 2)


def _no_needless_bends(turn: Turn) -> Pick:
    """One more bend must plainly shrink the misses, or it is only following the noise."""
    bends = hidden_curve(turn.round_number, turn.number).by_degree

    def cost(degree: int) -> float:
        return bends[degree].curve.fit.mse + 0.7 * degree

    return (min(DEGREES, key=cost),)


GAME = Game(
    dials=(DEGREES,),
    first=(1,),
    tries=2,
    score=_test_mse,
    thoughtful=_no_needless_bends,
    adds_up=True,
)


class Overfit(NamedTuple):
    """In this try, the bendy degree did better on training points, and worse on test points."""

    in_try: int
    stiff: int
    bendy: int


def clearest_overfit(contest: Contest) -> Overfit:
    """Between degrees that the players chose, as far as their choices show it."""

    def clearness(case: Overfit) -> tuple[bool, bool, bool, float]:
        bends = hidden_curve(contest.round_number, case.in_try).by_degree
        times_worse = bends[case.bendy].test_mse / bends[case.stiff].test_mse
        chosen = [degree_of(contest.pick_of(player, case.in_try)) for player in (0, 1)]
        return times_worse > _PLAINLY, case.bendy in chosen, case.stiff in chosen, times_worse

    cases = []
    for in_try in range(contest.tries_done):
        for stiff, bendy in combinations(DEGREES, 2):
            cases.append(Overfit(in_try, stiff, bendy))
    return max(cases, key=clearness)


class Quiz(NamedTuple):
    """Which of these degrees will predict the test points best?"""

    bends: Bends
    degrees: list[int]
    right: int


@lru_cache(maxsize=1)  # its screen asks for it in every frame
def quiz(round_number: int) -> Quiz:
    """It draws points until the degree that made them wins plainly."""
    dice = Random(f"{round_number} quiz")
    tries = count(GAME.tries + dice.randrange(3))
    while True:
        in_try = next(tries)
        true = true_degree(round_number, in_try)
        degrees = [true, 5 if true == 1 else 1, 9]
        bends = hidden_curve(round_number, in_try)
        best, *others = [bends.by_degree[degree].test_mse for degree in degrees]
        if min(others) > 2 * best:
            dice.shuffle(degrees)
            return Quiz(bends, degrees, degrees.index(true))
