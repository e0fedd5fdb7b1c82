"""Lab step 1: drag the dot, the line or the data, and watch the others follow."""

from functools import partial

from pygame import FRect

from game.maths.floats import snap
from game.maths.landscape import Landscape
from game.maths.line import Line, NoSingleAnswer, mse
from game.model.board import Board
from game.model.text import count, digits_to_differ, exact, number
from game.ui.canvas import Canvas, Position
from game.ui.editor import ADD, DRAG, REMOVE, Editor
from game.ui.fonts import measure
from game.ui.lab_scene import LabScene
from game.ui.layout import REST, columns, inset, rows
from game.ui.plot import Plot
from game.ui.session import Session
from game.ui.theme import BODY, BUTTON, HEADING, PAD, SMALL
from game.ui.views import landscape, scatter
from game.ui.views.card import card_body, draw_caption, draw_card, draw_key, draw_message
from game.ui.views.landscape import OPTIMUM_DASH
from game.ui.widgets import Button, Control, Pad, Slider, choices

HINTS = {
    DRAG: "Drag the dot, the line, one of its two handles, or any point.",
    ADD: "Click in the data to add a point. Try one far from the rest.",
    REMOVE: "Click a point to remove it.",
}
SIZES = (2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 70, 100, 200, 300, 500, 1000, 3000)


class Screen(LabScene):
    home = "explore"
    first_focus = "landscape"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.editor = Editor(self.lab)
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
        editor, move_dot = self.editor, partial(self.move_dot, board)
        dot = Pad("landscape", board.rect, move_dot, move_dot, self.nudge_dot, repeats=True)
        dot.enabled = isinstance(self.bowl, Landscape)
        edits = (
            partial(action, data)
            for action in (editor.press, editor.carry, editor.nudge, editor.enter)
        )
        return [
            dot,
            Pad("data", data.rect, *edits, repeats=editor.tool == DRAG),
            *choices(
                inset(tools, 0, 3), {tool: tool for tool in HINTS}, editor.tool, editor.choose
            ),
            Button("Reset", inset(reset, 0, 3), self.reset),
            *(self._sliders(noise, size) if self.lab.original.made_from else []),
        ]

    def _sliders(self, noise_rect: FRect, size_rect: FRect) -> list[Slider]:
        lab, settings = self.lab, self.lab.match.settings
        loudest = max(2 * settings.noise, lab.original.board.w0.span)
        sizes = sorted({*SIZES, settings.points})
        step = 1 / (len(sizes) - 1)

        def set_noise(fraction: float) -> None:
            self.regenerate(snap(fraction * loudest, loudest / 60), lab.size)

        def set_size(fraction: float) -> None:
            self.regenerate(lab.noise, sizes[round(fraction / step)])

        place = sizes.index(lab.size) * step
        return [
            Slider(
                "Noise", noise_rect, f"Noise {exact(lab.noise)}", lab.noise / loudest, set_noise
            ),
            Slider("Points", size_rect, count(lab.size, "point"), place, set_size, step),
        ]

    def reset(self) -> None:
        self.lab.reset()
        self.framed, self.editor.grip = self.lab.dataset.points, None

    def regenerate(self, noise: float, size: int) -> None:
        self.lab.regenerate(noise, size)
        self.framed, self.editor.grip = self.lab.dataset.points, None

    def move_dot(self, plot: Plot, at: Position) -> None:
        self.lab.line = self.board.nearest(Line(*plot.value(at)))

    def nudge_dot(self, across: float, up: float) -> None:
        self.lab.line = landscape.nudged(self.board, self.lab.line, across, up)

    def release(self) -> None:
        self.editor.grip = None

    @property
    def steering(self) -> bool:
        """Whether the keyboard is working in the data's plot."""
        return self.session.keyboard and self.focus == "data"

    def status(self) -> str:
        tool = self.editor.tool
        if tool == REMOVE and len(self.lab.dataset.points) == 1:
            return "The last point stays. Reset brings back the others."
        if not self.steering:
            return HINTS[tool]
        if self.editor.grip:
            return "The arrow keys carry it. Enter puts it down."
        does = "picks up what is under it" if tool == DRAG else f"will {tool.lower()}"
        return f"The arrow keys move the crosshair. Enter {does}."

    def help(self) -> str:
        return (
            "The dot on the left and the line on the right are the same thing. Move either one, "
            "and the other follows.\n\n"
            "Move, add or remove a point, and the whole landscape moves with it. Misses are "
            "squared, so one far-off point pulls hard. Your changes carry on to the other steps, "
            "until you press Reset.\n\n"
            "With the keyboard, Tab to a plot and use the arrow keys, with Shift for fine steps."
        )

    def paint_step(self, canvas: Canvas) -> None:
        theme, lab, bowl = canvas.theme, self.lab, self.bowl
        (left, right), board, data, scores, _ = self.layout()
        points, solvable = lab.dataset.points, isinstance(bowl, Landscape)
        before = lab.original.ruler.to_ordinary(lab.original.landscape.best)
        caption = scatter.squares_note(points)
        if lab.edited:
            caption = "The thin grey line was the best one before your edits."
        note = scatter.points_note(points) or count(len(points), "point")

        # Trails and ring labels would cross, so there is only ever one or the other.
        trails = lab.guesses if lab.duel_to_beat else []
        about_rings = "The number on a ring is the MSE of every line on it."
        if trails:
            about_rings = "The trails are the duel's guesses. Rings join equal MSEs."

        def paint_frames() -> None:
            draw_card(canvas, left, "Every dot is a line")
            if solvable:
                board.axes(canvas, *lab.puzzle.weight_labels)
                draw_caption(canvas, left, about_rings, 1)
            draw_card(canvas, right, "The data", note)
            scatter.draw_data_axes(canvas, data, lab.dataset)
            draw_caption(canvas, right, caption, 1)

        still = (self.framed, lab.original, about_rings, caption, note, solvable, board.x, board.y)
        canvas.remembered(left.union(right), still, paint_frames)

        if isinstance(bowl, Landscape):
            landscape.draw_landscape(canvas, board, bowl, labelled=not trails)
            landscape.draw_trails(canvas, board, trails)
            landscape.draw_star(canvas, board.place(*bowl.best))
            canvas.marker(board.place(*lab.line), 9, theme.accent, "diamond", theme.plot, 2.5)
        else:
            draw_message(canvas, card_body(left), f"There is no single best line.\n{bowl}")

        scatter.draw_squares(canvas, data, points, lab.ordinary_line, theme.accent)
        with scatter.points_around(canvas, data, points):
            if lab.edited:
                data.line(canvas, before, theme.faint, 1.5)
            if isinstance(bowl, Landscape):
                best = lab.puzzle.ruler.to_ordinary(bowl.best)
                data.line(canvas, best, theme.text, 2.5, OPTIMUM_DASH)
            data.line(canvas, lab.ordinary_line, theme.accent)
        self.editor.draw(canvas, data, self.steering)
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
            score = f"MSE {number(error, digits)}"
            end = canvas.text(score, inside.midright, HEADING - 1, align="right", bold=True).x - 12
            equation = puzzle.equation(shown)
            if measure(equation, SMALL) < end - x - 120:  # a very long equation gets the room
                x = canvas.text(name, (x, inside.centery), BODY, ink, bold=True).right + 16
            canvas.text(equation, (x, inside.centery), HEADING - 1, width=end - x)
