"""Tables of weights: a model's, and the slope that holding each column fixed would give."""

import math
from collections.abc import Sequence
from functools import partial

from game.maths.least_squares import Fit
from game.model.data.features import Feature
from game.model.lab.held_fixed import HeldFixed, Preview
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Row, Space
from game.ui.kit.labels import Note, Text
from game.ui.kit.part import Part
from game.ui.kit.pictures import Picture
from game.ui.kit.rect import Rect
from game.ui.kit.table import Table, TableRow
from game.ui.kit.theme import SMALL, TICK, Theme
from game.words.language import tr, worded
from game.words.meaning import per, signed_amount
from game.words.numbers import as_a_percentage, n_points


def _brief(feature: Feature) -> str:
    """A long heading must not bury a kind's own name."""
    name = worded(feature.label.name)
    kind = worded(feature.kind)
    return kind if kind and len(name) - len(kind) > 18 else name


def weights_table(
    theme: Theme, model: HeldFixed, fit: Fit, is_shrunk: bool, with_bars: bool
) -> Table:
    dataset = model.dataset
    longest = max(model.largest_standardised, *map(abs, fit.standardised)) or math.inf
    titles = (tr("alone"), tr("in this model"), tr("strength"))
    rows: list[list[Part]] = [[Space(), *(Note(title, TICK, align="right") for title in titles)]]
    for index, feature in enumerate(model.features):
        name = Row(Text(_brief(feature), SMALL), Note(per(dataset, feature), TICK), gap=6)
        weight = model.alone[index]
        alone = Note("" if weight is None else signed_amount(dataset, weight), align="right")
        amount = signed_amount(dataset, fit.weights[index])
        together = Text(amount, SMALL, theme.accent, bold=True, align="right")
        rows.append([name, alone, together, _bar(fit.standardised[index] / longest)])
    intercept = Note(signed_amount(dataset, fit.intercept), align="right")
    rows.append([Note(tr("intercept")), Space(), intercept, Space()])
    shown = [0, 1, 2, 3] if with_bars else [0, 1, 2]
    if not (model.columns or is_shrunk):  # it is still alone, so the two weights are one
        shown.remove(1)
    table = [TableRow(*(row[i] for i in shown), is_heading=row is rows[0]) for row in rows]
    shares = [1 if column == 0 else 0 for column in shown]  # the names take the spare width
    return Table(tr("The weights"), table, shares, across=10, down=3)


def previews_table(theme: Theme, model: HeldFixed, fit: Fit, others: Sequence[Preview]) -> Table:
    """The slope on x with nothing held fixed, and then with each of the others, on one scale."""
    dataset = model.dataset
    alone = Preview(tr("nothing"), float(fit.weights[0]), len(model.points), [])
    longest = max(abs(one.slope or 0) for one in (alone, *others)) or math.inf
    unit = Note(per(dataset, model.features[0]), TICK, align="right")
    rows = [TableRow(Note(tr("held fixed"), TICK), unit, Space(), is_heading=True)]
    for one in (alone, *others):
        fewer = Note(n_points(one.n), TICK) if one.n < alone.n else None
        name = Row(Text(worded(one.name), SMALL, bold=one is alone), fewer, gap=6)
        if one.slope is None:
            rows.append(TableRow(name, Note(tr("no answer"), align="right"), Space()))
            continue
        amount = signed_amount(dataset, one.slope)
        slope = Text(amount, SMALL, theme.accent, bold=True, align="right")
        rows.append(TableRow(name, slope, _bar(one.slope / longest)))
    return Table(tr("The slopes"), rows, (1, 0, 1), across=10, down=6)


def _bar(share: float) -> Picture:
    about = tr("{share} of the largest", share=as_a_percentage(abs(share)))
    return Picture(partial(_draw_bar, share=share), about=about, least=(56, 20))


def _draw_bar(canvas: Canvas, rect: Rect, share: float) -> None:
    x, y = rect.centre
    length = share * rect.w / 2
    canvas.fill(Rect(x + min(0, length), y - 6, abs(length), 12), canvas.theme.accent)
    canvas.rule((x, y - 10), (x, y + 10), canvas.theme.axis)
