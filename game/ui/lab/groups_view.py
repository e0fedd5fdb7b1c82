"""The data of the lab's last step, split into its groups, with the model's line in each."""

from collections.abc import Callable, Sequence
from functools import partial

from game.maths.landscape import Landscape
from game.maths.least_squares import Fit
from game.maths.line import Points
from game.model.lab.held_fixed import Group, HeldFixed, Preview
from game.ui.charts import scatter
from game.ui.charts.titled import titled
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Row
from game.ui.kit.labels import Text
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart
from game.ui.kit.plot import Plot
from game.ui.kit.theme import SERIES_ICONS, SERIES_SHAPES, TICK, Theme
from game.words.caching import cache_by_wording
from game.words.equations import ordinary_equation
from game.words.language import tr, worded

ALONE_DASH = 7
HEIGHT = 230  # the least for its plot
_ICONS = (*SERIES_ICONS, "○", "△", "□", "◇")  # the shapes come round again, hollow


def groups_view(
    theme: Theme, model: HeldFixed, fit: Fit | None, is_shrunk: bool, height: float = HEIGHT
) -> Part:
    """x's own line, and the model's where that is another."""
    caption = ""
    if fit and model.groups:
        caption = tr("Dashed: x alone. Solid: this model, for each group of two or more.")
    elif fit and model.columns:
        caption = tr("Dashed: x alone. Solid: this model, for cases that are average in the rest.")
    elif fit and is_shrunk:
        caption = tr("Dashed: x alone. Solid: with ridge.")
    else:
        fit = None  # it is the same line
    paint = partial(_draw, model=model, groups=model.groups, fit=fit)
    return _card(theme, model, model.groups, model.grouped_by, paint, caption, height)


def first_view(theme: Theme, model: HeldFixed, previews: Sequence[Preview]) -> Part:
    """Before any tick, the points show the kinds that would move the slope most."""
    alone = model.alone[0] or 0.0
    with_kinds = [one for one in previews if one.groups and one.n == len(model.points)]
    if not with_kinds:
        return groups_view(theme, model, None, is_shrunk=False)
    most = max(with_kinds, key=lambda one: abs((one.slope or 0.0) - alone))
    paint = partial(_draw, model=model, groups=most.groups, fit=None)
    caption = tr("The line takes no notice of {column} until you tick it.", column=most.name)
    return _card(theme, model, most.groups, most.name, paint, caption, HEIGHT)


def _card(
    theme: Theme,
    model: HeldFixed,
    groups: Sequence[Group],
    grouped_by: str,
    paint: Callable[[Canvas, Plot], object],
    caption: str,
    height: float,
) -> Part:
    dataset = model.dataset
    title = tr("The data")
    if model.line_alone:
        title = tr("x alone: {line}", line=_equation(model.points))
    note = tr("by {column}", column=grouped_by) if groups else ""
    if not groups:
        caption = f"{caption} {scatter.points_note(dataset.points)}".strip()
    key = [
        Text(worded(group.name), TICK, theme.series[index], icon=_ICONS[index])
        for index, group in enumerate(groups)
    ]
    axes = scatter.axes_for(dataset, *scatter.frame(dataset.points))
    chart = Chart(axes, paint, about=scatter.about(dataset), least=(240, height))
    return titled(title, chart, Row(*key) if key else None, note=note, caption=caption)


@cache_by_wording(keep=1)  # it takes several passes over the points
def _equation(points: Points) -> str:
    bowl = Landscape.of(points)
    return ordinary_equation(bowl.best, bowl)


def _draw(
    canvas: Canvas, plot: Plot, model: HeldFixed, groups: Sequence[Group], fit: Fit | None
) -> None:
    theme = canvas.theme
    points = model.dataset.points
    for index, group in enumerate(groups):
        shape = SERIES_SHAPES[index % 4]
        colour = theme.series[index]
        scatter.draw_points(canvas, plot, group.points, colour, shape, index > 3, len(points))
    if not groups:
        scatter.draw_points(canvas, plot, points)
    if fit:
        _draw_model(canvas, plot, model, fit)
    if model.line_alone:
        plot.line(canvas, model.line_alone, theme.text, 2.5, ALONE_DASH)


def _draw_model(canvas: Canvas, plot: Plot, model: HeldFixed, fit: Fit) -> None:
    theme = canvas.theme
    for index, group in enumerate(model.groups):
        over, _ = scatter.extent(group.points)
        if over.span:  # one point has no line of its own
            line = model.line_within(fit, group.rows)
            plot.line(canvas, line, theme.series[index], 3, over=over.padded(0.1))
    if not model.groups:
        plot.line(canvas, model.line_within(fit, slice(None)), theme.accent)
