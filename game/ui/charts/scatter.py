"""Data space: the points, and the squares between them and a line."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import numpy as np

from game.maths.floats import Array, Indices, Range
from game.maths.line import Line, Points
from game.model.data.datasets import Dataset
from game.ui.kit.axes import Axes
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import TICK, Colour, ink_on, mix
from game.words.labels import with_its_unit
from game.words.language import count, tr, tr_count
from game.words.numbers import n_points, number

MOST_POINTS = 3000  # more would only slow the picture. Every point still counts in the MSE.
MOST_SQUARES = 50
SOME_SQUARES = 20  # how many to draw where there are too many to draw them all


@lru_cache(maxsize=8)
def sample(size: int, most: int) -> Indices:
    """The same rows every time, spread evenly by steps of the golden ratio."""
    if size <= most:
        return np.arange(size)
    rows = (np.arange(most - 1) * 0.6180339887498949 % 1 * size).astype(np.intp)
    return np.unique(np.append(rows, size - 1))  # the last may be one that was just added


@lru_cache(maxsize=4)
def extent(points: Points) -> tuple[Range, Range]:
    return Range.of(points.x), Range.of(points.y)


def frame(points: Points, room: float = 0.08) -> tuple[Range, Range]:
    """Axes that hold the points."""
    x, y = extent(points)
    return x.padded(0.06), y.padded(room)


def nearest(plot: Plot, points: Points, at: Position) -> tuple[float, int]:
    """How far away the nearest of the drawn points is, and which it is."""
    shown = sample(len(points), MOST_POINTS)
    distances = np.hypot(*(plot.places(points.x[shown], points.y[shown]) - at).T)
    return float(distances.min()), int(shown[distances.argmin()])


def axes_for(dataset: Dataset, x: Range, y: Range) -> Axes:
    return Axes(x, y, with_its_unit(dataset.x), with_its_unit(dataset.y))


def about(dataset: Dataset) -> str:
    x, y = extent(dataset.points)
    return tr(
        "{points}. Across is {x}, from {left} to {right}. Up is {y}, from {low} to {high}.",
        points=n_points(len(dataset.points)),
        x=with_its_unit(dataset.x),
        left=number(x.low),
        right=number(x.high),
        y=with_its_unit(dataset.y),
        low=number(y.low),
        high=number(y.high),
    )


@lru_cache(maxsize=10)
def _spots(points: Points) -> tuple[Points, Indices]:
    """The different places that points are in, and how many are in each."""
    shown = points[sample(len(points), MOST_POINTS)]
    spots, counts = np.unique(shown.x + 1j * shown.y, return_counts=True)
    return Points(spots.real, spots.imag), counts


def _radius_among(crowd: int) -> float:
    if crowd <= 60:
        return 4.5
    return 3.2 if crowd <= 500 else 1.7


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
    theme = canvas.theme
    spots, counts = _spots(points)
    crowd = max(among, len(spots))
    if colour is None:  # a cloud is fainter, so that lines show against it
        colour = theme.point if crowd <= 500 else mix(theme.point, theme.plot, 0.4)
    radius = _radius_among(crowd)
    places = plot.places(spots.x, spots.y).clip(-50, 1e5)
    largest = Range(radius, 12.5).clamp(min(plot.rect.w / 36, plot.rect.h / 30))
    growth = min(0.5, np.log(largest / radius) / np.log(max(2, counts.max(initial=0))))
    radius_for = np.rint(2 * radius * np.arange(counts.max(initial=0) + 1) ** growth) / 2
    radii = radius_for[counts]
    fill: Colour | None = colour
    edge = theme.plot if crowd <= 500 else None
    thinner = 0.0
    if hollow:
        fill = None
        edge = colour
        thinner = 0.8
    with canvas.clipped(plot.rect):
        for size in sorted(set(radius_for[np.bincount(counts) > 0].tolist()), reverse=True):
            canvas.markers(
                places.compress(radii == size, axis=0), size - thinner, fill, shape, edge
            )
        for (x, y), amount in zip(places[radii >= 10].tolist(), counts[radii >= 10], strict=True):
            if amount < 100 and not hollow:
                canvas.text(str(amount), (x, y), TICK, ink_on(colour), align="centre")


def draw_beyond(canvas: Canvas, plot: Plot, points: Points) -> None:
    """Points that are above the plot or below it, as arrows at its edge."""
    rect = plot.rect
    some = points[sample(len(points), MOST_SQUARES)]
    for x, y in plot.places(some.x, some.y).tolist():
        if y < rect.mid_y:
            canvas.arrow((x, rect.y + 20), (0, -1), 19, canvas.theme.warm)
        else:
            canvas.arrow((x, rect.bottom - 20), (0, 1), 19, canvas.theme.warm)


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
        return tr(
            "Showing {some} of {all} points.", some=count(MOST_POINTS), all=count(len(points))
        )
    most = _spots(points)[1].max()
    if most <= 1:
        return ""
    return tr_count(
        "Bigger dots: up to {n} point shares a spot.",
        "Bigger dots: up to {n} points share a spot.",
        most,
    )


def with_squares(points: Points) -> Points:
    return points if len(points) <= MOST_SQUARES else points[sample(len(points), SOME_SQUARES)]


def squares_note(points: Points) -> str:
    if len(points) <= MOST_SQUARES:
        return tr("Each square is one point's miss (its residual), squared.")
    return tr(
        "Squares are the misses (residuals) of {n} of the points.", n=len(with_squares(points))
    )


@reused
def draw_squares(canvas: Canvas, plot: Plot, points: Points, line: Line, colour: Colour) -> None:
    shown = with_squares(points)
    dots = plot.places(shown.x, shown.y)
    on_line = plot.places(shown.x, line.predict(shown.x))
    seen = abs(on_line[:, 1] - dots[:, 1]) > 3  # a smaller one is hidden by its own dot
    dots = dots[seen]
    on_line = on_line[seen]
    # A square stands on the side of its point where the line does not run through it.
    miss = on_line[:, 1] - dots[:, 1]
    corners = on_line.copy()
    across = -miss if line.w1 >= 0 else miss
    # But it turns inwards where that keeps it whole, as an outlier's at the edge must be.
    fits = abs(dots[:, 0] + across - plot.rect.mid_x) <= plot.rect.w / 2
    flips = abs(dots[:, 0] - across - plot.rect.mid_x) <= plot.rect.w / 2
    corners[:, 0] += np.where(flips & ~fits, -across, across)
    draw_rectangles(canvas, plot, dots, corners, colour)
    ink = mix(canvas.theme.plot, colour, 0.8)
    with canvas.clipped(plot.rect):
        for (x, y), end in zip(dots.tolist(), on_line[:, 1].clip(-1e4, 1e4).tolist(), strict=True):
            canvas.rule((x, y), (x, end), ink)


def draw_rectangles(
    canvas: Canvas, plot: Plot, corners: Array, opposite: Array, colour: Colour
) -> None:
    """See-through, and so faint where they pile up that each can still be told from the rest."""
    limits = plot.rect.inset(-3)
    first = (limits.x, limits.y)
    last = (limits.right, limits.bottom)
    low = np.minimum(corners, opposite).clip(first, last)
    high = np.maximum(corners, opposite).clip(first, last)
    middles = ((low + high) / 2)[:, None]
    pile = int(((low < middles) & (middles < high)).all(axis=2).sum(axis=1).max(initial=1))
    rects = [Rect(*rect) for rect in np.hstack([low, high - low]).tolist()]
    with canvas.clipped(plot.rect):
        for rect in rects if pile <= 8 else []:
            canvas.tint(rect, colour, min(0.24 if len(rects) < 9 else 0.16, 0.3 / max(1, pile)))
        for rect in rects:
            canvas.box(
                rect, mix(canvas.theme.plot, colour, 0.45 if pile <= 8 else 0.25), 0, edge=0.7
            )


def draw_band(canvas: Canvas, plot: Plot, covered: Range) -> None:
    """The stretch of x that the data covers."""
    left, _ = plot.place(covered.low, plot.y.low)
    right, _ = plot.place(covered.high, plot.y.low)
    canvas.tint(
        Rect(left, plot.rect.y, max(2, right - left), plot.rect.h), canvas.theme.accent, 0.1
    )
