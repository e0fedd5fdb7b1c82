"""Gradient descent: feel the gradient, step downhill, and repeat."""

import math
from collections.abc import Callable, Iterator

from game.maths.line import Line, Points, gradient

EPSILON = 1e-8  # keeps Adam from dividing by zero


def gradient_descent(data: Points, line: Line, rate: float) -> Iterator[Line]:
    """w ← w − α·∂L/∂w, for both weights together."""
    while True:
        gradient0, gradient1 = gradient(line, data)
        line = Line(line.w0 - rate * gradient0, line.w1 - rate * gradient1)
        yield line


def adam(data: Points, line: Line, rate: float) -> Iterator[Line]:
    """Each weight follows its recent average gradient, divided by that gradient's usual size.

    The constants are those of Kingma and Ba (2015).
    """
    average = [0.0, 0.0]
    square = [0.0, 0.0]
    weights = list(line)
    step = 0
    while True:
        step += 1
        for i, part in enumerate(gradient(line, data)):
            average[i] = 0.9 * average[i] + 0.1 * part
            square[i] = 0.999 * square[i] + 0.001 * part * part
            # Both averages begin at zero, so early on they are scaled up to make up for it.
            size = math.sqrt(square[i] / (1 - 0.999**step))
            weights[i] -= rate * average[i] / (1 - 0.9**step) / (size + EPSILON)
        line = Line(*weights)
        yield line


# Add your own here, and it appears in the lab and in `fit --method`.
OPTIMISERS: dict[str, Callable[[Points, Line, float], Iterator[Line]]] = {
    "gd": gradient_descent,
    "adam": adam,
}
