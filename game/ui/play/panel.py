"""One player's side of the duel: their name, their board and their verdict."""

from dataclasses import dataclass
from functools import partial

from game.model.play.board import Board
from game.model.play.duel import COLDER, SAME, WARMER, Duel, Guess
from game.ui.kit.axes import Axes
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Beside, Card, Padded, Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.part import Look, Part
from game.ui.kit.pictures import Chart
from game.ui.kit.plot import Plot
from game.ui.kit.theme import (
    BODY,
    CORNER,
    HEADLINE,
    LEAD,
    PLAYER_ICONS,
    SMALL,
    TICK,
    VERDICT,
    heat_ink,
    ink_on,
)
from game.ui.kit.viewport import Viewport
from game.ui.play.aim import round_ends
from game.ui.play.dots import draw_dots, draw_small_board
from game.ui.play.header import name_tag
from game.words.equations import equation
from game.words.language import tr, tr_count
from game.words.numbers import temperature
from game.words.play import about_arrow, name_in, score, verdict_word

_SIGNS = {WARMER: "▲", COLDER: "▼", SAME: "="}
_JOINED = "\N{NO-BREAK SPACE}"
_MARGIN = 0.07  # around the board, so that a dot on its edge is whole


class Band(Card):
    """The top of a panel. It lights up, so that whose turn it is shows from the back of a room."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self.fill:
            canvas.box(self.rect, self.fill, CORNER + 2)
            canvas.fill(self.rect._replace(y=self.rect.mid_y, h=self.rect.h / 2), self.fill)


@dataclass(eq=False, repr=False)
class Panel:
    """All that one side shows. `large` and `small` describe it."""

    view: Viewport
    duel: Duel  # as the players may see it
    player: int
    board: Board  # the part that is in view
    active: bool
    is_bot: bool
    reason: str | None  # a bot's, for its last guess. None where no bot is playing.
    arrows: int
    age: float  # of the last guess

    @property
    def guesses(self) -> list[Guess]:
        return self.duel.guesses_of(self.player)

    @property
    def axes(self) -> Axes:
        return Axes(self.board.w0.padded(_MARGIN), self.board.w1.padded(_MARGIN))

    def chart(self) -> Chart:
        return Chart(self.axes, self.draw_board, about=self.about(), least=(200, 170))

    def draw_board(self, canvas: Canvas, plot: Plot) -> None:
        draw_dots(canvas, plot, self.duel, self.player, self.age, self.arrows)

    def about(self) -> str:
        name = name_in(self.duel, self.player)
        if not self.guesses:
            left, right = round_ends(self.board.w0)
            low, high = round_ends(self.board.w1)
            return tr(
                "{name}'s board, with no guesses yet. It runs from {left} to {right} across, and "
                "its slopes from {low} to {high}.",
                name=name,
                left=left,
                right=right,
                low=low,
                high=high,
            )
        best = self.duel.best(self.player)
        about = tr_count(
            "{name}'s board, with {n} guess. The best is {best}, at {heat}. The last was {last}.",
            "{name}'s board, with {n} guesses. The best is {best}, at {heat}. The last was {last}.",
            len(self.guesses),
            name=name,
            best=equation(best.spot, self.board.digits),
            heat=temperature(best.heat),
            last=equation(self.guesses[-1].spot, self.board.digits),
        )
        if self.duel.arrows:
            return f"{about} {about_arrow(self.duel, self.guesses[-1])}"
        return about

    def large(self, board: Part) -> Part:
        """`board` is this panel's chart, which the screen may have made a pad of."""
        narrow = self.view.narrow
        colour = self.view.theme.players[self.player]
        words = Stack(self.verdict(), self.scores(), self.said(), gap=0)
        inside = Stack(
            self.band(),
            Padded(board, 10 if narrow else 16),
            Padded(words, 14 if narrow else 22),
            Padded(Stack(), 0, 1),
            gap=6 if narrow else 10,
        )
        return Card(inside, 0, 0, least=250, edge=colour if self.active else None)

    def small(self, picture: Part | None, hint: str) -> Part:
        """For the player who is waiting, where there is room for only one board."""
        paint = partial(draw_small_board, duel=self.duel, player=self.player)
        least = (52, 80) if self.view.cramped else (80, 80)
        board = Chart(self.axes._replace(ticked=False), paint, about=self.about(), least=least)
        name = name_tag(self.view.theme, self.duel.names[self.player], self.player)
        name.shrinks = True
        last = hint or self.reason or ""
        if self.guesses and not hint:
            error = tr("MSE {error}", error=score(self.duel, self.guesses[-1]))
            if len(self.guesses) == 1 and not last and not self.view.cramped:
                error = tr(
                    "Mean squared error (MSE) {error}", error=score(self.duel, self.guesses[0])
                )
            last = f"{error} · {last}" if last else error
        words = Stack(
            Beside(name, Note(self.standing(), TICK, align="right"), shares=(1, 0)),
            self.verdict(),
            Note(last, TICK, lines=1),
            gap=0,
            centred=True,
        )
        card = Card(Beside(picture or board, words, shares=(0, 1)), 8, 8)
        card.grow = 0
        return card

    def band(self) -> Part:
        theme = self.view.theme
        colour = theme.players[self.player]
        name = name_in(self.duel, self.player)
        if self.active and self.is_bot:
            name = tr("{name} is thinking", name=name)
        elif self.active:
            name = tr("{name}, your turn", name=name)
        ink = ink_on(colour) if self.active else colour
        call = Text(name, BODY, ink, bold=True, icon=PLAYER_ICONS[self.player], shrinks=True)
        best = Text(self.standing(), SMALL, ink if self.active else theme.faint, align="right")
        row = call if self.view.cramped else Beside(call, best, shares=(1, 0))
        if self.view.narrow:
            return Band(row, 14, 6, fill=colour if self.active else None)
        return Band(row, 22, 12, fill=colour if self.active else None)

    def standing(self) -> str:
        if not self.guesses:
            return ""
        heat = temperature(self.duel.best(self.player).heat)
        if self.duel.leader == self.player:
            return tr("Leads: {heat}", heat=heat)
        return tr("Best {heat}", heat=heat)

    def verdict(self) -> Part:
        theme = self.view.theme
        size = VERDICT if self.view.roomy else HEADLINE
        if self.view.narrow:
            size = LEAD
        if not self.guesses:
            return Beside(Note(self.invitation(), SMALL), Text("", size, lines=1), shares=(1, 0))
        last = self.guesses[-1]
        inks = {WARMER: theme.warm, COLDER: theme.cold}
        word = Text(verdict_word(last.verdict), size, bold=True, shrinks=True)
        if last.verdict:
            word.icon = _SIGNS[last.verdict]
            word.ink = inks.get(last.verdict)
        heat = Text(temperature(last.heat), size, heat_ink(theme, last.heat), bold=True)
        return Beside(word, heat, shares=(1, 0))

    def invitation(self) -> str:
        if self.active and not self.is_bot and self.view.touching:
            return tr("Touch this board to test a line. It counts as you lift your finger.")
        if self.active and not self.is_bot:
            return tr("Pick a spot on this board to test its line.")
        return tr("No guesses yet")

    def scores(self) -> Part:
        """The last guess's MSE, and then the ones before it, by their numbers."""
        size = SMALL if self.view.narrow else BODY
        if not self.guesses:
            return Stack(Text("", size, lines=1), Note("", TICK, lines=1), gap=0)
        *earlier, last = self.guesses
        error = tr("MSE {error}", error=score(self.duel, last))
        change = "" if self.view.cramped else tr("mean squared error")
        if earlier:
            change = tr("was {error}", error=score(self.duel, earlier[-1]))
        latest = earlier[-4:] if self.view.roomy or len(earlier) <= 4 else earlier[-3:]
        listed = []
        for guess in latest:
            # Translators: a guess's number and its MSE.
            entry = tr("#{number}: {error}", number=guess.number, error=score(self.duel, guess))
            listed.append(entry.replace(" ", _JOINED))
        return Stack(
            Beside(
                Text(error, size, bold=True),
                Note(change, SMALL if earlier else TICK),
                shares=(0, 1),
            ),
            Note("   ".join(listed) or tr("The lower the MSE, the hotter."), TICK),
            gap=0,
        )

    def said(self) -> Part | None:
        if self.reason is None or (self.view.narrow and not self.is_bot):
            return None
        return Text(self.reason, TICK, self.view.theme.players[self.player], lines=1)
