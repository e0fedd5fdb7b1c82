"""What each contest looks like, and what it says."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.maths.floats import Range
from game.maths.line import Line
from game.model.play import contest as games
from game.model.play.contest import Contest
from game.ui.charts import landscape, runs, scatter
from game.ui.charts.card import Card, draw_card, draw_message
from game.ui.charts.errors import draw_errors
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns
from game.ui.kit.plot import draw_axes, draw_grid
from game.ui.kit.rect import Rect
from game.ui.kit.theme import PLAYER_SHAPES, mix
from game.words.numbers import exact, number
from game.words.play import shortened

PLAYS_OUT = 2.0  # seconds
# It is given the choice on the slider, if there is one, and how far the result has played out.
Draw = Callable[[Canvas, Rect, int, Contest, float | None, float | None], None]


class ContestView(NamedTuple):
    draw: Draw
    prompt: str
    label: str
    tally: str = ""
    meanwhile: str = ""
    next_label: str = ""
    outcome: Callable[[Contest], str] = str


def _draw_rates(
    canvas: Canvas, area: Rect, fine: int, contest: Contest, _: float | None, progress: float | None
) -> None:
    theme, (puzzle, start) = canvas.theme, games.hillside(contest.round_number)
    left, right = (Card(rect, fine, 1) for rect in columns(area, REST, area.w * 0.42))
    draw_card(
        canvas,
        left,
        "The loss landscape",
        caption=(
            "From the diamond, each step goes α times the gradient downhill, and lands on a dot."
        ),
    )
    plot = left.plot(puzzle.board.w0, puzzle.board.w1)
    landscape.draw_landscape(canvas, plot, puzzle.landscape)
    draw_axes(canvas, plot, "w₀: intercept", "w₁: slope")
    landscape.draw_star(canvas, plot.place(*puzzle.landscape.best.weights))
    tracks = []
    for turn in range(contest.turn):
        for player in (0, 1):
            run, latest = (
                games.roll(contest.round_number, contest.picks_of(player)[turn]),
                turn == contest.turn - 1,
            )
            step = (
                min(run.steps, int(games.STEPS * progress))
                if latest and progress is not None
                else run.steps
            )
            colour = (
                theme.players[player] if latest else mix(theme.players[player], theme.plot, 0.55)
            )
            tracks.append(
                runs.Track(
                    run, step, colour, PLAYER_SHAPES[player], landscape.PLAYER_DASHES[player]
                )
            )
    for track in tracks[-2:]:
        runs.draw_path(canvas, plot, track)
    canvas.marker(plot.place(*start.weights), 8, theme.text, "diamond", theme.plot)

    draw_card(
        canvas,
        right,
        "The loss, step by step",
        caption=f"Dotted: the lowest possible MSE, {number(puzzle.landscape.lowest)}.",
    )
    runs.draw_losses(
        canvas, right.body, fine, puzzle.landscape, puzzle.landscape.above_lowest(start), tracks
    )


def _how_they_rolled(contest: Contest) -> str:
    limit, said = games.hillside(contest.round_number)[0].landscape.rate_limit, []
    for player in (0, 1):
        name, rate = shortened(contest.names[player]), contest.picks_of(player)[-1]
        score = number(contest.scores_of(player)[-1])
        if rate > limit:
            said.append(f"{name}'s α = {exact(rate)} overshot more and more.")
        elif rate > limit / 2:
            said.append(f"{name}'s α = {exact(rate)} zigzagged down to MSE {score}.")
        else:
            said.append(f"{name}'s α = {exact(rate)} went steadily down to MSE {score}.")
    return " ".join(said)


def _draw_bet(
    canvas: Canvas, area: Rect, fine: int, contest: Contest, slope: float | None, _: float | None
) -> None:
    theme, (left, right) = canvas.theme, (Card(rect, fine) for rect in columns(area, REST, REST))
    draw_card(canvas, left, "Francis Galton, 1886")
    story = (
        "Galton compared 928 grown children with their parents' heights.\n\nParents are 3 inches "
        "taller than average. How far above average is their child likely to be?"
    )
    if slope is not None:
        story += f"\n\nA slope of {exact(slope)} says: {exact(round(3 * slope, 1))} inches."
    canvas.paragraph(story, left.body.inset(30, 10), 24, centred=True)
    draw_card(canvas, right, "Your bet", "dashed: just as far as the parents")
    plot = right.plot(Range(-4, 4), Range(-6, 6))
    draw_grid(canvas, plot)
    draw_axes(canvas, plot, "parents: inches above average", "child: inches above average")
    plot.line(canvas, Line(0, 1), theme.faint, 1.5, 6)
    if slope is not None:
        plot.line(canvas, Line(0, slope), theme.players[contest.player], 4)
        canvas.marker(plot.place(3, 3 * slope), 8, theme.text, "diamond", theme.plot)


def _draw_curves(
    canvas: Canvas,
    area: Rect,
    fine: int,
    contest: Contest,
    degree: float | None,
    progress: float | None,
) -> None:
    theme, (wide, narrow) = canvas.theme, columns(area, REST, area.w * 0.36)
    left, right = Card(wide, fine, 1), Card(narrow, fine)
    bends = games.hidden_curve(contest.round_number, contest.turn - (progress is not None))
    caption = (
        "Past the shaded band a curve has no points to go on. Using it there is extrapolation."
    )
    draw_card(
        canvas,
        left,
        "Training points" if progress is None else "Training points, and hollow test points",
        caption=caption,
    )
    plot = left.plot(Range(-0.4, 11.5), scatter.extent(bends.training)[1].padded(0.35))
    draw_grid(canvas, plot)
    draw_axes(canvas, plot, "x", "y")
    scatter.draw_band(canvas, plot, Range(0, 10))
    curves = {} if degree is None else {contest.player: degree}
    if progress is not None:
        curves = {player: contest.picks_of(player)[-1] for player in (0, 1)}
        scatter.draw_points(
            canvas,
            plot,
            bends.test[np.arange(max(1, round(progress * len(bends.test))))],
            theme.warm,
            hollow=True,
        )
    x = np.linspace(*plot.x, 240)
    for player, chosen in curves.items():
        y = bends.by_degree[int(chosen)].curve.predict(x)
        plot.path(canvas, x, y, theme.players[player], 3, landscape.PLAYER_DASHES[player])
    scatter.draw_points(canvas, plot, bends.training)

    if progress == 1:
        draw_card(canvas, right, "MSE at each degree")
        draw_errors(
            canvas,
            right.body,
            fine,
            bends,
            games.MOST_BENDY,
            {int(d): theme.players[p] for p, d in curves.items()},
        )
        return
    draw_card(canvas, right, "How well does it fit?")
    text = "Forty more points come from the same source. Only they count."
    if degree is not None:
        error = number(bends.by_degree[int(degree)].curve.fit.mse)
        text = (
            f"On these training points:\nMSE {error}\n\nOn forty unseen test points:\nMSE ?\n\n"
            "Only the test points count."
        )
    draw_message(canvas, right.body, text)


def _how_they_tested(contest: Contest) -> str:
    bends = games.hidden_curve(contest.round_number, contest.turn - 1)
    best = bends.best_up_to(games.MOST_BENDY)
    said = []
    for player in (0, 1):
        degree, score = int(contest.picks_of(player)[-1]), contest.scores_of(player)[-1]
        verdict = "fitted well"
        if score > 1.25 * bends.by_degree[best].test_mse:
            verdict = "was too stiff" if degree < best else "was too bendy"
        name = shortened(contest.names[player])
        said.append(f"{name}'s degree {degree} {verdict}, with test MSE {number(score)}.")
    return " ".join(said)


VIEWS = {
    "rate": ContestView(
        _draw_rates,
        "{name}, choose α: too small crawls, and too large overshoots.",
        "Step size α = {}",
        "α {tried}: best try ended at MSE {total}",
        "Both balls step downhill.",
        "Next try",
        _how_they_rolled,
    ),
    "bet": ContestView(_draw_bet, "{name}, bet on the slope.", "Slope {}"),
    "degree": ContestView(
        _draw_curves,
        "{name}, choose how bendy your curve is.",
        "Degree {} (degree 1 is straight, and each one more allows another bend)",
        "degree {tried}: average test MSE {total}",
        "Here come the test points.",
        "Next points",
        _how_they_tested,
    ),
}
