"""Taking hold of things in the data's plot: the points, the line, and the line's two handles."""

import math
from dataclasses import replace
from enum import Enum, auto
from typing import Literal, NamedTuple

from game.maths.floats import Range, snap
from game.maths.line import Line
from game.maths.ruler import Spot
from game.model.lab.record import Lab
from game.ui.charts import scatter
from game.ui.kit.canvas import Canvas
from game.ui.kit.motion import UNIT
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position
from game.ui.lab.step import LabStep

HANDLES = (0.1, 0.9)  # how far across the plot they are, while the line is in view there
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
        self.held_handles: list[float] = []  # their x, which stays put during a drag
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
            self.held_handles = self._handle_xs(plot)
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
            x = self.held_handles[self.grip.which]
            pivot = self.held_handles[1 - self.grip.which]
            if x != pivot:  # on a line that is all but upright, the two can meet
                slope = (y - line.predict(pivot)) / (x - pivot)
        moved = Spot.of(Line(y - slope * x, slope), self.lab.spot.ruler)
        self.step.choose(spot=self.lab.board.including(moved).nearest(*moved.weights))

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
        for at in self._handle_places(plot):
            if plot.rect.inset(-2).holds(at):
                canvas.marker(at, 8, theme.accent, "diamond", theme.plot, 2)
        if self.grip and self.grip.kind == "point":
            at = plot.place(points.x[self.grip.which], points.y[self.grip.which])
            canvas.marker(at, 8, theme.warm, edge=theme.text)
        if with_cursor:
            canvas.crosshair(self._cursor_place(plot), theme.warm)

    def _cursor_place(self, plot: Plot) -> Position:
        return plot.place(plot.x.at(self.cursor[0]), plot.y.at(self.cursor[1]))

    def _handle_xs(self, plot: Plot) -> list[float]:
        """Where an end of the line is out of view, its handle moves in along the line."""
        if self.grip and self.grip.kind == "handle":
            return self.held_handles
        line = self.lab.spot.line
        xs = [plot.x.at(across) for across in HANDLES]
        if not line.w1:
            return xs
        crossings = [(y - line.w0) / line.w1 for y in plot.y.padded(-0.04)]
        in_view = Range(min(crossings), max(crossings))
        return [in_view.clamp(x) for x in xs]

    def _handle_places(self, plot: Plot) -> list[Position]:
        line = self.lab.spot.line
        return [plot.place(x, line.predict(x)) for x in self._handle_xs(plot)]

    def _grip_at(self, plot: Plot, at: Position) -> Grip | None:
        """The nearest thing in reach. In a crowd, handles come first and the line last."""
        points = self.lab.dataset.points
        distance, index = scatter.nearest(plot, points, at)
        near = [(distance, Grip("point", index))]
        if self.tool is Tool.DRAG:
            for which, handle in enumerate(self._handle_places(plot)):
                near.append((math.dist(handle, at) - 8, Grip("handle", which)))
            x, _ = plot.value(at)
            on_line = plot.place(x, self.lab.spot.line.predict(x))
            near.append((math.dist(on_line, at) + 6, Grip("line")))
        distance, grip = min(near)
        return grip if distance < REACH else None


def _value(plot: Plot, at: Position) -> tuple[float, float]:
    """Rounded, so that points can be lined up exactly."""
    x, y = plot.value(at)
    return snap(plot.x.clamp(x), plot.x.span / 100), snap(plot.y.clamp(y), plot.y.span / 200)
