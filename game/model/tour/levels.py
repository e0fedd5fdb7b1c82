"""How each level is played, and its question. ui/tour/lessons.py has what each one shows."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.model.tour import curves, galton, hunts, squares, steps
from game.model.tour.contest import Game

OPTIONS = range(3)  # of every question


class Quiz(Protocol):
    @property
    def right(self) -> int: ...


class Level(NamedTuple):
    play: Game | hunts.Hunt
    quiz: Callable[[int], Quiz]  # from a round number


LEVELS = {
    1: Level(squares.GAME, squares.quiz),
    2: Level(hunts.BLIND, hunts.dot_quiz),
    3: Level(hunts.WITH_ARROWS, hunts.arrow_quiz),
    4: Level(steps.GAME, steps.quiz),
    5: Level(galton.GAME, galton.quiz),
    6: Level(curves.GAME, curves.quiz),
}
