"""What each contest looks like, and what it says.

Its pictures are given the choice on the slider, if there is one, and how far the result has
played out, if it is showing.
"""

from functools import partial

import numpy as np

from game.maths.floats import Range
from game.maths.line import Line
from game.model.lab.bends import Bends
from game.model.play import contest as games
from game.model.play.contest import Contest
from game.ui.charts import landscape, runs, scatter
from game.ui.charts.errors import errors_by_degree
from game.ui.charts.titled import message, titled
from game.ui.kit.axes import Axes
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Beside
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart
from game.ui.kit.plot import Plot
from game.ui.kit.theme import PLAYER_SHAPES, Colour, Theme, mix
from game.words.language import tr
from game.words.numbers import exact, number
from game.words.play import board_names, shortened


class ContestView:
    def pictures(
        self, theme: Theme, contest: Contest, choice: float | None, progress: float | None
    ) -> Part:
        raise NotImplementedError

    def prompt(self, name: str) -> str:
        raise NotImplementedError

    def label(self, choice: str) -> str:
        """For the slider."""
        raise NotImplementedError

    def tally(self, tried: str, total: str) -> str:
        return ""

    def meanwhile(self) -> str:
        return ""

    def how_it_went(self, contest: Contest, player: int) -> str:
        return ""

    def outcome(self, contest: Contest) -> str:
        return " ".join(self.how_it_went(contest, player) for player in (0, 1))


class RateView(ContestView):
    def pictures(
        self, theme: Theme, contest: Contest, choice: float | None, progress: float | None
    ) -> Part:
        puzzle, start = games.hillside(contest.round_number)
        bowl = puzzle.landscape
        tracks = self.tracks(theme, contest, progress)

        def draw(canvas: Canvas, plot: Plot) -> None:
            landscape.draw_landscape(canvas, plot, bowl)
            landscape.draw_star(canvas, plot.place(*bowl.best.weights))
            for track in tracks[-2:]:
                runs.draw_path(canvas, plot, track)
            canvas.marker(plot.place(*start.weights), 8, theme.text, "diamond", theme.plot)

        about = tr("A map of the MSE, with the start on one side and a star at the bottom.")
        if tracks:
            about += " " + tr("It has each player's latest path.")
        chart = Chart(Axes(puzzle.board.w0, puzzle.board.w1, *board_names(0)), draw, about=about)
        steps = tr("From the diamond, each step goes α times the gradient downhill.")
        lowest = tr("Dotted: the lowest possible MSE, {error}.", error=number(bowl.lowest))
        losses = runs.losses(bowl, bowl.above_lowest(start), tracks)
        return Beside(
            titled(tr("The loss landscape"), chart, caption=steps),
            titled(tr("The loss, step by step"), losses, caption=lowest),
            shares=(4, 3),
        )

    def tracks(self, theme: Theme, contest: Contest, progress: float | None) -> list[runs.Track]:
        tracks = []
        for turn in range(contest.turn):
            for player in (0, 1):
                run = games.roll(contest.round_number, contest.picks_of(player)[turn])
                step = run.steps
                colour = theme.players[player]
                if turn < contest.turn - 1:
                    colour = mix(colour, theme.plot, 0.55)
                elif progress is not None:
                    step = min(step, int(games.STEPS * progress))
                dash = landscape.PLAYER_DASHES[player]
                tracks.append(runs.Track(run, step, colour, PLAYER_SHAPES[player], dash))
        return tracks

    def prompt(self, name: str) -> str:
        return tr("{name}, choose α: too small crawls, and too large overshoots.", name=name)

    def label(self, choice: str) -> str:
        return tr("Step size α = {rate}", rate=choice)

    def tally(self, tried: str, total: str) -> str:
        return tr("α {tried}: best try ended at MSE {total}", tried=tried, total=total)

    def meanwhile(self) -> str:
        return tr("Both balls step downhill.")

    def how_it_went(self, contest: Contest, player: int) -> str:
        puzzle, _ = games.hillside(contest.round_number)
        limit = puzzle.landscape.rate_limit
        rate = contest.picks_of(player)[-1]
        blanks = {
            "name": shortened(contest.names[player]),
            "rate": exact(rate),
            "error": number(contest.scores_of(player)[-1]),
        }
        if rate > limit:
            return tr("{name}'s α = {rate} overshot more and more.", **blanks)
        if rate > limit / 2:
            return tr("{name}'s α = {rate} zigzagged down to MSE {error}.", **blanks)
        return tr("{name}'s α = {rate} went steadily down to MSE {error}.", **blanks)


class BetView(ContestView):
    def pictures(
        self, theme: Theme, contest: Contest, choice: float | None, progress: float | None
    ) -> Part:
        story = tr(
            "Galton compared 928 grown children with their parents' heights.\n\nParents are 3 "
            "inches taller than average. How far above average is their child likely to be?"
        )
        says = ""
        if choice is not None:
            inches = exact(round(3 * choice, 1))
            says = tr(
                "A slope of {slope} says: {inches} inches.", slope=exact(choice), inches=inches
            )

        def draw(canvas: Canvas, plot: Plot) -> None:
            plot.line(canvas, Line(0, 1), theme.faint, 1.5, 6)
            if choice is not None:
                plot.line(canvas, Line(0, choice), theme.players[contest.player], 4)
                canvas.marker(plot.place(3, 3 * choice), 8, theme.text, "diamond", theme.plot)

        across = tr("parents: inches above average")
        axes = Axes(Range(-4, 4), Range(-6, 6), across, tr("child: inches above average"))
        about = tr("The child's height against the parents'.") + f" {says}"
        dashed = tr("Dashed: just as far as the parents.")
        return Beside(
            titled(tr("Francis Galton, 1886"), message(f"{story}\n\n{says}")),
            titled(tr("Your bet"), Chart(axes, draw, about=about), caption=dashed),
        )

    def prompt(self, name: str) -> str:
        return tr("{name}, bet on the slope.", name=name)

    def label(self, choice: str) -> str:
        return tr("Slope {slope}", slope=choice)


class DegreeView(ContestView):
    def pictures(
        self, theme: Theme, contest: Contest, choice: float | None, progress: float | None
    ) -> Part:
        degrees = {} if choice is None else {contest.player: int(choice)}
        turn = contest.turn
        title = tr("Training points")
        if progress is not None:
            degrees = {player: int(contest.picks_of(player)[-1]) for player in (0, 1)}
            turn -= 1
            title = tr("Training points, and hollow test points")
        bends = games.hidden_curve(contest.round_number, turn)
        _, heights = scatter.extent(bends.training)
        about = tr("{n} training points.", n=len(bends.training))
        for degree in degrees.values():
            about += " " + tr("A curve of degree {degree} runs through them.", degree=degree)
        paint = partial(_draw_curves, bends=bends, degrees=degrees, progress=progress)
        chart = Chart(Axes(Range(-0.4, 11.5), heights.padded(0.35), "x", "y"), paint, about=about)
        caption = tr(
            "Degree 1 is straight, and each one more allows another bend. "
            "Past the shaded band a curve has no points to go on: that is extrapolation."
        )
        marked = {degree: theme.players[player] for player, degree in degrees.items()}
        beside = self.errors(theme, bends, marked) if progress == 1 else self.fit(bends, choice)
        return Beside(titled(title, chart, caption=caption), beside, shares=(7, 4))

    def errors(self, theme: Theme, bends: Bends, marked: dict[int, Colour]) -> Part:
        chart = errors_by_degree(theme, bends, games.MOST_BENDY, marked)
        return titled(tr("MSE at each degree"), chart)

    def fit(self, bends: Bends, degree: float | None) -> Part:
        text = tr("Forty more points come from the same source. Only they count.")
        if degree is not None:
            text = tr(
                "On these training points:\nMSE {error}\n\nOn forty unseen test points:\nMSE ?\n\n"
                "Only the test points count.",
                error=number(bends.by_degree[int(degree)].curve.fit.mse),
            )
        return titled(tr("How well does it fit?"), message(text))

    def prompt(self, name: str) -> str:
        return tr("{name}, choose how bendy your curve is.", name=name)

    def label(self, choice: str) -> str:
        return tr("Degree {degree}", degree=choice)

    def tally(self, tried: str, total: str) -> str:
        return tr("degree {tried}: average test MSE {total}", tried=tried, total=total)

    def meanwhile(self) -> str:
        return tr("Here come the test points.")

    def how_it_went(self, contest: Contest, player: int) -> str:
        bends = games.hidden_curve(contest.round_number, contest.turn - 1)
        best = bends.best_up_to(games.MOST_BENDY)
        degree = int(contest.picks_of(player)[-1])
        score = contest.scores_of(player)[-1]
        blanks = {"name": shortened(contest.names[player]), "n": degree, "error": number(score)}
        if score <= 1.25 * bends.by_degree[best].test_mse:
            return tr("{name}'s degree {n} fitted well, with test MSE {error}.", **blanks)
        if degree < best:
            return tr("{name}'s degree {n} was too stiff, with test MSE {error}.", **blanks)
        return tr("{name}'s degree {n} was too bendy, with test MSE {error}.", **blanks)


def _draw_curves(
    canvas: Canvas, plot: Plot, bends: Bends, degrees: dict[int, int], progress: float | None
) -> None:
    theme = canvas.theme
    scatter.draw_band(canvas, plot, Range(0, 10))
    if progress is not None:
        arrived = np.arange(max(1, round(progress * len(bends.test))))
        scatter.draw_points(canvas, plot, bends.test[arrived], theme.warm, hollow=True)
    x = np.linspace(*plot.x, 240)
    for player, degree in degrees.items():
        y = bends.by_degree[degree].curve.predict(x)
        plot.path(canvas, x, y, theme.players[player], 3, landscape.PLAYER_DASHES[player])
    scatter.draw_points(canvas, plot, bends.training)


VIEWS = {"rate": RateView(), "bet": BetView(), "degree": DegreeView()}
