"""Pictures of descent: the paths, the loss curves, the loop, and one step's arithmetic."""

import math
from functools import lru_cache

import numpy as np
from pygame import FRect

from game.maths.floats import Indices, Range
from game.maths.line import Line
from game.model.experiment import Experiment, Trial
from game.model.puzzle import ordinary_digits
from game.model.text import count, equation, exact, number
from game.ui.canvas import Canvas
from game.ui.fonts import measure
from game.ui.layout import REST, columns, inset, rows
from game.ui.plot import Plot
from game.ui.theme import BODY, SERIES_SHAPES, SMALL, SMALLEST, ink_on
from game.ui.views.card import card_body, draw_card, draw_title

RULES = {
    "gd": "w ← w − α·∂L/∂w, for both weights together",
    "adam": "Adam sizes each move from the recent slopes",
}
LOOP = ("data", "model", "loss", "gradient", "stop?")


@lru_cache(maxsize=8)
def _steps_to_draw(last: int) -> Indices:
    """Every early step, where the action is, and then ever fewer."""
    later = np.geomspace(24, last, 40).round() if last > 24 else np.zeros(1)
    return np.unique(np.concatenate([np.arange(min(last, 24) + 1), later])).astype(np.intp)


def draw_paths(canvas: Canvas, plot: Plot, experiment: Experiment) -> None:
    theme = canvas.theme
    for trial in experiment.trials:
        lines = trial.run.history[_steps_to_draw(trial.step), :2]
        if trial.ruler != experiment.ruler:
            ordinary = (trial.ruler.to_ordinary(Line(*line)) for line in lines.tolist())
            lines = np.array([experiment.ruler.from_ordinary(line) for line in ordinary])
        colour, shape = theme.series[trial.style], SERIES_SHAPES[trial.style]
        plot.path(canvas, lines[:, 0], lines[:, 1], colour, 1.5 if trial.step < 24 else 2)
        with canvas.clipped(plot.rect):
            places = plot.places(lines[:, 0], lines[:, 1]).clip(-100, 1e5)
            canvas.markers(places[:16], 3, colour, shape, None)
            ball = plot.place(*lines[-1])
            if trial is experiment.trial and not trial.finished and plot.shows(*trial.line):
                downhill = plot.downhill(experiment.landscape.gradient(trial.line))
                canvas.arrow(ball, downhill, 52, theme.text, 10)
            canvas.marker(ball, 8 if trial in experiment.live else 5, colour, shape, theme.plot, 2)


def draw_lines(canvas: Canvas, card: FRect, plot: Plot, experiment: Experiment) -> None:
    """Each live run as a line on the data, and the current one's equation."""
    for trial in experiment.live:
        line = experiment.ruler.to_ordinary(trial.line)
        plot.line(canvas, line, canvas.theme.series[trial.style])
    draw_title(
        canvas, card, equation(line, ordinary_digits(experiment.landscape, experiment.ruler))
    )


def draw_losses(canvas: Canvas, card: FRect, experiment: Experiment) -> None:
    theme, trials, lowest = canvas.theme, experiment.trials, experiment.landscape.lowest
    error = lowest + experiment.trial.above_lowest
    draw_card(canvas, card, f"MSE {number(error, 4)}", f"lowest {number(lowest, 4)}")
    area, legend = rows(card_body(card), REST, 20 * len(trials), gap=2)
    first = trials[0].run.history[0, 2]
    # Steps are spaced by their logarithm, so that runs of 10 and of 100,000 can share a picture.
    last = max(10, *(trial.step for trial in trials))
    height = Range(lowest, lowest + 1.3 * first).padded(0.04)
    plot = Plot.within(area, Range(0, 1.03 * math.log10(1 + last)), height)
    marks = [step for step in (0, 1, 10, 100, 1000, 100_000) if step <= last]
    x_ticks = tuple((math.log10(1 + step), number(step, 1, 0)) for step in marks)
    plot.grid(canvas, x_ticks)
    plot.axes(canvas, "step (log scale)", "MSE", x_ticks)
    plot.line(canvas, Line(lowest, 0), theme.text, 1.5, 3)
    for trial, row in zip(trials, rows(legend, *[REST] * len(trials), gap=0), strict=True):
        colour, shape, steps = (
            theme.series[trial.style],
            SERIES_SHAPES[trial.style],
            _steps_to_draw(trial.step),
        )
        x, y = np.log10(1 + steps), lowest + trial.run.history[steps, 2]
        plot.path(canvas, x, y, colour, 2.5)
        if plot.shows(x[-1], y[-1]):
            canvas.marker(plot.place(x[-1], y[-1]), 5, colour, shape, theme.plot)
        canvas.marker((row.x + 12, row.centery), 5, colour, shape)
        canvas.text(_summary(trial), (row.x + 24, row.centery), SMALLEST, colour, width=row.w - 14)


def _summary(trial: Trial) -> str:
    run = trial.run
    kind = ("Adam " if run.method == "adam" else "") + ("std. " if trial.standardised else "")
    outcome = ""
    if trial.finished:
        outcome = (
            ", diverged"
            if run.stopped == "diverged"
            else ", arrived"
            if run.arrived()
            else ", fell short"
        )
    return f"{kind}α = {exact(run.rate)}: {count(trial.step, 'step')}{outcome}"


def draw_loop(canvas: Canvas, row: FRect, lit: int | None) -> None:
    theme = canvas.theme
    for index, (name, cell) in enumerate(
        zip(LOOP, columns(row, *[REST] * len(LOOP), gap=28), strict=True)
    ):
        canvas.box(cell, theme.accent if index == lit else theme.card, cell.h / 2)
        ink = ink_on(theme.accent) if index == lit else theme.faint
        canvas.text(name, cell.center, SMALL, ink, align="centre", bold=index == lit)
        arrow = "↺" if name == LOOP[-1] else "→"
        canvas.text(arrow, (cell.right + 14, cell.centery), BODY, theme.faint, align="centre")


def draw_arithmetic(canvas: Canvas, card: FRect, trial: Trial) -> None:
    """The slope where the ball is, and the step that it is about to take."""
    draw_card(canvas, card, f"After {count(trial.step, 'step')}", RULES[trial.run.method])
    area = inset(card_body(card), 8, 0).move(0, -2)
    landscape, line = trial.run.landscape, trial.line
    slope0, slope1 = landscape.gradient(line) if landscape.distance(line) else (0.0, 0.0)
    slopes = [
        f"∂L/∂w₀ = −(2/n) Σ (y − ŷ) = {number(slope0)}",
        f"∂L/∂w₁ = −(2/n) Σ x(y − ŷ) = {number(slope1)}",
    ]
    steps = [f"w₀ {_update(trial, 0, slope0)}", f"w₁ {_update(trial, 1, slope1)}"]
    # The columns move only when long numbers need it, so that they hold still in a run.
    needed = max(measure(step, SMALLEST) for step in steps) + 8
    left, right = columns(area, REST, max(area.w * 0.5, min(needed, area.w * 0.56)), gap=8)
    colour = canvas.theme.series[trial.style]
    for column, texts, ink in ((left, slopes, canvas.theme.text), (right, steps, colour)):
        for text, row in zip(texts, rows(column, REST, REST, gap=0), strict=True):
            canvas.text(text, row.midleft, BODY - 1, ink, width=row.w)


def _update(trial: Trial, which: int, slope: float) -> str:
    weight = trial.line[which]
    if trial.finished:
        return f"= {number(weight, 4)}"
    after = trial.run.line_at(trial.step + 1)[which]
    if trial.run.method == "adam":
        move = f"{'−' if after < weight else '+'} {number(abs(after - weight), 4)}"
    else:
        factor = f"({number(slope)})" if slope < 0 else number(slope)
        move = f"− {exact(trial.run.rate)} × {factor}"
    before, result = number(weight, 4), number(after, 4)
    return f"← {before} {move}" + ("" if result == before else f" ≈ {result}")
