"""The reveal without its buttons, for the screen and for the saved picture."""

from dataclasses import dataclass

from game.model.play.duel import Duel
from game.model.play.match import Match
from game.ui.charts import scatter
from game.ui.charts.bowl import is_a_valley
from game.ui.kit import marks
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Beside, Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.page import still
from game.ui.kit.part import Part
from game.ui.kit.pictures import Picture
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, SMALL, TICK, Theme
from game.ui.kit.viewport import Viewport
from game.ui.play.finish import Finish
from game.ui.play.header import winner_heading
from game.ui.play.results import results_table
from game.ui.play.reveal_bowl import Shot, draw_shot
from game.ui.play.reveal_data import Pointed, data_chart, gaps_chart
from game.words.language import tr, tr_count, worded
from game.words.play import conditions, moral, name_in, round_and_score


@dataclass(eq=False, repr=False)
class RevealView:
    """All that the reveal shows at one moment."""

    view: Viewport
    shot: Shot
    sentence: str
    small_print: str
    whose: int  # data is shown, where it is separate
    pointed: Pointed | None = None
    dropped: float = 1  # how far the points have fallen into place

    @property
    def duel(self) -> Duel:
        return self.shot.finish.duel

    def picture(self) -> Picture:
        least = (320, max(140, self.view.height - 185)) if self.view.short else (320, 210)
        return Picture(self.draw_picture, about=self.about(), least=least, grow=3)

    def draw_picture(self, canvas: Canvas, rect: Rect) -> None:
        draw_shot(canvas, rect, self.shot)
        if self.pointed:
            camera = self.shot.camera(rect)
            at = camera.place(*self.shot.finish.weights(self.pointed.spot, self.pointed.player))
            if camera.room.holds(at):
                canvas.marker(at, 9, None, edge=canvas.theme.text, edge_width=2)

    def body(self, picture: Part) -> Part:
        """`picture` is this view's own, which the screen may have made a pad of."""
        view = self.view
        duel = self.duel
        found = self.shot.star > 0
        whose = self.pointed.player if self.pointed else self.whose
        shows_bests = self.shot.played is None and not self.pointed
        data = data_chart(duel, whose, self.pointed, self.dropped, found, shows_bests)
        gaps = gaps_chart(duel, self.whose, found and whose == self.whose)
        table = results_table(view, duel, found)
        sentence = Text(self.sentence, SMALL, hidden=not found)
        note = scatter.points_note(duel.puzzles[0].dataset.points)
        small_print = Note(" · ".join(filter(None, [self.small_print, note])), TICK)
        if view.upright:
            data.least = (260, 150)
            return Stack(picture, table, data, gaps, sentence, small_print, gap=8)
        if view.short:  # the bowl and the results are seen without scrolling
            picture.grow = 0
            first = Beside(Stack(picture, sentence), table, shares=(1.2, 1), gap=16)
            return Stack(first, Beside(data, gaps), small_print, gap=8)
        left = Stack(picture, sentence, gap=4)
        right = Stack(data, gaps, table, gap=6)
        both = Beside(left, right, shares=(1.7, 1), gap=40 if view.roomy else 20)
        return Stack(both, small_print, gap=4)

    def lead(self, tilt: float, zoom: float) -> str:
        """What the picture shows from there."""
        sentences = [self._shape(tilt, zoom), self._rings(tilt)]
        unseen = self.shot.finish.left_out_by_zoom(is_bowl=tilt > 0)
        if zoom and unseen:
            sentences.append(
                tr_count("Out of view: {n} guess.", "Out of view: {n} guesses.", unseen)
            )
        return " ".join(sentences)

    def _shape(self, tilt: float, zoom: float) -> str:
        finish = self.shot.finish
        is_valley = is_a_valley(finish.landscape, finish.board)
        if zoom and tilt and is_valley:
            return tr("A thin valley's bottom, from one end and recoloured. Its height is the MSE.")
        if zoom and tilt:
            return tr("The bowl's bottom, recoloured. Its height is the MSE.")
        if zoom:
            return tr("The bowl's bottom, recoloured. Each ring is one MSE.")
        if not tilt:
            return tr("From above, each ring joins lines with the same MSE.")
        if not self.duel.shared:
            return tr("Your two boards were the same bowl, in different places.")
        if is_valley:
            return tr("Your board was a long, thin valley, seen here from one end.")
        return tr("Your board was a bowl, and its height is the MSE.")

    def _rings(self, tilt: float) -> str:
        winner = self.duel.winner
        if winner is None:
            return tr("You both reached the same ring.")
        if tilt:
            return tr("{name} reached the lower ring.", name=name_in(self.duel, winner))
        return tr("{name} reached the inner ring.", name=name_in(self.duel, winner))

    def about(self) -> str:
        if self.shot.tilt:
            what = tr("The board as a bowl, whose height is the MSE. A star marks the bottom.")
        else:
            what = tr("The board as a map of the MSE. A star marks the lowest place.")
        if self.shot.star < 1:
            return what
        guesses = tr("The guesses stand on it.")
        return f"{what} {guesses} {self._rings(self.shot.tilt)}"


def score_after(match: Match, duel: Duel) -> str:
    return round_and_score(duel.round_number, match.after(duel).wins)


def small_print_of(match: Match, duel: Duel) -> str:
    credit = worded(duel.puzzles[0].dataset.about.credit)
    return " · ".join(filter(None, [*conditions(match), credit]))


def still_picture(theme: Theme, match: Match, duel: Duel) -> marks.Picture:
    finish = Finish(duel)
    view = Viewport(theme)
    shot = Shot(finish, tilt=1, zoom=1 if finish.is_close else 0)
    whose = duel.best_of_all.player
    reveal = RevealView(view, shot, moral(duel), small_print_of(match, duel), whose)
    winner = winner_heading(view, duel.names, duel.winner)
    heading = Beside(winner, Note(score_after(match, duel), BODY), shares=(1, 0))
    lead = Note(reveal.lead(shot.tilt, shot.zoom), BODY)
    return still(Stack(heading, lead, reveal.body(reveal.picture())), theme)
