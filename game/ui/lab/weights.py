"""A table of a model's weights, each alone and with the others held fixed."""

import math
from functools import partial

from game.maths.least_squares import Fit
from game.model.data.features import Feature
from game.model.lab.held_fixed import HeldFixed
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Row, Space
from game.ui.kit.labels import Note, Text
from game.ui.kit.part import Part
from game.ui.kit.pictures import Picture
from game.ui.kit.rect import Rect
from game.ui.kit.table import Table, TableRow
from game.ui.kit.theme import SMALL, TICK, Theme
from game.words.language import tr
from game.words.meaning import per, signed_amount


def _brief(feature: Feature) -> str:
    """A long heading must not bury a kind's own name."""
    column, _, kind = feature.label.name.rpartition(": ")
    return kind if feature.against and len(column) > 16 else feature.label.name


def weights_table(theme: Theme, model: HeldFixed, fit: Fit, with_bars: bool) -> Table:
    dataset = model.dataset
    longest = max(model.largest_standardised, *map(abs, fit.standardised)) or math.inf
    titles = (tr("alone"), tr("in this model"), tr("size"))
    rows: list[list[Part]] = [[Space(), *(Note(title, TICK, align="right") for title in titles)]]
    for index, feature in enumerate(model.features):
        name = Row(Text(_brief(feature), SMALL), Note(per(dataset, feature), TICK), gap=6)
        weight = model.alone[index]
        alone = Note("" if weight is None else signed_amount(dataset, weight), align="right")
        amount = signed_amount(dataset, fit.weights[index])
        together = Text(amount, SMALL, theme.accent, bold=True, align="right")
        share = fit.standardised[index] / longest
        about = tr("{share} of the largest", share=f"{abs(share):.0%}")
        bar = Picture(partial(_draw_bar, share=share), about=about, least=(56, 20))
        rows.append([name, alone, together, bar])
    intercept = Note(signed_amount(dataset, fit.intercept), align="right")
    rows.append([Note(tr("intercept")), Space(), intercept, Space()])
    shown = 4 if with_bars else 3
    table = [TableRow(*row[:shown], is_heading=row is rows[0]) for row in rows]
    return Table(tr("The weights"), table, (1, 0, 0, 0)[:shown], across=10, down=3)


def _draw_bar(canvas: Canvas, rect: Rect, share: float) -> None:
    x, y = rect.centre
    length = share * rect.w / 2
    canvas.fill(Rect(x + min(0, length), y - 6, abs(length), 12), canvas.theme.accent)
    canvas.rule((x, y - 10), (x, y + 10), canvas.theme.axis)
