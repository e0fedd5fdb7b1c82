"""Which of a table's rows are used. Each of the others has a reason."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.maths.floats import Array, Indices
from game.tables import blocks, cells
from game.tables.column import Column
from game.tables.grid import Flags
from game.tables.summaries import Evidence, Suspects
from game.tables.table import Table

_MISFITS = {blocks.COMMENT: "comment", blocks.TOO_LONG: "too_long", blocks.TOO_SHORT: "too_short"}
_UNREADABLE = {"dates": "not_a_date", "times": "not_a_time", "lengths": "not_a_length"}


class Mark(NamedTuple):
    """Why a row is skipped or doubted. words/data.py has the wording of each kind."""

    kind: str
    column: str = ""

    @property
    def doubt(self) -> bool:
        return self.kind in ("far", "like_a_summary")

    @property
    def lacks_a_number(self) -> bool:
        """If so, the row cannot be put back until its cell is mended."""
        return self.kind in ("gap", "not_a_number", *_UNREADABLE.values())


NOT_OBSERVED = Mark("not_observed")


class Rows(NamedTuple):
    used: Indices
    skipped: dict[Mark, Indices]
    doubted: dict[Mark, Indices]  # these are used all the same

    @property
    def counts(self) -> Counter[Mark]:
        return Counter({mark: len(rows) for mark, rows in self.skipped.items()})

    @property
    def to_ask_about(self) -> list[int]:
        """The rows that are skipped only until someone says what they are."""
        return [int(row) for row in self.skipped.get(NOT_OBSERVED, [])]

    def mark_of(self, row: int) -> Mark | None:
        for mark, marked in (self.skipped | self.doubted).items():
            place = marked.searchsorted(row)
            if place < len(marked) and marked[place] == row:
                return mark
        return None


NO_ROWS = Rows(np.zeros(0, np.intp), {}, {})


def rows_of(table: Table, columns: Sequence[Column]) -> Rows:
    """Each row is used, or skipped for the first reason that applies."""
    usable = table.exists.copy()
    undecided = ~table.decided(True)
    skipped: dict[Mark, Indices] = {}

    def skip(mark: Mark, rows: Sequence[int] | Indices) -> None:
        chosen = np.array(rows, np.intp)
        chosen = chosen[usable[chosen]]
        if len(chosen):
            skipped[mark] = chosen
            usable[chosen] = False

    skip(Mark("left_out"), np.flatnonzero(table.decided(False)))
    for standing, kind in _MISFITS.items():
        misfits = np.flatnonzero(table.block.standing == standing)
        skip(Mark(kind), misfits[undecided[misfits]])
    for column in columns:
        name = column.named.name
        if not column.categories:
            skip(Mark("coded", name), table.read(column).coded)
            skip(Mark("other_unit", name), table.read(column).other_unit)
        lost = np.flatnonzero(usable & ~np.isfinite(table.values(column)))
        are_gaps = np.array([*map(cells.is_gap, column.cells_in(lost))], bool)
        skip(Mark("gap", name), lost[are_gaps])
        skip(Mark(_UNREADABLE.get(column.holds, "not_a_number"), name), lost)

    amounts = [column for column in columns if column.holds_amounts]
    suspects = _suspects(table, amounts, usable)
    # Every row that a person typed is data, so at most it is doubted.
    may_be_skipped = undecided & (np.arange(table.height) < len(table.block.rows))
    skip(Mark("summary"), [row for row in suspects.summaries if may_be_skipped[row]])
    skip(NOT_OBSERVED, [row for row in suspects.not_observed if may_be_skipped[row]])

    used = np.flatnonzero(usable)
    doubts = {}
    for column in amounts:
        doubts[Mark("far", column.named.name)] = used[
            _far_from_the_rest(table.values(column)[used])
        ]
    doubts[Mark("like_a_summary")] = np.array(sorted(set().union(*suspects)), np.intp)
    doubted = {}
    for mark, rows in doubts.items():
        still_in_doubt = rows[usable[rows] & undecided[rows]]
        if len(still_in_doubt):
            doubted[mark] = still_in_doubt
    return Rows(used, skipped, doubted)


def _suspects(table: Table, amounts: list[Column], usable: Flags) -> Suspects:
    if len(amounts) < 2:
        return Suspects([], [], [])
    columns = [*amounts[:3], *amounts[3:][-1:]]  # more would add time, and no certainty
    after_blank = np.zeros(table.height, bool)
    after_blank[: len(table.block.rows)] = blocks.after_blank(table.block.grid, table.block.rows)
    evidence = Evidence(
        [table.values(column) for column in columns],
        usable,
        table.hints,
        after_blank,
        lambda row: [column.cell(row) for column in columns],
    )
    return evidence.suspects()


def _far_from_the_rest(values: Array) -> Indices:
    """Many times the usual distance from the middle, and with a wide gap before them."""
    none = np.zeros(0, np.intp)
    if len(values) < 4:
        return none
    some = values[:: 1 + len(values) // 20_000]
    middle = np.median(some)
    usual = np.median(abs(some - middle))
    distances = abs(values - middle)
    far = distances > 10 * usual
    if not (usual and far.any()):
        return none
    outer = np.sort(np.append(distances[far], distances[~far].max()))
    jumps = np.flatnonzero(outer[1:] > 1.5 * outer[:-1])
    return np.flatnonzero(distances > outer[jumps[0]]) if len(jumps) else none
