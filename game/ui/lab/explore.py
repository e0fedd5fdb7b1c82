"""Lab step 1: drag the dot, the line or the data, and watch the others follow."""

from functools import partial

from game.maths.careful import NoSingleAnswer
from game.maths.floats import snap
from game.maths.landscape import Landscape
from game.model.lab.record import Edits
from game.model.play.board import Board
from game.ui.charts import landscape, scatter
from game.ui.charts.card import card_body, draw_caption, draw_card, draw_key, draw_message
from game.ui.charts.landscape import OPTIMUM_DASH
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.plot import Plot, draw_axes
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import BODY, BUTTON, HEADING, PAD, SMALL
from game.ui.kit.widgets import Button, Control, Pad, Slider, choices
from game.ui.lab.editor import Editor, Tool
from game.ui.lab.step import LabStep
from game.ui.session import Session
from game.words.data import weight_labels
from game.words.equations import equation
from game.words.numbers import digits_to_differ, exact, n_points, number
from game.words.problems import explain

TOOLS = {Tool.DRAG: "Drag", Tool.ADD: "Add a point", Tool.REMOVE: "Remove a point"}
HINTS = {
    Tool.DRAG: "Drag the dot, the line, one of its two handles, or any point.",
    Tool.ADD: "Click in the data to add a point. Try one far from the rest.",
    Tool.REMOVE: "Click a point to remove it.",
}
ENTER_HINTS = {
    Tool.DRAG: "The arrow keys move the crosshair. Enter picks up what is under it.",
    Tool.ADD: "The arrow keys move the crosshair. Enter will add a point.",
    Tool.REMOVE: "The arrow keys move the crosshair. Enter will remove a point.",
}
SIZES = (2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 70, 100, 200, 300, 500, 1000, 3000)


class ExploreStep(LabStep):
    title = "Explore"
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

    def layout(self) -> tuple[list[Rect], Plot, Plot, Rect, Rect]:
        views, scores, tools = rows(self.view.body, REST, 50, BUTTON + 6)
        cards = columns(views, REST, REST)
        board = landscape.board_plot(card_body(cards[0], 1), self.board.including(self.lab.spot))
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
        dot = Pad(
            "landscape", board.rect, "Landscape", move_dot, move_dot, self.nudge_dot, repeats=True
        )
        dot.enabled = isinstance(self.bowl, Landscape)
        edits = (
            partial(action, data)
            for action in (editor.press, editor.carry, editor.nudge, editor.enter)
        )
        return [
            dot,
            Pad("points", data.rect, "The data", *edits, repeats=editor.tool is Tool.DRAG),
            *choices("tool", tools.inset(0, 3), TOOLS, editor.tool, editor.choose),
            Button("reset", reset.inset(0, 3), "Reset", self.reset),
            *(self._sliders(noise, size) if self.lab.original.recipe else []),
        ]

    def _sliders(self, noise_rect: Rect, size_rect: Rect) -> list[Slider]:
        lab, settings = self.lab, self.lab.match.settings
        loudest = max(2 * settings.noise, lab.original.board.w0.span)
        sizes = sorted({*SIZES, settings.points})
        step = 1 / (len(sizes) - 1)
        noise = settings.noise if lab.edits.noise is None else lab.edits.noise
        size = lab.edits.size or settings.points

        def set_noise(fraction: float) -> None:
            self.regenerate(snap(fraction * loudest, loudest / 60), size)

        def set_size(fraction: float) -> None:
            self.regenerate(noise, sizes[round(fraction / step)])

        place = sizes.index(size) * step
        return [
            Slider("noise", noise_rect, f"Noise {exact(noise)}", noise / loudest, set_noise),
            Slider("size", size_rect, n_points(size), place, set_size, step),
        ]

    def reset(self) -> None:
        self.lab.reset()
        self.framed, self.editor.grip = self.lab.dataset.points, None

    def regenerate(self, noise: float, size: int) -> None:
        self.lab.edit(Edits(noise, size))
        self.framed, self.editor.grip = self.lab.dataset.points, None

    def move_dot(self, plot: Plot, at: Position) -> None:
        self.lab.spot = self.board.nearest(*plot.value(at))

    def nudge_dot(self, across: float, up: float) -> None:
        self.lab.spot = self.board.nudged(self.lab.spot, across, up)

    def release(self) -> None:
        self.editor.grip = None

    @property
    def steering(self) -> bool:
        """Whether the keyboard is working in the data's plot."""
        return self.view.keyboard and self.focus == "points"

    def status(self) -> str:
        tool = self.editor.tool
        if tool is Tool.REMOVE and len(self.lab.dataset.points) == 1:
            return "The last point stays. Reset brings back the others."
        if not self.steering:
            return HINTS[tool]
        if self.editor.grip:
            return "The arrow keys carry it. Enter puts it down."
        return ENTER_HINTS[tool]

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
        before = lab.original.landscape.best.line
        caption = scatter.squares_note(points)
        if lab.edited:
            caption = "The thin grey line was the best one before your edits."
        note = scatter.points_note(points) or n_points(len(points))

        # Trails and ring labels would cross, so there is only ever one or the other.
        trails = lab.guesses
        about_rings = "The number on a ring is the MSE of every line on it."
        if trails:
            about_rings = "The trails are the duel's guesses. Rings join equal MSEs."

        draw_card(canvas, left, "Every dot is a line")
        if solvable:
            draw_axes(canvas, board, *weight_labels(lab.dataset, lab.spot.ruler.centre))
            draw_caption(canvas, left, about_rings, 1)
        draw_card(canvas, right, "The data", note)
        scatter.draw_data_axes(canvas, data, lab.dataset)
        draw_caption(canvas, right, caption, 1)

        if isinstance(bowl, Landscape):
            landscape.draw_landscape(canvas, board, bowl, labelled=not trails)
            landscape.draw_trails(canvas, board, trails)
            landscape.draw_star(canvas, board.place(*bowl.best.weights))
            canvas.marker(
                board.place(*lab.spot.weights), 9, theme.accent, "diamond", theme.plot, 2.5
            )
        else:
            draw_message(canvas, card_body(left), f"There is no single best line.\n{explain(bowl)}")

        scatter.draw_squares(canvas, data, points, lab.spot.line, theme.accent)
        with scatter.points_around(canvas, data, points):
            if lab.edited:
                data.line(canvas, before, theme.faint, 1.5)
            if isinstance(bowl, Landscape):
                best = bowl.best.line
                data.line(canvas, best, theme.text, 2.5, OPTIMUM_DASH)
            data.line(canvas, lab.spot.line, theme.accent)
        self.editor.draw(canvas, data, self.steering)
        self._paint_scores(canvas, scores, bowl)

    def _paint_scores(self, canvas: Canvas, row: Rect, bowl: Landscape | NoSingleAnswer) -> None:
        theme, puzzle, line = canvas.theme, self.lab.puzzle, self.lab.spot
        if isinstance(bowl, Landscape):
            entries = [("★ Best line", bowl.best, bowl.lowest, theme.text, OPTIMUM_DASH)]
            entries.append(("Your line", line, bowl.mse(line), theme.accent, 0))
        else:
            entries = [("Your line", line, puzzle.mse(line), theme.accent, 0)]
        digits = digits_to_differ(entry[2] for entry in entries)
        cards = columns(row, *[REST] * len(entries))
        for card, (name, shown, error, ink, dash) in zip(cards, entries, strict=True):
            canvas.box(card, theme.card)
            inside = card.inset(PAD, 0)
            x = draw_key(canvas, inside.x, inside.mid_y, ink, dash)
            score = f"MSE {number(error, digits)}"
            end = canvas.text(score, inside.mid_right, HEADING - 1, align="right", bold=True).x - 12
            formula = equation(shown, puzzle.board.digits)
            if measure(formula, SMALL) < end - x - 120:  # a very long equation gets the room
                x = canvas.text(name, (x, inside.mid_y), BODY, ink, bold=True).right + 16
            canvas.text(formula, (x, inside.mid_y), HEADING - 1, width=end - x)
