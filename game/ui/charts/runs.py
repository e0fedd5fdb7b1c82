"""Pictures of descent: a run's path, the loss curves, and the loop."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.maths.floats import Indices, Range
from game.maths.landscape import Landscape
from game.maths.line import Line
from game.maths.run import Run
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.layout import REST, columns
from game.ui.kit.plot import Plot, draw_axes, draw_grid
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, Colour, ink_on
from game.words.numbers import number

LOOP = ("data", "model", "loss", "gradient descent", "stop?")


class Track(NamedTuple):
    """A run as far as a step, and how to draw it."""

    run: Run
    step: int
    colour: Colour
    shape: str
    dash: float = 0


@lru_cache(maxsize=8)
def _steps_to_draw(last: int) -> Indices:
    """Every early step, where the action is, then ever fewer. They stay put as a run goes on."""
    later = np.rint(24 * 1.25 ** np.arange(math.ceil(math.log(max(last, 24) / 24, 1.25))))
    return np.unique(np.concatenate([np.arange(min(last, 24) + 1), later, [last]])).astype(np.intp)


@reused
def draw_path(canvas: Canvas, plot: Plot, track: Track) -> None:
    run, step, colour, shape, dash = track
    w0, w1, _ = run.history[_steps_to_draw(step)].T
    plot.path(canvas, w0, w1, colour, 2, dash)
    with canvas.clipped(plot.rect):
        canvas.markers(plot.places(w0[:16], w1[:16]), 3, colour, shape, None)
        canvas.marker(plot.place(w0[-1], w1[-1]), 7, colour, shape, canvas.theme.plot, 2)


def draw_next_step(canvas: Canvas, plot: Plot, track: Track) -> None:
    """At its true size, so that steps are seen to shrink."""
    if track.step < track.run.steps:
        (x, y), (to_x, to_y) = (
            plot.place(*track.run.spot_at(track.step + i).weights) for i in (0, 1)
        )
        if (length := math.hypot(to_x - x, to_y - y)) > 3:
            with canvas.clipped(plot.rect):
                canvas.arrow((x, y), (to_x - x, to_y - y), length, canvas.theme.text)


def draw_losses(
    canvas: Canvas,
    area: Rect,
    fine: int,
    landscape: Landscape,
    first: float,
    tracks: Sequence[Track],
) -> None:
    """`first` is how far above the lowest they start. Long runs get a log scale."""
    last, lowest = max([6, *(track.step for track in tracks)]), landscape.lowest
    if short := last <= 30:
        marks, end = (
            list(range(0, last + 6, 1 if last == 6 else 5)),
            6 if last == 6 else -(-last // 5) * 5,
        )
    else:
        marks, end = (
            [0, 1, 10, 100, 1000, 100_000],
            round(10 ** (math.ceil(2 * math.log10(last)) / 2)),
        )
    spaced = np.float64 if short else np.log1p
    height = Range(lowest, lowest + 1.3 * first).padded(0.04)
    plot = Plot.within(area, Range(0, 1.03 * float(spaced(end))), height, fine)
    ticks = tuple((float(spaced(step)), number(step, 2, 0)) for step in marks if step <= end)
    draw_grid(canvas, plot, ticks)
    draw_axes(canvas, plot, "step" if short else "step (log scale)", "MSE", ticks)
    plot.line(canvas, Line(lowest, 0), canvas.theme.text, 1.5, 3)
    for run, step, colour, shape, dash in tracks:
        steps = _steps_to_draw(step)
        x, y = np.asarray(spaced(steps), float), lowest + run.history[steps, 2]
        plot.path(canvas, x, y, colour, 2.5, dash)
        if plot.shows(x[-1], y[-1]):
            canvas.marker(plot.place(x[-1], y[-1]), 5, colour, shape, canvas.theme.plot)


@reused
def draw_loop(canvas: Canvas, row: Rect, lit: int | None, size: int) -> None:
    theme = canvas.theme
    for index, (name, cell) in enumerate(
        zip(LOOP, columns(row, *[REST] * len(LOOP), gap=28), strict=True)
    ):
        canvas.box(cell, theme.accent if index == lit else theme.button, cell.h / 2)
        ink = ink_on(theme.accent) if index == lit else theme.text
        canvas.text(
            name, cell.centre, size, ink, align="centre", bold=index == lit, width=cell.w - 16
        )
        arrow = "↺" if index == len(LOOP) - 1 else "→"
        canvas.text(
            arrow, (cell.right + 14, cell.mid_y), max(BODY, size), theme.faint, align="centre"
        )
