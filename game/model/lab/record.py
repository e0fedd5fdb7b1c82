"""The lab: one plain record of what has been chosen and edited. All else follows from it."""

from dataclasses import dataclass, field, fields, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.maths.line import Line
from game.maths.ruler import Spot
from game.model.data.datasets import Dataset
from game.model.lab.descents import Descents, Plan
from game.model.play.board import usual_miss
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


@dataclass
class Lab:
    match: Match
    duel: Duel | None  # the one that was played on this data
    original: Puzzle
    spot: Spot  # "your line"
    plan: Plan
    shown: bool  # whether Explore shows the best line, the star and the landscape

    edits: Edits = field(default_factory=Edits)
    saved_edits: Edits = field(default_factory=Edits)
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
        landscape = puzzle.landscape
        spot = Spot(landscape.y_mean + usual_miss(landscape) / 2, 0, landscape.ruler)
        spot, start = puzzle.board.including(spot).nearest(*spot.weights), _far_spot(puzzle)
        if duel:
            spot, first = duel.best(player).spot, duel.guesses_of(player)[0]
            start = first.spot if first.heat < 0.4 else start  # a nearer one is not worth watching
        return cls(match, duel, puzzle, spot, Plan(start), shown=bool(duel))

    def reset(self) -> None:
        fresh = Lab(
            self.match, self.duel, self.original, self.spot, Plan(self.plan.start), self.shown
        )
        for choice in fields(self):
            setattr(self, choice.name, getattr(fresh, choice.name))

    def on_same_data(self, other: "Lab") -> bool:
        mine, theirs = self.original.dataset, other.original.dataset
        same = np.array_equal(mine.points.x, theirs.points.x) and np.array_equal(
            mine.points.y, theirs.points.y
        )
        return same and mine.source is theirs.source

    def joined_to(self, fresh: "Lab") -> "Lab":
        """With these choices, after another duel on the same data."""
        begin = fresh if fresh.duel is not self.duel and not self.edited else self
        return replace(
            self, match=fresh.match, duel=fresh.duel, original=fresh.original,
            spot=begin.spot, plan=begin.plan, shown=begin.shown,
        )  # fmt: skip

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

    def regenerate(self, noise: float, size: int) -> None:
        self.edit(Edits(noise, size, self.edits.sample))
        self.fan = ()

    def new_sample(self) -> None:
        drawn = Edits(*self.edits[:3])
        self.edit(drawn)
        self.fan = (*self.fan, self.puzzle.landscape.best.line)[-MOST_IN_FAN:]
        self.edit(drawn._replace(sample=drawn.sample + 1))
        self.shown = self.of_best = True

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
    def before_edits(self) -> Line:
        """The best line of the data as it was drawn, before anyone moved a point."""
        drawn = Edits(*self.edits[:3])
        return (
            self.original if drawn == Edits() else _edited(self.original, drawn)
        ).landscape.best.line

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
        return (
            tuple(g for g in duel.guesses if duel.puzzles[g.player] is self.original)
            if duel
            else ()
        )


_descents = lru_cache(maxsize=1)(Descents)


def _far_spot(puzzle: Puzzle) -> Spot:
    board, bad_line = puzzle.board, puzzle.dataset.about.bad_line
    if bad_line:
        return Spot.of(Line(*bad_line), board.ruler)
    corners = (board.at(across, up) for across in (0.15, 0.85) for up in (0.15, 0.85))
    return board.nearest(*max(corners, key=puzzle.landscape.mse).weights)


@lru_cache(maxsize=2)
def _edited(original: Puzzle, edits: Edits) -> Puzzle:
    dataset, recipe = original.dataset, original.recipe
    if edits.added or edits.by_hand:
        dataset = _edited(original, Edits(*edits[:3])).dataset.edited(*edits[3:])
    elif recipe and edits != Edits():
        # New points around the same hidden line, so the best line wanders around that one.
        noise, size = (
            recipe.noise if edits.noise is None else edits.noise,
            edits.size or len(dataset.points),
        )
        dataset = scattered_around(
            recipe.line, x_and_noise(recipe.round_number, size, recipe.x_range, noise, edits.sample)
        )
    elif edits.sample:
        # Real data is drawn from itself, with repeats: the bootstrap.
        random, n = np.random.RandomState(edits.sample), len(dataset.points)
        while not np.ptp(dataset.points.x[rows := np.sort(random.randint(n, size=n))]):
            pass  # one x alone has no best line
        dataset = dataset.taking(rows)
    return replace(original, dataset=dataset)
