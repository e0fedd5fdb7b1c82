"""How much of a rectangle of weights lies inside a contour of the landscape."""

import numpy as np

from game.maths.floats import Array, Range
from game.maths.landscape import Landscape


def share_inside(landscape: Landscape, distances: Array, w0: Range, w1: Range) -> Array:
    """From 0 to 1, for each contour.

    In terms of the two misses a contour is a circle and the rectangle is a parallelogram. Each
    edge makes a triangle with the circle's centre, and we add up the circle's part of each.
    """
    rectangle = [(w0.low, w1.low), (w0.high, w1.low), (w0.high, w1.high), (w0.low, w1.high)]
    corners = np.array([[complex(*landscape.misses(*corner))] for corner in rectangle])
    following = corners[[1, 2, 3, 0]]
    direction = (following - corners) / abs(following - corners)
    start, end = corners / direction, following / direction  # turned, so each edge is level
    areas = _circle_in_triangle(distances, -start.imag, end.real)
    areas -= _circle_in_triangle(distances, -start.imag, start.real)
    share: Array = areas.sum(axis=0) / (w0.span * w1.span * landscape.x_spread)
    return share.clip(0, 1)


def _circle_in_triangle(radii: Array, out: Array, along: Array) -> Array:
    """The signed area that a circle shares with a right-angled triangle drawn from its centre."""
    half_chord = np.sqrt(np.maximum(radii**2 - out**2, 0))
    inside = np.clip(along, -half_chord, half_chord)
    # Out to `inside` the triangle lies within the circle. Past it, the circle's slice counts.
    slice_angle = np.arctan2(out * (along - inside), out**2 + along * inside)
    return (out * inside + radii**2 * slice_angle) / 2
