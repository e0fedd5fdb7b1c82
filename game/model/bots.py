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
        # In these units a bowl is u² + a + b·u + c·v + d·v² + turn·uv, as every MSE contains w₀².
        heights = np.array([dot.mse for dot in dots]) / (view.w0_range.span / 2) ** 2
        if bottom := _likeliest_bottom(u, v, heights):
            return _spot(view, *bottom, f"The bottom of a bowl fitted to {len(dots)} dots.")
    why = "I need more dots before I can fit a bowl."
    if len(dots) < 2:
        return _anywhere(view, 0.6, why)
    best = _place(view, min(dots, key=lambda dot: dot.mse))
    across, up = (
        side + view.random.choice((-1, 1)) * view.random.uniform(0.05, 0.25) for side in best
    )
    return _spot(view, across, up, why)


def _likeliest_bottom(u: Array, v: Array, heights: Array) -> tuple[float, float] | None:
    terms = np.column_stack([np.ones(len(u)), u, v, v**2, u * v])
    found, _, rank, _ = np.linalg.lstsq(terms, heights - u**2, rcond=1e-9)
    if rank < 4:
        return None
    # Five dots fix the bowl. Four leave open how far it is turned, so try many turns.
    turns = found[4:] if rank == 5 else np.sinh(np.linspace(-5, 5, 2001))
    rest = (heights - u**2)[:, None] - np.outer(u * v, turns)
    a, b, c, d = np.linalg.lstsq(terms[:, :4], rest, rcond=1e-9)[0]
    steepness = np.maximum(4 * d - turns**2, 1e-12)
    across, up = (turns * c - 2 * d * b) / steepness, (turns * b - 2 * c) / steepness
    lowest = a + (b * across + c * up) / 2
    possible = (steepness > 1e-12) & (abs(across) < 0.85) & (abs(up) < 0.85) & (lowest > -1e-6)
    if not possible.any():
        return None
    # Believe most in bowls that are hardly turned, and whose lowest MSE is small.
    # The powers were tuned in the arena.
    belief = (steepness / (4 * d))[possible] ** 16 / (lowest[possible] + 0.02) ** 3
    return float(belief @ across[possible] / belief.sum()), float(
        belief @ up[possible] / belief.sum()
    )


BOTS = {"easy": easy, "gradient": gradient, "hard": hard, "random": random}
