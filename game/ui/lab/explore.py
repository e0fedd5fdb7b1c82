"""Lab step 1: drag the dot, the line or the data, and watch the others follow."""

from functools import partial

from game.maths.floats import snap
from game.maths.landscape import Landscape
from game.model.lab.record import Lab
from game.ui.charts import scatter
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns
from game.ui.kit.rect import Position, Rect
from game.ui.kit.widgets import Button, Control, Pad, Slider, Tick, choices
from game.ui.lab.editor import Editor, Tool
from game.ui.lab.explore_view import ExploreView
from game.ui.lab.step import LabStep
from game.ui.places import InLab
from game.ui.session import Session
from game.words.numbers import exact, n_points

TOOLS = {Tool.DRAG: "Drag", Tool.ADD: "Add a point", Tool.REMOVE: "Remove"}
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

    def __init__(self, session: Session, place: InLab) -> None:
        super().__init__(session, place)
        self.editor, self.more = Editor(self), self.lab.residuals or self.lab.absolute
        self.refit()

    def refit(self) -> None:
        """The axes hold still during a drag, and from one sample to the next."""
        lab = self.lab
        x, y = scatter.frame(lab.dataset.points, 0.3)
        if lab.fan and lab.edits.noise is None and not lab.edits.by_hand:
            (usual_x, usual_y), (now_x, now_y) = (
                scatter.frame(lab.original.dataset.points, 0.3),
                scatter.extent(lab.dataset.points),
            )
            x, y = usual_x.including(*now_x), usual_y.including(*now_y)
        self.axes = (x, y)

    def layout(self) -> tuple[ExploreView, list[Rect]]:
        page, *tools = self.split(1 + self.more)
        return ExploreView(page, self.view.fine, self.lab, *self.axes), tools

    def step_controls(self) -> list[Control]:
        (view, (row, *more)), lab, editor = self.layout(), self.lab, self.editor
        show, tools, sample, _, extra, undo, reset = columns(
            row.inset(0, 2), 230, 380, 170, REST, 100, 100, 100
        )
        can_undo = bool(self.session.lab_history.past)
        move_dot = partial(self.move_dot, view)
        press, carry, nudge = (
            partial(action, view.data) for action in (editor.press, editor.carry, editor.nudge)
        )
        controls: list[Control] = [
            Pad(
                "landscape",
                view.weights.rect,
                "The dot",
                move_dot,
                move_dot,
                self.nudge_dot,
                repeats=True,
                enabled=isinstance(view.bowl, Landscape),
            ),
            Pad(
                "points",
                view.data.rect,
                "The data",
                press,
                carry,
                nudge,
                on_enter=partial(self.enter, view),
                repeats=editor.tool is Tool.DRAG,
            ),
            Button(
                "show",
                show,
                "Hide the best line" if lab.shown else "Show the best line",
                self.toggle_best,
                "plain" if lab.shown else "primary",
            ),
            *choices("tool", tools, TOOLS, editor.tool, editor.choose),
            Button("sample", sample, "New sample", self.new_sample, repeats=True),
            self.more_button(extra),
            Button("undo", undo, "Undo", self.undo, repeats=True, enabled=can_undo),
            Button("reset", reset, "Reset", self.reset),
        ]
        for of_best, card in zip((False, True), view.scores if view.best else (), strict=False):
            choose = partial(self.choose_card, of_best)
            controls.append(
                Pad(
                    f"line {int(of_best)}",
                    card,
                    "The best line" if of_best else "Your line",
                    on_press=choose,
                    on_enter=choose,
                )
            )
        return controls + (self._more(more[0]) if more else [])

    def _more(self, row: Rect) -> list[Control]:
        lab, (residuals, absolute, noise_rect, size_rect) = (
            self.lab,
            columns(row, 190, 380, REST, REST),
        )
        controls: list[Control] = [
            Tick(
                "residuals",
                residuals,
                "Residual plot",
                self.toggle_residuals,
                on=lab.residuals,
            ),
            Tick(
                "absolute",
                absolute,
                "Why squares? Try absolute misses",
                self.toggle_absolute,
                on=lab.absolute,
            ),
        ]
        if not lab.original.recipe:
            return controls
        usual, sizes = lab.original.recipe.noise, sorted({*SIZES, lab.match.settings.points})
        noise, size = (
            usual if lab.edits.noise is None else lab.edits.noise,
            lab.edits.size or lab.match.settings.points,
        )
        loudest, step = max(2 * usual, lab.original.board.w0.span), 1 / (len(sizes) - 1)

        def set_noise(fraction: float) -> None:
            self.redraw(self.lab.regenerated(snap(fraction * loudest, loudest / 60), size))

        def set_size(fraction: float) -> None:
            self.redraw(self.lab.regenerated(noise, sizes[round(fraction / step)]))

        return [
            *controls,
            Slider("noise", noise_rect, f"Noise {exact(noise)}", noise / loudest, set_noise),
            Slider(
                "size",
                size_rect,
                n_points(size),
                sum(s < size for s in sizes) * step,
                set_size,
                step,
            ),
        ]

    def toggle_best(self) -> None:
        self.choose(shown=not self.lab.shown, of_best=True)

    def toggle_residuals(self) -> None:
        self.choose(residuals=not self.lab.residuals)

    def toggle_absolute(self) -> None:
        absolute = not self.lab.absolute
        self.choose(absolute=absolute, shown=self.lab.shown or absolute)

    def choose_card(self, of_best: bool, _at: Position | None = None) -> None:
        self.choose(of_best=of_best)

    def redraw(self, lab: Lab) -> None:
        self.take(lab)
        self.refresh()

    def new_sample(self) -> None:
        self.redraw(self.lab.resampled())

    def reset(self) -> None:
        self.redraw(self.lab.reset())

    def move_dot(self, view: ExploreView, at: Position) -> None:
        self.choose(spot=view.board.nearest(*view.weights.value(at)), of_best=False)

    def nudge_dot(self, across: float, up: float) -> None:
        view, _ = self.layout()
        self.choose(spot=view.board.nudged(self.lab.spot, across, up), of_best=False)

    def enter(self, view: ExploreView) -> None:
        self.editor.enter(view.data)
        if not self.editor.grip:
            self.refit()

    def release(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        self.editor.grip = None
        self.refit()

    def page(self, direction: int) -> None:
        if direction > 0 and not self.lab.shown:
            self.toggle_best()
        else:
            super().page(direction)

    @property
    def steering(self) -> bool:
        """Whether the keyboard is working in the data's plot."""
        return self.view.keyboard and self.focus == "points"

    def status(self) -> str:
        tool = self.editor.tool
        if tool is Tool.REMOVE and len(self.lab.dataset.points) == 1:
            return "The last point stays. Reset brings back the others."
        if self.lab.absolute and not self.steering:
            return "Squares give a smooth bowl and a formula. The price: outliers pull harder."
        if (centre := self.lab.spot.ruler.centre) and tool is Tool.DRAG and not self.steering:
            return (
                f"Drag the dot, the line or a point. h is the line's height at x = {exact(centre)}."
            )
        if not self.steering:
            return HINTS[tool]
        return (
            "The arrow keys carry it. Enter puts it down."
            if self.editor.grip
            else ENTER_HINTS[tool]
        )

    def help(self) -> str:
        return (
            "The dot on the left and the line on the right are the same thing. Fitting a line to "
            "points is called regression, and the best line has the least squares. Choose a line's "
            "card to see its squares.\n\n"
            "The correlation r runs from −1 to 1, and says how closely the points follow a line. "
            "R² is the share of y's variance that a line accounts for. "
            "For the best line it is r².\n\n"
            "New sample draws the points again, to show how much the best line owes to chance. "
            "Under More, the residual plot shows what a line misses: a pattern there means that "
            "a line is the wrong shape.\n\n"
            "Your changes carry on to the other steps, until you press Reset. Undo, or Ctrl+Z, "
            "takes back the last one."
        )

    def paint_step(self, canvas: Canvas) -> None:
        view = self.layout()[0]
        view.draw(canvas, bool(self.editor.grip and self.editor.grip.kind == "point"))
        if not self.for_slides:
            self.editor.draw(canvas, view.data, self.steering)
