"""What the tour says, worked out again with numpy alone."""

import numpy as np

from game.model.tour import steps
from scripts.desktop import ROOT


def misses(points, w0, w1):
    return points.y - np.polyval([w1, w0], points.x)


def mse(points, w0, w1):
    return np.mean(misses(points, w0, w1) ** 2)


def descend(hill, rate):
    """The miss of the slope at the start and after each of six steps, and the weights too."""
    design = np.column_stack([np.ones(12), hill.points.x])
    best = np.linalg.lstsq(design, hill.points.y, rcond=None)[0]
    weights = [np.array(hill.start)]
    for _ in range(6):
        weights.append(
            weights[-1] + rate * 2 / 12 * design.T @ (hill.points.y - design @ weights[-1])
        )
    shares = [(w[1] - best[1]) / (weights[0][1] - best[1]) for w in weights]
    return np.round(shares, 9), weights


def ending_of(shares):
    """The words for it, and its place in the race."""
    for step, share in enumerate(shares):
        if abs(share) <= 0.05:
            return f"arrived in {step} step", step
        if abs(share) > steps.RIM:
            return "flew out", 1e9
    if shares[1] > 0:
        return "ran out of steps", 6 + abs(shares[-1])
    return "zigzagged too long" if abs(shares[-1]) < 1 else "only bounced", 6 + abs(shares[-1])


PARENTS, CHILDREN = np.loadtxt(ROOT / "assets/data/galton.csv", delimiter=",", skiprows=1).T
GALTON = np.polyfit(PARENTS, CHILDREN, 1)


def errors(bends, degree):
    """On training points, and on test points."""
    curve = np.polynomial.Polynomial.fit(bends.training.x, bends.training.y, int(degree))
    return [np.mean((some.y - curve(some.x)) ** 2) for some in (bends.training, bends.test)]
