"""The reveal's two plots for one data set. With separate data there are two such sides."""

import math
from typing import NamedTuple

from pygame import FRect

from game.maths.line import Line
from game.model.duel import Duel, Guess
from game.model.text import number
from game.ui.canvas import Canvas, Position
from game.ui.layout import REST, columns
from game.ui.motion import ease, pop
from game.ui.theme import GAP, Colour, Theme, ink_on
from game.ui.views import landscape, scatter
from game.ui.views.card import card_body, draw_caption, draw_card
from game.ui.views.landscape import OPTIMUM_DASH, PLAYER_DASHES

STAR_DROPS, SETTLED = 1.0, 1.6  # seconds
FORMULA = ("★  w₁ = Σ(x − x̄)(y − ȳ) / Σ(x − x̄)²", "w₀ = ȳ − w₁x̄")


class Shown(NamedTuple):
    """The line whose squares are drawn on the data. One with a note is being pointed out."""

    line: Line
    colour: Colour
    note: str = ""


class Side:
    def __init__(self, area: FRect, duel: Duel, players: tuple[int, ...]) -> None:
        self.duel, self.players, self.puzzle = duel, players, duel.puzzles[players[0]]
        self.guesses = [guess for guess in duel.guesses if guess.player in players]
        self.best, points = self.puzzle.landscape.best, self.puzzle.dataset.points
        self.cards = columns(area, REST, REST, gap=GAP if duel.shared else 2)
        self.caption_lines = 1 if duel.shared and not scatter.points_note(points) else 2
        left, right = (card_body(card, self.caption_lines) for card in self.cards)
        self.board = landscape.board_plot(left, self.puzzle.board)
        self.data = scatter.data_plot(right, points, 0.14)

    def pointed_out(self, line: Line, error: float, colour: Colour) -> Shown:
        return Shown(line, colour, f"{self.puzzle.equation(line)},  MSE {number(error)}")

    def show_guess(self, guess: Guess, theme: Theme) -> Shown:
        return self.pointed_out(guess.line, guess.mse, theme.players[guess.player])

    def under(self, at: Position, theme: Theme) -> Shown | None:
        """The guess, the star or the plain spot of landscape at this place."""
        if not self.board.rect.inflate(2, 2).collidepoint(at):
            return None
        badges = landscape.badge_places(self.board, self.guesses, self.best)
        for guess, place in reversed(list(zip(self.guesses, badges, strict=True))):
            if math.dist(place, at) < 12:
                return self.show_guess(guess, theme)
        on_star = math.dist(self.board.place(*self.best), at) < 9
        line = self.best if on_star else landscape.line_at(self.board, at)
        return self.pointed_out(line, self.puzzle.landscape.mse(line), theme.accent)

    def draw(self, canvas: Canvas, shown: Shown, age: float, replayed: int | None) -> None:
        self._draw_landscape(canvas, shown, age, replayed)
        self._draw_data(canvas, shown, age, replayed)

    def _draw_landscape(
        self, canvas: Canvas, shown: Shown, age: float, replayed: int | None
    ) -> None:
        plot, card = self.board, self.cards[0]
        if self.duel.shared:
            draw_card(
                canvas, card, "Every line on the board", "red is a low MSE; rings join equal MSEs"
            )
        else:
            draw_card(canvas, card, f"{self.duel.short_name(self.players[0])}'s board")
        landscape.draw_landscape(canvas, plot, self.puzzle.landscape, ease(age, STAR_DROPS))
        plot.axes(canvas, *self.puzzle.weight_labels)
        so_far = self.duel.replay(replayed or self.duel.turns).guesses
        played = [guess for guess in so_far if guess.player in self.players]
        landscape.draw_trails(canvas, plot, played)
        landscape.draw_badges(
            canvas, plot, played, landscape.badge_places(plot, self.guesses, self.best)
        )
        if age > STAR_DROPS:
            x, y = plot.place(*self.best)
            falling = 1 - pop(age - STAR_DROPS, SETTLED - STAR_DROPS - 0.1)
            landscape.draw_star(canvas, (x, y - 36 * falling), 10 + 14 * max(0, falling))
        if shown.note:
            canvas.marker(plot.place(*shown.line), 15, None, edge=canvas.theme.text, edge_width=2)
        joint = "   and   " if self.duel.shared else "\nand "
        draw_caption(canvas, card, joint.join(FORMULA), self.caption_lines)

    def _draw_data(self, canvas: Canvas, shown: Shown, age: float, replayed: int | None) -> None:
        theme, plot, card = canvas.theme, self.data, self.cards[1]
        dataset, ordinary = self.puzzle.dataset, self.puzzle.ruler.to_ordinary
        if shown.note:
            draw_card(canvas, card, "")
            label = FRect(card.x + 8, card.y + 6, card.w - 16, 30)
            canvas.box(label, shown.colour, 8)
            ink = ink_on(shown.colour)
            canvas.text(shown.note, label.center, colour=ink, align="centre", width=label.w - 12)
        elif dataset.about.credit:
            draw_card(canvas, card, dataset.about.title, dataset.about.credit)
        else:
            draw_card(canvas, card, "The data you were fitting" if self.duel.shared else "and data")
        scatter.draw_data_axes(canvas, plot, dataset)
        scatter.draw_squares(canvas, plot, dataset.points, ordinary(shown.line), shown.colour)
        with scatter.points_around(canvas, plot, dataset.points):
            if dataset.about.diagonal:
                plot.line(canvas, Line(0, 1), theme.warm, 1.5)
            for player in self.players if replayed is None else ():
                line = ordinary(self.duel.best(player).line)
                plot.line(canvas, line, theme.players[player], 2.5, PLAYER_DASHES[player])
            if age > STAR_DROPS:
                plot.line(canvas, ordinary(self.best), theme.text, 2.5, OPTIMUM_DASH)
            if shown.note:
                plot.line(canvas, ordinary(shown.line), shown.colour, 4)
        if dataset.about.diagonal:
            across, down = plot.place(plot.x.high, plot.y.clamp(plot.x.high))
            canvas.tag("y = x", (across - 26, max(plot.rect.y + 10, down - 18)), theme.warm)
        notes = (scatter.squares_note(dataset.points), scatter.points_note(dataset.points))
        draw_caption(canvas, card, "\n".join(filter(None, notes)), self.caption_lines)
