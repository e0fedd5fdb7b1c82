"""The lab: one frozen record of what has been chosen and edited. All else follows from it."""

import math
import os
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.maths.floats import Range
from game.maths.line import Line
from game.maths.ruler import Spot
from game.model.data.datasets import Dataset
from game.model.lab.descents import Descents, Plan
from game.model.play.board import Board, usual_miss
from game.model.play.duel import Duel, Guess
from game.model.play.match import Match
from game.model.play.puzzle import Puzzle, scattered_around, x_and_noise

MOST_IN_FAN = 60


class Edits(NamedTuple):
    """What has been done to the data. Points keep their numbers, and new ones count on."""

    noise: float | None = None  # these two make generated data afresh
    size: int | None = None
    sample: int = 0  # how many times it has been drawn again
    added: int = 0
    placed: tuple[tuple[int, float, float], ...] = ()  # a point's number, and its new x and y
    removed: tuple[int, ...] = ()

    @property
    def by_hand(self) -> bool:
        return bool(self.placed or self.removed)

    @property
    def drawn(self) -> "Edits":
        """Without what was done by hand."""
        return Edits(self.noise, self.size, self.sample)

    @property
    def touched(self) -> set[int]:
        """The numbers of the points that were added, moved or removed."""
        return {number for number, _, _ in self.placed} | set(self.removed)


@dataclass(frozen=True)
class Lab:
    """What all five steps share."""

    match: Match
    duel: Duel | None  # the one that was played on this data
    player: int  # whose data it is, where that was separate
    original: Puzzle
    spot: Spot  # "your line"
    plan: Plan
    shown: bool  # whether Explore shows the best line, the star and the landscape

    step: int = field(default=0, compare=False)  # going to another is nothing to undo
    identity: str = field(default_factory=lambda: os.urandom(8).hex())  # it lasts through edits
    edits: Edits = field(default_factory=Edits)
    fan: tuple[Line, ...] = ()  # the best lines of earlier samples
    of_best: bool = False  # whether the squares and residuals are the best line's, or yours
    residuals: bool = False
    absolute: bool = False
    stage: int = 0  # of the formula
    x: float | None = None  # to predict at
    bending: bool = False
    degree: int = 1
    split: int = 0
    held: tuple[int, ...] = ()  # the places of the columns that are held fixed
    shrinking: bool = False
    ridge: float = 0.0

    @classmethod
    def of(cls, match: Match, duel: Duel | None = None, player: int = 0) -> "Lab":
        """After a duel, this is the player's own data, with their best guess as "your line"."""
        puzzle = duel.puzzles[player] if duel else match.puzzle()
        spot = _first_spot(puzzle)
        start = _far_spot(puzzle)
        if duel:
            spot = duel.best(player).spot
            first = duel.guesses_of(player)[0]
            start = first.spot if first.heat < 0.4 else start  # a nearer one is not worth watching
        owner = player if match.separate else 0
        return cls(match, duel, owner, puzzle, spot, Plan(start), shown=bool(duel))

    def reset(self) -> "Lab":
        """The data as it came. Your line and the descents stay."""
        kept = (self.match, self.duel, self.player, self.original, self.spot, self.plan)
        return Lab(*kept, self.shown, self.step, self.identity)

    @property
    def has_choices(self) -> bool:
        """Whether anything but the data differs from a lab that has just been opened."""
        plan = Plan(_far_spot(self.original))
        untouched = replace(self.reset(), spot=_first_spot(self.original), plan=plan, shown=False)
        return self != replace(untouched, edits=self.edits)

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

    def regenerated(self, noise: float, size: int) -> "Lab":
        return replace(self, edits=Edits(noise, size, self.edits.sample), fan=())

    def resampled(self) -> "Lab":
        fan = (*self.fan, self.before_edits)[-MOST_IN_FAN:]
        edits = self.edits.drawn._replace(sample=self.edits.sample + 1)
        return replace(self, edits=edits, fan=fan, of_best=True)

    def with_point_moved(self, index: int, x: float, y: float) -> "Lab":
        number = self._number_of(index)
        rest = (point for point in self.edits.placed if point[0] != number)
        return replace(self, edits=self.edits._replace(placed=(*rest, (number, x, y))))

    def with_point_added(self, x: float, y: float) -> "Lab":
        edits = self.edits
        point = (len(self.dataset.points) + len(edits.removed), x, y)
        edits = edits._replace(added=edits.added + 1, placed=(*edits.placed, point))
        return replace(self, edits=edits)

    def with_point_removed(self, index: int) -> "Lab":
        removed = (*self.edits.removed, self._number_of(index))
        return replace(self, edits=self.edits._replace(removed=removed))

    def _number_of(self, index: int) -> int:
        for removed in sorted(self.edits.removed):
            index += removed <= index
        return index

    # What the steps derive

    @property
    def board(self) -> Board:
        """Explore's map. It is the duel's board, where the lab has one to keep to."""
        if self.duel or self.original.recipe:
            return self.original.board
        return _around_the_level_line(self.original)

    @property
    def as_drawn(self) -> Puzzle:
        """Before anyone moved a point."""
        drawn = self.edits.drawn
        return self.original if drawn == Edits() else _edited(self.original, drawn)

    @property
    def before_edits(self) -> Line:
        return self.as_drawn.landscape.best.line

    @property
    def descents(self) -> Descents:
        return _descents(self.dataset.points, self.plan)

    @property
    def duel_to_beat(self) -> Duel | None:
        """The duel, while this is still the data that it was played on."""
        return None if self.edited else self.duel

    @property
    def guesses(self) -> tuple[Guess, ...]:
        """The duel's guesses that were made on this data."""
        duel = self.duel_to_beat
        if duel is None:
            return ()
        return tuple(one for one in duel.guesses if duel.puzzles[one.player] is self.original)


_descents = lru_cache(maxsize=1)(Descents)


def _around_the_level_line(puzzle: Puzzle) -> Board:
    """It holds the best line of any points with these means and spreads, so it is no clue."""
    landscape = puzzle.landscape
    height = 1.5 * usual_miss(landscape)
    steepest = height / landscape.x_spread  # no best line is steeper than spread over spread
    reach = math.hypot(height, steepest * landscape.x_mean)
    w0 = Range(landscape.y_mean - reach, landscape.y_mean + reach)
    return Board(w0, Range(-steepest, steepest), landscape.ruler)


def _first_spot(puzzle: Puzzle) -> Spot:
    """A level line that is in view, and plainly not the best."""
    landscape = puzzle.landscape
    spot = Spot(landscape.y_mean + usual_miss(landscape) / 2, 0, landscape.ruler)
    return puzzle.board.including(spot).nearest(*spot.weights)


def _far_spot(puzzle: Puzzle) -> Spot:
    board = puzzle.board
    bad_line = puzzle.dataset.about.bad_line
    if bad_line:
        return Spot.of(Line(*bad_line), board.ruler)
    corners = (board.at(across, up) for across in (0.15, 0.85) for up in (0.15, 0.85))
    return board.nearest(*max(corners, key=puzzle.landscape.mse).weights)


@lru_cache(maxsize=2)
def _edited(original: Puzzle, edits: Edits) -> Puzzle:
    dataset = original.dataset
    recipe = original.recipe
    if edits.added or edits.by_hand:
        dataset = _edited(original, edits.drawn).dataset
        dataset = dataset.edited(edits.added, edits.placed, edits.removed)
    elif recipe and edits != Edits():
        # New points around the same hidden line, so the best line wanders around that one.
        noise = recipe.noise if edits.noise is None else edits.noise
        size = edits.size or len(dataset.points)
        scatter = x_and_noise(recipe.round_number, size, recipe.x_range, noise, edits.sample)
        dataset = scattered_around(recipe.line, scatter)
    elif edits.sample:
        dataset = _drawn_from_itself(dataset, edits.sample)
    return replace(original, dataset=dataset)


def _drawn_from_itself(dataset: Dataset, sample: int) -> Dataset:
    """As many rows as it has, with repeats: the bootstrap."""
    random = np.random.RandomState(sample)
    n = len(dataset.points)
    while True:
        rows = np.sort(random.randint(n, size=n))
        if np.ptp(dataset.points.x[rows]):  # one x alone has no best line
            return dataset.taking(rows)
