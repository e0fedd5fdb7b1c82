"""Formulas as on a blackboard, with stacked fractions and bracketed matrices."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Row
from game.ui.kit.labels import Text
from game.ui.kit.part import Look, Part, Widths
from game.ui.kit.text import line_height, measure
from game.ui.kit.theme import TICK, Colour, Theme
from game.words.language import tr
from game.words.numbers import listed

RAISED_T = "ᵀ"  # the font has no such letter


class Over(NamedTuple):
    top: str
    bottom: str


class Matrix(NamedTuple):
    top: Sequence[str]
    bottom: Sequence[str]


class Answer(NamedTuple):
    text: str


Piece = str | Over | Matrix | Answer


class Formula(Row):
    """It breaks between its pieces where it is too long for one line."""

    role = "math"

    def __init__(self, theme: Theme, pieces: Sequence[Piece], size: int, ink: Colour) -> None:
        parts: list[Part] = []
        for piece in pieces:
            if isinstance(piece, Over):
                parts.append(_Fraction(piece, size, ink))
            elif isinstance(piece, Matrix):
                parts.append(_Brackets(piece, size, ink))
            elif isinstance(piece, Answer):
                parts.append(_Symbols(piece.text, size, theme.accent, bold=True))
            else:
                parts.append(_Symbols(piece, size, ink))
        super().__init__(*parts)

    def spoken(self) -> str:
        return " ".join(part.spoken() for part in self.parts)


class _Symbols(Text):
    def widths(self) -> Widths:
        if RAISED_T not in self.text:
            return super().widths()
        width = measure(self.text.replace(RAISED_T, "T"), self.size, self.bold)
        return Widths(width, width)

    def height(self, width: float) -> float:
        return line_height(self.size) if RAISED_T in self.text else super().height(width)

    def draw(self, canvas: Canvas, look: Look) -> None:
        if RAISED_T not in self.text:
            super().draw(canvas, look)
            return
        x, y = self.rect.mid_left
        for index, run in enumerate(self.text.split(RAISED_T)):
            if index:
                x = canvas.text("T", (x, y - 0.35 * self.size), TICK, self.ink).right
            x = canvas.text(run, (x, y), self.size, self.ink, bold=self.bold).right


class _Fraction(Part):
    def __init__(self, over: Over, size: int, ink: Colour) -> None:
        self.over = over
        self.size = size
        self.ink = ink

    def widths(self) -> Widths:
        width = max(measure(text, self.size) for text in self.over) + 6
        return Widths(width, width)

    def height(self, width: float) -> float:
        return 2.6 * self.size

    def draw(self, canvas: Canvas, look: Look) -> None:
        x, y = self.rect.centre
        away = 0.72 * self.size
        canvas.rule(self.rect.mid_left, self.rect.mid_right, self.ink, 1.5)
        canvas.text(self.over.top, (x, y - away), self.size, self.ink, align="centre")
        canvas.text(self.over.bottom, (x, y + away), self.size, self.ink, align="centre")

    def spoken(self) -> str:
        return tr("({top} over {bottom})", top=self.over.top, bottom=self.over.bottom)


class _Brackets(Part):
    def __init__(self, matrix: Matrix, size: int, ink: Colour) -> None:
        self.matrix = matrix
        self.size = size
        self.ink = ink
        self.columns = []
        for top, bottom in zip(*matrix, strict=True):
            self.columns.append(max(measure(top, size), measure(bottom, size)) + 0.9 * size)

    def widths(self) -> Widths:
        return Widths(sum(self.columns), sum(self.columns))

    def height(self, width: float) -> float:
        return 2.7 * self.size

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect = self.rect
        away = 0.65 * self.size
        x = rect.x
        for width, top, bottom in zip(self.columns, *self.matrix, strict=True):
            middle = x + width / 2
            canvas.text(top, (middle, rect.mid_y - away), self.size, self.ink, align="centre")
            canvas.text(bottom, (middle, rect.mid_y + away), self.size, self.ink, align="centre")
            x += width
        for edge, inner in ((rect.x, rect.x + 6), (x, x - 6)):
            canvas.rule((edge, rect.y), (edge, rect.bottom), self.ink, 1.5)
            canvas.rule((edge, rect.y), (inner, rect.y), self.ink, 1.5)
            canvas.rule((edge, rect.bottom), (inner, rect.bottom), self.ink, 1.5)

    def spoken(self) -> str:
        top = listed(self.matrix.top)
        bottom = listed(self.matrix.bottom)
        return tr("(a matrix with {top} above {bottom})", top=top, bottom=bottom)
