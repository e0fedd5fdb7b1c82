"""Pictures of descent: the paths, the loss curves, the loop, and one step's arithmetic."""

import math
from functools import lru_cache

import numpy as np

from game.maths.floats import Indices, Range
from game.maths.line import Line
from game.maths.ruler import Spot
from game.model.lab.descents import Descents, Progress
from game.ui.charts.card import card_body, draw_card, draw_title
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.plot import Plot, draw_axes, draw_grid
from game.ui.kit.rect import Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import BODY, SERIES_SHAPES, SMALL, SMALLEST, ink_on
from game.words.descent import key_to, rule
from game.words.equations import ordinary_equation
from game.words.numbers import exact, n_steps, number

LOOP = ("data", "model", "loss", "gradient", "stop?")


@lru_cache(maxsize=8)
def _steps_to_draw(last: int) -> Indices:
    """Every early step, where the action is, and then ever fewer."""
    later = np.geomspace(24, last, 40).round() if last > 24 else np.zeros(1)
    return np.unique(np.concatenate([np.arange(min(last, 24) + 1), later])).astype(np.intp)


def draw_paths(canvas: Canvas, plot: Plot, descents: Descents) -> None:
    theme = canvas.theme
    for one in descents.all:
        lines = one.run.history[_steps_to_draw(one.step), :2]
        ruler = one.run.landscape.ruler
        if ruler != descents.landscape.ruler:
            spots = (Spot(w0, w1, ruler).on(descents.landscape.ruler) for w0, w1 in lines.tolist())
            lines = np.array([spot.weights for spot in spots])
        colour, shape = theme.series[one.style], SERIES_SHAPES[one.style]
        plot.path(canvas, lines[:, 0], lines[:, 1], colour, 1.5 if one.step < 24 else 2)
        with canvas.clipped(plot.rect):
            places = plot.places(lines[:, 0], lines[:, 1]).clip(-100, 1e5)
            canvas.markers(places[:16], 3, colour, shape, None)
            ball = plot.place(*lines[-1])
            if one is descents.current and not one.finished and plot.shows(*one.spot.weights):
                downhill = plot.downhill(one.run.gradient_at(one.step))
                canvas.arrow(ball, downhill, 52, theme.text, 10)
            canvas.marker(ball, 8 if one in descents.live else 5, colour, shape, theme.plot, 2)


def draw_lines(canvas: Canvas, card: Rect, plot: Plot, descents: Descents) -> None:
    """Each live run as a line on the data, and the current one's equation."""
    for one in descents.live:
        plot.line(canvas, one.spot.line, canvas.theme.series[one.style])
    draw_title(canvas, card, ordinary_equation(descents.current.spot, descents.landscape))


def draw_losses(canvas: Canvas, card: Rect, descents: Descents) -> None:
    theme, shown, lowest = canvas.theme, descents.all, descents.landscape.lowest
    error = lowest + descents.current.above_lowest
    draw_card(canvas, card, f"MSE {number(error, 4)}", f"lowest {number(lowest, 4)}")
    area, legend = rows(card_body(card), REST, 20 * len(shown), gap=2)
    first = shown[0].run.history[0, 2]
    # Steps are spaced by their logarithm, so that runs of 10 and of 100,000 can share a picture.
    last = max(10, *(one.step for one in shown))
    height = Range(lowest, lowest + 1.3 * first).padded(0.04)
    plot = Plot.within(area, Range(0, 1.03 * math.log10(1 + last)), height)
    marks = [step for step in (0, 1, 10, 100, 1000, 100_000) if step <= last]
    x_ticks = tuple((math.log10(1 + step), number(step, 1, 0)) for step in marks)
    draw_grid(canvas, plot, x_ticks)
    draw_axes(canvas, plot, "step (log scale)", "MSE", x_ticks)
    plot.line(canvas, Line(lowest, 0), theme.text, 1.5, 3)
    for one, row in zip(shown, rows(legend, *[REST] * len(shown), gap=0), strict=True):
        colour, shape, steps = (
            theme.series[one.style],
            SERIES_SHAPES[one.style],
            _steps_to_draw(one.step),
        )
        x, y = np.log10(1 + steps), lowest + one.run.history[steps, 2]
        plot.path(canvas, x, y, colour, 2.5)
        if plot.shows(x[-1], y[-1]):
            canvas.marker(plot.place(x[-1], y[-1]), 5, colour, shape, theme.plot)
        canvas.marker((row.x + 12, row.mid_y), 5, colour, shape)
        canvas.text(key_to(one), (row.x + 24, row.mid_y), SMALLEST, colour, width=row.w - 14)


def draw_loop(canvas: Canvas, row: Rect, lit: int | None) -> None:
    theme = canvas.theme
    for index, (name, cell) in enumerate(
        zip(LOOP, columns(row, *[REST] * len(LOOP), gap=28), strict=True)
    ):
        canvas.box(cell, theme.accent if index == lit else theme.card, cell.h / 2)
        ink = ink_on(theme.accent) if index == lit else theme.faint
        canvas.text(name, cell.centre, SMALL, ink, align="centre", bold=index == lit)
        arrow = "↺" if name == LOOP[-1] else "→"
        canvas.text(arrow, (cell.right + 14, cell.mid_y), BODY, theme.faint, align="centre")


def draw_arithmetic(canvas: Canvas, card: Rect, one: Progress) -> None:
    """The gradient where the ball is, and the step that it is about to take."""
    draw_card(canvas, card, f"After {n_steps(one.step)}", rule(one.run.method))
    area = card_body(card).inset(8, 0).moved(0, -2)
    gradient0, gradient1 = one.run.gradient_at(one.step)
    gradients = [
        f"∂L/∂w₀ = −(2/n) Σ (y − ŷ) = {number(gradient0)}",
        f"∂L/∂w₁ = −(2/n) Σ x(y − ŷ) = {number(gradient1)}",
    ]
    steps = [f"w₀ {_update(one, 0, gradient0)}", f"w₁ {_update(one, 1, gradient1)}"]
    # The columns move only when long numbers need it, so that they hold still in a run.
    needed = max(measure(step, SMALLEST) for step in steps) + 8
    left, right = columns(area, REST, max(area.w * 0.5, min(needed, area.w * 0.56)), gap=8)
    colour = canvas.theme.series[one.style]
    for column, texts, ink in ((left, gradients, canvas.theme.text), (right, steps, colour)):
        for text, row in zip(texts, rows(column, REST, REST, gap=0), strict=True):
            canvas.text(text, row.mid_left, BODY - 1, ink, width=row.w)


def _update(one: Progress, which: int, gradient: float) -> str:
    weight = one.spot.weights[which]
    if one.finished:
        return f"= {number(weight, 4)}"
    after = one.run.spot_at(one.step + 1).weights[which]
    if one.run.method != "gd":
        move = f"{'−' if after < weight else '+'} {number(abs(after - weight), 4)}"
    else:
        factor = f"({number(gradient)})" if gradient < 0 else number(gradient)
        move = f"− {exact(one.run.rate)} × {factor}"
    before, result = number(weight, 4), number(after, 4)
    return f"← {before} {move}" + ("" if result == before else f" ≈ {result}")
