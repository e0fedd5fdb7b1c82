"""The data of the lab's last step, split into its groups, with the model's line in each."""

from functools import partial

from game.maths.least_squares import Fit
from game.model.lab.held_fixed import HeldFixed
from game.ui.charts import scatter
from game.ui.charts.titled import titled
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Row
from game.ui.kit.labels import Text
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart
from game.ui.kit.plot import Plot
from game.ui.kit.theme import SERIES_ICONS, SERIES_SHAPES, TICK, Theme
from game.words.language import tr

ALONE_DASH = 7
_ICONS = (*SERIES_ICONS, "○", "△", "□", "◇")  # the shapes come round again, hollow


def groups_view(theme: Theme, model: HeldFixed, fit: Fit | None) -> Part:
    dataset = model.dataset
    caption = ""
    if fit and model.groups:
        caption = tr("Dashed: x alone. Solid: this model, for each group of two or more.")
    elif fit and model.columns:
        caption = tr("Dashed: x alone. Solid: this model, with the rest at their averages.")
    note = scatter.points_note(dataset.points)
    if model.groups:
        note = tr("by {column}", column=model.grouped_by)
    key = [
        Text(group.name, TICK, theme.series[index], icon=_ICONS[index])
        for index, group in enumerate(model.groups)
    ]
    axes = scatter.axes_for(dataset, *scatter.frame(dataset.points))
    chart = Chart(axes, partial(_draw, model=model, fit=fit), about=scatter.about(dataset))
    return titled(tr("The data"), chart, Row(*key) if key else None, note=note, caption=caption)


def _draw(canvas: Canvas, plot: Plot, model: HeldFixed, fit: Fit | None) -> None:
    theme = canvas.theme
    points = model.dataset.points
    for index, group in enumerate(model.groups):
        shape = SERIES_SHAPES[index % 4]
        colour = theme.series[index]
        scatter.draw_points(canvas, plot, group.points, colour, shape, index > 3, len(points))
    if not model.groups:
        scatter.draw_points(canvas, plot, points)
    if fit is None:
        return
    for index, group in enumerate(model.groups):
        over, _ = scatter.extent(group.points)
        if over.span:  # one point has no line of its own
            line = model.line_within(fit, group.rows)
            plot.line(canvas, line, theme.series[index], 3, over=over.padded(0.1))
    if not model.groups:
        plot.line(canvas, model.line_within(fit, slice(None)), theme.accent)
    if model.columns and model.line_alone:
        plot.line(canvas, model.line_alone, theme.text, 2.5, ALONE_DASH)
