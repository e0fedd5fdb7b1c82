"""Taking hold of things in the data's plot: the points, the line, and the line's two handles."""

import math
from dataclasses import replace
from enum import Enum, auto
from typing import Literal, NamedTuple

import numpy as np

from game.maths.floats import snap
from game.maths.line import Line
from game.maths.ruler import Spot
from game.model.lab.record import Lab
from game.ui.charts import scatter
from game.ui.kit.canvas import Canvas
from game.ui.kit.motion import UNIT
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position
from game.ui.lab.step import LabStep

HANDLES = (0.1, 0.9)  # how far across the plot they are
REACH = 16


class Tool(Enum):
    DRAG = auto()
    ADD = auto()
    REMOVE = auto()


class Grip(NamedTuple):
    kind: Literal["point", "handle", "line"]
    which: int = 0


class Editor:
    def __init__(self, step: LabStep) -> None:
        self.step = step
        self.tool = Tool.DRAG
        self.grip: Grip | None = None
        self.cursor = (0.5, 0.5)  # the keyboard's place, in fractions of the plot

    @property
    def lab(self) -> Lab:
        return self.step.lab

    @property
    def plot(self) -> Plot:
        return self.step.plot("points")

    def choose(self, tool: Tool) -> None:
        self.tool = tool
        self.grip = None

    def press(self, at: Position) -> None:
        plot = self.plot
        grip = self._grip_at(plot, at)
        lab = replace(self.lab, of_best=True)  # show the squares of the line that is about to move
        if self.tool is Tool.DRAG:
            self.grip = grip
            if grip:
                self.step.choose(of_best=grip.kind == "point")
        elif self.tool is Tool.ADD:
            self.step.take(lab.with_point_added(*_value(plot, at)))
        elif grip and len(lab.dataset.points) > 1:
            self.step.take(lab.with_point_removed(grip.which))

    def carry(self, at: Position) -> None:
        if self.grip is None:
            return
        plot = self.plot
        x, y = _value(plot, at)
        line = self.lab.spot.line
        if self.grip.kind == "point":
            self.step.take(self.lab.with_point_moved(self.grip.which, x, y))
            return
        slope = line.w1
        if self.grip.kind == "handle":  # the line swings around its other handle
            x = plot.x.at(HANDLES[self.grip.which])
            pivot = plot.x.at(HANDLES[1 - self.grip.which])
            slope = (y - line.predict(pivot)) / (x - pivot)
        moved = Spot.of(Line(y - slope * x, slope), self.lab.spot.ruler)
        self.step.choose(spot=self.lab.puzzle.board.including(moved).nearest(*moved.weights))

    def nudge(self, across: float, up: float) -> None:
        self.cursor = (UNIT.clamp(self.cursor[0] + across), UNIT.clamp(self.cursor[1] + up))
        self.carry(self._cursor_place(self.plot))

    def enter(self) -> None:
        """Enter picks up what is under the crosshair, and Enter again puts it down."""
        if self.grip:
            self.grip = None
        else:
            self.press(self._cursor_place(self.plot))

    def draw(self, canvas: Canvas, plot: Plot, with_cursor: bool) -> None:
        theme = canvas.theme
        points = self.lab.dataset.points
        line = self.lab.spot.line
        for which in (0, 1):
            at = self._handle_place(plot, which)
            x, y = plot.value(at)
            if line.w1:  # one that waits at the edge is tied to its line
                tie = np.array([x, plot.x.clamp((y - line.w0) / line.w1)])
                plot.path(canvas, tie, np.array([y, y]), theme.accent, 1, 3)
            canvas.marker(at, 8, theme.accent, "diamond", theme.plot, 2)
        if self.grip and self.grip.kind == "point":
            at = plot.place(points.x[self.grip.which], points.y[self.grip.which])
            canvas.marker(at, 8, theme.warm, edge=theme.text)
        if with_cursor:
            canvas.crosshair(self._cursor_place(plot), theme.warm)

    def _cursor_place(self, plot: Plot) -> Position:
        return plot.place(plot.x.at(self.cursor[0]), plot.y.at(self.cursor[1]))

    def _handle_place(self, plot: Plot, which: int) -> Position:
        """A handle waits at the edge when its end of the line is out of view."""
        x = plot.x.at(HANDLES[which])
        return plot.place(x, plot.y.padded(-0.03).clamp(self.lab.spot.line.predict(x)))

    def _grip_at(self, plot: Plot, at: Position) -> Grip | None:
        """The nearest thing in reach. In a crowd, handles come first and the line last."""
        points = self.lab.dataset.points
        distance, index = scatter.nearest(plot, points, at)
        near = [(distance, Grip("point", index))]
        if self.tool is Tool.DRAG:
            for which in (0, 1):
                near.append(
                    (math.dist(self._handle_place(plot, which), at) - 8, Grip("handle", which))
                )
            x = plot.value(at)[0]
            near.append(
                (math.dist(plot.place(x, self.lab.spot.line.predict(x)), at) + 6, Grip("line"))
            )
        distance, grip = min(near)
        return grip if distance < REACH else None


def _value(plot: Plot, at: Position) -> tuple[float, float]:
    """Rounded, so that points can be lined up exactly."""
    x, y = plot.value(at)
    return snap(plot.x.clamp(x), plot.x.span / 100), snap(plot.y.clamp(y), plot.y.span / 200)
