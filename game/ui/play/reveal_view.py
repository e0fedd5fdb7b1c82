"""The reveal without its buttons, for the screen and for the saved picture."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from game.maths.ruler import Spot
from game.model.play.duel import Duel
from game.model.play.match import Match
from game.ui.charts import scatter
from game.ui.charts.card import Card, draw_sentence
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.marks import Picture
from game.ui.kit.motion import ease
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import GAP, TITLE, Colour, Theme
from game.ui.kit.viewport import Viewport
from game.ui.play import results, staging
from game.ui.play.reveal_data import Shown, draw_data, sweeping
from game.ui.play.reveal_landscape import Bowl, draw_bowl
from game.ui.play.staging import SETTLED, through
from game.words.equations import true_equation
from game.words.numbers import number, temperature
from game.words.play import conditions, moral, shortened


class Captions(NamedTuple):
    score: str
    small_print: str
    sentence: str


def classic_captions(match: Match, duel: Duel) -> Captions:
    first, second = match.after(duel).wins
    score = f"Match {first} – {second}     Round {duel.round_number}"
    return Captions(score, " · ".join(conditions(match)), moral(duel))


@dataclass
class RevealView:
    view: Viewport
    bowl: Bowl
    captions: Captions
    chosen: int  # the card whose squares are drawn
    player: int  # whose data is shown, where it is separate
    zoomed: bool
    age: float = SETTLED
    replayed: int | None = None  # how many guesses a replay has shown

    @classmethod
    def of(cls, view: Viewport, duel: Duel, captions: Captions) -> "RevealView":
        bowl, winner = Bowl(duel), duel.best_of_all.player
        return cls(view, bowl, captions, winner, winner, bowl.close)

    def layout(self) -> tuple[Card, Card, list[Rect], Rect, Rect]:
        """The landscape, the data, the three results, the sentence, and room for the buttons."""
        view, duel = self.view, self.bowl.duel
        words = 42 if len(self.captions.sentence) < 116 else 62
        plots, scores, sentence, buttons = rows(
            view.body, REST, results.card_height(duel), words, view.button, gap=8
        )
        left, right = columns(plots, REST, REST)
        lines = 1 + bool(scatter.points_note(duel.puzzles[0].dataset.points))
        return (
            Card(left, view.fine, 2),
            Card(right, view.fine, lines),
            columns(scores, REST, REST, REST),
            sentence,
            buttons,
        )

    def plot(self) -> Plot:
        zoom = ease(through(staging.ZOOM, self.age), 1) if self.zoomed and not self.replayed else 0
        return self.bowl.plot(self.layout()[0], zoom)

    def draw(self, canvas: Canvas, pointer: Position | None = None) -> None:
        duel, age, plot = self.bowl.duel, min(self.age, SETTLED), self.plot()
        landscape, data, cards, sentence, _ = self.layout()
        shown = self._shown(canvas.theme, plot, pointer)
        draw_bowl(canvas, landscape, plot, self.bowl, age, self.replayed or duel.turns)
        draw_data(canvas, data, duel, shown, age, not self.replayed)
        w0, w1 = (
            w - origin
            for w, origin in zip(shown.spot.weights, self.bowl.origins[shown.player], strict=True)
        )
        if shown.note and plot.shows(w0, w1):
            canvas.marker(plot.place(w0, w1), 13, None, edge=canvas.theme.text, edge_width=2)

        named = age >= staging.WINNER
        for which, card in enumerate(cards):
            if named or through((*staging.SWEEPS, staging.STAR_LANDS)[which], age) == 1:
                results.draw_result(
                    canvas, card, duel, which, shown.player, named and which == self.chosen
                )
        if named:
            results.draw_headline(
                canvas, self.view.header, duel.names, duel.winner, *self.captions[:2]
            )
            draw_sentence(canvas, sentence, self.captions.sentence)
        else:
            canvas.text(self._now_showing(), self.view.header.mid_left, TITLE, bold=True)

    def _now_showing(self) -> str:
        if self.age < staging.SWEEPS[0][0]:
            return "Here is the data"
        for player, (_, end) in enumerate(staging.SWEEPS):
            if self.age < end:
                return f"{shortened(self.bowl.duel.names[player])}'s lines"
        if self.age < staging.STAR_LANDS[0]:
            return "The MSE of every line"
        return (
            "A close finish"
            if self.zoomed and self.age > staging.ZOOM[0]
            else "The best line of all"
        )

    def _shown(self, theme: Theme, plot: Plot, at: Position | None) -> Shown:
        """A sweeping line, what is pointed at, the replay's guess, or the chosen card's line."""
        duel, bowl = self.bowl.duel, self.bowl
        for player, sweep in enumerate(staging.SWEEPS):
            if self.age < sweep[1]:
                shown = self._noted(
                    sweeping(duel, player, through(sweep, self.age)), player, theme.players[player]
                )
                return shown._replace(note=shown.note * (self.age > sweep[0]))
        pointing = at is not None and plot.rect.inset(-1).holds(at)
        guess = bowl.guess_near(plot, at) if at and pointing else None
        if self.replayed and not pointing:
            guess = duel.guesses[self.replayed - 1]
        if guess:
            return self._noted(guess.spot, guess.player, theme.players[guess.player])
        best = duel.puzzles[self.player].landscape.best
        if at and pointing:
            on_star = math.dist(plot.place(*bowl.landscape.best.weights), at) < 9
            spot = bowl.spot(plot.value(at), self.player)
            rounded = duel.puzzles[self.player].board.including(spot).nearest(*spot.weights)
            return self._noted(best if on_star else rounded, self.player, theme.accent)
        if self.chosen == results.OPTIMUM:
            return Shown(best, self.player, theme.text)
        return Shown(duel.best(self.chosen).spot, self.chosen, theme.players[self.chosen])

    def _noted(self, spot: Spot, player: int, colour: Colour) -> Shown:
        duel = self.bowl.duel
        board, landscape = duel.puzzles[player].board, duel.puzzles[player].landscape
        line, heat = (
            true_equation(spot, landscape, board.digits),
            temperature(duel.heat_at(landscape.distance(spot))),
        )
        return Shown(spot, player, colour, f"{line},  MSE {number(landscape.mse(spot))},  {heat}")


def still_picture(theme: Theme, match: Match, duel: Duel) -> Picture:
    """The settled reveal, at one size whatever the window's."""
    reveal = RevealView.of(Viewport(theme, (1920, 1080)), duel, classic_captions(match, duel))
    canvas = Canvas.blank(theme, 1.5, (1920, round(1.5 * (reveal.layout()[4].y + GAP))))
    reveal.draw(canvas)
    return canvas.picture()
