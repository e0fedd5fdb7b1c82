"""The duel: two panels, and players taking turns."""

from collections.abc import Callable

from pygame import FRect

from game import Problem
from game.maths.line import Line
from game.model import players
from game.model.duel import Duel
from game.ui.canvas import Canvas, Position
from game.ui.dialog import Dialog
from game.ui.fonts import measure
from game.ui.layout import REST, columns, inset, rows
from game.ui.motion import ease
from game.ui.plot import Plot
from game.ui.scene import Scene
from game.ui.session import Session
from game.ui.theme import BODY, HEADING, PLAYER_SHAPES, TITLE, ink_on
from game.ui.views.card import card_body, draw_caption, draw_card
from game.ui.views.landscape import line_at, nudged
from game.ui.views.legend import draw_legend
from game.ui.views.panel import Panel
from game.ui.views.preview import draw_preview
from game.ui.views.scatter import draw_data_axes, extent, points_around, points_note
from game.ui.widgets import Control, Pad, nothing

BOT_THINKS = 1.1  # seconds
LAST_LOOK = 1.6
HINT_STAYS = 2.5


class Screen(Scene):
    first_focus = "board"
    back_label = "Menu"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.settings = session.match.settings
        self.bots = [players.seated_bot(self.settings, seat) for seat in (0, 1)]
        self.aims = [p.board.nearest(p.board.at(0.5, 0.5)) for p in self.duel.puzzles]
        self.reasons = ["", ""]
        self.slopes: list[tuple[float, float] | None] = [None, None]
        self.guessed_at = [0.0, 0.0]
        self.plan: tuple[Line, str] | None = None  # the move that a bot is on its way to
        self.hinted_at = -HINT_STAYS

    @property
    def duel(self) -> Duel:
        assert self.session.duel
        return self.session.duel

    @property
    def since_guess(self) -> float:
        return self.age - max(self.guessed_at)

    @property
    def humans_turn(self) -> bool:
        return not self.duel.over and not self.bots[self.duel.player]

    def layout(self) -> tuple[list[Panel], FRect]:
        middle_width = self.body.w * 0.32 if self.settings.show_data else 76
        left, middle, right = columns(self.body, REST, middle_width, REST, gap=8)
        return [
            Panel(rect, self.duel, i, any(self.bots)) for i, rect in enumerate((left, right))
        ], middle

    def controls(self) -> list[Control]:
        panels, player = self.layout()[0], self.duel.player
        board = Pad("board", panels[player].plot.rect)
        if self.humans_turn:
            board.on_press = lambda at: self.guess(line_at(panels[player].plot, at))
            board.on_nudge = self.nudge
            board.on_enter = lambda: self.guess(self.aims[player])
        return [board]

    def guess(self, line: Line, reason: str = "") -> None:
        player = self.duel.player
        self.session.duel = self.duel.guess(line)
        self.aims[player], self.reasons[player], self.guessed_at[player] = line, reason, self.age
        self.slopes[player] = players.slope_told(self.bots[player], self.duel, player)
        self.plan, self.hinted_at = None, -HINT_STAYS

    def nudge(self, across: float, up: float) -> None:
        player = self.duel.player
        self.aims[player] = nudged(self.duel.puzzles[player].board, self.aims[player], across, up)

    def point(self, at: Position) -> None:
        plot = self.layout()[0][self.duel.player].plot
        if self.humans_turn and plot.rect.collidepoint(at):
            self.aims[self.duel.player] = line_at(plot, at)

    def press_elsewhere(self, at: Position) -> None:
        if not self.duel.over and self.layout()[0][1 - self.duel.player].rect.collidepoint(at):
            self.hinted_at = self.age

    def moving(self) -> bool:
        return (
            not self.humans_turn or self.since_guess < 0.6 or self.age < self.hinted_at + HINT_STAYS
        )

    def advance(self, dt: float) -> None:
        if self.duel.over:
            if self.since_guess > LAST_LOOK:
                self.session.go("reveal")
        elif bot := self.bots[self.duel.player]:
            try:
                self.plan = self.plan or players.ask(bot, self.duel)
            except Problem as fault:
                self.show(
                    Dialog("The bot could not move", str(fault), (("Menu", self.session.menu),))
                )
            if self.plan and self.since_guess > BOT_THINKS:
                self.guess(*self.plan)

    def back(self) -> None:
        self.leave(nothing if self.duel.over else self.session.menu)

    def leave(self, then: Callable[[], object]) -> None:
        if self.duel.over:
            # Going by the reveal means that --save still saves the round.
            self.session.go("reveal")
            if then == self.session.close:
                then()
        elif not self.duel.guesses or (self.dialog and self.dialog.answers[-1][1] == then):
            then()  # there is nothing to lose, or this is the second time of asking
        else:
            answers = (("Keep playing", nothing), ("Leave", then))
            self.show(Dialog("Leave this round?", "The guesses so far will be lost.", answers))

    def status(self) -> str:
        if self.duel.over:
            return "That was the last guess. Here comes the best line."
        extra = ""
        if self.duel.turns % 2:
            extra = f" {self.duel.short_name(self.duel.opener)} opened, and so has one extra guess."
        if not self.humans_turn:
            return "The bot is choosing a spot." + extra
        return "Click in your panel, or use the arrow keys and Enter." + extra

    def help(self) -> str:
        return (
            "Every spot in your panel is a line, ŷ = w₀ + w₁x. Across is w₀, how high the line "
            "sits. Up is w₁, its slope.\n\n"
            "Click to test a line on the data. Its score is the mean squared error (MSE): square "
            "each point's miss, y − ŷ, and take the average. Lower is better. Big red dots have a "
            "low MSE, and small blue dots a high one.\n\n"
            "Warmer means a lower MSE than your own last guess. Only your best guess counts, and "
            "it wears a ring.\n\n"
            "The arrow keys move the crosshair, with Shift for fine steps. Enter guesses."
        )

    def paint(self, canvas: Canvas) -> None:
        panels, middle = self.layout()
        self._paint_header(canvas)
        for panel, bot in zip(panels, self.bots, strict=True):
            player, name = panel.player, players.name_of(bot) if bot else ""
            panel.draw(canvas, name, self.reasons[player], self.age - self.guessed_at[player])
            if slope := self.slopes[player]:
                plot, dot = panel.plot, panel.plot.place(*self.aims[player])
                with canvas.clipped(plot.rect):
                    canvas.arrow(dot, plot.downhill(slope), 62, canvas.theme.text, 20)

        player = self.duel.player_on(min(len(self.duel.guesses), self.duel.turns - 1))
        aim = self.aims[player]
        if self.plan:
            way = ease(self.since_guess - 0.2, BOT_THINKS - 0.3)
            aim = Line(*(a + (b - a) * way for a, b in zip(aim, self.plan[0], strict=True)))
        if self.settings.show_data:
            card, middle = rows(middle, REST, 56)
            self._paint_data(canvas, card, player, aim)
        draw_legend(canvas, middle, self.duel)
        if not self.duel.over:
            self._paint_pointer(canvas, panels, aim)

    def _paint_pointer(self, canvas: Canvas, panels: list[Panel], aim: Line) -> None:
        player, pointer = self.duel.player, self.session.pointer
        panel, colour = panels[player], canvas.theme.players[player]
        place = panel.plot.place(*aim)
        canvas.crosshair(place, colour, 13 if panel.guess_near(place) else 4)  # clear of its number
        if self.humans_turn and (pointer is None or panel.plot.rect.collidepoint(pointer)):
            draw_preview(canvas, panel, aim, colour, picture=not self.settings.show_data)
        if self.age < self.hinted_at + HINT_STAYS:
            wrong = panels[1 - player].plot.rect
            hint = FRect(0, 0, min(wrong.w - 16, 380), 76).move_to(midtop=wrong.move(0, 8).midtop)
            advice = (
                f"Use the panel on the {('left', 'right')[player]}."
                if self.humans_turn
                else "One moment."
            )
            canvas.box(hint, colour)
            text = f"It is {self.duel.short_name(player)}'s turn. {advice}"
            canvas.paragraph(
                text, inset(hint, 12, 4), HEADING, ink_on(colour), bold=True, centred=True
            )

    def _paint_data(self, canvas: Canvas, card: FRect, player: int, aim: Line) -> None:
        puzzle, colour = self.duel.puzzles[player], canvas.theme.players[player]
        points, centre = puzzle.dataset.points, puzzle.ruler.centre
        draw_card(
            canvas,
            card,
            "The data" if self.duel.shared else f"{self.duel.short_name(player)}'s data",
        )
        # The place where w₀ is read stays in view.
        x, y = extent(points)
        y = y.including(puzzle.landscape.best.w0)
        plot = Plot.within(card_body(card, 2), x.including(centre).padded(0.06), y.padded(0.25))
        draw_data_axes(canvas, plot, puzzle.dataset)
        with points_around(canvas, plot, points):
            plot.line(canvas, puzzle.ruler.to_ordinary(aim), colour)
        if plot.shows(centre, aim.w0):
            canvas.marker(plot.place(centre, aim.w0), 6, colour, "diamond", canvas.theme.plot)
        draw_caption(canvas, card, f"The diamond is at height w₀. {points_note(points)}", 2)

    def _paint_header(self, canvas: Canvas) -> None:
        theme, duel, row = canvas.theme, self.duel, self.header
        canvas.text("Hot or Cold", row.midleft, TITLE - 4, bold=True)
        wins = self.session.match.wins
        score = f"Match {wins[0]} – {wins[1]}     " if any(wins) else ""
        canvas.text(
            f"{score}Round {duel.round_number}", row.midright, BODY, theme.faint, align="right"
        )

        turn = f"Turn {min(len(duel.guesses) + 1, duel.turns)} of {duel.turns}"
        spacing = min(24, 320 / duel.turns)
        width = measure(f"Turn {duel.turns} of {duel.turns}", HEADING, True) + 24
        x = row.centerx - (width + spacing * duel.turns) / 2
        canvas.text(turn, (x, row.centery), HEADING, bold=True)
        for index in range(duel.turns):
            player, at = duel.player_on(index), (x + width + spacing * index, row.centery)
            colour = theme.players[player] if index <= len(duel.guesses) else theme.button
            if spacing < 15:
                canvas.fill(FRect(at[0], at[1] - 6, spacing, 12), colour)
            elif index == len(duel.guesses):
                canvas.marker(at, 5, None, PLAYER_SHAPES[player], colour, 2)
            else:
                canvas.marker(at, 6.5, colour, PLAYER_SHAPES[player])
