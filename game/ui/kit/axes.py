"""What stands around a plot: its grid, its ticks and the names of its axes."""

import math
from functools import partial
from typing import NamedTuple

from game.maths.floats import Range, exponent
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Rect
from game.ui.kit.text import line_height, measure, paragraph_height
from game.ui.kit.theme import TICK, mix
from game.words.caching import cache_by_wording
from game.words.numbers import exact

Ticks = tuple[tuple[float, str], ...]
_TICK_ROW = line_height(TICK) + 3


class Axes(NamedTuple):
    x: Range
    y: Range
    x_name: str = ""
    y_name: str = ""
    x_ticks: Ticks | None = None  # where round values will not do
    y_ticks: Ticks | None = None
    ticked: bool = True  # False where no number is read from it
    one_scale: bool = False  # whether a unit is as long across as it is up
    gutter: float = 0  # the least room for the y ticks, to line up with another chart


@cache_by_wording(keep=128)  # several charts ask for the same ones in every frame
def ticks(side: Range, length: float, level: bool) -> Ticks:
    """Round values, well apart, but three at least. A label with no room is left out."""
    found: Ticks = ()
    for multiple in (500, 200, 100, 50, 25, 20, 10, 5):
        if multiple == 25 and len(found) >= 3:
            continue
        step = multiple * 10.0 ** (exponent(side.span) - 2)
        first = math.ceil(side.low / step - 1e-9)
        last = math.floor(side.high / step + 1e-9)
        finer = tuple((i * step, exact(i * step)) for i in range(first, last + 1))
        needed = TICK + 2.0
        if len(found) >= 3 and level:
            needed = max(52, 22 + max(measure(label, TICK) for _, label in finer))
        elif len(found) >= 3:
            needed = 44
        if length * step / side.span < needed:
            break
        found = finer
    return found


def whole_numbers(most: int) -> Ticks:
    return tuple((tick, exact(tick)) for tick in range(-most, most + 1))


def _name_height(name: str, width: float) -> float:
    return paragraph_height(name, TICK, False, width) + 2 if name else 0


def plot_within(outer: Rect, axes: Axes) -> Plot:
    """Leaves room for the ticks and the names."""
    top = _name_height(axes.y_name, outer.w)
    bottom = _name_height(axes.x_name, outer.w)
    if axes.ticked and axes.x_ticks != ():
        bottom += _TICK_ROW
    height = max(1, outer.h - top - bottom)
    room = Rect(outer.x, outer.y + top, outer.w, height)
    gutter = _gutter(room, axes, axes.y)
    plot = _right_of(gutter, room, axes)
    if axes.one_scale:  # that can add heights, whose labels may be wider
        plot = _right_of(max(gutter, _gutter(room, axes, plot.y)), room, axes)
    return plot


def _gutter(room: Rect, axes: Axes, heights: Range) -> float:
    """The width that the labels of these heights need."""
    if not axes.ticked:
        return 0
    labels = [label for _, label in axes.y_ticks or ticks(heights, room.h, False)]
    widest = max((measure(label, TICK) for label in labels), default=0)
    needed = 6 + 12 * math.ceil(max(widest, 20) / 12)  # in steps, so that it seldom moves
    return min(room.w / 2, max(needed, axes.gutter))


def _right_of(gutter: float, room: Rect, axes: Axes) -> Plot:
    rect = Rect(room.x + gutter, room.y, room.w - gutter, room.h)
    if not axes.one_scale:
        return Plot(rect, axes.x, axes.y)
    wider = (rect.w / axes.x.span) / (rect.h / axes.y.span)
    x = axes.x.padded(max(0, wider - 1) / 2)
    y = axes.y.padded(max(0, 1 / wider - 1) / 2)
    return Plot(rect, x, y)


@partial(reused, keep=12)
def draw_axes(canvas: Canvas, outer: Rect, plot: Plot, axes: Axes) -> None:
    x_ticks = axes.x_ticks or ticks(plot.x, plot.rect.w, True)
    y_ticks = axes.y_ticks or ticks(plot.y, plot.rect.h, False)
    _draw_grid(canvas, plot, x_ticks, y_ticks)
    if axes.ticked:
        _draw_y_ticks(canvas, plot, y_ticks)
    if axes.ticked and axes.x_ticks != ():
        _draw_x_ticks(canvas, outer, plot, x_ticks)
    faint = canvas.theme.faint
    above = outer._replace(h=_name_height(axes.y_name, outer.w) - 2)
    canvas.paragraph(axes.y_name, above, TICK, faint)
    height = _name_height(axes.x_name, outer.w) - 2
    below = Rect(outer.x, outer.bottom - height, outer.w, height)
    canvas.paragraph(axes.x_name, below, TICK, faint, align="right")


def _draw_grid(canvas: Canvas, plot: Plot, x_ticks: Ticks, y_ticks: Ticks) -> None:
    theme = canvas.theme
    rect = plot.rect
    inner = rect.inset(6)  # a line nearer the edge would poke out at the round corners
    canvas.box(rect, theme.plot, 10)
    zero = mix(theme.grid, theme.axis, 0.7)
    for value, _ in x_ticks:
        x, _ = plot.place(value, plot.y.low)
        if inner.x < x < inner.right:
            canvas.rule((x, rect.y), (x, rect.bottom - 1), theme.grid if value else zero)
    for value, _ in y_ticks:
        _, y = plot.place(plot.x.low, value)
        if inner.y < y < inner.bottom:
            canvas.rule((rect.x, y), (rect.right - 1, y), theme.grid if value else zero)
    canvas.box(rect, theme.grid, 10, edge=1)


def _draw_x_ticks(canvas: Canvas, outer: Rect, plot: Plot, x_ticks: Ticks) -> None:
    taken = -math.inf
    for value, label in x_ticks:
        x, _ = plot.place(value, plot.y.low)
        width = measure(label, TICK)
        left = Range(outer.x, outer.right - width).clamp(x - width / 2)
        if left > taken + 2:
            at = (left, plot.rect.bottom + _TICK_ROW / 2 + 2)
            taken = canvas.text(label, at, TICK, canvas.theme.faint).right


def _draw_y_ticks(canvas: Canvas, plot: Plot, y_ticks: Ticks) -> None:
    rect = plot.rect
    room = Range(rect.y + 6, rect.bottom - 5)
    for value, label in y_ticks:
        _, y = plot.place(plot.x.low, value)
        canvas.text(label, (rect.x - 6, room.clamp(y)), TICK, canvas.theme.faint, align="right")
