"""Work is what a person typed, pasted, placed or scored. This finds what a change would lose.

What one press would bring back, such as a view or a new sample, is not work.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.model.lab.descents import Plan
from game.model.lab.record import Edits, Lab
from game.model.play.duel import Guess
from game.model.record import Record
from game.model.tour.tour import Tour

if TYPE_CHECKING:  # the table reader is loaded late, to keep launch quick
    from game.model.data.sheet import Sheet
    from game.tables.table import Table


@dataclass(frozen=True)
class Guesses:
    """Those made in one round."""

    round_number: int
    guesses: tuple[Guess, ...]

    def is_in(self, record: Record) -> bool:
        if record.round is None:
            return False
        return record.round.duel.guesses[: len(self.guesses)] == self.guesses


@dataclass(frozen=True)
class Score:
    """A match's wins."""

    wins: tuple[int, int]

    def is_in(self, record: Record) -> bool:
        first, second = record.match.wins
        return first >= self.wins[0] and second >= self.wins[1]


@dataclass(frozen=True)
class LevelMoves:
    """The guesses or picks in one level of the tour, and the answer to its question."""

    level: int
    round_number: int
    moves: tuple[object, ...]

    def is_in(self, record: Record) -> bool:
        stage = record.tour.stage(self.level) if record.tour else None
        return stage is not None and stage.moves[: len(self.moves)] == self.moves


@dataclass(frozen=True)
class TableCells:
    """A table that was typed, pasted or mended."""

    name: str
    height: int
    fingerprint: str
    is_from_file: bool
    mends: str  # only their digest, since this outlasts the table and its cells may be private
    is_being_typed: bool

    @classmethod
    def of(cls, table: "Table", is_being_typed: bool = False) -> "TableCells":
        is_from_file = table.origin == "file"
        mends = table.mends.digest
        height = int(table.exists.sum())
        return cls(table.name, height, table.fingerprint, is_from_file, mends, is_being_typed)

    def is_in(self, record: Record) -> bool:
        """While the table is in the sheet, any change to it is an edit that can be undone."""
        return record.sheet is not None and record.sheet.draft_of(self.fingerprint) is not None


@dataclass(frozen=True)
class PlacedPoints:
    """Points that were added or moved in the lab."""

    lab: str
    edits: Edits

    def is_in(self, record: Record) -> bool:
        """Moving or removing one of them is more work, and no loss."""
        lab = record.lab
        if lab is None or lab.identity != self.lab:
            return False
        is_same_sample = lab.edits.drawn == self.edits.drawn
        return is_same_sample and len(lab.edits.touched) >= len(self.edits.touched)


@dataclass(frozen=True)
class Runs:
    """Descents that were set up one by one, to be compared."""

    lab: str
    plan: Plan

    def is_in(self, record: Record) -> bool:
        lab = record.lab
        return lab is not None and lab.identity == self.lab and bool(lab.plan.begun)


Piece = Guesses | Score | LevelMoves | TableCells | PlacedPoints | Runs


def lost_between(before: Record, after: Record) -> list[Piece]:
    return [piece for piece in unsaved(before) if not piece.is_in(after)]


def unsaved(record: Record) -> list[Piece]:
    pieces = list(_in_play(record))
    if record.sheet:
        pieces += _in_sheet(record.sheet)
    if record.lab:
        pieces += in_lab(record.lab)
    return [piece for piece in pieces if piece not in record.saved]


def in_lab(lab: Lab) -> Iterator[Piece]:
    if lab.edits.by_hand:
        yield PlacedPoints(lab.identity, lab.edits)
    if len(lab.plan.begun) > 1 and not lab.plan.racing:
        yield Runs(lab.identity, lab.plan)


def in_tour(tour: Tour) -> Iterator[Piece]:
    for stage in tour.stages:
        if stage.moves:
            yield LevelMoves(stage.level, stage.round_number, stage.moves)


def _in_play(record: Record) -> Iterator[Piece]:
    if record.person_played and any(record.match.wins):
        yield Score(record.match.wins)
    if record.person_played and record.unfinished:
        duel = record.unfinished.duel
        yield Guesses(duel.round_number, duel.guesses)
    if record.tour:
        yield from in_tour(record.tour)


def _in_sheet(sheet: "Sheet") -> Iterator[Piece]:
    for draft in sheet.drafts:
        is_being_typed = draft is sheet.draft and sheet.typing is not None
        if draft.table.is_made_here or is_being_typed:
            yield TableCells.of(draft.table, is_being_typed)
