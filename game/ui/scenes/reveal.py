"""The reveal: the landscape that the players were feeling their way over, and the data."""

import io
import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game import Problem
from game.model.lab import Lab
from game.model.players import HUMAN, name_of
from game.model.saving import save_round
from game.ui.canvas import Canvas, Position
from game.ui.dialog import Dialog
from game.ui.layout import REST, columns, rows
from game.ui.scene import Scene
from game.ui.session import Session
from game.ui.theme import BUTTON, GAP
from game.ui.views import landscape, results
from game.ui.views.results import OPTIMUM
from game.ui.views.side import SETTLED, Shown, Side
from game.ui.widgets import Button, Control, Pad, button_width, nothing

REPLAY_STEP = 1.2  # seconds


class Screen(Scene):
    first_focus = "Play again"
    back_label = "Menu"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert session.duel
        self.duel = session.duel
        self.chosen = self.duel.best_of_all.player
        self.probes = [puzzle.board.at(0.5, 0.5) for puzzle in self.duel.puzzles]
        self.replayed: int | None = None  # how many guesses the replay has shown
        self.next_replay_at = math.inf
        self.saved = ""
        if session.revealed:
            self.age = SETTLED
            return
        session.revealed = True
        if session.match.settings.save is not None:
            self.save()

    def layout(self) -> tuple[list[Side], list[FRect], FRect]:
        plots, scores, buttons = rows(self.body, REST, results.card_height(self.duel), BUTTON)
        groups = [(0, 1)] if self.duel.shared else [(0,), (1,)]
        areas = columns(plots, *[REST] * len(groups))
        sides = [
            Side(area, self.duel, players) for area, players in zip(areas, groups, strict=True)
        ]
        last = REST if results.long_optimum(self.duel) else scores.w * 0.27
        return sides, columns(scores, REST, REST, last), buttons

    def controls(self) -> list[Control]:
        sides, cards, row = self.layout()
        actions: dict[str, Callable[[], object]]
        if self.replayed is None:
            actions = {
                "Play again": self.session.start_round,
                "Replay": self.start_replay,
                "Show the working": partial(self.open_lab, "formula"),
                "Open in the lab": partial(self.open_lab, "explore"),
                "Save": self.save,
            }
        else:
            actions = {
                "Stop the replay": self.back,
                "◀ Previous": partial(self.step_replay, -1),
                "Next ▶": partial(self.step_replay, 1),
            }
        *cells, _, last = columns(row, *(button_width(name) + 36 for name in actions), REST, 120)
        controls: list[Control] = [
            Button(
                name,
                cell,
                action,
                style="plain" if i else "primary",
                repeats=bool(i and self.replayed),
            )
            for i, ((name, action), cell) in enumerate(zip(actions.items(), cells, strict=True))
        ]
        controls.append(Button("Menu", last, self.session.menu))
        for index, side in enumerate(sides):
            controls.append(
                Pad(f"landscape {index}", side.board.rect, on_nudge=partial(self.probe, index))
            )
        for which, card in enumerate(cards):
            choose = partial(self.choose, which)
            controls.append(Pad(f"line {which}", card, on_press=choose, on_enter=choose))
        return controls

    def choose(self, which: int, _at: Position | None = None) -> None:
        self.chosen = which

    def probe(self, index: int, across: float, up: float) -> None:
        board = self.duel.puzzles[index].board
        self.probes[index] = landscape.nudged(board, self.probes[index], across, up)

    def open_lab(self, step: str) -> None:
        player = self.duel.best_of_all.player if self.chosen == OPTIMUM else self.chosen
        self.session.lab = Lab(self.session.match, self.duel, player)
        self.session.go(step)

    def start_replay(self) -> None:
        self.replayed, self.next_replay_at = 1, self.age + REPLAY_STEP
        self.focus_on("Stop the replay")

    def step_replay(self, direction: int) -> None:
        self.replayed = min(max((self.replayed or 0) + direction, 1), self.duel.turns)
        self.next_replay_at = math.inf

    def back(self) -> None:
        if self.replayed is None:
            self.session.menu()
        self.replayed, self.next_replay_at = None, math.inf
        self.focus_on("Replay")

    def moving(self) -> bool:
        return self.age < SETTLED or self.next_replay_at < math.inf

    def advance(self, dt: float) -> None:
        # The replay rests on its last guess, so that a late click cannot land on Play again.
        if self.age >= self.next_replay_at:
            self.step_replay(1)
            if self.replayed != self.duel.turns:
                self.next_replay_at = self.age + REPLAY_STEP

    def save(self, folder: str | Path | None = None) -> None:
        try:
            path = save_round(
                self.duel, self.picture(), folder or self.session.match.settings.save or "."
            )
        except Problem as problem:
            answers = (("OK", nothing), ("Save in my home folder", partial(self.save, "~")))
            self.show(
                Dialog("The round was not saved", f"{problem} The round is still here.", answers)
            )
        else:
            self.saved = f"Saved {path.name} and its CSV files in {path.parent}"

    def picture(self) -> bytes:
        """The settled reveal without its buttons, at one size whatever the window's."""
        still = Screen(replace(self.session, size=(1280, 720), pointer=None, keyboard=False))
        still.chosen = self.chosen
        canvas = Canvas(
            pygame.Surface((1920, round(1.5 * (still.layout()[2].y + GAP)))),
            self.session.theme,
            1.5,
        )
        canvas.surface.fill(canvas.theme.page)
        still.paint(canvas)
        file = io.BytesIO()
        pygame.image.save(canvas.surface, file, "picture.png")
        return file.getvalue()

    def status(self) -> str:
        if not self.replayed:
            return (
                self.saved
                or "Point at the landscape to see any line. Click a card to see its squares."
            )
        duel, guess = self.duel, self.duel.guesses[self.replayed - 1]
        whose = f"{duel.short_name(guess.player)}'s guess {guess.number}"
        return f"Turn {self.replayed} of {duel.turns}: {whose}. {guess.verdict or ''}"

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
        sides, cards, _ = self.layout()
        match = self.session.match
        results.draw_headline(canvas, self.header, match, self.duel)
        for index, side in enumerate(sides):
            side.draw(canvas, self._shown(index, side), self.age, self.replayed)
        tags = ["" if p == HUMAN else f" ({name_of(p)})" for p in match.settings.players]
        for which, (card, tag) in enumerate(zip(cards, [*tags, ""], strict=True)):
            results.draw_result(canvas, card, self.duel, which, tag, which == self.chosen)

    def _shown(self, index: int, side: Side) -> Shown:
        """What is pointed at, or else the replay's guess, or else the chosen card's line."""
        theme, at = self.session.theme, self.session.pointer
        if self.session.keyboard and at is None and self.focus == f"landscape {index}":
            at = side.board.place(*self.probes[index])
        if pointed := at and side.under(at, theme):
            return pointed
        if self.replayed and self.duel.player_on(self.replayed - 1) in side.players:
            return side.show_guess(self.duel.guesses[self.replayed - 1], theme)
        if self.chosen == OPTIMUM:
            return Shown(side.best, theme.text)
        player = self.chosen if self.duel.shared else index
        return Shown(self.duel.best(player).line, theme.players[player])
