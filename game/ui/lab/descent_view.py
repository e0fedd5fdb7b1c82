"""Descent's pictures: the bowl, the line on the data, the loss, and one step's arithmetic."""

from game.maths.floats import round_to_digits
from game.maths.run import THIN, thinness
from game.model.lab.record import Lab
from game.ui.charts import runs, scatter
from game.ui.charts.landscape import OPTIMUM_DASH
from game.ui.charts.titled import titled
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Beside, Card, Padded, Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart, Picture
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Rect
from game.ui.kit.theme import SERIES_ICONS, SERIES_SHAPES, SMALL, TICK, Theme
from game.ui.lab.descent_bowl import Framing, draw_ground, draw_runs
from game.words.descent import commentary, key_to, x_name
from game.words.descent_sums import arithmetic, gradient_formula, rule, weight_name
from game.words.equations import ordinary_equation
from game.words.language import tr, tr_count
from game.words.numbers import number


def loop_stages() -> list[str]:
    return [tr("data"), tr("model"), tr("loss"), tr("gradient descent"), tr("stop?")]


class DescentView:
    def __init__(self, theme: Theme, lab: Lab, framing: Framing, is_short: bool) -> None:
        self.theme = theme
        self.lab = lab
        self.framing = framing
        self.is_short = is_short  # as a phone is on its side, where captions have no room
        self.least = (240, 155 if is_short else 170)
        self.descents = lab.descents
        self.current = lab.descents.current
        self.landscape = lab.descents.landscape
        self.shows_best = lab.shown or lab.descents.found_the_best
        self.tracks = [
            runs.Track(one.run, one.step, theme.series[one.style], SERIES_SHAPES[one.style])
            for one in self.descents.all
        ]

    # The whole, for each shape of window. `bowl` is this view's, which may have become a pad.

    def wide(self, bowl: Part, lit: int | None, sums: Part | None) -> Part:
        loop = runs.loop(self.theme, loop_stages(), lit, TICK)
        pictures = Beside(self.titled_bowl(bowl), self.data(), self.losses(), shares=(3, 2, 2))
        return Stack(loop, pictures, self.words(2), sums, gap=8)

    def narrow(self, bowl: Part, sums: Part | None) -> Part:
        pictures = Beside(self.titled_bowl(bowl), self.data())
        return Stack(self.words(3), pictures, self.losses(), sums, gap=8)

    def short(self, bowl: Part, choices: Part | None, sums: Part | None) -> Part:
        """What More opens takes the place beside the bowl, so that the bowl stays in sight."""
        if choices:
            top = Beside(self.titled_bowl(bowl), Card(Stack(choices, centred=True), least=280))
            rest = Beside(self.data(), self.losses())
            return Stack(self.words(1), top, sums, rest, gap=8)
        top = Beside(self.titled_bowl(bowl), self.data())
        return Stack(self.words(1), top, self.losses(), gap=8)

    # The parts

    def words(self, lines: int) -> Text:
        text = commentary(self.descents, self.lab.duel_to_beat)
        words = Text(text, SMALL, align="centre", lines=lines)
        if self.current.finished and self.current.run.stopped == "diverged":
            words.ink = self.theme.warm
        return words

    def equation(self) -> str:
        return ordinary_equation(self.current.spot, self.landscape)

    def titled_bowl(self, bowl: Part) -> Part:
        title = tr("The bowl")
        caption = tr("Each spot is a line. Higher up, its MSE is larger.")
        times = thinness(self.landscape)
        if times > THIN:
            title = tr("A thin valley")
            caption = tr(
                "Not to scale: it is {n} times as long as it is wide.",
                n=number(round_to_digits(times, 2), 2, 0),
            )
        if self.is_short:
            caption = ""
        return titled(title, bowl, note=x_name(self.current.run), caption=caption)

    def bowl(self) -> Picture:
        about = tr_count(
            "A bowl of every line's MSE, with a path down it. After {n} step the line is {line}.",
            "A bowl of every line's MSE, with a path down it. After {n} steps the line is {line}.",
            self.current.step,
            line=self.equation(),
        )
        return Picture(self.draw_bowl, about=about, least=self.least)

    def draw_bowl(self, canvas: Canvas, rect: Rect) -> None:
        duel = self.lab.duel_to_beat
        to_beat = duel.above_lowest(duel.best_of_all) if duel else None
        draw_ground(canvas, rect, self.framing, self.shows_best)
        draw_runs(canvas, rect, self.framing, self.tracks, to_beat)

    def data(self) -> Part:
        dataset = self.lab.dataset
        x, y = scatter.frame(dataset.points, 0)
        first_height = self.lab.plan.start.line.predict(x.at(0.5))  # so that the run starts in view
        axes = scatter.axes_for(dataset, x, y.including(first_height).padded(0.15))
        chart = Chart(axes, self.draw_data, about=scatter.about(dataset), least=self.least)
        caption = tr("Run to find the best line.")
        if self.shows_best:
            caption = tr("Dotted: the best line.")
        return titled(self.equation(), chart, caption="" if self.is_short else caption)

    def draw_data(self, canvas: Canvas, plot: Plot) -> None:
        with scatter.points_around(canvas, plot, self.lab.dataset.points):
            for one in self.descents.live:
                plot.line(canvas, one.spot.line, self.theme.series[one.style], 4)
            if self.shows_best:
                plot.line(canvas, self.landscape.best.line, self.theme.text, 2, OPTIMUM_DASH)

    def losses(self) -> Part:
        chart = runs.losses(self.landscape, self.tracks, self.shows_best)
        key = []
        for one in self.descents.all:
            ink = self.theme.series[one.style]
            key.append(Text(key_to(one, self.descents), TICK, ink, icon=SERIES_ICONS[one.style]))
        lowest = ""
        if self.shows_best:
            lowest = tr("lowest {error}", error=number(self.landscape.lowest, 4))
        error = tr("MSE {error}", error=number(self.landscape.mse(self.current.spot), 4))
        return titled(error, chart, Stack(*key, gap=0), note=lowest)

    def sums(self) -> Part:
        """For each weight: the gradient where the ball is, and the step that it will take."""
        one = self.current
        rows: list[Part] = [Note(rule(one.run))]
        for which in (0, 1):
            gradient, update = arithmetic(one, which)
            name = Text(weight_name(one.run, which), SMALL, bold=True)
            slope = Text(f"{gradient_formula(one.run, which)} = {gradient}", SMALL)
            step = Text(update, SMALL, self.theme.series[one.style])
            cells = (
                Padded(name, 0, least=130),
                Padded(slope, 0, least=240),
                Padded(step, 0, least=240),
            )
            rows.append(Beside(*cells, shares=(1, 5, 4), gap=8))
        return Card(Stack(*rows, gap=2), down=6)
