"""The reveal's landscape: both trails on one bowl, with every mark where it belongs."""

import math
from dataclasses import replace

from game.maths.floats import Range
from game.maths.ruler import Spot
from game.model.play.board import Board
from game.model.play.duel import Duel, Guess
from game.ui.charts import landscape
from game.ui.charts.card import Card, draw_card
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.motion import pop
from game.ui.kit.plot import Plot, draw_axes
from game.ui.kit.rect import Position
from game.ui.kit.theme import PLAYER_SHAPES
from game.ui.play import staging
from game.ui.play.staging import through
from game.words.data import weight_labels
from game.words.equations import closed_form

CLOSE = 0.09  # of the board: both best guesses this near the star make a close finish


class Bowl:
    """Separate data is one bowl in two places, so each trail is measured from its own star."""

    def __init__(self, duel: Duel) -> None:
        self.duel, first = duel, duel.puzzles[0]
        self.landscape, self.whole = first.landscape, first.board
        self.origins = [
            (0.0, 0.0) if duel.shared else p.landscape.best.weights for p in duel.puzzles
        ]
        if not duel.shared:
            self.landscape = replace(first.landscape, best=Spot(0, 0), y_mean=0)
            w0, w1 = zip(*map(self.weights, duel.guesses), (0, 0), strict=True)
            across, up = (
                Range(-side.span / 2, side.span / 2).including(*Range(min(w), max(w)).padded(0.04))
                for side, w in ((first.board.w0, w0), (first.board.w1, w1))
            )
            self.whole = Board(across, up)
        reaches = [self._reach(duel.best(player)) for player in (0, 1)]
        self.close = max(reaches) < CLOSE
        reach = max(reaches) if self.close else min(reaches)
        self.zoom = Range(2, 100).clamp(0.3 / max(reach, 0.003))

    def weights(self, guess: Guess) -> Position:
        w0, w1 = self.origins[guess.player]
        return guess.spot.w0 - w0, guess.spot.w1 - w1

    def spot(self, weights: Position, player: int) -> Spot:
        w0, w1 = self.origins[player]
        return Spot(weights[0] + w0, weights[1] + w1, self.whole.ruler)

    def _reach(self, guess: Guess) -> float:
        (w0, w1), best = self.weights(guess), self.landscape.best
        return max(abs(w0 - best.w0) / self.whole.w0.span, abs(w1 - best.w1) / self.whole.w1.span)

    def plot(self, card: Card, zoomed: float) -> Plot:
        part = self.whole.around(self.landscape.best, self.zoom**zoomed) if zoomed else self.whole
        # The frame holds still as the view closes in.
        ends = (self.whole, self.whole.around(self.landscape.best, self.zoom))
        frame = min((card.plot(end.w0, end.w1) for end in ends), key=lambda plot: plot.rect.w)
        return frame._replace(x=part.w0, y=part.w1)

    def guess_near(self, plot: Plot, at: Position) -> Guess | None:
        def distance(guess: Guess) -> float:
            return math.dist(plot.place(*self.weights(guess)), at)

        nearest = min(self.duel.guesses, key=distance)
        return nearest if distance(nearest) < 10 else None


@reused
def draw_bowl(canvas: Canvas, card: Card, plot: Plot, bowl: Bowl, age: float, played: int) -> None:
    theme, duel, centre = canvas.theme, bowl.duel, bowl.whole.ruler.centre
    landed = through(staging.STAR_LANDS, age)
    title = "The loss landscape" if duel.shared else "Different points, one bowl"
    caption = f"Around each ring, every line has the same MSE.\n★  {closed_form(centre)}"
    draw_card(canvas, card, title, caption=caption if landed else "", spare=110)
    rise = through(staging.LANDSCAPE_RISES, age)
    landscape.draw_landscape(canvas, plot, bowl.landscape, rise, whole=bowl.whole)
    labels = weight_labels(duel.puzzles[0].dataset, centre)
    draw_axes(
        canvas,
        plot,
        *labels if duel.shared else ("how far off your intercept is", "how far off your slope is"),
    )

    star = plot.place(*bowl.landscape.best.weights)
    if landed:
        falling = 1 - pop(landed, 1)
        landscape.draw_star(canvas, (star[0], star[1] - 36 * falling), 10 + 14 * max(0, falling))
    guesses = duel.guesses[:played]
    for player in (0, 1):
        landscape.draw_trail(
            canvas, plot, player, tuple(bowl.weights(g) for g in guesses if g.player == player)
        )
    for player in (0, 1) if played == duel.turns and rise == 1 else ():
        best, colour = duel.best(player), theme.players[player]
        plot.path(canvas, *bowl.landscape.contour(duel.above_lowest(best) ** 0.5), colour, 1.6, 4)
        if plot.shows(*bowl.weights(best)):
            canvas.marker(
                plot.place(*bowl.weights(best)), 7, colour, PLAYER_SHAPES[player], theme.text, 2
            )
    places = [plot.place(*bowl.weights(guess)) for guess in guesses]
    numbers = landscape.label_places(places[-24:], [*places, star], plot.rect, plot.fine + 4)
    for guess, at in zip(guesses[-24:], numbers, strict=True):
        if at:
            canvas.tag(str(guess.number), at, theme.players[guess.player], plot.fine)
