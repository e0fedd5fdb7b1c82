"""Levels in which the players choose a number. Both choose before either result shows."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from statistics import mean
from typing import NamedTuple

import numpy as np

from game.maths.floats import Range
from game.maths.landscape import Landscape
from game.maths.line import Line, Points
from game.maths.ruler import Spot
from game.maths.run import Run
from game.model.data import datasets
from game.model.lab.bends import Bends
from game.model.play.board import Board
from game.model.play.puzzle import Puzzle, scattered_around, x_and_noise

STEPS = 6
RATES = (
    0.005, 0.007, 0.01, 0.015, 0.02, 0.025, 0.03, 0.04, 0.05, 0.06, 0.07, 0.08, 0.1, 0.12, 0.15,
    0.18, 0.22, 0.26, 0.3, 0.35, 0.4, 0.5, 0.6, 0.8, 1.0,
)  # fmt: skip
MOST_BENDY = 9
_SEEN = 12  # points around a hidden curve
_UNSEEN = 40


class Game(NamedTuple):
    name: str
    options: Sequence[float]
    first: int  # where the slider starts
    turns: int  # for each player
    score: Callable[[int, int, float], float]  # from the round, the turn and a choice. Low is good.
    total: Callable[[Sequence[float]], float]
    thoughtful: Callable[["Contest"], float]  # from only what the player can see


@dataclass(frozen=True)
class Contest:
    """One such level, and the numbers that have been picked so far."""

    game: Game
    round_number: int
    names: tuple[str, str]
    opener: int
    picks: tuple[float, ...] = ()

    def choose(self, option: float) -> "Contest":
        return replace(self, picks=(*self.picks, option))

    @property
    def turn(self) -> int:
        """How many pairs of choices are complete, and so can be shown."""
        return len(self.picks) // 2

    @property
    def player(self) -> int:
        return (self.opener + len(self.picks)) % 2

    @property
    def over(self) -> bool:
        return self.turn == self.game.turns

    def picks_of(self, player: int) -> tuple[float, ...]:
        """Only from complete pairs, so that a choice stays secret until the other is made."""
        shown = self.picks[: 2 * self.turn]
        if player == self.opener:
            return shown[0::2]
        return shown[1::2]

    def scores_of(self, player: int) -> list[float]:
        scores = []
        for turn, pick in enumerate(self.picks_of(player)):
            scores.append(self.game.score(self.round_number, turn, pick))
        return scores

    def total_of(self, player: int) -> float:
        return self.game.total(self.scores_of(player))

    @property
    def winner(self) -> int | None:
        """The player with the lower total, or None for a tie."""
        first = self.total_of(0)
        second = self.total_of(1)
        if math.isclose(first, second, rel_tol=1e-12):
            return None
        if second < first:
            return 1
        return 0

    def bots_choice(self, bot: str) -> float:
        """Hard thinks, random does not, and any other bot thinks and then fumbles a little."""
        dice = Random(f"{self.round_number} {len(self.picks)}")
        options = self.game.options
        if bot == "random":
            return dice.choice(options)
        fumble = 0 if bot == "hard" else len(options) // 8
        intended = options.index(self.game.thoughtful(self))
        index = intended + dice.randint(-fumble, fumble)
        last = len(options) - 1
        return options[max(0, min(index, last))]


# Choose the step


@lru_cache(maxsize=2)
def hillside(round_number: int) -> tuple[Puzzle, Spot]:
    """A bowl and a start on its side. The steepness differs, so no one rate suits every round."""
    dice = Random(round_number)
    reach = 2 * 4 ** dice.random()
    noise = x_and_noise(round_number, 20, Range(-reach, reach), 0.7)
    line = Line(dice.uniform(-1, 1), dice.uniform(-1, 1))
    dataset = scattered_around(line, noise)
    w0, w1 = Landscape.of(dataset.points).best.weights
    board = Board(Range(w0 - 5, w0 + 5), Range(w1 - 4, w1 + 4))
    start_w0 = w0 + dice.choice((-4, 4))
    start_w1 = w1 + dice.choice((-2.5, 2.5))
    start = board.nearest(start_w0, start_w1)
    return Puzzle(dataset, board), start


@lru_cache(maxsize=16)
def roll(round_number: int, rate: float) -> Run:
    puzzle, start = hillside(round_number)
    run = Run(puzzle.points, puzzle.landscape, start, "gd", rate, STEPS, 0.0, to_the_end=True)
    run.advance_to(STEPS)
    return run


def _mse_after_rolling(round_number: int, _turn: int, rate: float) -> float:
    run = roll(round_number, rate)
    end = run.spot_at(run.steps)
    return run.landscape.mse(end)


def _thoughtful_rate(contest: Contest) -> float:
    """Halfway between the largest rate that settled and the smallest that did not."""
    low = 0
    high = len(RATES) - 1
    for rate in contest.picks_of(0) + contest.picks_of(1):
        if _swings(roll(contest.round_number, rate)):
            high = min(high, RATES.index(rate))
        else:
            low = max(low, RATES.index(rate))
    return RATES[(low + high) // 2]


def _swings(run: Run) -> bool:
    """Whether its first step went nearly as far up the other side, or farther."""
    best_slope = run.landscape.best.w1
    miss_before = run.spot_at(0).w1 - best_slope
    miss_after = run.spot_at(1).w1 - best_slope
    return miss_after / miss_before < -0.7


# Galton's bet


@lru_cache(maxsize=1)
def galton_slope() -> float:
    dataset = datasets.named("galton")
    assert dataset
    return Landscape.of(dataset.points).best.w1


def _miss_of_bet(_round: int, _turn: int, slope: float) -> float:
    return abs(slope - galton_slope())


def _thoughtful_bet(contest: Contest) -> float:
    dice = Random(contest.round_number + contest.player)
    return dice.choice((0.5, 0.8, 0.9, 1.0))


# Unseen points


@lru_cache(maxsize=4)
def hidden_curve(round_number: int, turn: int) -> Bends:
    """Noisy points around a curve with up to four bends: twelve to see, and forty to test on."""
    # One shuffle serves the whole round, so that no degree comes up twice.
    shuffler = np.random.RandomState([round_number, 2])
    degrees = shuffler.permutation(np.arange(1, 6))
    degree = degrees[turn]

    random = np.random.RandomState([round_number, 3, turn])
    lower_weights = random.uniform(-0.5, 0.5, degree)
    top_weight = random.choice([-1, 1])  # large, so that every bend shows
    weights = np.append(lower_weights, top_weight)

    # The two end points stay put, so that no unseen point lies beyond them.
    seen_x = np.linspace(0, 10, _SEEN)
    seen_x[1:-1] += random.uniform(-0.3, 0.3, _SEEN - 2)
    unseen_x = random.uniform(0, 10, _UNSEEN)
    x = np.append(seen_x, unseen_x)

    # Chebyshev's polynomials bend evenly between −1 and 1.
    curve = np.polynomial.chebyshev.chebval(x / 5 - 1, weights)
    y = 10 + 3 * curve + random.standard_normal(len(x))
    training = Points(seen_x, y[:_SEEN])
    test = Points(unseen_x, y[_SEEN:])
    return Bends(training, test)


def _test_mse(round_number: int, turn: int, degree: float) -> float:
    bends = hidden_curve(round_number, turn).by_degree
    return bends[int(degree)].test_mse


def _thoughtful_degree(contest: Contest) -> float:
    """Stop bending when the misses are down to the noise, and more bends gain little."""
    bends = hidden_curve(contest.round_number, contest.turn).by_degree

    def cost(degree: int) -> float:
        training_mse = bends[degree].curve.fit.mse
        return training_mse + 0.25 * degree

    return min(range(1, MOST_BENDY + 1), key=cost)


RATE = Game(
    name="rate",
    options=RATES,
    first=2,
    turns=3,
    score=_mse_after_rolling,
    total=min,
    thoughtful=_thoughtful_rate,
)
BET = Game(
    name="bet",
    options=[tenths / 10 for tenths in range(16)],
    first=10,
    turns=1,
    score=_miss_of_bet,
    total=min,
    thoughtful=_thoughtful_bet,
)
DEGREE = Game(
    name="degree",
    options=range(1, MOST_BENDY + 1),
    first=0,
    turns=3,
    score=_test_mse,
    total=mean,
    thoughtful=_thoughtful_degree,
)
