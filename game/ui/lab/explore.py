"""Lab step 1: drag the dot, the line or the data, and watch the others follow."""

from dataclasses import replace
from functools import partial

from game.maths.floats import snap
from game.model.lab.record import Lab
from game.ui.kit.buttons import Button, Choice, Tick, primary
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Row, Stack
from game.ui.kit.inputs import Slider
from game.ui.kit.page import Page
from game.ui.kit.part import Part
from game.ui.kit.pictures import Pad
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position
from game.ui.lab.editor import Editor, Tool
from game.ui.lab.explore_view import ExploreView
from game.ui.lab.frame import Frame
from game.ui.lab.step import LabStep
from game.ui.places import InLab
from game.ui.session import Session
from game.words.language import tr
from game.words.numbers import exact, n_points

SIZES = (2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 70, 100, 200, 300, 500, 1000, 3000)


class ExploreStep(LabStep):
    first_focus = "landscape"

    def __init__(self, session: Session, place: InLab) -> None:
        super().__init__(session, place)
        self.editor = Editor(self)
        self.more = self.lab.residuals or self.lab.absolute
        self.refit()

    def refit(self) -> None:
        """The axes hold still during a drag in the data, and from one sample to the next."""
        self.frame = Frame.of(self.lab)

    @property
    def is_on_a_phone(self) -> bool:
        return self.view.upright and self.view.width < 600

    def describe(self) -> Page:
        page = super().describe()
        if not self.is_on_a_phone:
            return page
        # The tools go under the pictures, so that the dot, the line and the MSE fit on one screen.
        more = Row(*page.more) if page.more else None
        captions = ExploreView(self.view.theme, self.lab, self.frame).captions()
        body = Stack(page.body, Row(*page.tools), more, captions, gap=8)
        return replace(page, body=body, tools=(), more=())

    def pictures(self, for_slides: bool = False) -> Part:
        view = ExploreView(self.view.theme, self.lab, self.frame)
        grip = self.editor.grip
        is_carrying_a_point = grip is not None and grip.kind == "point"
        weights = view.weights(labelled=not is_carrying_a_point)  # the labels would flicker
        data = view.data()
        if for_slides:
            return view.whole(weights, data)
        data.paint = partial(self.draw_data_and_handles, view=view)
        dot = None
        if weights:
            dot = Pad("landscape", tr("The dot"), weights, repeats=True)
            dot.on_press = partial(self.move_dot, view)
            dot.on_drag = partial(self.move_dot, view)
            dot.on_nudge = partial(self.nudge_dot, view)
        points = Pad(
            "points",
            tr("The data"),
            data,
            on_press=self.editor.press,
            on_drag=self.editor.carry,
            on_nudge=self.editor.nudge,
            on_enter=self.enter,
            repeats=self.editor.tool is Tool.DRAG,
        )
        if self.is_on_a_phone:
            return view.compact(dot, points)
        return view.whole(dot, points)

    def draw_data_and_handles(self, canvas: Canvas, plot: Plot, view: ExploreView) -> None:
        view.draw_data(canvas, plot)
        self.editor.draw(canvas, plot, self.steering)

    def primary(self) -> Button:
        label = tr("Hide the best line") if self.lab.shown else tr("Show the best line")
        return primary("show", label, self.toggle_best)

    def tools(self) -> list[Part | None]:
        tools = {Tool.DRAG: tr("Drag"), Tool.ADD: tr("Add a point"), Tool.REMOVE: tr("Remove")}
        can_undo = bool(self.session.lab_history.past)
        return [
            Choice("tool", tr("Tool"), tools, self.editor.tool, self.editor.choose),
            Button("sample", tr("New sample"), self.new_sample, repeats=True),
            Button("undo", tr("Undo"), self.undo, repeats=True, enabled=can_undo),
            Button("reset", tr("Reset"), self.reset),
            self.more_button(),
        ]

    def more_tools(self) -> list[Part]:
        lab = self.lab
        absolute = tr("Why squares? Try absolute misses")
        tools: list[Part] = [
            Tick("residuals", tr("Residual plot"), self.toggle_residuals, chosen=lab.residuals),
            Tick("absolute", absolute, self.toggle_absolute, chosen=lab.absolute and lab.shown),
        ]
        if lab.shown:
            label = tr("The best line's squares")
            tools.append(Tick("squares", label, self.toggle_squares, chosen=lab.of_best))
        return tools + self.recipe_sliders()

    def recipe_sliders(self) -> list[Part]:
        lab = self.lab
        if not lab.original.recipe:
            return []
        usual = lab.original.recipe.noise
        noise = usual if lab.edits.noise is None else lab.edits.noise
        loudest = max(2 * usual, lab.original.board.w0.span)
        size = lab.edits.size or lab.match.settings.points
        sizes = sorted({*SIZES, lab.match.settings.points})
        step = 1 / (len(sizes) - 1)
        smaller = [other for other in sizes if other < size]

        def set_noise(fraction: float) -> None:
            self.redraw(self.lab.regenerated(snap(fraction * loudest, loudest / 60), size))

        def set_size(fraction: float) -> None:
            self.redraw(self.lab.regenerated(noise, sizes[round(fraction / step)]))

        return [
            Slider("noise", tr("Noise {noise}", noise=exact(noise)), noise / loudest, set_noise),
            Slider("size", n_points(size), len(smaller) * step, set_size, step),
        ]

    def toggle_best(self) -> None:
        self.choose(shown=not self.lab.shown, of_best=True)

    def toggle_residuals(self) -> None:
        self.choose(residuals=not self.lab.residuals)

    def toggle_absolute(self) -> None:
        lab = self.lab
        if lab.shown:
            self.choose(absolute=not lab.absolute)
        else:
            why = tr("This would compare it with another line.")
            self.ask_to_show(why, replace(lab, absolute=True, of_best=True))

    def toggle_squares(self) -> None:
        self.choose(of_best=not self.lab.of_best)

    def redraw(self, lab: Lab) -> None:
        self.take(lab)
        self.refresh()

    def new_sample(self) -> None:
        self.redraw(self.lab.resampled())

    def reset(self) -> None:
        self.editor.choose(Tool.DRAG)
        self.redraw(self.lab.reset())

    def move_dot(self, view: ExploreView, at: Position) -> None:
        spot = view.board.nearest(*self.plot("landscape").value(at))
        self.choose(spot=spot, of_best=False)
        self.refit()

    def nudge_dot(self, view: ExploreView, across: float, up: float) -> None:
        self.choose(spot=view.board.nudged(self.lab.spot, across, up), of_best=False)
        self.refit()

    def enter(self) -> None:
        self.editor.enter()
        if not self.editor.grip:
            self.refit()

    def release(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        self.editor.grip = None
        self.refit()

    def turn_page(self, direction: int) -> None:
        if direction > 0 and not self.lab.shown:
            self.toggle_best()
        else:
            super().turn_page(direction)

    @property
    def steering(self) -> bool:
        """Whether the keyboard is working in the data's plot."""
        return self.view.keyboard and self.focus == "points"

    def hint(self) -> str:
        tool = self.editor.tool
        if tool is Tool.REMOVE and len(self.lab.dataset.points) == 1:
            return tr("The last point stays. Reset brings back the others.")
        if self.steering:
            return self.keyboard_hint()
        if self.lab.absolute and self.lab.shown:
            return tr("Squares give a smooth bowl and a formula. The price: outliers pull harder.")
        if tool is Tool.ADD:
            return tr("Click in the data to add a point. Try one far from the rest.")
        if tool is Tool.REMOVE:
            return tr("Click a point to remove it.")
        return tr("Drag the dot, the line or any point.")

    def keyboard_hint(self) -> str:
        if self.editor.grip:
            return tr("The arrow keys carry it. Enter puts it down.")
        if self.editor.tool is Tool.ADD:
            return tr("The arrow keys move the crosshair. Enter will add a point.")
        if self.editor.tool is Tool.REMOVE:
            return tr("The arrow keys move the crosshair. Enter will remove a point.")
        return tr("The arrow keys move the crosshair. Enter picks up what is under it.")

    def news(self) -> str:
        if self.dragging:
            return ""
        return ExploreView(self.view.theme, self.lab, self.frame).about_lines()

    def help(self) -> str:
        return tr(
            "The dot and the line are the same thing. Fitting a line to points is called "
            "regression, and the best line has the least squares.\n\n"
            "The correlation r runs from −1 to 1, and says how closely the points follow a line. "
            "R² is the share of y's variance that a line accounts for. "
            "For the best line it is r².\n\n"
            "New sample draws the points again, to show how much the best line owes to chance. "
            "Under More, the residual plot shows what a line misses: a pattern there means that "
            "a line is the wrong shape.\n\n"
            "Your changes carry on to the other steps, until you press Reset. Undo, or Ctrl+Z, "
            "takes back the last one."
        )
