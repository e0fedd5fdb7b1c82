"""Lab step 1: drag the dot, the line or the data, and watch the others follow."""

import math
from functools import partial

import numpy as np
from pygame import FRect

from game.maths.floats import Range, round_to_digits, snap
from game.maths.landscape import Landscape
from game.maths.line import Line, NoSingleAnswer, mse
from game.model.board import Board
from game.model.text import count, digits_to_differ, exact, number
from game.ui.canvas import Canvas, Position
from game.ui.lab_scene import LabScene
from game.ui.layout import REST, columns, inset, rows
from game.ui.plot import Plot
from game.ui.session import Session
from game.ui.theme import BODY, BUTTON, HEADING, PAD
from game.ui.views import landscape, scatter
from game.ui.views.card import card_body, draw_caption, draw_card, draw_key, draw_message
from game.ui.views.results import OPTIMUM_DASH
from game.ui.widgets import UNIT, Button, Control, Pad, Slider, choices

TOOLS = {
    "Drag": "Drag the dot, the line, one of its two handles, or any point.",
    "Add a point": "Click in the data to add a point. Try one far from the rest.",
    "Remove a point": "Click a point to remove it.",
}
HANDLES = (0.1, 0.9)  # how far across the data's plot the line's handles are
REACH = 16
MOST_POINTS = 1000

Grip = tuple[str, int]  # ("point", its index), ("handle", 0 or 1) or ("line", 0)


class Screen(LabScene):
    home = "explore"
    first_focus = "landscape"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.tool = "Drag"
        self.grip: Grip | None = None
        self.cursor = (0.5, 0.5)  # the keyboard's place in the data's plot
        self.framed = self.lab.dataset.points  # the view holds still while points are dragged

    @property
    def bowl(self) -> Landscape | NoSingleAnswer:
        try:
            return self.lab.puzzle.landscape
        except NoSingleAnswer as why:
            return why

    @property
    def board(self) -> Board:
        board, bowl = self.lab.puzzle.board, self.bowl
        return board.including(bowl.best) if isinstance(bowl, Landscape) else board

    @property
    def ordinary_line(self) -> Line:
        return self.lab.puzzle.ruler.to_ordinary(self.lab.line)

    def layout(self) -> tuple[list[FRect], Plot, Plot, FRect, FRect]:
        views, scores, tools = rows(self.body, REST, 50, BUTTON + 6)
        cards = columns(views, REST, REST)
        board = landscape.board_plot(card_body(cards[0], 1), self.board.including(self.lab.line))
        return (
            cards,
            board,
            scatter.data_plot(card_body(cards[1], 1), self.framed, 0.35),
            scores,
            tools,
        )

    def step_controls(self) -> list[Control]:
        _, board, data, _, row = self.layout()
        tools, reset, _, noise, size = columns(row, 440, 100, 10, REST, REST)
        move_dot = partial(self.move_dot, board)
        controls: list[Control] = [
            Pad(
                "landscape",
                board.rect,
                move_dot,
                move_dot,
                self.nudge_dot,
                enabled=isinstance(self.bowl, Landscape),
                repeats=True,
            ),
            Pad(
                "data",
                data.rect,
                partial(self.use_tool, data),
                partial(self.carry, data),
                partial(self.nudge_cursor, data),
                partial(self.use_cursor, data),
                repeats=self.tool == "Drag",
            ),
            *choices(
                inset(tools, 0, 3), list(TOOLS), list(TOOLS).index(self.tool), self.choose_tool
            ),
            Button("Reset", inset(reset, 0, 3), self.reset),
        ]
        if self.lab.original.made_from is not None:
            lab, most = self.lab, max(MOST_POINTS, self.lab.match.settings.points)
            loudest = max(2 * lab.match.settings.noise, lab.original.board.w0.span)
            controls += [
                Slider(
                    "Noise",
                    noise,
                    f"Noise {exact(lab.noise)}",
                    lab.noise / loudest,
                    lambda f: self.regenerate(snap(f * loudest, loudest / 60), lab.size),
                ),
                Slider(
                    "Points",
                    size,
                    count(lab.size, "point"),
                    math.log(lab.size / 2, most / 2),
                    lambda f: self.regenerate(
                        lab.noise, int(round_to_digits(round(2 * (most / 2) ** f), 2))
                    ),
                    step=max(0.04, math.log(1 + 1 / lab.size, most / 2)),
                ),
            ]
        return controls

    def choose_tool(self, index: int) -> None:
        self.tool, self.grip = list(TOOLS)[index], None

    def reset(self) -> None:
        self.lab.reset()
        self.framed, self.grip = self.lab.dataset.points, None

    def regenerate(self, noise: float, size: int) -> None:
        self.lab.regenerate(noise, size)
        self.framed, self.grip = self.lab.dataset.points, None

    def move_dot(self, plot: Plot, at: Position) -> None:
        self.lab.line = self.board.nearest(Line(*plot.value(at)))

    def nudge_dot(self, across: float, up: float) -> None:
        self.lab.line = landscape.nudged(self.board, self.lab.line, across, up)

    def _value(self, plot: Plot, at: Position) -> tuple[float, float]:
        x, y = plot.value(at)
        return snap(plot.x.clamp(x), plot.x.span / 100), snap(plot.y.clamp(y), plot.y.span / 200)

    def _handle(self, plot: Plot, which: int) -> tuple[float, float]:
        x = plot.x.at(HANDLES[which])
        return x, self.ordinary_line.predict(x)

    def _handle_place(self, plot: Plot, which: int) -> Position:
        """A handle waits at the edge when its end of the line is out of view."""
        x, y = self._handle(plot, which)
        return plot.place(x, Range(plot.y.at(0.02), plot.y.at(0.98)).clamp(y))

    def _grip_at(self, plot: Plot, at: Position) -> Grip | None:
        points = self.lab.dataset.points
        shown = scatter.sample(len(points), scatter.MOST_POINTS)
        distances = np.hypot(*(plot.places(points.x[shown], points.y[shown]) - at).T)
        near: list[tuple[float, Grip]] = [
            (distances.min(), ("point", int(shown[distances.argmin()])))
        ]
        if self.tool == "Drag":
            near += [
                (math.dist(self._handle_place(plot, i), at) - 8, ("handle", i)) for i in (0, 1)
            ]
            x = plot.value(at)[0]
            near.append(
                (abs(plot.place(x, self.ordinary_line.predict(x))[1] - at[1]) + 6, ("line", 0))
            )
        distance, grip = min(near)
        return grip if distance < REACH else None

    def use_tool(self, plot: Plot, at: Position) -> None:
        dataset, grip = self.lab.dataset, self._grip_at(plot, at)
        if self.tool == "Drag":
            self.grip = grip
        elif self.tool == "Add a point":
            self.lab.edit(dataset.added(*self._value(plot, at)))
            self.grip = ("point", len(dataset.points))
        elif grip and len(dataset.points) > 1:
            self.lab.edit(dataset.removed(grip[1]))

    def carry(self, plot: Plot, at: Position) -> None:
        if self.grip is None:
            return
        (kind, index), (x, y) = self.grip, self._value(plot, at)
        if kind == "point":
            self.lab.edit(self.lab.dataset.moved(index, x, y))
            return
        slope = self.ordinary_line.w1
        if kind == "handle":
            x, (pivot_x, pivot_y) = self._handle(plot, index)[0], self._handle(plot, 1 - index)
            slope = (y - pivot_y) / (x - pivot_x)
        line = self.lab.puzzle.ruler.from_ordinary(Line(y - slope * x, slope))
        self.lab.line = self.board.including(line).nearest(line)

    def release(self) -> None:
        self.grip = None

    def _cursor_place(self, plot: Plot) -> Position:
        return plot.place(plot.x.at(self.cursor[0]), plot.y.at(self.cursor[1]))

    def nudge_cursor(self, plot: Plot, across: float, up: float) -> None:
        self.cursor = (UNIT.clamp(self.cursor[0] + across), UNIT.clamp(self.cursor[1] + up))
        self.carry(plot, self._cursor_place(plot))

    def use_cursor(self, plot: Plot) -> None:
        """Enter picks up what is under the crosshair, and Enter again puts it down."""
        self.session.keyboard = True
        if self.grip:
            self.grip = None
        else:
            self.use_tool(plot, self._cursor_place(plot))
            self.grip = self.grip if self.tool == "Drag" else None

    def status(self) -> str:
        if self.tool == "Remove a point" and len(self.lab.dataset.points) == 1:
            return "The last point stays. Reset brings back the others."
        if self.session.keyboard and self.focus == "data":
            verb = "picks up what is under it" if self.tool == "Drag" else f"is “{self.tool}”"
            return (
                "Arrow keys carry it. Enter puts it down."
                if self.grip
                else f"Arrow keys move the crosshair. Enter {verb}."
            )
        return TOOLS[self.tool]

    def help(self) -> str:
        return (
            "The dot on the left and the line on the right are the same thing. Move either one, "
            "and the other follows.\n\n"
            "Move, add or remove a point, and the whole landscape moves with it. Misses are "
            "squared, so one far-off point pulls hard. Your changes carry on to the other steps, "
            "until you press Reset.\n\n"
            "With the keyboard, Tab to a plot and use the arrow keys, with Shift for fine steps."
        )

    def paint(self, canvas: Canvas) -> None:
        theme, lab, bowl = canvas.theme, self.lab, self.bowl
        (left, right), board, data, scores, _ = self.layout()
        draw_card(canvas, left, "Every dot is a line")
        if isinstance(bowl, Landscape):
            landscape.draw_landscape(canvas, board, bowl, labelled=True)
            board.axes(canvas, *lab.puzzle.weight_labels)
            landscape.draw_trails(canvas, board, lab.guesses, lab.original.landscape.best)
            landscape.draw_star(canvas, board.place(*bowl.best))
            canvas.marker(board.place(*lab.line), 9, theme.accent, "diamond", theme.plot, 2.5)
            draw_caption(canvas, left, "The number on a ring is the MSE of every line on it.", 1)
        else:
            draw_message(canvas, card_body(left), f"There is no single best line.\n{bowl}")

        points = lab.dataset.points
        draw_card(
            canvas, right, "The data", scatter.points_note(points) or count(len(points), "point")
        )
        scatter.draw_data_axes(canvas, data, lab.dataset)
        scatter.draw_squares(canvas, data, points, self.ordinary_line, theme.accent)
        scatter.draw_points(canvas, data, points)
        if isinstance(bowl, Landscape):
            data.line(
                canvas, lab.puzzle.ruler.to_ordinary(bowl.best), theme.text, 2.5, OPTIMUM_DASH
            )
        data.line(canvas, self.ordinary_line, theme.accent)
        for which in (0, 1):
            canvas.marker(
                self._handle_place(data, which), 8, theme.accent, "diamond", theme.plot, 2
            )
        if self.grip and self.grip[0] == "point":
            at = data.place(points.x[self.grip[1]], points.y[self.grip[1]])
            canvas.marker(at, 8, theme.warm, edge=theme.text)
        if self.session.keyboard and self.focus == "data":
            canvas.crosshair(self._cursor_place(data), theme.warm)
        draw_caption(canvas, right, scatter.squares_note(points), 1)
        self._paint_scores(canvas, scores, bowl)

    def _paint_scores(self, canvas: Canvas, row: FRect, bowl: Landscape | NoSingleAnswer) -> None:
        theme, puzzle, line = canvas.theme, self.lab.puzzle, self.lab.line
        if isinstance(bowl, Landscape):
            entries = [("★ Best line", bowl.best, bowl.lowest, theme.text, OPTIMUM_DASH)]
            entries.append(("Your line", line, bowl.mse(line), theme.accent, 0))
        else:
            entries = [("Your line", line, mse(line, puzzle.points), theme.accent, 0)]
        digits = digits_to_differ(entry[2] for entry in entries)
        cards = columns(row, *[REST] * len(entries))
        for card, (name, shown, error, ink, dash) in zip(cards, entries, strict=True):
            canvas.box(card, theme.card)
            inside = inset(card, PAD, 0)
            x = draw_key(canvas, inside.x, inside.centery, ink, dash)
            x = canvas.text(name, (x, inside.centery), BODY, ink, bold=True).right + 16
            score = canvas.text(
                f"MSE {number(error, digits)}",
                inside.midright,
                HEADING - 1,
                align="right",
                bold=True,
            )
            canvas.text(
                puzzle.equation(shown), (x, inside.centery), HEADING - 1, width=score.x - x - 12
            )
