"""Pictures of descent: the loss curves, and the loop."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from game.maths.floats import Indices, Range
from game.maths.landscape import Landscape
from game.maths.line import Line
from game.maths.run import Run
from game.ui.kit.axes import Axes
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Card, Row
from game.ui.kit.labels import Note, Text
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart
from game.ui.kit.plot import Plot
from game.ui.kit.theme import Colour, Theme, ink_on
from game.words.language import tr
from game.words.numbers import number

_SHORT = 30  # steps. Longer runs get a log scale.


class Track(NamedTuple):
    """A run as far as a step, and how to draw it."""

    run: Run
    step: int
    colour: Colour
    shape: str


@lru_cache(maxsize=8)
def steps_to_draw(last: int) -> Indices:
    """Every early step, where the action is, then ever fewer. They stay put as a run goes on."""
    later = np.rint(24 * 1.25 ** np.arange(math.ceil(math.log(max(last, 24) / 24, 1.25))))
    return np.unique(np.concatenate([np.arange(min(last, 24) + 1), later, [last]])).astype(np.intp)


def losses(landscape: Landscape, tracks: Sequence[Track], with_lowest: bool) -> Chart:
    """The runs all have one start. The MSE is drawn from 0, so its axis gives nothing away."""
    first = landscape.mse(tracks[-1].run.spot_at(0))
    last = max([6, *(track.step for track in tracks)])
    lowest = landscape.lowest
    is_log = last > _SHORT
    if is_log:
        end = round(10 ** (math.ceil(2 * math.log10(last)) / 2))
        marks = [step for step in (0, 1, 10, 100, 1000, 100_000) if step <= end]
    elif last > 6:
        end = 5 * math.ceil(last / 5)
        marks = list(range(0, end + 1, 5))
    else:
        end = 6
        marks = list(range(7))
    spaced = np.log1p if is_log else np.float64
    axes = Axes(
        Range(0, 1.03 * float(spaced(end))),
        Range(0, 1.3 * first or 1).padded(0.04),
        tr("step (log scale)") if is_log else tr("step"),
        tr("MSE"),
        tuple((float(spaced(step)), number(step, 2, 0)) for step in marks),
    )
    about = tr("The MSE after each step. It starts at {first}.", first=number(first))
    paint = partial(
        _draw_losses, lowest=lowest, tracks=tracks, is_log=is_log, with_lowest=with_lowest
    )
    return Chart(axes, paint, about=about, least=(220, 150))


def _draw_losses(
    canvas: Canvas,
    plot: Plot,
    lowest: float,
    tracks: Sequence[Track],
    is_log: bool,
    with_lowest: bool,
) -> None:
    if with_lowest:
        plot.line(canvas, Line(lowest, 0), canvas.theme.text, 1.5, 3)
    for run, step, colour, shape in tracks:
        steps = steps_to_draw(step)
        x = np.log1p(steps) if is_log else steps.astype(float)
        y = lowest + run.history[steps, 2]
        plot.path(canvas, x, y, colour, 2.5)
        if plot.shows(x[-1], y[-1]):
            canvas.marker(plot.place(x[-1], y[-1]), 5, colour, shape, canvas.theme.plot)


def loop(theme: Theme, names: Sequence[str], lit: int | None, size: int) -> Part:
    parts: list[Part] = []
    for index, name in enumerate(names):
        fill = theme.accent if index == lit else theme.button
        stage = Card(Text(name, size, ink_on(fill), align="centre"), 10, 4, fill=fill)
        stage.stretch = 1
        arrow = "↺" if index == len(names) - 1 else "→"
        parts += [stage, Note(arrow, size, role="")]
    return Row(*parts, gap=6)
