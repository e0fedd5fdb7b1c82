"""The built-in opponents. A bot is a function from a View to (w₀, w₁, why)."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from game.maths.floats import Array, Range
from game.model.text import exact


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
    # Only the gradient bot is told these: the slope under its last dot, and a stable α.
    slope: tuple[float, float] | None = None
    rate: float = 0.0


Move = tuple[float, float, str]


def _spot(view: View, across: float, up: float, why: str) -> Move:
    """A move from a place on the board, with each side running from −1 to 1."""
    across, up = np.clip([across, up], -1, 1)
    return view.w0_range.at((across + 1) / 2), view.w1_range.at((up + 1) / 2), why


def _place(view: View, dot: Dot) -> Array:
    across, up = view.w0_range.fraction(dot.w0), view.w1_range.fraction(dot.w1)
    return np.array([2 * across - 1, 2 * up - 1])


def _anywhere(view: View, reach: float, why: str) -> Move:
    return _spot(view, view.random.uniform(-reach, reach), view.random.uniform(-reach, reach), why)


def random(view: View) -> Move:
    return _anywhere(view, 1.0, "I picked a spot at random.")


def easy(view: View) -> Move:
    """Each Warmer or Colder rules out part of the board. Aim for the middle of what is left."""
    if not view.mine:
        return _anywhere(view, 0.4, "No clues yet, so I start near the middle.")
    side = np.linspace(-0.8, 0.8, 25)
    spots = np.stack(np.meshgrid(side, side), axis=-1).reshape(-1, 2)
    stretch = np.array([1.0, 4.0])  # a hunch: a wrong slope usually costs more than a wrong height

    def distances(place: Array) -> Array:
        return np.asarray((spots - place) ** 2 @ stretch)

    clashes = np.zeros(len(spots))
    for before, after in pairwise(view.mine):
        nearer = distances(_place(view, after)) < distances(_place(view, before))
        clashes += (after.verdict != "Same") & (nearer != (after.verdict == "Warmer"))
    likely = clashes == clashes.min()

    # Of the likely spots, try the one that would improve most on the dots already played.
    closest = np.min([distances(_place(view, dot)) for dot in view.mine], axis=0)[likely]
    tries = spots[likely][:: 1 + likely.sum() // 60]
    from_tries = (spots[likely][:, None] - tries) ** 2 @ stretch
    across, up = tries[np.minimum(from_tries, closest[:, None]).sum(axis=0).argmin()]
    heard = view.mine[-1].verdict
    why = f"{heard}, so I try a part not yet ruled out." if heard else "I need a dot to compare."
    return _spot(view, across + view.random.uniform(-0.03, 0.03), up, why)


def gradient(view: View) -> Move:
    """Gradient descent: w ← w − α·∂L/∂w."""
    if view.slope is None:
        return _anywhere(view, 0.4, "I start near the middle, to feel the slope.")
    last, (slope0, slope1) = view.mine[-1], view.slope
    w0 = view.w0_range.clamp(last.w0 - view.rate * slope0)
    w1 = view.w1_range.clamp(last.w1 - view.rate * slope1)
    return w0, w1, f"One step downhill, with α = {exact(view.rate)}."


def hard(view: View) -> Move:
    """The MSE is a bowl. Fit one to the dots seen so far, and go to its bottom."""
    dots = view.mine + (view.theirs if view.shared else ())
    if len(dots) >= 4:
        u, v = np.array([_place(view, dot) for dot in dots]).T
        # Every MSE contains exactly w₀², so that much of the bowl is known already.
        curve_u = (view.w0_range.span / 2) ** 2
        rest = np.array([dot.mse for dot in dots]) / curve_u - u**2
        terms = np.column_stack([np.ones(len(dots)), u, v, v**2, u * v])
        for used in (5, 4):  # four dots are enough for a bowl that is not turned
            found, _, rank, _ = np.linalg.lstsq(terms[:, :used], rest, rcond=1e-9)
            _, slope_u, slope_v, curve_v, turn = np.append(found, 0.0)[:5]
            if rank == used and 4 * curve_v > 1.000001 * turn**2:
                across, up = np.linalg.solve([[2, turn], [turn, 2 * curve_v]], [-slope_u, -slope_v])
                return _spot(view, across, up, f"The bottom of a bowl fitted to {len(dots)} dots.")
    return _anywhere(view, 0.7, "I need more dots before I can fit a bowl.")


BOTS = {"easy": easy, "gradient": gradient, "hard": hard, "random": random}
