"""The reveal: the landscape that the players were feeling their way over, and the data."""

import math
from functools import partial

from game.ui.actions import lab, rounds, touring
from game.ui.kit.canvas import Canvas
from game.ui.kit.events import Event, Key, Press, Typed
from game.ui.kit.host import Link
from game.ui.kit.layout import REST, columns
from game.ui.kit.rect import Position, Rect
from game.ui.kit.widgets import UNIT, Button, Control, Pad, button_width
from game.ui.places import EXPLORE, FORMULA, AtReveal
from game.ui.play.results import OPTIMUM
from game.ui.play.reveal_view import Captions, RevealView, classic_captions
from game.ui.play.saving import save_round
from game.ui.play.staging import SETTLED
from game.ui.screen import Screen
from game.ui.session import Session
from game.words import asking
from game.words.play import VERDICTS, outcome, shortened
from game.words.tour import heading, standing, words_for

REPLAY_STEP = 1.2  # seconds


class RevealScreen(Screen[AtReveal]):
    title = "The reveal"
    back_label = "Menu"

    def __init__(self, session: Session, place: AtReveal) -> None:
        super().__init__(session, place)
        self.round = place.round
        self.duel = place.round.duel
        self.tour = place.tour
        captions = classic_captions(self.round.match, self.duel)
        if self.tour:
            closing = words_for(self.tour).closing(self.duel, self.tour.stage.contest)
            captions = Captions(standing(self.tour), heading(self.tour), closing)
        self.reveal = RevealView.of(self.view, self.duel, captions)
        if place.staged and not self.view.calm:
            self.reveal.age = 0
        self.resting = self.view.pointer  # a pointer that was only left here points at nothing
        self.probe = (0.5, 0.5)  # the keyboard's place, in fractions of the landscape
        self.next_replay_at = math.inf

    @property
    def staging(self) -> bool:
        return self.reveal.age < SETTLED

    def phase(self) -> object:
        return self.staging, bool(self.reveal.replayed)

    def actions(self) -> list[Link]:
        session = self.session
        if self.reveal.replayed:
            return [
                ("stop", "Stop the replay", self.back),
                ("previous", "◀ Previous", partial(self.step_replay, -1)),
                ("next", "Next ▶", partial(self.step_replay, 1)),
            ]
        replay = ("replay", "Replay", self.start_replay)
        if self.tour:
            return [
                ("on", "Next: a question", partial(touring.carry_on, session, self.tour)),
                replay,
            ]
        play_again = partial(rounds.play_again, session)
        again: list[Link] = [("again", "Play again", play_again)]
        dataset = session.record.match.dataset
        if dataset and dataset is self.round.match.dataset:  # a rematch is won by remembering
            fresh = session.record.unseen_data()
            again = [
                ("fresh", asking.play_on(fresh), partial(rounds.play_on, session, fresh)),
                ("again", "Same data", play_again),
            ]
        return [
            *again,
            replay,
            ("formula", "Show the working", partial(self.open_lab, FORMULA)),
            ("lab", "Open in the lab", partial(self.open_lab, EXPLORE)),
            ("save", "Save", partial(save_round, session, self.round)),
        ]

    def controls(self) -> list[Control]:
        reveal, actions = self.reveal, self.actions()
        landscape, _, cards, _, row = reveal.layout()
        if self.staging:
            return [Button("skip", columns(row, REST, 120)[1], "Skip", self.skip, "quiet")]
        cells = columns(row, *(button_width(label) + 24 for _, label, _ in actions), REST)
        controls: list[Control] = [
            Button(
                name,
                cell,
                label,
                action,
                "plain" if i else "primary",
                repeats=bool(i and reveal.replayed),
            )
            for i, ((name, label, action), cell) in enumerate(zip(actions, cells, strict=False))
        ]
        controls.append(Pad("landscape", reveal.plot().rect, "Landscape", on_nudge=self.nudge))
        if not reveal.replayed:
            corner = landscape.title_row
            zoom = Rect(corner.right - 104, corner.y + 2, 104, corner.h - 4)
            flip = partial(setattr, reveal, "zoomed", not reveal.zoomed)
            controls.append(Button("zoom", zoom, "Zoom out" if reveal.zoomed else "Zoom in", flip))
        for which, (card, name) in enumerate(
            zip(cards, [*self.duel.names, "The best line"], strict=True)
        ):
            choose = partial(self.choose, which)
            controls.append(Pad(f"line {which}", card, name, on_press=choose, on_enter=choose))
        return controls

    def skip(self) -> None:
        self.reveal.age, self.resting = SETTLED, self.view.pointer

    def handle(self, event: Event) -> None:
        if self.staging and isinstance(event, Key | Typed | Press):
            self.skip()
        else:
            super().handle(event)

    def point(self, at: Position) -> None:
        if self.staging:
            self.resting = at
        elif self.resting and math.dist(at, self.resting) > 12:
            self.resting = None

    def type_elsewhere(self, text: str) -> None:
        if text.isdecimal() and not self.tour:  # a round number, as on the start screen
            self.session.menu(typed=text)

    def page(self, direction: int) -> None:
        if self.staging:
            self.skip()
        elif self.reveal.replayed:
            self.step_replay(direction)
        elif direction > 0 and self.tour:
            touring.carry_on(self.session, self.tour)
        elif direction > 0:
            self.open_lab(EXPLORE)

    def choose(self, which: int, _at: Position | None = None) -> None:
        self.reveal.chosen = which
        self.reveal.player = self.reveal.player if which == OPTIMUM else which

    def nudge(self, across: float, up: float) -> None:
        self.probe = (UNIT.clamp(self.probe[0] + across), UNIT.clamp(self.probe[1] + up))

    def open_lab(self, step: int) -> None:
        lab.open_after(self.session, self.round, self.reveal.player, step)

    def start_replay(self) -> None:
        self.reveal.replayed, self.next_replay_at = 1, self.age + REPLAY_STEP
        self.focus_on("stop")

    def step_replay(self, direction: int) -> None:
        self.reveal.replayed = min(max((self.reveal.replayed or 0) + direction, 1), self.duel.turns)
        self.next_replay_at = math.inf

    def back(self) -> None:
        if self.staging:
            self.skip()
        elif self.reveal.replayed:
            self.reveal.replayed, self.next_replay_at = None, math.inf
            self.focus_on("replay")
        else:
            super().back()

    def moving(self) -> bool:
        return self.staging or self.next_replay_at < math.inf

    def advance(self, dt: float) -> None:
        self.reveal.age += dt
        # The replay rests on its last guess, so that a late click cannot land on Play again.
        if self.age >= self.next_replay_at:
            self.step_replay(1)
            if self.reveal.replayed != self.duel.turns:
                self.next_replay_at = self.age + REPLAY_STEP

    @property
    def where_saved(self) -> str:
        return "" if self.tour else self.session.round_files.where

    def status(self) -> str:
        duel, replayed = self.duel, self.reveal.replayed
        if self.staging:
            return "Any key or tap skips ahead."
        if not replayed:
            return (
                self.where_saved
                or "Point at the landscape to see any line. Choose a card to see its squares."
            )
        guess = duel.guesses[replayed - 1]
        name, verdict = shortened(duel.names[guess.player]), VERDICTS.get(guess.verdict or "", "")
        return f"Turn {replayed} of {duel.turns}: {name}'s guess {guess.number}. {verdict}"

    def news(self) -> str:
        return outcome(self.duel)

    def help(self) -> str:
        return (
            "The landscape shows the loss, the MSE, of every line: red is low. Lines on one ring "
            "have the same MSE. The dashed rings go through each player's best guess, so the "
            "winner's is the inner one, even where the other guess looks nearer.\n\n"
            "The star is the best line of all, at 100°. Nobody searched for it: a formula, the "
            "closed form, gives it straight from the data.\n\n"
            "On the data, each square has one point's miss, its residual, as its side. The best "
            "line has the least total area, so finding it is called least squares regression.\n\n"
            "Point at the landscape, or Tab to it and use the arrow keys, to see any line."
        )

    def paint(self, canvas: Canvas) -> None:
        at = None if self.resting or self.staging else self.view.pointer
        if self.view.keyboard and self.view.pointer is None and self.focus == "landscape":
            rect = self.reveal.plot().rect
            at = (rect.x + self.probe[0] * rect.w, rect.bottom - self.probe[1] * rect.h)
        self.reveal.draw(canvas, at)
