"""Formulas as on a blackboard, with stacked fractions and bracketed matrices."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit.canvas import Canvas
from game.ui.kit.rect import Position
from game.ui.kit.text import measure
from game.ui.kit.theme import SMALLEST, Colour


class Over(NamedTuple):
    top: str
    bottom: str


class Matrix(NamedTuple):
    top: Sequence[str]
    bottom: Sequence[str]


class Answer(NamedTuple):
    text: str


Part = str | Over | Matrix | Answer
_SPACE = 0.5  # between parts, in units of the type size


def _column_widths(matrix: Matrix) -> list[float]:
    return [max(measure(a, 1), measure(b, 1)) + 0.9 for a, b in zip(*matrix, strict=True)]


def _width(part: Part) -> float:
    if isinstance(part, Over):
        return max(measure(text, 1) for text in part) + 0.3
    if isinstance(part, Matrix):
        return sum(_column_widths(part))
    return measure(part.text, 1, True) if isinstance(part, Answer) else measure(part, 1)


def size_to_fit(parts: Sequence[Part], width: float) -> float:
    return max(SMALLEST, width / sum(_width(part) + _SPACE for part in parts))


def draw_formula(
    canvas: Canvas, parts: Sequence[Part], at: Position, size: float, ink: Colour
) -> None:
    x, y = at
    for part in parts:
        width = _width(part) * size
        if isinstance(part, Over):
            canvas.rule((x, y), (x + width, y), ink, 1.5)
            for text, side in zip(part, (-1, 1), strict=True):
                canvas.text(
                    text, (x + width / 2, y + side * size * 0.75), size, ink, align="centre"
                )
        elif isinstance(part, Matrix):
            _draw_matrix(canvas, part, (x, y), size, ink)
        elif isinstance(part, Answer):
            canvas.text(
                part.text, (x + width / 2, y), size, canvas.theme.accent, align="centre", bold=True
            )
        else:
            canvas.text(part, (x + width / 2, y), size, ink, align="centre")
        x += width + _SPACE * size


def _draw_matrix(canvas: Canvas, matrix: Matrix, at: Position, size: float, ink: Colour) -> None:
    (left, y), half = at, size * 1.4
    x = left
    for width, *cells in zip(_column_widths(matrix), *matrix, strict=True):
        for text, side in zip(cells, (-1, 1), strict=True):
            canvas.text(
                text, (x + width * size / 2, y + side * size * 0.68), size, ink, align="centre"
            )
        x += width * size
    for edge, inner in ((left, left + 6), (x, x - 6)):
        canvas.rule((edge, y - half), (edge, y + half), ink, 1.5)
        for level in (y - half, y + half):
            canvas.rule((min(edge, inner), level), (max(edge, inner), level), ink, 1.5)
