"""The reveal: the landscape that the players were feeling their way over, and the data."""

import io
import math
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from game import Problem
from game.maths.line import Line
from game.model.duel import Guess
from game.model.lab import Lab
from game.model.players import HUMAN, name_of
from game.model.puzzle import Puzzle
from game.model.saving import save_round
from game.model.text import number
from game.ui.canvas import Canvas, Position
from game.ui.dialog import Dialog
from game.ui.layout import REST, columns, rows
from game.ui.motion import ease, pop
from game.ui.plot import Plot
from game.ui.scene import Scene
from game.ui.session import Session
from game.ui.theme import BUTTON, GAP, SMALL, Colour, ink_on
from game.ui.views import landscape, results, scatter
from game.ui.views.card import card_body, draw_caption, draw_card
from game.ui.views.results import OPTIMUM, OPTIMUM_DASH
from game.ui.widgets import Button, Control, Pad, button_width

STAR_DROPS, SETTLED = 1.0, 1.6  # seconds
REPLAY_STEP = 1.2
FORMULA = "★  w₁ = Σ(x − x̄)(y − ȳ) / Σ(x − x̄)²  and  w₀ = ȳ − w₁x̄"


class Side(NamedTuple):
    """One data set's two plots. With separate data there are two sides."""

    puzzle: Puzzle
    players: tuple[int, ...]
    guesses: list[Guess]
    cards: list[FRect]
    board: Plot
    data: Plot


class Shown(NamedTuple):
    """The line whose squares are drawn on the data."""

    line: Line
    colour: Colour
    note: str = ""


class Screen(Scene):
    first_focus = "Play again"
    back_label = "Menu"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert session.duel
        self.duel = session.duel
        self.chosen = self.duel.winner or 0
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
        duel = self.duel
        plots, scores, buttons = rows(self.body, REST, results.card_height(duel), BUTTON)
        groups = [(0, 1)] if duel.shared else [(0,), (1,)]
        sides = []
        for players, area in zip(groups, columns(plots, *[REST] * len(groups)), strict=True):
            puzzle, cards = (
                duel.puzzles[players[0]],
                columns(area, REST, REST, gap=GAP if duel.shared else 2),
            )
            guesses = [guess for guess in duel.guesses if guess.player in players]
            board = landscape.board_plot(card_body(cards[0], 2), puzzle.board)
            data = scatter.data_plot(card_body(cards[1], 2), puzzle.dataset.points, 0.14)
            sides.append(Side(puzzle, players, guesses, cards, board, data))
        return sides, columns(scores, REST, REST, scores.w * 0.28), buttons

    def controls(self) -> list[Control]:
        sides, cards, row = self.layout()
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
        player = (self.duel.winner or 0) if self.chosen == OPTIMUM else self.chosen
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

    def save(self) -> None:
        folder = Path(self.session.match.settings.save or ".").expanduser().absolute()
        try:
            path = save_round(self.duel, self.picture(), folder)
        except Problem as problem:
            self.show(Dialog("The round was not saved", f"{problem} The round is still here."))
        else:
            self.saved = f"Saved {path.name} and its CSV files in {path.parent}"
            print(self.saved)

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
        if self.replayed:
            guess = self.duel.guesses[self.replayed - 1]
            verdict = f": {guess.verdict}" if guess.verdict else ""
            return f"Turn {self.replayed} of {self.duel.turns}, {self.duel.names[guess.player]}'s guess {guess.number}{verdict}."
        return (
            self.saved or "Point at the landscape to see any line. Click a card to see its squares."
        )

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
            shown = self._shown(index, side)
            self._paint_landscape(canvas, side, shown)
            self._paint_data(canvas, side, shown)
        tags = ["" if p == HUMAN else f" ({name_of(p)})" for p in match.settings.players]
        for which, (card, tag) in enumerate(zip(cards, [*tags, ""], strict=True)):
            results.draw_result(canvas, card, self.duel, which, tag, which == self.chosen)

    def _shown(self, index: int, side: Side) -> Shown:
        """What is pointed at, or else the replay's guess, or else the chosen card's line."""
        theme, puzzle, at = self.session.theme, side.puzzle, self.session.pointer
        if self.session.keyboard and at is None and self.focus == f"landscape {index}":
            at = side.board.place(*self.probes[index])
        guess, best = None, puzzle.landscape.best
        if at and side.board.rect.inflate(2, 2).collidepoint(at):
            places = [
                side.board.place(*best),
                *landscape.badge_places(side.board, side.guesses, best),
            ]
            nearest = min(range(len(places)), key=lambda i: math.dist(places[i], at))
            if math.dist(places[nearest], at) > 12:
                line = landscape.line_at(side.board, at)
            elif nearest:
                guess = side.guesses[nearest - 1]
            else:
                line = best
            if guess is None:
                error = number(puzzle.landscape.mse(line))
                return Shown(line, theme.accent, f"{puzzle.equation(line)},  MSE {error}")
        elif self.replayed and self.duel.player_on(self.replayed - 1) in side.players:
            guess = self.duel.guesses[self.replayed - 1]
        if guess:
            note = f"{puzzle.equation(guess.line)},  MSE {number(guess.mse)}"
            return Shown(guess.line, theme.players[guess.player], note)
        if self.chosen == OPTIMUM:
            return Shown(best, theme.text)
        player = self.chosen if self.duel.shared else index
        return Shown(self.duel.best(player).line, theme.players[player])

    def _paint_landscape(self, canvas: Canvas, side: Side, shown: Shown) -> None:
        puzzle, plot, best = side.puzzle, side.board, side.puzzle.landscape.best
        title = (
            "Every line on the board"
            if self.duel.shared
            else f"{self.duel.names[side.players[0]]}'s board"
        )
        draw_card(canvas, side.cards[0], title)
        landscape.draw_landscape(canvas, plot, puzzle.landscape, ease(self.age, STAR_DROPS))
        plot.axes(canvas, *puzzle.weight_labels)
        so_far = self.duel.replay(self.replayed or self.duel.turns).guesses
        landscape.draw_trails(
            canvas, plot, side.guesses, best, sum(g.player in side.players for g in so_far)
        )
        if self.age > STAR_DROPS:
            x, y = plot.place(*best)
            falling = 1 - pop(self.age - STAR_DROPS, SETTLED - STAR_DROPS - 0.1)
            landscape.draw_star(canvas, (x, y - 36 * falling), 10 + 14 * max(0, falling))
        if shown.note:
            canvas.marker(plot.place(*shown.line), 15, None, edge=canvas.theme.text, edge_width=2)
        rings = "Red is a low MSE. All the lines on one ring have the same MSE.\n"
        draw_caption(
            canvas,
            side.cards[0],
            rings + FORMULA if self.duel.shared else FORMULA.replace("  and  ", "\nand "),
            2,
        )

    def _paint_data(self, canvas: Canvas, side: Side, shown: Shown) -> None:
        theme, puzzle, plot, card = canvas.theme, side.puzzle, side.data, side.cards[1]
        dataset, ordinary = puzzle.dataset, puzzle.ruler.to_ordinary
        if not self.duel.shared:
            draw_card(canvas, card, "and data")
        elif dataset.about.credit:
            draw_card(canvas, card, dataset.about.title, dataset.about.credit)
        else:
            draw_card(
                canvas, card, "The data you were fitting", dataset.tally.split(" (")[0].rstrip(".")
            )
        scatter.draw_data_axes(canvas, plot, dataset)
        scatter.draw_squares(canvas, plot, dataset.points, ordinary(shown.line), shown.colour)
        scatter.draw_points(canvas, plot, dataset.points)
        if dataset.about.diagonal:
            plot.line(canvas, Line(0, 1), theme.faint, 1.5)
            x = min(plot.x.at(0.97), plot.y.at(0.93))
            across, down = plot.place(x, x)
            canvas.text("y = x", (across, down - 15), SMALL, theme.faint, align="right")
        for player in side.players if self.replayed is None else ():
            line = ordinary(self.duel.best(player).line)
            plot.line(canvas, line, theme.players[player], 2.5, landscape.PLAYER_DASHES[player])
        if self.age > STAR_DROPS:
            plot.line(canvas, ordinary(puzzle.landscape.best), theme.text, 2.5, OPTIMUM_DASH)
        if shown.note:
            plot.line(canvas, ordinary(shown.line), shown.colour, 4)
            label = FRect(card.x + 8, card.y + 6, card.w - 16, 30)
            canvas.box(label, shown.colour, 8)
            canvas.text(
                shown.note,
                label.center,
                colour=ink_on(shown.colour),
                align="centre",
                width=label.w - 12,
            )
        notes = (scatter.squares_note(dataset.points), scatter.points_note(dataset.points))
        draw_caption(canvas, card, "\n".join(filter(None, notes)), 2)
