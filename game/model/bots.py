"""The built-in opponents. A bot is a function from a View to (w₀, w₁, why)."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from game.maths.floats import Array, Range
from game.model.play.bowl_fitting import likeliest_bottom
from game.model.play.duel import SAME, WARMER


class Dot(NamedTuple):
    w0: float
    w1: float
    mse: float
    verdict: str | None


@dataclass(frozen=True)
class View:
    """All that a bot knows. The data and the optimum are not here."""

    w0_range: Range
    w1_range: Range
    mine: tuple[Dot, ...]
    theirs: tuple[Dot, ...]
    shared: bool  # whether their dots are on the same data as mine
    random: Random
    # Told to the gradient bot, and to all on level 3 of the tour:
    # the gradient under its last dot, and a stable α.
    slope: tuple[float, float] | None = None
    rate: float = 0.0
    is_last: bool = False  # whether this is my last guess

    @property
    def known(self) -> tuple[Dot, ...]:
        """Every dot that is on my data."""
        return self.mine + (self.theirs if self.shared else ())


class Why(Enum):
    """The built-in bots' reasons, worded in words/play.py. Your own bot just returns a string."""

    NOT_GIVEN = auto()
    AT_RANDOM = auto()
    NO_CLUES = auto()
    NEEDS_A_SECOND_DOT = auto()
    NOT_RULED_OUT = auto()
    FEELING = auto()
    DOWNHILL = auto()
    ALONG_THE_ARROW = auto()
    NEEDS_MORE_DOTS = auto()
    BOTTOM_OF_BOWL = auto()


Move = tuple[float, float, Why]


def _move(view: View, across: float, up: float, why: Why) -> Move:
    """A move from a place on the board, with each side running from −1 to 1."""
    across, up = np.clip([across, up], -1, 1)
    return view.w0_range.at((across + 1) / 2), view.w1_range.at((up + 1) / 2), why


def _place(view: View, dot: Dot) -> Array:
    across, up = view.w0_range.fraction(dot.w0), view.w1_range.fraction(dot.w1)
    return np.array([2 * across - 1, 2 * up - 1])


def _anywhere(view: View, reach: float, why: Why) -> Move:
    return _move(view, view.random.uniform(-reach, reach), view.random.uniform(-reach, reach), why)


def random(view: View) -> Move:
    return _anywhere(view, 1.0, Why.AT_RANDOM)


def easy(view: View) -> Move:
    """Each Warmer or Colder rules out part of the board. Aim for the middle of what is left."""
    if not view.mine:
        return _anywhere(view, 0.4, Why.NO_CLUES)
    side = np.linspace(-0.8, 0.8, 25)
    spots = np.stack(np.meshgrid(side, side), axis=-1).reshape(-1, 2)
    stretch = np.array([1.0, 4.0])  # a hunch: a wrong slope usually costs more than a wrong height

    def distances(place: Array) -> Array:
        return np.asarray((spots - place) ** 2 @ stretch)

    clashes = np.zeros(len(spots))
    for before, after in pairwise(view.mine):
        nearer = distances(_place(view, after)) < distances(_place(view, before))
        clashes += (after.verdict != SAME) & (nearer != (after.verdict == WARMER))
    likely = clashes == clashes.min()

    # Of the likely spots, try the one that would improve most on the dots already played.
    closest = np.min([distances(_place(view, dot)) for dot in view.mine], axis=0)[likely]
    tries = spots[likely][:: 1 + likely.sum() // 60]
    from_tries = (spots[likely][:, None] - tries) ** 2 @ stretch
    across, up = tries[np.minimum(from_tries, closest[:, None]).sum(axis=0).argmin()]
    why = Why.NOT_RULED_OUT if view.mine[-1].verdict else Why.NEEDS_A_SECOND_DOT
    return _move(view, across + view.random.uniform(-0.03, 0.03), up, why)


def gradient(view: View) -> Move:
    """Gradient descent: w ← w − α·∂L/∂w."""
    if view.slope is None:
        return _anywhere(view, 0.4, Why.FEELING)
    return _step(view, view.slope, view.rate, Why.DOWNHILL)


def _step(view: View, gradient: tuple[float, float], rate: float, why: Why) -> Move:
    last = view.mine[-1]
    w0 = view.w0_range.clamp(last.w0 - rate * gradient[0])
    w1 = view.w1_range.clamp(last.w1 - rate * gradient[1])
    return w0, w1, why


def _along_the_arrow(view: View, gradient: tuple[float, float]) -> Move:
    """The higher the dot is, and the gentler the ground, the farther off the bottom must be."""
    steepness = gradient[0] ** 2 + gradient[1] ** 2
    rate = min(1.5 * view.mine[-1].mse / max(steepness, 1e-9), 4 * view.rate)
    return _step(view, gradient, rate, Why.ALONG_THE_ARROW)


def hard(view: View) -> Move:
    """The MSE is a bowl. Fit one to the dots seen so far, and go to its bottom."""
    dots = view.known
    if view.slope and len(dots) < 4:  # until then, an arrow says more
        return _along_the_arrow(view, view.slope)
    # Three dots say little, so they are trusted only when there is no guess to spare.
    if len(dots) >= 4 or (len(dots) == 3 and view.is_last):
        u, v = np.array([_place(view, dot) for dot in dots]).T
        heights = np.array([dot.mse for dot in dots]) / (view.w0_range.span / 2) ** 2
        if bottom := likeliest_bottom(u, v, heights):
            return _move(view, *bottom, Why.BOTTOM_OF_BOWL)
    if len(dots) < 2:
        return _anywhere(view, 0.6, Why.NEEDS_MORE_DOTS)
    best = _place(view, min(dots, key=lambda dot: dot.mse))
    across, up = (
        side + view.random.choice((-1, 1)) * view.random.uniform(0.05, 0.25) for side in best
    )
    return _move(view, across, up, Why.NEEDS_MORE_DOTS)


BOTS = {"easy": easy, "gradient": gradient, "hard": hard, "random": random}
