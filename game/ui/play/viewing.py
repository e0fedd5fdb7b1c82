"""Looking at a finished round: the tilt, the zoom, pointing and the replay. reveal.py shows it."""

import math

from game.model.play.duel import Guess
from game.ui.actions import lab
from game.ui.charts.labelling import nearest_to
from game.ui.kit.axes import plot_within
from game.ui.kit.events import Activated, Event, Key, Press, Typed
from game.ui.kit.motion import UNIT, Switch, glide
from game.ui.kit.rect import Position
from game.ui.places import EXPLORE, AtOptions, AtReveal, AtStart
from game.ui.play import staging
from game.ui.play.finish import Finish
from game.ui.play.reveal_bowl import Shot
from game.ui.play.reveal_data import Pointed
from game.ui.play.staging import through
from game.ui.screen import Screen
from game.ui.session import Session
from game.words.language import tr
from game.words.play import name_in, verdict_word

REPLAY_STEP = 1.2  # seconds


class Viewing(Screen[AtReveal]):
    def __init__(self, session: Session, place: AtReveal) -> None:
        super().__init__(session, place)
        self.round = place.round
        self.duel = place.round.duel
        self.finish = Finish(self.duel)
        self.whose = self.duel.best_of_all.player  # data is shown, where it is separate
        self.tilted = Switch(True)
        self.zoomed = Switch(self.finish.is_close)
        last_part = staging.VIEW_CLOSES_IN if self.finish.is_close else staging.STAR_LANDS
        self.settles_at = last_part[1] if place.staged and not self.view.calm else 0
        self.pointed: Pointed | None = None
        self.probe = (0.5, 0.5)  # the keyboard's place, in fractions of the map
        self.replayed: int | None = None  # how many guesses a replay has shown
        self.next_replay_at = math.inf

    @property
    def staging(self) -> bool:
        return self.age < self.settles_at

    @property
    def shot(self) -> Shot:
        if not self.staging:
            return Shot(
                self.finish, self.tilted.position, self.zoomed.position, played=self.replayed
            )
        return Shot(
            self.finish,
            tilt=glide(through(staging.BOARD_TILTS, self.age), 1),
            zoom=glide(through(staging.VIEW_CLOSES_IN, self.age), 1),
            colour=through(staging.COLOURS_RISE, self.age),
            star=through(staging.STAR_LANDS, self.age),
        )

    def phase(self) -> object:
        return self.staging, bool(self.replayed)

    # Changing the view

    def skip(self) -> None:
        self.settles_at = 0

    def handle(self, event: Event) -> None:
        if (
            self.staging
            and isinstance(event, Key | Typed | Press | Activated)
            and not self.is_for_menu(event)
        ):
            self.skip()
        else:
            super().handle(event)

    def is_for_menu(self, event: Event) -> bool:
        menu = self.control("menu")
        return isinstance(event, Press) and menu is not None and menu.rect.holds(event.at)

    def show_bowl(self, tilted: bool) -> None:
        self.tilted.turn(tilted, at_once=self.view.calm)
        self.pointed = None

    def switch_zoom(self) -> None:
        self.zoomed.turn(not self.zoomed.on, at_once=self.view.calm)
        self.pointed = None

    def switch_data(self) -> None:
        self.whose = 1 - self.whose
        self.pointed = None

    def open_lab(self, step: int) -> None:
        lab.open_after(self.session, self.round, self.whose, step)

    def type_elsewhere(self, typed: str) -> None:
        if typed.isdecimal():  # a round number, as on the start screen
            self.session.go((AtStart(), AtOptions(typed)))

    def turn_page(self, direction: int) -> None:
        if self.staging:
            self.skip()
        elif self.replayed:
            self.step_replay(direction)
        elif direction > 0:
            self.open_lab(EXPLORE)

    def back(self) -> None:
        if self.staging:
            self.skip()
        elif self.replayed:
            self.replayed = None
            self.next_replay_at = math.inf
        else:
            super().back()

    # Pointing at a line

    def point(self, at: Position) -> None:
        pad = self.control("landscape")
        self.pointed = None
        if self.staging or pad is None or not pad.rect.holds(at):
            return
        shot = self.shot
        theme = self.view.theme
        camera = shot.camera(pad.rect)
        standing = shot.standing(camera)
        nearest = nearest_to(at, [camera.star, *standing.values()], 40 if shot.tilt else 10)
        if nearest == 0:
            self.pointed = Pointed(
                self.duel.puzzles[self.whose].landscape.best, self.whose, theme.text
            )
        elif nearest:
            self.pointed = self.line_of(list(standing)[nearest - 1])
        elif not shot.tilt and camera.room.holds(at):
            spot = self.finish.spot(plot_within(pad.rect, shot.axes).value(at), self.whose)
            board = self.duel.puzzles[self.whose].board.including(spot)
            self.pointed = Pointed(board.nearest(*spot.weights), self.whose, theme.accent)

    def nudge(self, across: float, up: float) -> None:
        pad = self.control("landscape")
        self.probe = (UNIT.clamp(self.probe[0] + across), UNIT.clamp(self.probe[1] + up))
        if pad:
            rect = self.shot.camera(pad.rect).room.inset(0.01)
            self.point((rect.x + self.probe[0] * rect.w, rect.bottom - self.probe[1] * rect.h))

    def singled_out(self) -> Pointed | None:
        if self.pointed or not self.replayed:
            return self.pointed
        return self.line_of(self.duel.guesses[self.replayed - 1])

    def line_of(self, guess: Guess) -> Pointed:
        return Pointed(guess.spot, guess.player, self.view.theme.players[guess.player])

    # The replay

    def start_replay(self) -> None:
        self.skip()
        self.replayed = 1
        self.next_replay_at = self.age + REPLAY_STEP
        self.zoomed.turn(False, at_once=True)
        self.pointed = None
        self.focus_on("stop")

    def step_replay(self, direction: int) -> None:
        self.replayed = min(max((self.replayed or 0) + direction, 1), self.duel.turns)
        self.next_replay_at = math.inf

    def about_replay(self) -> str:
        if not self.replayed:
            return ""
        guess = self.duel.guesses[self.replayed - 1]
        return tr(
            "Turn {turn} of {turns}: {name}'s guess {number}. {verdict}.",
            turn=self.replayed,
            turns=self.duel.turns,
            name=name_in(self.duel, guess.player),
            number=guess.number,
            verdict=verdict_word(guess.verdict),
        )

    def moving(self) -> bool:
        is_replaying = self.next_replay_at < math.inf
        return self.staging or is_replaying or self.tilted.moving or self.zoomed.moving

    def advance(self, dt: float) -> None:
        self.tilted.advance(dt / staging.SWITCH)
        self.zoomed.advance(dt / staging.SWITCH)
        # The replay rests on its last guess, so that a late click cannot land on Play again.
        if self.age >= self.next_replay_at:
            self.step_replay(1)
            if self.replayed != self.duel.turns:
                self.next_replay_at = self.age + REPLAY_STEP
