"""A table of a model's weights, each alone and with the others held fixed."""

import math

from pygame import FRect

from game.maths.least_squares import Fit
from game.model.comparison import Comparison
from game.ui.canvas import Canvas
from game.ui.layout import REST, columns, rows
from game.ui.theme import BODY, HEADING, SMALL, SMALLEST


def draw_weights(
    canvas: Canvas, area: FRect, comparison: Comparison, fit: Fit, ridge: float
) -> None:
    theme, features = canvas.theme, comparison.features
    height = min(54, (area.h - 26) / (len(features) + 1))
    heading, *lines, last, words = rows(area, 26, *[height] * (len(features) + 1), REST, gap=0)

    def cells(row: FRect) -> list[FRect]:
        return columns(row, REST, 138, 162, 64)

    for cell, title in zip(cells(heading)[1:], ("alone", "in this model", "size"), strict=True):
        canvas.text(title, cell.midright, SMALL, theme.faint, align="right", bold=True)
    longest = max(comparison.largest_standardised, *map(abs, fit.standardised)) or math.inf
    for index, (feature, row) in enumerate(zip(features, lines, strict=True)):
        name, alone, together, bar = cells(row)
        canvas.rule(row.topleft, row.topright, theme.grid)
        if height >= 42:
            canvas.text(feature.label.name, (name.x, name.centery - 10), BODY, width=name.w)
            canvas.text(
                comparison.per(feature),
                (name.x, name.centery + 11),
                SMALLEST,
                theme.faint,
                width=name.w,
            )
        else:
            canvas.text(
                f"{feature.label.name}, {comparison.per(feature)}",
                name.midleft,
                SMALL,
                width=name.w + 10,
            )
        if (weight := comparison.alone[index]) is not None:
            canvas.text(
                comparison.amount(weight),
                alone.midright,
                BODY,
                theme.faint,
                align="right",
                width=alone.w,
            )
        amount = comparison.amount(fit.weights[index])
        canvas.text(
            amount,
            together.midright,
            BODY,
            theme.accent,
            align="right",
            bold=True,
            width=together.w,
        )
        length = fit.standardised[index] / longest * bar.w / 2
        canvas.fill(
            FRect(bar.centerx + min(0, length), bar.centery - 6, abs(length), 12), theme.accent
        )
        canvas.rule((bar.centerx, bar.centery - 10), (bar.centerx, bar.centery + 10), theme.axis)

    name, _, together, _ = cells(last)
    canvas.rule(last.topleft, last.topright, theme.grid)
    canvas.text("intercept", name.midleft, BODY, theme.faint)
    canvas.text(
        comparison.amount(fit.intercept),
        together.midright,
        BODY,
        theme.faint,
        align="right",
        width=together.w,
    )
    if words.h >= 44:
        canvas.paragraph(
            comparison.summary(fit, ridge), words.inflate(-20, 0), HEADING + 2, centred=True
        )
