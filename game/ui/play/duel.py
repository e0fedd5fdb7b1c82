"""The duel: two panels, and players taking turns."""

from functools import lru_cache

from game import Problem
from game.maths.ruler import Spot
from game.model.play import players
from game.model.play.duel import Duel
from game.ui.charts.card import card_body, draw_caption, draw_card
from game.ui.charts.landscape import spot_at
from game.ui.charts.scatter import draw_data_axes, extent, points_around, points_note
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.dialog import Dialog
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.motion import ease
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import BODY, HEADING, PLAYER_SHAPES, TITLE, ink_on
from game.ui.kit.widgets import Control, Pad
from game.ui.play.legend import draw_legend
from game.ui.play.panel import SETTLED, Panel, draw_panel
from game.ui.play.preview import draw_preview
from game.ui.screen import Screen
from game.ui.session import Place, Session
from game.words.play import about_last_guess, reason, short_name
from game.words.problems import explain

BOT_THINKS = 1.1  # seconds
LAST_LOOK = 1.6
HINT_STAYS = 2.5
OWN_PANEL = ("Use the panel on the left.", "Use the panel on the right.")


@lru_cache(maxsize=1)
def _layout(body: Rect, duel: Duel, show_data: bool, with_bots: bool) -> tuple[list[Panel], Rect]:
    left, middle, right = columns(body, REST, body.w * 0.32 if show_data else 76, REST, gap=8)
    return [Panel(rect, duel, i, with_bots) for i, rect in enumerate((left, right))], middle


class DuelScreen(Screen):
    title = "The duel"
    first_focus = "board"
    back_label = "Menu"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.settings = session.match.settings
        self.bots = [players.seated_bot(self.settings, seat) for seat in (0, 1)]
        self.aims = [p.board.nearest(*p.board.at(0.5, 0.5).weights) for p in self.duel.puzzles]
        self.reasons = ["", ""]
        self.gradients: list[tuple[float, float] | None] = [None, None]
        self.guessed_at = [0.0, 0.0]
        self.plan: players.Move | None = None  # the move that a bot is on its way to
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

    def layout(self) -> tuple[list[Panel], Rect]:
        return _layout(self.view.body, self.duel, self.settings.show_data, any(self.bots))

    def controls(self) -> list[Control]:
        panels, player = self.layout()[0], self.duel.player
        plot, ruler = panels[player].plot, self.duel.puzzles[player].board.ruler
        pad = Pad("board", plot.rect, "Board")
        if self.humans_turn:
            # A finger hides its own spot, so it aims while it is down and guesses as it lifts.
            pad.on_lift = lambda at: self.guess(spot_at(plot, ruler, at))
            pad.on_press = lambda at: None if self.view.touching else pad.on_lift(at)
            pad.on_nudge = self.nudge
            pad.on_enter = lambda: self.guess(self.aims[player])
        return [pad]

    def guess(self, spot: Spot, why: str = "") -> None:
        player = self.duel.player
        self.session.guess(spot)
        self.aims[player], self.reasons[player], self.guessed_at[player] = spot, why, self.age
        self.gradients[player] = players.gradient_told(self.bots[player], self.duel, player)
        self.plan, self.hinted_at = None, -HINT_STAYS

    def nudge(self, across: float, up: float) -> None:
        player = self.duel.player
        self.aims[player] = self.duel.puzzles[player].board.nudged(self.aims[player], across, up)

    def point(self, at: Position) -> None:
        plot = self.layout()[0][self.duel.player].plot
        if self.humans_turn and plot.rect.holds(at):
            self.aims[self.duel.player] = spot_at(plot, self.aims[self.duel.player].ruler, at)

    def press_elsewhere(self, at: Position) -> None:
        if not self.duel.over and self.layout()[0][1 - self.duel.player].rect.holds(at):
            self.hinted_at = self.age

    def moving(self) -> bool:
        return (
            not self.humans_turn
            or self.since_guess < SETTLED + 0.1
            or self.age < self.hinted_at + HINT_STAYS
        )

    def advance(self, dt: float) -> None:
        if self.duel.over:
            if self.since_guess > LAST_LOOK:
                self.session.go(Place.REVEAL)
        elif bot := self.bots[self.duel.player]:
            try:
                self.plan = self.plan or players.ask(bot, self.duel)
            except Problem as fault:
                answers = (("Menu", self.session.menu),)
                self.session.dialog = Dialog("The bot could not move", explain(fault), answers)
            if self.plan and self.since_guess > BOT_THINKS:
                self.guess(self.plan.spot, reason(self.plan))

    def status(self) -> str:
        if self.duel.over:
            return "That was the last guess. Here comes the best line."
        extra = ""
        if self.duel.turns % 2:
            extra = (
                f" {short_name(self.duel, self.duel.opener)} opened, and so has one extra guess."
            )
        if not self.humans_turn:
            return "The bot is choosing a spot." + extra
        return "Click in your panel, or use the arrow keys and Enter." + extra

    def news(self) -> str:
        return about_last_guess(self.duel)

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
        draw_header(canvas, self.view.header, self.duel, self.session.match.wins)
        for panel, bot in zip(panels, self.bots, strict=True):
            player, name = panel.player, players.name_of(bot) if bot else ""
            age = SETTLED if self.view.calm else min(self.age - self.guessed_at[player], SETTLED)
            draw_panel(canvas, panel, name, self.reasons[player], age)
            if gradient := self.gradients[player]:
                plot, dot = panel.plot, panel.plot.place(*self.aims[player].weights)
                with canvas.clipped(plot.rect):
                    canvas.arrow(dot, plot.downhill(gradient), 62, canvas.theme.text, 20)

        player = self.duel.player_on(min(len(self.duel.guesses), self.duel.turns - 1))
        aim = self.aims[player]
        if self.plan:
            way = ease(self.since_guess - 0.2, BOT_THINKS - 0.3)
            w0, w1 = self.plan.spot.weights
            aim = Spot(aim.w0 + (w0 - aim.w0) * way, aim.w1 + (w1 - aim.w1) * way, aim.ruler)
        if self.settings.show_data:
            card, middle = rows(middle, REST, 56)
            self._paint_data(canvas, card, player, aim)
        draw_legend(canvas, middle, self.duel)
        if not self.duel.over:
            self._paint_pointer(canvas, panels, aim)

    def _paint_pointer(self, canvas: Canvas, panels: list[Panel], aim: Spot) -> None:
        player, pointer = self.duel.player, self.view.pointer
        panel, colour = panels[player], canvas.theme.players[player]
        place = panel.plot.place(*aim.weights)
        canvas.crosshair(place, colour, 13 if panel.guess_near(place) else 4)  # clear of its number
        if self.humans_turn and (pointer is None or panel.plot.rect.holds(pointer)):
            draw_preview(canvas, panel, aim, colour, picture=not self.settings.show_data)
        if self.age < self.hinted_at + HINT_STAYS:
            wrong = panels[1 - player].plot.rect
            hint = Rect.around((wrong.mid_x, wrong.y + 46), min(wrong.w - 16, 380), 76)
            advice = OWN_PANEL[player] if self.humans_turn else "One moment."
            canvas.box(hint, colour)
            text = f"It is {short_name(self.duel, player)}'s turn. {advice}"
            canvas.paragraph(
                text, hint.inset(12, 4), HEADING, ink_on(colour), bold=True, centred=True
            )

    def _paint_data(self, canvas: Canvas, card: Rect, player: int, aim: Spot) -> None:
        puzzle, colour = self.duel.puzzles[player], canvas.theme.players[player]
        points, centre = puzzle.dataset.points, aim.ruler.centre
        draw_card(
            canvas,
            card,
            "The data" if self.duel.shared else f"{short_name(self.duel, player)}'s data",
        )
        # The place where w₀ is read stays in view.
        x, y = extent(points)
        y = y.including(puzzle.landscape.best.w0)
        plot = Plot.within(card_body(card, 2), x.including(centre).padded(0.06), y.padded(0.25))
        draw_data_axes(canvas, plot, puzzle.dataset)
        with points_around(canvas, plot, points):
            plot.line(canvas, aim.line, colour)
        if plot.shows(centre, aim.w0):
            canvas.marker(plot.place(centre, aim.w0), 6, colour, "diamond", canvas.theme.plot)
        draw_caption(canvas, card, f"The diamond is at height w₀. {points_note(points)}", 2)


@reused
def draw_header(canvas: Canvas, row: Rect, duel: Duel, wins: tuple[int, int]) -> None:
    theme = canvas.theme
    canvas.text("Hot or Cold", row.mid_left, TITLE - 4, bold=True)
    score = f"Match {wins[0]} – {wins[1]}     " if any(wins) else ""
    canvas.text(
        f"{score}Round {duel.round_number}", row.mid_right, BODY, theme.faint, align="right"
    )

    turn = f"Turn {min(len(duel.guesses) + 1, duel.turns)} of {duel.turns}"
    spacing = min(24, 320 / duel.turns)
    width = measure(f"Turn {duel.turns} of {duel.turns}", HEADING, True) + 24
    x = row.mid_x - (width + spacing * duel.turns) / 2
    canvas.text(turn, (x, row.mid_y), HEADING, bold=True)
    for index in range(duel.turns):
        player, at = duel.player_on(index), (x + width + spacing * index, row.mid_y)
        colour = theme.players[player] if index <= len(duel.guesses) else theme.button
        if spacing < 15:
            canvas.fill(Rect(at[0], at[1] - 6, spacing, 12), colour)
        elif index == len(duel.guesses):
            canvas.marker(at, 5, None, PLAYER_SHAPES[player], colour, 2)
        else:
            canvas.marker(at, 6.5, colour, PLAYER_SHAPES[player])
