"""Taking turns in a duel: aiming, guessing, and the bots' moves. duel.py shows it."""

from game import Problem
from game.maths.ruler import Spot
from game.model.play import players
from game.model.play.duel import Duel
from game.ui.actions import rounds
from game.ui.kit.dialog import Dialog
from game.ui.kit.events import Event, Scroll
from game.ui.kit.motion import between, ease
from game.ui.kit.rect import Position
from game.ui.places import InDuel
from game.ui.play.aim import Aim
from game.ui.play.dots import SETTLED
from game.ui.screen import Screen
from game.ui.session import Session
from game.words.language import tr
from game.words.notation import notation
from game.words.play import reason
from game.words.problems import explain

BOT_THINKS = 1.1  # seconds
LAST_LOOK = 1.4
HINT_STAYS = 2.5
FIELDS = ("intercept", "slope")


class TakingTurns(Screen[InDuel]):
    first_focus = "board"

    def __init__(self, session: Session, place: InDuel) -> None:
        super().__init__(session, place)
        self.settings = place.round.match.settings
        self.bots = [players.seated_bot(self.settings, seat) for seat in (0, 1)]
        self.aims = [Aim(puzzle.board) for puzzle in self.duel.puzzles]
        self.last_moves: list[players.Move | None] = [None, None]  # for a bot's reason
        self.guessed_at = [-SETTLED, -SETTLED]
        self.plan: players.Move | None = None  # the move that a bot is on its way to
        self.hinted_at = -HINT_STAYS
        self.nudged = False  # whether an arrow key has moved the aim in this turn
        self.sent_early = False  # whether a typed guess is waiting for a bot to move

    @property
    def duel(self) -> Duel:
        return self.here.round.duel

    @property
    def aim(self) -> Aim:
        return self.aims[self.duel.player]

    @property
    def humans_turn(self) -> bool:
        return not self.duel.over and not self.bots[self.duel.player]

    @property
    def typists_aim(self) -> Aim | None:
        """A player may type their next guess while a bot thinks."""
        if self.humans_turn:
            return self.aim
        if self.duel.over or all(self.bots):
            return None
        return self.aims[1 - self.duel.player]

    @property
    def can_zoom(self) -> bool:
        return self.humans_turn and bool(self.duel.guesses_of(self.duel.player))

    @property
    def since_guess(self) -> float:
        return self.age - max(0, *self.guessed_at)

    @property
    def hinting(self) -> bool:
        return self.age < self.hinted_at + HINT_STAYS

    @property
    def first_field(self) -> str:
        return FIELDS[notation().order[0]]

    def aimed_at(self) -> Spot:
        """A bot's crosshair glides to its move."""
        spot = self.aim.spot
        if self.plan is None:
            return spot
        way = 1 if self.view.calm else ease(self.since_guess - 0.2, BOT_THINKS - 0.3)
        w0 = between(spot.w0, self.plan.spot.w0, way)
        w1 = between(spot.w1, self.plan.spot.w1, way)
        return self.aim.whole.nearest(w0, w1)

    def phase(self) -> object:
        return len(self.duel.guesses)

    # Guessing

    def guess(self, spot: Spot) -> None:
        player = self.duel.player
        self.record_guess(spot)
        self.aims[player].move_to(*spot.weights)
        self.guessed_at[player] = self.age
        self.last_moves[player] = self.plan
        self.plan = None
        self.nudged = False
        self.hinted_at = -HINT_STAYS

    def record_guess(self, spot: Spot) -> None:
        rounds.guess(self.session, self.here, spot)

    def show_result(self) -> None:
        rounds.reveal(self.session, self.here)

    def test_the_line(self) -> None:
        if not self.humans_turn:
            if self.typists_aim and self.typists_aim.typed:
                self.sent_early = True
                self.focus_on(self.first_field)
            return
        self.sent_early = False
        for which in sorted(self.aim.typed):
            if self.aim.mistake(which):  # it costs no turn
                self.focus_on(FIELDS[which])
                raise Problem(self.aim.mistake(which))
        was_typed = bool(self.aim.typed)
        self.guess(self.aim.spot)
        # A keyboard on the screen would hide the verdict.
        self.focus_on(self.first_field if was_typed and not self.view.touching else "board")

    def click(self, at: Position) -> None:
        """A finger hides its own spot, so it aims while it is down and guesses as it lifts."""
        if not self.view.touching:
            self.lift(at)

    def lift(self, at: Position) -> None:
        if self.humans_turn:
            self.aim.move_to(*self.plot("board").value(at))
            self.guess(self.aim.spot)

    # Aiming

    def point(self, at: Position) -> None:
        is_typing = bool(self.aim.typed) and self.focus != "board"
        if self.humans_turn and not is_typing:  # a nudged mouse must not wipe what was typed
            plot = self.plot("board")
            if plot.rect.holds(at):
                self.aim.move_to(*plot.value(at))

    def nudge(self, across: float, up: float) -> None:
        if self.humans_turn:
            self.aim.nudge(across, up)
            self.nudged = True

    def retype(self, which: int, text: str) -> None:
        if self.typists_aim:
            self.sent_early = False
            self.typists_aim.retype(which, text)

    def zoom(self, inwards: bool) -> None:
        """On the player's own best dot."""
        if self.can_zoom:
            self.aim.zoom_on(self.duel.best(self.duel.player).spot if inwards else None)
            self.focus_on("board")

    def handle(self, event: Event) -> None:
        if isinstance(event, Scroll) and event.rows and not self.layout.reach:
            self.zoom(event.rows < 0)
        super().handle(event)

    def type_elsewhere(self, typed: str) -> None:
        if typed in ("+", "="):
            self.zoom(True)
        elif typed == "-" and self.aim.zoomed:
            self.zoom(False)
        elif self.typists_aim and (typed.isdecimal() or typed in ("-", ".", ",")):
            self.retype(notation().order[0], typed)
            self.focus_on(self.first_field)
            self.fresh = False

    def back(self) -> None:
        if self.duel.over:
            self.show_result()
        else:
            super().back()

    # Time

    def moving(self) -> bool:
        is_landing = self.age < max(self.guessed_at) + SETTLED + 0.1
        return not self.humans_turn or is_landing or self.hinting

    def advance(self, dt: float) -> None:
        if self.sent_early and self.humans_turn:
            self.test_the_line()
        elif not self.duel.over:
            self._let_the_bot_move()
        elif self.since_guess > LAST_LOOK:
            self.show_result()

    def _let_the_bot_move(self) -> None:
        bot = self.bots[self.duel.player]
        if bot is None:
            return
        try:
            self.plan = self.plan or players.ask(bot, self.duel)
        except Problem as fault:
            answers = [(tr("Back to the start"), self.session.go_to_start)]
            self.session.dialog = Dialog(tr("The bot could not move"), explain(fault), answers)
        if self.plan and self.since_guess > BOT_THINKS:
            self.guess(self.plan.spot)

    def reason_of(self, player: int) -> str:
        move = self.last_moves[player]
        return tr("“{reason}”", reason=reason(move)) if move else ""
