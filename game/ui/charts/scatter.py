"""Data space: the points, and the squares between them and a line."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import numpy as np

from game.maths.floats import Array, Indices, Range
from game.maths.line import Line, Points
from game.model.data.datasets import Dataset
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.plot import Plot, draw_axes, draw_grid
from game.ui.kit.rect import Rect
from game.ui.kit.theme import SMALLEST, Colour, ink_on, mix

MOST_POINTS = 3000  # more would only slow the picture. Every point still counts in the MSE.
MOST_SQUARES = 50
SOME_SQUARES = 20  # how many to draw where there are too many to draw them all


@lru_cache(maxsize=8)
def sample(size: int, most: int) -> Indices:
    """The same rows every time, spread evenly by steps of the golden ratio."""
    if size <= most:
        return np.arange(size)
    return np.unique((np.arange(most) * 0.6180339887498949 % 1 * size).astype(np.intp))


@lru_cache(maxsize=4)
def extent(points: Points) -> tuple[Range, Range]:
    return Range.of(points.x), Range.of(points.y)


def data_plot(outer: Rect, points: Points, room: float = 0.08) -> Plot:
    x, y = extent(points)
    return Plot.within(outer, x.padded(0.06), y.padded(room))


def draw_data_axes(canvas: Canvas, plot: Plot, dataset: Dataset) -> None:
    draw_grid(canvas, plot)
    draw_axes(canvas, plot, str(dataset.x), str(dataset.y))


@lru_cache(maxsize=10)
def _spots(points: Points) -> tuple[Points, Indices]:
    """The different places that points are in, and how many are in each."""
    shown = points[sample(len(points), MOST_POINTS)]
    spots, counts = np.unique(shown.x + 1j * shown.y, return_counts=True)
    return Points(spots.real, spots.imag), counts


@reused
def draw_points(
    canvas: Canvas,
    plot: Plot,
    points: Points,
    colour: Colour | None = None,
    shape: str = "circle",
    hollow: bool = False,
    among: int = 0,
) -> None:
    """Dots grow where points share a spot. `among` is the size of the whole picture's data."""
    theme, (spots, counts) = canvas.theme, _spots(points)
    colour = colour or theme.point
    crowd = max(among, len(spots))
    radius = 4.5 if crowd <= 60 else 3.2 if crowd <= 500 else 1.7
    places = plot.places(spots.x, spots.y).clip(-50, 1e5)
    largest = Range(radius, 12.5).clamp(plot.rect.w / 36)
    growth = min(0.5, np.log(largest / radius) / np.log(max(2, counts.max(initial=0))))
    radius_for = np.rint(2 * radius * np.arange(counts.max(initial=0) + 1) ** growth) / 2
    radii = radius_for[counts]
    fill, edge = (None, colour) if hollow else (colour, theme.plot if crowd <= 500 else None)
    with canvas.clipped(plot.rect):
        for size in sorted(set(radius_for[np.bincount(counts) > 0].tolist()), reverse=True):
            canvas.markers(
                places.compress(radii == size, axis=0), size - 0.8 * hollow, fill, shape, edge
            )
        for (x, y), amount in zip(places[radii >= 10].tolist(), counts[radii >= 10], strict=True):
            if amount < 100 and not hollow:
                canvas.text(str(amount), (x, y), SMALLEST, ink_on(colour), align="centre")


@contextmanager
def points_around(canvas: Canvas, plot: Plot, points: Points) -> Iterator[None]:
    """For drawing lines in: they go under a few dots, but over a cloud that would hide them."""
    cloud = len(_spots(points)[0]) > 200
    if cloud:
        draw_points(canvas, plot, points)
    yield
    if not cloud:
        draw_points(canvas, plot, points)


def points_note(points: Points) -> str:
    """What a viewer must know to read the dots rightly."""
    if len(points) > MOST_POINTS:
        return f"Showing {MOST_POINTS:,} of {len(points):,} points."
    most = _spots(points)[1].max()
    return f"Bigger dots: up to {most} points share a spot." if most > 1 else ""


def with_squares(points: Points) -> Points:
    return points if len(points) <= MOST_SQUARES else points[sample(len(points), SOME_SQUARES)]


def squares_note(points: Points) -> str:
    if len(points) <= MOST_SQUARES:
        return "Each square is one point's miss, squared."
    return f"Squares are the misses of {SOME_SQUARES} of the points, squared."


@reused
def draw_squares(canvas: Canvas, plot: Plot, points: Points, line: Line, colour: Colour) -> None:
    shown = with_squares(points)
    dots = plot.places(shown.x, shown.y)
    on_line = plot.places(shown.x, line.predict(shown.x))
    # A square stands on the side of its point where the line does not run through it.
    miss = on_line[:, 1] - dots[:, 1]
    on_line[:, 0] -= miss if line.w1 >= 0 else -miss
    draw_rectangles(canvas, plot, dots, on_line, colour)


def draw_rectangles(
    canvas: Canvas, plot: Plot, corners: Array, opposite: Array, colour: Colour
) -> None:
    """See-through, and fainter the more they pile up."""
    limits = plot.rect.inset(-3)
    first, last = (limits.x, limits.y), (limits.right, limits.bottom)
    low = np.minimum(corners, opposite).clip(first, last)
    sizes = np.maximum(corners, opposite).clip(first, last) - low
    order = np.argsort(sizes.prod(axis=1))
    layers = np.cumsum(sizes.prod(axis=1)[order]) / (limits.w * limits.h)
    rects = [Rect(*rect) for rect in np.hstack([low, sizes])[order].tolist()]
    strength = 0.16 / (1 + 0.8 * min(5, layers.max(initial=0)))
    edge = mix(canvas.theme.plot, colour, 0.42)
    with canvas.clipped(plot.rect):
        for rect, depth in zip(rects, layers, strict=True):
            if depth < 5:  # further layers would cost time and add nothing to see
                canvas.tint(rect, colour, strength)
        for rect in rects:
            canvas.box(rect, edge, 0, edge=0.7)
