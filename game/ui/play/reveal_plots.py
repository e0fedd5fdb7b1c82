"""The reveal's two plots for one data set. With separate data each player has their own."""

import math
from typing import NamedTuple

from game.maths.line import Line
from game.maths.ruler import Spot
from game.model.play.duel import Duel, Guess
from game.ui.charts import landscape, scatter
from game.ui.charts.card import card_body, draw_caption, draw_card
from game.ui.charts.landscape import OPTIMUM_DASH, PLAYER_DASHES
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns
from game.ui.kit.motion import ease, pop
from game.ui.kit.plot import draw_axes
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import GAP, Colour, Theme, ink_on
from game.words.data import weight_labels
from game.words.equations import equation
from game.words.numbers import number
from game.words.play import short_name

STAR_DROPS, SETTLED = 1.0, 1.6  # seconds
FORMULA = ("★  w₁ = Σ(x − x̄)(y − ȳ) / Σ(x − x̄)²", "w₀ = ȳ − w₁x̄")


class Shown(NamedTuple):
    """The line whose squares are drawn on the data. One with a note is being pointed out."""

    spot: Spot
    colour: Colour
    note: str = ""


class RevealPlots:
    def __init__(self, area: Rect, duel: Duel, players: tuple[int, ...]) -> None:
        self.duel, self.players, self.puzzle = duel, players, duel.puzzles[players[0]]
        self.guesses = [guess for guess in duel.guesses if guess.player in players]
        self.best, points = self.puzzle.landscape.best, self.puzzle.dataset.points
        self.cards = columns(area, REST, REST, gap=GAP if duel.shared else 2)
        self.caption_lines = 1 if duel.shared and not scatter.points_note(points) else 2
        left, right = (card_body(card, self.caption_lines) for card in self.cards)
        self.weights = landscape.board_plot(left, self.puzzle.board)
        self.data = scatter.data_plot(right, points, 0.14)

    def pointed_out(self, spot: Spot, error: float, colour: Colour) -> Shown:
        return Shown(
            spot, colour, f"{equation(spot, self.puzzle.board.digits)},  MSE {number(error)}"
        )

    def show_guess(self, guess: Guess, theme: Theme) -> Shown:
        return self.pointed_out(guess.spot, guess.mse, theme.players[guess.player])

    def under(self, at: Position, theme: Theme) -> Shown | None:
        """The guess, the star or the plain spot of landscape at this place."""
        if not self.weights.rect.inset(-1).holds(at):
            return None
        badges = landscape.badge_places(self.weights, self.guesses, self.best)
        for guess, place in reversed(list(zip(self.guesses, badges, strict=True))):
            if math.dist(place, at) < 12:
                return self.show_guess(guess, theme)
        on_star = math.dist(self.weights.place(*self.best.weights), at) < 9
        spot = self.best if on_star else landscape.spot_at(self.weights, self.best.ruler, at)
        return self.pointed_out(spot, self.puzzle.landscape.mse(spot), theme.accent)

    def draw(self, canvas: Canvas, shown: Shown, age: float, replayed: int | None) -> None:
        self._draw_landscape(canvas, shown, age, replayed)
        self._draw_data(canvas, shown, age, replayed)

    def _draw_landscape(
        self, canvas: Canvas, shown: Shown, age: float, replayed: int | None
    ) -> None:
        plot, card = self.weights, self.cards[0]
        if self.duel.shared:
            draw_card(
                canvas, card, "Every line on the board", "red is a low MSE; rings join equal MSEs"
            )
        else:
            draw_card(canvas, card, f"{short_name(self.duel, self.players[0])}'s board")
        landscape.draw_landscape(canvas, plot, self.puzzle.landscape, ease(age, STAR_DROPS))
        draw_axes(canvas, plot, *weight_labels(self.puzzle.dataset, self.best.ruler.centre))
        so_far = self.duel.replay(replayed or self.duel.turns).guesses
        played = tuple(guess for guess in so_far if guess.player in self.players)
        landscape.draw_trails(canvas, plot, played)
        landscape.draw_badges(
            canvas, plot, played, landscape.badge_places(plot, self.guesses, self.best)
        )
        if age > STAR_DROPS:
            x, y = plot.place(*self.best.weights)
            falling = 1 - pop(age - STAR_DROPS, SETTLED - STAR_DROPS - 0.1)
            landscape.draw_star(canvas, (x, y - 36 * falling), 10 + 14 * max(0, falling))
        if shown.note:
            canvas.marker(
                plot.place(*shown.spot.weights), 15, None, edge=canvas.theme.text, edge_width=2
            )
        joint = "   and   " if self.duel.shared else "\nand "
        draw_caption(canvas, card, joint.join(FORMULA), self.caption_lines)

    def _draw_data(self, canvas: Canvas, shown: Shown, age: float, replayed: int | None) -> None:
        theme, plot, card = canvas.theme, self.data, self.cards[1]
        dataset = self.puzzle.dataset
        if shown.note:
            draw_card(canvas, card, "")
            label = Rect(card.x + 8, card.y + 6, card.w - 16, 30)
            canvas.box(label, shown.colour, 8)
            ink = ink_on(shown.colour)
            canvas.text(shown.note, label.centre, colour=ink, align="centre", width=label.w - 12)
        elif dataset.about.credit:
            draw_card(canvas, card, dataset.about.title, dataset.about.credit)
        else:
            draw_card(canvas, card, "The data you were fitting" if self.duel.shared else "The data")
        scatter.draw_data_axes(canvas, plot, dataset)
        scatter.draw_squares(canvas, plot, dataset.points, shown.spot.line, shown.colour)
        with scatter.points_around(canvas, plot, dataset.points):
            if dataset.about.diagonal:
                plot.line(canvas, Line(0, 1), theme.warm, 1.5)
            for player in self.players if replayed is None else ():
                line = self.duel.best(player).spot.line
                plot.line(canvas, line, theme.players[player], 2.5, PLAYER_DASHES[player])
            if age > STAR_DROPS:
                plot.line(canvas, self.best.line, theme.text, 2.5, OPTIMUM_DASH)
            if shown.note:
                plot.line(canvas, shown.spot.line, shown.colour, 4)
        if dataset.about.diagonal:
            across, down = plot.place(plot.x.high, plot.y.clamp(plot.x.high))
            canvas.tag("y = x", (across - 26, max(plot.rect.y + 10, down - 18)), theme.warm)
        notes = (scatter.squares_note(dataset.points), scatter.points_note(dataset.points))
        draw_caption(canvas, card, "\n".join(filter(None, notes)), self.caption_lines)
