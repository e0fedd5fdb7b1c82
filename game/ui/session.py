"""What lasts from one screen to the next."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from game.model.datasets import Dataset, Undecided
from game.model.duel import Duel
from game.model.match import Match
from game.ui.canvas import Position
from game.ui.theme import DARK, LIGHT, Theme

if TYPE_CHECKING:  # the lab is imported when it is opened, to keep launch quick
    from game.model.lab import Lab


@dataclass
class Session:
    match: Match
    theme: Theme
    fullscreen: bool = False
    size: Position = (1280, 720)  # in layout units
    pointer: Position | None = None  # None while the keyboard is in use
    keyboard: bool = False

    duel: Duel | None = None
    revealed: bool = False  # whether this duel's reveal has been seen
    lab: "Lab | None" = None
    question: Undecided | None = None  # a table that is waiting for its columns to be chosen
    home: str = "start"  # where to return to once the data has been chosen

    notice: str = ""  # takes the footer's place until the next click or key

    next_scene: str | None = None
    closing: bool = False

    def go(self, scene: str) -> None:
        self.next_scene = scene

    def close(self) -> None:
        self.closing = True

    def switch_theme(self) -> None:
        self.theme = LIGHT if self.theme is DARK else DARK

    def switch_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen

    def end_round(self) -> None:
        if self.duel and self.duel.over:
            self.match = self.match.after(self.duel)
        self.duel, self.lab, self.revealed = None, None, False

    def start_round(self) -> None:
        self.end_round()
        self.duel = self.match.duel()
        self.go("duel")

    def menu(self) -> None:
        self.end_round()
        self.go("start")

    def use(self, dataset: Dataset | None) -> None:
        self.end_round()
        self.match, self.question = replace(self.match, dataset=dataset), None
        self.notice = dataset.tally if dataset and self.home != "start" else ""
        self.go(self.home)

    def ask(self, question: Undecided) -> None:
        self.question = question
        self.go("columns")
