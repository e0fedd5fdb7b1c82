"""The reveal's data: the points, the players' lines, and one line's squares."""

from typing import NamedTuple

from game.maths.line import Line, Points
from game.maths.ruler import Spot
from game.model.play.duel import Duel
from game.ui.charts import scatter
from game.ui.charts.card import Card, draw_card
from game.ui.charts.landscape import OPTIMUM_DASH, PLAYER_DASHES
from game.ui.kit.canvas import Canvas
from game.ui.kit.motion import ease
from game.ui.kit.theme import Colour, ink_on
from game.ui.play import staging
from game.ui.play.staging import through
from game.words.data import title
from game.words.play import shortened


class Shown(NamedTuple):
    """The line whose squares are drawn, on this player's data. With a note it is pointed out."""

    spot: Spot
    player: int
    colour: Colour
    note: str = ""


def sweeping(duel: Duel, player: int, fraction: float) -> Spot:
    """From a player's first guess through each new best, so that the squares only shrink."""
    guesses = duel.guesses_of(player)
    spots = [
        g.spot for i, g in enumerate(guesses) if all(g.mse < before.mse for before in guesses[:i])
    ]
    index, part = divmod(min(1, 1.25 * fraction) * (len(spots) - 1), 1)
    (a0, a1, ruler), (b0, b1, _) = spots[int(index)], spots[min(int(index) + 1, len(spots) - 1)]
    return Spot(a0 + (b0 - a0) * part, a1 + (b1 - a1) * part, ruler)


def draw_data(
    canvas: Canvas, card: Card, duel: Duel, shown: Shown, age: float, bests: bool
) -> None:
    theme, puzzle = canvas.theme, duel.puzzles[shown.player]
    dataset, points = puzzle.dataset, puzzle.dataset.points
    name = title(dataset) if dataset.about.title else "The data you were fitting"
    if not duel.shared:
        name = f"{shortened(duel.names[shown.player])}'s points"
    caption = "\n".join(filter(None, (scatter.squares_note(points), scatter.points_note(points))))
    draw_card(canvas, card, *(("", "") if shown.note else (name, dataset.about.credit)), caption)
    if shown.note:
        canvas.box(label := card.title_row.inset(-8, 2), shown.colour, 8)
        canvas.text(
            shown.note,
            label.centre,
            colour=ink_on(shown.colour),
            align="centre",
            width=label.w - 12,
        )
    plot = card.plot(*scatter.frame(points, 0.14))
    scatter.draw_data_axes(canvas, plot, dataset)
    if (dropped := through(staging.POINTS_DROP, age)) < 1:
        some = points[scatter.sample(len(points), scatter.MOST_POINTS)]
        return scatter.draw_points(
            canvas, plot, Points(some.x, some.y + plot.y.span * (1 - ease(dropped, 1)))
        )

    scatter.draw_squares(canvas, plot, points, shown.spot.line, shown.colour)
    with scatter.points_around(canvas, plot, points):
        if dataset.about.diagonal:
            plot.line(canvas, Line(0, 1), theme.warm, 1.5)
        for player in (0, 1) if bests else ():
            if duel.puzzles[player] is puzzle and through(staging.SWEEPS[player], age) == 1:
                plot.line(
                    canvas,
                    duel.best(player).spot.line,
                    theme.players[player],
                    2.5,
                    PLAYER_DASHES[player],
                )
        if through(staging.STAR_LANDS, age):
            plot.line(canvas, puzzle.landscape.best.line, theme.text, 2.5, OPTIMUM_DASH)
        if shown.note:
            plot.line(canvas, shown.spot.line, shown.colour, 4)
    if dataset.about.diagonal:
        across, down = plot.place(plot.x.high, plot.y.clamp(plot.x.high))
        canvas.tag("y = x", (across - 30, max(plot.rect.y + 12, down - 18)), theme.warm, plot.fine)
