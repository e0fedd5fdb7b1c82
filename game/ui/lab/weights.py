"""A table of a model's weights, each alone and with the others held fixed."""

import math

from game.maths.least_squares import Fit
from game.model.data.features import Feature
from game.model.lab.held_fixed import HeldFixed
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, HEADING, SMALL, SMALLEST
from game.words.meaning import per, signed_amount, what_holding_did


def _brief(feature: Feature) -> str:
    """A long heading must not push a kind's own name out of view."""
    column, _, kind = feature.label.name.rpartition(": ")
    return kind if feature.against and len(column) > 16 else feature.label.name


def draw_weights(canvas: Canvas, area: Rect, model: HeldFixed, fit: Fit, ridge: float) -> None:
    theme, features = canvas.theme, model.features
    height = min(54, (area.h - 26) / (len(features) + 1))
    heading, *lines, last, words = rows(area, 26, *[height] * (len(features) + 1), REST, gap=0)

    def cells(row: Rect) -> list[Rect]:
        return columns(row, REST, 118, 140, 56)

    for cell, title in zip(cells(heading)[1:], ("alone", "in this model", "size"), strict=True):
        canvas.text(title, cell.mid_right, SMALL, theme.faint, align="right", bold=True)
    longest = max(model.largest_standardised, *map(abs, fit.standardised)) or math.inf
    for index, (feature, row) in enumerate(zip(features, lines, strict=True)):
        name, alone, together, bar = cells(row)
        canvas.rule((row.x, row.y), (row.right, row.y), theme.grid)
        if height >= 42:
            canvas.text(_brief(feature), (name.x, name.mid_y - 10), BODY, width=name.w)
            canvas.text(
                per(model.dataset, feature),
                (name.x, name.mid_y + 11),
                SMALLEST,
                theme.faint,
                width=name.w,
            )
        else:
            canvas.text(
                f"{_brief(feature)}, {per(model.dataset, feature, briefly=True)}",
                name.mid_left,
                SMALL,
                width=name.w + 10,
            )
        if (weight := model.alone[index]) is not None:
            canvas.text(
                signed_amount(model.dataset, weight),
                alone.mid_right,
                BODY,
                theme.faint,
                align="right",
                width=alone.w,
            )
        amount = signed_amount(model.dataset, fit.weights[index])
        canvas.text(
            amount,
            together.mid_right,
            BODY,
            theme.accent,
            align="right",
            bold=True,
            width=together.w,
        )
        length = fit.standardised[index] / longest * bar.w / 2
        canvas.fill(Rect(bar.mid_x + min(0, length), bar.mid_y - 6, abs(length), 12), theme.accent)
        canvas.rule((bar.mid_x, bar.mid_y - 10), (bar.mid_x, bar.mid_y + 10), theme.axis)

    name, _, together, _ = cells(last)
    canvas.rule((last.x, last.y), (last.right, last.y), theme.grid)
    canvas.text("intercept", name.mid_left, BODY, theme.faint)
    canvas.text(
        signed_amount(model.dataset, fit.intercept),
        together.mid_right,
        BODY,
        theme.faint,
        align="right",
        width=together.w,
    )
    if words.h >= 44:
        canvas.paragraph(
            what_holding_did(model, fit, ridge), words.inset(10, 0), HEADING + 1, centred=True
        )
