"""Choosing an x and a degree, and what is predicted there. predict.py shows it."""

import math

import numpy as np

from game.maths.careful import NoSingleAnswer
from game.maths.floats import Range, drop_residue, exponent, snap
from game.maths.landscape import Landscape
from game.maths.least_squares import MOST_DEGREE
from game.model.lab.bends import Bend, Bends, next_split, split_and_bend
from game.ui.charts import scatter
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position
from game.ui.lab.step import LabStep
from game.ui.places import InLab
from game.ui.session import Session
from game.words.numbers import (
    typed_amount,
)

DEGREES = Range(1, MOST_DEGREE)
FAR = 4.2  # the slider reaches sinh(4.2) = 33 half-widths of the data from its middle


class Predicting(LabStep):
    def __init__(self, session: Session, place: InLab) -> None:
        super().__init__(session, place)
        self.points = self.lab.dataset.points
        try:
            self.bowl = Landscape.of(self.points)
        except NoSingleAnswer as why:
            self.why_no_answer = why
            return
        self.covered, _ = scatter.extent(self.points)
        self.held_plot: Plot | None = None  # a drag keeps the scale that it began with
        self.refresh()

    def refresh(self) -> None:
        self.typed: str | None = None  # until x is chosen in another way
        self.understood = True

    @property
    def x(self) -> float:
        if self.lab.x is None:
            return snap(self.covered.at(0.7), self.covered.span / 50)
        far = 1e6 * self.covered.reach
        return Range(-far, far).clamp(self.lab.x)

    @property
    def bends(self) -> Bends:
        return split_and_bend(self.points, self.lab.split)

    @property
    def bend(self) -> Bend | None:
        return self.bends.by_degree.get(self.lab.degree) if self.lab.bending else None

    @property
    def can_predict(self) -> bool:
        return self.understood and (self.bend is not None or not self.lab.bending)

    @property
    def prediction(self) -> float:
        if self.bend:
            return float(self.bend.curve.predict(np.array([self.x]))[0])
        return self.on_the_line

    @property
    def on_the_line(self) -> float:
        return drop_residue(self.bowl.best.line.predict(self.x), abs(self.bowl.best.w0))

    @property
    def digits(self) -> int:
        return 3 + exponent(max(1.0, abs(self.bowl.y_mean) / (self.bowl.y_spread or math.inf)))

    # Changing them

    def split_again(self) -> None:
        self.choose(split=next_split(self.points, self.lab.split))

    def move_to(self, x: float) -> None:
        covered = self.covered
        x = covered.padded(1000).clamp(x)
        self.choose(x=snap(x, max(covered.span / 50, abs(x - covered.at(0.5)) / 15)))
        self.refresh()

    def retype(self, text: str) -> None:
        value = typed_amount(text, self.covered)
        self.typed = text
        self.understood = abs(value) <= 1e6 * self.covered.reach
        if self.understood:
            self.choose(x=value)

    def slide_x(self, fraction: float) -> None:
        self.move_to(self.covered.at((math.sinh((2 * fraction - 1) * FAR) + 1) / 2))

    def set_degree(self, fraction: float) -> None:
        self.choose(degree=round(DEGREES.at(fraction)))

    def set_mode(self, bending: bool) -> None:
        self.choose(bending=bending)

    def grab(self, at: Position) -> None:
        self.held_plot = self.plot("plot")
        self.drag_x(at)

    def drag_x(self, at: Position) -> None:
        if self.held_plot:
            x, _ = self.held_plot.value(at)
            self.move_to(x)

    def nudge(self, across: float, up: float) -> None:
        step = max(
            abs(across + up) * self.plot("plot").x.span,
            self.covered.span / 50,
            abs(self.x - self.covered.at(0.5)) / 15,
        )
        self.move_to(self.x + math.copysign(step, across + up))
