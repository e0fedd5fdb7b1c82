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
        return self.picks[(player + self.opener) % 2 : 2 * self.turn : 2]

    def scores_of(self, player: int) -> list[float]:
        picks = enumerate(self.picks_of(player))
        return [self.game.score(self.round_number, turn, pick) for turn, pick in picks]

    def total_of(self, player: int) -> float:
        return self.game.total(self.scores_of(player))

    @property
    def winner(self) -> int | None:
        first, second = self.total_of(0), self.total_of(1)
        return None if math.isclose(first, second, rel_tol=1e-12) else int(second < first)

    def bots_choice(self, bot: str) -> float:
        """Hard thinks, random does not, and any other bot thinks and then fumbles a little."""
        dice, options = Random(f"{self.round_number} {len(self.picks)}"), self.game.options
        if bot == "random":
            return dice.choice(options)
        reach = 0 if bot == "hard" else len(options) // 8
        place = options.index(self.game.thoughtful(self)) + dice.randint(-reach, reach)
        return options[max(0, min(place, len(options) - 1))]


# Choose the step


@lru_cache(maxsize=2)
def hillside(round_number: int) -> tuple[Puzzle, Spot]:
    """A bowl and a start on its side. The steepness differs, so no one rate suits every round."""
    dice = Random(round_number)
    reach = 2 * 4 ** dice.random()
    noise = x_and_noise(round_number, 20, Range(-reach, reach), 0.7)
    dataset = scattered_around(Line(dice.uniform(-1, 1), dice.uniform(-1, 1)), noise)
    w0, w1 = Landscape.of(dataset.points).best.weights
    board = Board(Range(w0 - 5, w0 + 5), Range(w1 - 4, w1 + 4))
    start = board.nearest(w0 + dice.choice((-4, 4)), w1 + dice.choice((-2.5, 2.5)))
    return Puzzle(dataset, board), start


@lru_cache(maxsize=16)
def roll(round_number: int, rate: float) -> Run:
    puzzle, start = hillside(round_number)
    run = Run(puzzle.points, puzzle.landscape, start, "gd", rate, STEPS, 0.0, to_the_end=True)
    run.advance_to(STEPS)
    return run


def _mse_after_rolling(round_number: int, _turn: int, rate: float) -> float:
    run = roll(round_number, rate)
    return run.landscape.mse(run.spot_at(run.steps))


def _thoughtful_rate(contest: Contest) -> float:
    """Halfway between the largest rate that settled and the smallest that did not."""
    low, high = 0, len(RATES) - 1
    for rate in (*contest.picks_of(0), *contest.picks_of(1)):
        run = roll(contest.round_number, rate)
        misses = run.history[:, 1] - run.landscape.best.w1
        if misses[1] / misses[0] < -0.7:  # it swung nearly as far up the other side, or farther
            high = min(high, RATES.index(rate))
        else:
            low = max(low, RATES.index(rate))
    return RATES[(low + high) // 2]


# Galton's bet


@lru_cache(maxsize=1)
def galton_slope() -> float:
    dataset = datasets.named("galton")
    assert dataset
    return Landscape.of(dataset.points).best.w1


def _miss_of_bet(_round: int, _turn: int, slope: float) -> float:
    return abs(slope - galton_slope())


def _thoughtful_bet(contest: Contest) -> float:
    return Random(contest.round_number + contest.player).choice((0.5, 0.8, 0.9, 1.0))


# Unseen points


@lru_cache(maxsize=4)
def hidden_curve(round_number: int, turn: int) -> Bends:
    """Noisy points around a curve with up to four bends: twelve to see, and forty to test on."""
    random = np.random.RandomState([round_number, 2])
    degree = random.permutation(np.arange(1, 6))[turn]
    random = np.random.RandomState([round_number, 3, turn])
    shape = np.append(random.uniform(-0.5, 0.5, degree), random.choice([-1, 1]))
    seen = np.linspace(0, 10, 12) + np.pad(random.uniform(-0.3, 0.3, 10), 1)
    x = np.append(seen, random.uniform(0, 10, 40))
    y = 10 + 3 * np.polynomial.chebyshev.chebval(x / 5 - 1, shape) + random.standard_normal(len(x))
    return Bends(Points(x[:12], y[:12]), Points(x[12:], y[12:]))


def _test_mse(round_number: int, turn: int, degree: float) -> float:
    return hidden_curve(round_number, turn).by_degree[int(degree)].test_mse


def _thoughtful_degree(contest: Contest) -> float:
    """Stop bending when the misses are down to the noise, and more bends gain little."""
    bends = hidden_curve(contest.round_number, contest.turn).by_degree
    errors = {degree: bends[degree].curve.fit.mse for degree in range(1, MOST_BENDY + 1)}
    return min(errors, key=lambda degree: errors[degree] + 0.25 * degree)


RATE = Game("rate", RATES, 2, 3, _mse_after_rolling, min, _thoughtful_rate)
BET = Game("bet", [k / 10 for k in range(16)], 10, 1, _miss_of_bet, min, _thoughtful_bet)
DEGREE = Game("degree", range(1, MOST_BENDY + 1), 0, 3, _test_mse, mean, _thoughtful_degree)
