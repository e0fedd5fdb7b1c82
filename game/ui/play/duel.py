"""The duel: two panels, and players taking turns."""

from functools import lru_cache

from game import Problem
from game.maths.ruler import Spot
from game.model.play import players
from game.model.play.board import Board
from game.model.play.duel import Duel
from game.model.play.tour import Tour
from game.ui.actions import rounds
from game.ui.charts.landscape import spot_at
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog
from game.ui.kit.events import Event, Scroll
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.motion import ease
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import HEADING, ink_on
from game.ui.kit.widgets import Button, Control, Pad
from game.ui.places import InDuel
from game.ui.play.header import draw_header
from game.ui.play.legend import draw_legend
from game.ui.play.levels import introduce
from game.ui.play.panel import SETTLED, Panel, draw_panel
from game.ui.play.preview import draw_preview
from game.ui.play.shown_data import draw_shown_data
from game.ui.screen import Screen
from game.ui.session import Session
from game.words import tour as tour_words
from game.words.numbers import exact
from game.words.play import about_last_guess, reason, shortened
from game.words.problems import explain

BOT_THINKS = 1.1  # seconds
LAST_LOOK = 1.4
HINT_STAYS = 2.5
OWN_PANEL = ("Use the panel on the left.", "Use the panel on the right.")


class DuelScreen(Screen[InDuel]):
    title = "The duel"
    first_focus = "board"
    back_label = "Menu"

    def __init__(self, session: Session, place: InDuel) -> None:
        super().__init__(session, place)
        self.settings = place.round.match.settings
        self.bots = [players.seated_bot(self.settings, seat) for seat in (0, 1)]
        self.aims = [p.board.nearest(*p.board.at(0.5, 0.5).weights) for p in self.duel.puzzles]
        self.reasons, self.guessed_at, self.zoomed = ["", ""], [-SETTLED, -SETTLED], (False, False)
        self.plan: players.Move | None = None  # the move that a bot is on its way to
        self.hinted_at = -HINT_STAYS
        self._panels = lru_cache(maxsize=1)(self._lay_out)
        self.introduced = bool(self.duel.guesses)

    @property
    def duel(self) -> Duel:
        return self.here.round.duel

    @property
    def tour(self) -> Tour | None:
        return self.here.tour

    def phase(self) -> object:
        return len(self.duel.guesses)

    def back(self) -> None:
        if self.duel.over:
            rounds.reveal(self.session, self.here)
        else:
            super().back()

    @property
    def since_guess(self) -> float:
        return self.age - max(0, *self.guessed_at)

    @property
    def humans_turn(self) -> bool:
        return not self.duel.over and not self.bots[self.duel.player]

    def layout(self) -> tuple[list[Panel], Rect]:
        return self._panels(self.view.body, self.view.fine, self.duel, self.zoomed)

    def _lay_out(
        self, body: Rect, fine: int, duel: Duel, zoomed: tuple[bool, bool]
    ) -> tuple[list[Panel], Rect]:
        left, middle, right = columns(
            body, REST, body.w * 0.32 if self.settings.show_data else 76, REST, gap=8
        )
        panels = []
        for player, (rect, bot) in enumerate(zip((left, right), self.bots, strict=True)):
            active = not duel.over and duel.player == player
            arrows = duel.turns if duel.rules.arrows else players.told_the_gradient(bot, duel)
            panels.append(
                Panel(
                    rect,
                    duel.shown,
                    player,
                    fine,
                    active,
                    bool(bot),
                    any(self.bots),
                    arrows,
                    zoomed[player],
                )
            )
        return panels, middle

    @property
    def panel(self) -> Panel:
        return self.layout()[0][self.duel.player]

    def controls(self) -> list[Control]:
        plot, player = self.panel.plot, self.duel.player
        pad = Pad("board", plot.rect, "Board")
        if not self.humans_turn:
            return [pad]
        # A finger hides its own spot, so it aims while it is down and guesses as it lifts.
        pad.on_lift = lambda at: self.guess(spot_at(plot, self.aims[player].ruler, at))
        pad.on_press = lambda at: None if self.view.touching else pad.on_lift(at)
        pad.on_nudge, pad.on_enter = self.nudge, lambda: self.guess(self.aims[player])
        if not self.panel.dots:
            return [pad]
        label = "Zoom −" if self.zoomed[player] else "Zoom +"
        return [
            pad,
            Button(
                "zoom", self.panel.zoom_button, label, lambda: self.zoom(not self.zoomed[player])
            ),
        ]

    def guess(self, spot: Spot, why: str = "") -> None:
        player = self.duel.player
        rounds.guess(self.session, self.here, spot)
        self.aims[player], self.reasons[player], self.guessed_at[player] = spot, why, self.age
        self.plan, self.hinted_at = None, -HINT_STAYS
        if self.duel.shown is not self.duel:  # nothing of a sealed guess may show
            self.reasons[player] = ""
        self.nudge(0, 0)

    def zoom(self, inwards: bool) -> None:
        """On the player's own best dot."""
        if self.humans_turn and self.panel.dots:
            first, second = self.zoomed
            self.zoomed = (first, inwards) if self.duel.player else (inwards, second)
            self.nudge(0, 0)
            self.focus_on("board")

    def nudge(self, across: float, up: float) -> None:
        plot, aim = self.panel.plot, self.aims[self.duel.player]
        self.aims[self.duel.player] = Board(plot.x, plot.y, aim.ruler).nudged(aim, across, up)

    def handle(self, event: Event) -> None:
        if isinstance(event, Scroll) and event.rows:
            self.zoom(event.rows < 0)
        super().handle(event)

    def type_elsewhere(self, text: str) -> None:
        if text in "+=-":
            self.zoom(text != "-")

    def point(self, at: Position) -> None:
        if self.humans_turn and self.panel.plot.rect.holds(at):
            player = self.duel.player
            self.aims[player] = spot_at(self.panel.plot, self.aims[player].ruler, at)

    def press_elsewhere(self, at: Position) -> None:
        if not self.duel.over and self.view.body.holds(at) and not self.panel.rect.holds(at):
            self.hinted_at = self.age

    def moving(self) -> bool:
        hinting = self.age < self.hinted_at + HINT_STAYS
        return not self.humans_turn or self.age < max(self.guessed_at) + SETTLED + 0.1 or hinting

    def advance(self, dt: float) -> None:
        if self.tour and not self.tour.stage.contest and not self.introduced:
            self.introduced = True
            introduce(self.session, self.tour)
        elif self.duel.over:
            if self.since_guess > LAST_LOOK:
                rounds.reveal(self.session, self.here)
        elif bot := self.bots[self.duel.player]:
            try:
                self.plan = self.plan or players.ask(bot, self.duel)
            except Problem as fault:
                answers = (("Menu", self.session.menu),)
                self.session.dialog = Dialog("The bot could not move", explain(fault), answers)
            if self.plan and self.since_guess > BOT_THINKS:
                self.guess(self.plan.spot, reason(self.plan))

    @property
    def sealing(self) -> bool:
        return self.duel.rules.sealed_finish and self.duel.turns - len(self.duel.guesses) == 2

    def status(self) -> str:
        duel = self.duel
        if duel.over:
            return "That was the last guess. Here comes the best line."
        if not self.humans_turn:
            return "The bot is choosing a spot."
        if (centre := duel.puzzles[0].board.ruler.centre) and (self.tour or len(duel.guesses) < 4):
            return f"The data is far from x = 0, so across is h: the height at x = {exact(centre)}."
        if self.tour:
            return tour_words.words_for(self.tour).rule
        if duel.turns % 2 and len(duel.guesses) < 2:
            return f"{shortened(duel.names[duel.opener])} opens, and so has one extra guess."
        if self.view.touching:
            return "Touch your panel, slide to aim, and lift to guess."
        return "Click in your panel, or use the arrow keys and Enter."

    def news(self) -> str:
        return about_last_guess(self.duel)

    def help(self) -> str:
        return (
            "Every spot in your panel is a line. Across is how high the line sits, and up is its "
            "slope.\n\n"
            "Click to test a line on the data. Its score is the mean squared error (MSE): square "
            "each point's miss, y − ŷ, and take the average. The lower the MSE, the hotter the "
            "guess, up to 100° for the best line of all.\n\n"
            "Warmer means a lower MSE than your own last guess. Only your best guess counts, and "
            "it wears a ring. Zoom, the wheel and the + key look closely around it.\n\n"
            "The arrow keys move the crosshair, with Shift for fine steps. Enter guesses."
        )

    def paint(self, canvas: Canvas) -> None:
        (panels, middle), duel, wins = self.layout(), self.duel, self.here.round.match.wins
        title, score = (
            "Hot or Cold",
            f"Match {wins[0]} – {wins[1]}     " * any(wins) + f"Round {duel.round_number}",
        )
        if self.tour:
            title, score = tour_words.heading(self.tour), tour_words.standing(self.tour)
        turn = f"Turn {min(len(duel.guesses) + 1, duel.turns)} of {duel.turns}"
        draw_header(
            canvas, self.view.header, title, score, turn, len(duel.guesses), duel.turns, duel.opener
        )
        for player, panel in enumerate(panels):
            age = SETTLED if self.view.calm else min(self.age - self.guessed_at[player], SETTLED)
            draw_panel(canvas, panel, self.reasons[player], age)

        aim = self.aims[duel.player]
        if self.plan and not self.sealing:
            way, (w0, w1) = ease(self.since_guess - 0.2, BOT_THINKS - 0.3), self.plan.spot.weights
            aim = Spot(aim.w0 + (w0 - aim.w0) * way, aim.w1 + (w1 - aim.w1) * way, aim.ruler)
        if self.settings.show_data:
            area, middle = rows(middle, REST, 56)
            draw_shown_data(
                canvas,
                area,
                self.view.fine,
                duel,
                aim if duel.rules.preview and not duel.over else None,
            )
        draw_legend(canvas, middle, panels[0].duel)
        if not duel.over:
            self._paint_pointer(canvas, panels, aim)

    def _paint_pointer(self, canvas: Canvas, panels: list[Panel], aim: Spot) -> None:
        player, pointer, finger = self.duel.player, self.view.pointer, self.view.touching
        panel, colour = panels[player], canvas.theme.players[player]
        (x, y), rect = panel.plot.place(*aim.weights), panel.plot.rect
        canvas.crosshair(
            (x, y), colour, 13 if panel.guess_near((x, y)) else 4
        )  # clear of its number
        aiming = rect.holds(pointer) if pointer else self.view.keyboard or not self.view.finger
        if self.humans_turn and aiming:
            if finger and pointer:  # long enough to be seen around the finger
                canvas.rule((x, rect.y), (x, rect.bottom), colour)
                canvas.rule((rect.x, y), (rect.right, y), colour)
            draw_preview(canvas, panel, aim, not self.settings.show_data, finger)
        text = self._about_sealing()
        if self.age < self.hinted_at + HINT_STAYS:
            advice = OWN_PANEL[player] if self.humans_turn else "One moment."
            text = f"It is {shortened(self.duel.names[player])}'s turn. {advice}"
        if text:
            other = panels[1 - player].plot.rect
            canvas.box(
                hint := Rect.around((other.mid_x, other.y + 40), min(other.w - 16, 440), 68), colour
            )
            canvas.paragraph(
                text, hint.inset(12, 4), HEADING, ink_on(colour), bold=True, centred=True
            )

    def _about_sealing(self) -> str:
        duel = self.duel
        if self.sealing and not any(self.bots):
            return (
                "The last two scores show together. "
                f"{shortened(duel.names[1 - duel.player])}, look away."
            )
        if self.sealing:
            return "The last two scores show together."
        return "" if duel.shown is duel else "This guess is sealed until the last one is made."
