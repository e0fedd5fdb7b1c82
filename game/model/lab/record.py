"""The lab: one plain record of what has been chosen and edited. All else follows from it."""

from dataclasses import dataclass, field, fields, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.maths.line import Line
from game.maths.ruler import Spot
from game.model.data.datasets import Dataset
from game.model.lab.descents import Descents, Plan
from game.model.play.board import board_around
from game.model.play.duel import Duel, Guess
from game.model.play.match import Match
from game.model.play.puzzle import Puzzle, scattered_around, x_and_noise


class Edits(NamedTuple):
    """What has been done to the data. Points keep their numbers, and new ones count on."""

    noise: float | None = None  # these two make generated data afresh
    size: int | None = None
    added: int = 0
    placed: tuple[tuple[int, float, float], ...] = ()  # a point's number, and its new x and y
    removed: tuple[int, ...] = ()


@dataclass
class Lab:
    match: Match
    duel: Duel | None  # the one that was played on this data
    original: Puzzle
    spot: Spot  # "your line"
    plan: Plan

    edits: Edits = field(default_factory=Edits)
    stage: int = 0  # of the formula
    x: float | None = None  # to predict at
    bending: bool = False
    degree: int = 1
    held: tuple[int, ...] = ()  # the places of the columns that are held fixed
    ridge: float = 0.0

    @classmethod
    def of(cls, match: Match, duel: Duel | None = None, player: int = 0) -> "Lab":
        """After a duel, this is the player's own data, and their first guess is the start."""
        puzzle = duel.puzzles[player] if duel else match.puzzle()
        if match.dataset and not duel:  # nothing is hidden here, so the optimum goes in the middle
            puzzle = replace(puzzle, board=board_around(puzzle.landscape, 0.5, 0.5))
        spot = duel.guesses_of(player)[0].spot if duel else _bad_spot(puzzle)
        return cls(match, duel, puzzle, spot, Plan(spot))

    def reset(self) -> None:
        fresh = Lab(self.match, self.duel, self.original, self.spot, Plan(self.plan.start))
        for choice in fields(self):
            setattr(self, choice.name, getattr(fresh, choice.name))

    def on_same_data(self, other: "Lab") -> bool:
        mine, theirs = self.original.dataset.points, other.original.dataset.points
        return np.array_equal(mine.x, theirs.x) and np.array_equal(mine.y, theirs.y)

    # The data

    @property
    def puzzle(self) -> Puzzle:
        return _edited(self.original, self.edits) if self.edited else self.original

    @property
    def dataset(self) -> Dataset:
        return self.puzzle.dataset

    @property
    def edited(self) -> bool:
        return self.edits != Edits()

    def edit(self, edits: Edits) -> None:
        """Other data is another landscape, so the descents begin afresh."""
        self.edits, self.plan = edits, self.plan.afresh()

    def move_point(self, index: int, x: float, y: float) -> None:
        number = self._number_of(index)
        rest = (point for point in self.edits.placed if point[0] != number)
        self.edit(self.edits._replace(placed=(*rest, (number, x, y))))

    def add_point(self, x: float, y: float) -> None:
        edits = self.edits
        point = (len(self.dataset.points) + len(edits.removed), x, y)
        self.edit(edits._replace(added=edits.added + 1, placed=(*edits.placed, point)))

    def remove_point(self, index: int) -> None:
        self.edit(self.edits._replace(removed=(*self.edits.removed, self._number_of(index))))

    def _number_of(self, index: int) -> int:
        for removed in sorted(self.edits.removed):
            index += removed <= index
        return index

    # What the steps derive

    @property
    def descents(self) -> Descents:
        return Descents(self.dataset.points, self.plan)

    @property
    def duel_to_beat(self) -> Duel | None:
        """The duel, while this is still the data that it was played on."""
        return None if self.edited else self.duel

    @property
    def guesses(self) -> tuple[Guess, ...]:
        """The duel's guesses that were made on this data."""
        duel = self.duel_to_beat
        guesses = duel.guesses if duel else ()
        return tuple(g for g in guesses if duel and duel.puzzles[g.player] is self.original)


def _bad_spot(puzzle: Puzzle) -> Spot:
    board, bad_line = puzzle.board, puzzle.dataset.about.bad_line
    if bad_line:
        return Spot.of(Line(*bad_line), board.ruler)
    corners = (board.at(across, up) for across in (0.15, 0.85) for up in (0.15, 0.85))
    return board.nearest(*max(corners, key=puzzle.landscape.mse).weights)


@lru_cache(maxsize=1)
def _edited(original: Puzzle, edits: Edits) -> Puzzle:
    dataset, recipe = original.dataset, original.recipe
    if recipe and edits.noise is not None and edits.size is not None:
        # New points around the same hidden line, so the best fit wanders as the noise grows.
        noise = x_and_noise(recipe.round_number, edits.size, recipe.x_range, edits.noise)
        dataset = scattered_around(recipe.line, noise)
    return replace(original, dataset=dataset.edited(edits.added, edits.placed, edits.removed))
