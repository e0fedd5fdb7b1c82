"""The data during play, where the rules show it."""

from game.maths.ruler import Spot
from game.model.play.duel import Duel
from game.ui.charts import scatter
from game.ui.charts.card import Card, draw_card
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, rows
from game.ui.kit.rect import Rect
from game.words.play import shortened


def draw_shown_data(canvas: Canvas, area: Rect, fine: int, duel: Duel, aim: Spot | None) -> None:
    """With the line that is being aimed at, if it may be seen, or else the last one tried."""
    players = [duel.player] if duel.shared else [0, 1]
    for player, rect in zip(players, rows(area, *[REST] * len(players)), strict=True):
        puzzle, tried = duel.puzzles[player], duel.guesses_of(player)
        points, centre, colour = (
            puzzle.dataset.points,
            puzzle.board.ruler.centre,
            canvas.theme.players[player],
        )
        live = aim if player == duel.player else None
        spot, card = live or (tried[-1].spot if tried else None), Card(rect, fine, 2 * duel.shared)
        caption = (
            f"The diamond is at height {'h' if centre else 'w₀'}. {scatter.points_note(points)}"
        )
        title = "The data" if duel.shared else f"{shortened(duel.names[player])}'s points"
        draw_card(canvas, card, title, caption=caption * duel.shared)
        # The place where the height is read stays in view.
        x, y = scatter.extent(points)
        if spot and not duel.rules.preview:  # a line that was paid for with a turn must be in view
            y = y.including(spot.w0, *map(spot.line.predict, x))
        plot = card.plot(
            x.including(centre).padded(0.08),
            y.including(puzzle.landscape.best.w0).padded(0.3 if duel.rules.preview else 0.12),
        )
        scatter.draw_data_axes(canvas, plot, puzzle.dataset)
        if spot and not duel.rules.preview:
            scatter.draw_squares(canvas, plot, points, spot.line, colour)
        with scatter.points_around(canvas, plot, points):
            if spot:
                plot.line(canvas, spot.line, colour)
        if spot and plot.shows(centre, spot.w0):
            canvas.marker(plot.place(centre, spot.w0), 6, colour, "diamond", canvas.theme.plot)
