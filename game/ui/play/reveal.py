"""The reveal: the landscape that the players were feeling their way over, and the data."""

import math
from collections.abc import Callable
from functools import partial

from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.rect import Position, Rect
from game.ui.kit.widgets import Button, Control, Pad, button_width
from game.ui.play.results import OPTIMUM
from game.ui.play.reveal_plots import SETTLED
from game.ui.play.reveal_view import RevealView
from game.ui.play.saving import save_round
from game.ui.screen import Screen
from game.ui.session import Place, Session
from game.words.play import VERDICTS, outcome, short_name

REPLAY_STEP = 1.2  # seconds


class RevealScreen(Screen):
    title = "The reveal"
    first_focus = "again"
    back_label = "Menu"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert session.duel
        self.duel = session.duel
        self.chosen = self.duel.best_of_all.player
        self.probes = [puzzle.board.at(0.5, 0.5) for puzzle in self.duel.puzzles]
        self.replayed: int | None = None  # how many guesses the replay has shown
        self.next_replay_at = math.inf
        self.age, session.revealed = SETTLED if session.revealed or self.view.calm else 0.0, True

    def layout(self) -> tuple[RevealView, Rect]:
        area, buttons = rows(self.view.body, REST, self.view.button)
        return RevealView(self.view.header, area, self.session.match, self.duel), buttons

    def controls(self) -> list[Control]:
        (view, row), session = self.layout(), self.session
        actions: list[tuple[str, str, Callable[[], object]]] = [
            ("again", "Play again", session.start_round),
            ("replay", "Replay", self.start_replay),
            ("formula", "Show the working", partial(self.open_lab, Place.FORMULA)),
            ("lab", "Open in the lab", partial(self.open_lab, Place.EXPLORE)),
            ("save", "Save", partial(save_round, session, session.match, self.duel, self.chosen)),
        ]
        if self.replayed:
            actions = [
                ("stop", "Stop the replay", self.back),
                ("previous", "◀ Previous", partial(self.step_replay, -1)),
                ("next", "Next ▶", partial(self.step_replay, 1)),
            ]
        *cells, _, last = columns(row, *(button_width(a[1]) + 36 for a in actions), REST, 120)
        controls: list[Control] = [
            Button(
                name,
                cell,
                label,
                action,
                "plain" if i else "primary",
                repeats=bool(i and self.replayed),
            )
            for i, ((name, label, action), cell) in enumerate(zip(actions, cells, strict=True))
        ]
        controls.append(Button("menu", last, "Menu", session.menu))
        for index, plots in enumerate(view.plots):
            probe = partial(self.probe, index)
            controls.append(
                Pad(f"landscape {index}", plots.weights.rect, "Landscape", on_nudge=probe)
            )
        for which, (card, name) in enumerate(
            zip(view.cards, [*self.duel.names, "Closed form"], strict=True)
        ):
            choose = partial(self.choose, which)
            controls.append(Pad(f"line {which}", card, name, on_press=choose, on_enter=choose))
        return controls

    def type_elsewhere(self, text: str) -> None:
        if text.isdecimal():  # a round number, as on the start screen
            self.session.menu(typed=text)

    def choose(self, which: int, _at: Position | None = None) -> None:
        self.chosen = which

    def probe(self, index: int, across: float, up: float) -> None:
        board = self.duel.puzzles[index].board
        self.probes[index] = board.nudged(self.probes[index], across, up)

    def open_lab(self, step: Place) -> None:
        player = self.duel.best_of_all.player if self.chosen == OPTIMUM else self.chosen
        self.session.open_lab(step, player)

    def start_replay(self) -> None:
        self.replayed, self.next_replay_at = 1, self.age + REPLAY_STEP
        self.focus_on("stop")

    def step_replay(self, direction: int) -> None:
        self.replayed = min(max((self.replayed or 0) + direction, 1), self.duel.turns)
        self.next_replay_at = math.inf

    def back(self) -> None:
        if self.replayed is None:
            self.session.menu()
        self.replayed, self.next_replay_at = None, math.inf
        self.focus_on("replay")

    def moving(self) -> bool:
        return self.age < SETTLED or self.next_replay_at < math.inf

    def advance(self, dt: float) -> None:
        # The replay rests on its last guess, so that a late click cannot land on Play again.
        if self.age >= self.next_replay_at:
            self.step_replay(1)
            if self.replayed != self.duel.turns:
                self.next_replay_at = self.age + REPLAY_STEP

    def status(self) -> str:
        if not self.replayed:
            return (
                self.session.saved
                or "Point at the landscape to see any line. Click a card to see its squares."
            )
        duel, guess = self.duel, self.duel.guesses[self.replayed - 1]
        name, verdict = short_name(duel, guess.player), VERDICTS.get(guess.verdict or "", "")
        return f"Turn {self.replayed} of {duel.turns}: {name}'s guess {guess.number}. {verdict}"

    def news(self) -> str:
        return outcome(self.duel)

    def help(self) -> str:
        return (
            "The landscape shows the MSE of every line on the board. Lines on one ring have the "
            "same MSE. Where the rings are stretched, a guess can be nearer to the star and still "
            "be colder.\n\n"
            "The star is the best line of all. Nobody searched for it: a formula, the closed form, "
            "gives it straight from the data.\n\n"
            "On the data, each square has one point's miss as its side. The MSE is the average of "
            "those squares, so the best line is the one with the least total area.\n\n"
            "Point at the landscape, or Tab to it and use the arrow keys, to see any line."
        )

    def paint(self, canvas: Canvas) -> None:
        view, at = self.layout()[0], self.view.pointer
        for index, plots in enumerate(view.plots):
            if self.view.keyboard and at is None and self.focus == f"landscape {index}":
                at = plots.weights.place(*self.probes[index].weights)
        view.draw(canvas, self.chosen, at, self.age, self.replayed)
