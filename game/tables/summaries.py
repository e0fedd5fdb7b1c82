"""Rows that are no observations.

It takes two signs to skip one: its values, and its label or its place.
A name alone, or a coincidence alone, leaves a row as data.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.maths.floats import Array, Indices
from game.tables.grid import Flags
from game.tables.row_labels import LAST_FEW, Hint

_STATISTICS: dict[str, Callable[[Array], float]] = {
    "sum": np.sum,
    "mean": np.mean,
    "median": np.median,
    "min": np.min,
    "max": np.max,
    "range": np.ptp,
    "count": len,
    "sd": np.std,
    "sample sd": lambda values: float(np.std(values, ddof=1)),
    "variance": np.var,
    "sample variance": lambda values: float(np.var(values, ddof=1)),
}
_ANY = tuple(_STATISTICS)
_NAMED_BY = {
    Hint.TOTAL: ("sum", "mean"),  # a row of totals often has an average in a column of rates
    Hint.MEAN: ("mean", "median", "sum"),
    Hint.STATISTIC: _ANY,
}


class Suspects(NamedTuple):
    summaries: list[int]
    not_observed: list[int]  # such as full marks, or a total that has gone stale
    doubtful: list[int]  # with only one sign


class Evidence(NamedTuple):
    columns: list[Array]  # those in use, with NaN where a row has no number
    usable: Flags  # the rows that nothing else has ruled out
    hints: dict[int, Hint]
    after_blank: Flags
    cells: Callable[[int], list[str]]  # a row's, in those columns

    def suspects(self) -> Suspects:
        rows = np.flatnonzero(self.usable)
        if len(rows) < 3:
            return Suspects([], [], [])
        summaries = self._named_summaries()
        summaries += self._closing_summaries(rows, summaries)
        rest = np.setdiff1d(rows, summaries, assume_unique=True)
        ends = sorted({*rest[:4].tolist(), *rest[-LAST_FEW:].tolist()})
        tail = self._tail(rest, summaries)
        not_observed = []
        for row in ends:
            is_a_further_one = row in tail and self._is_named(row)
            if len(rest) > 2 and (is_a_further_one or self._is_no_observation(row, rest)):
                not_observed.append(row)
                rest = _without(rest, [row])
        doubtful = [row for row in ends if row in tail or self._is_doubtful(row, rest)]
        return Suspects(sorted(set(summaries)), not_observed, doubtful)

    def _is_named(self, row: int) -> bool:
        return self.hints.get(row) in _NAMED_BY

    def _tail(self, rows: Indices, summaries: list[int]) -> list[int]:
        """A few rows that trail after the last summary or blank row, as further statistics do."""
        breaks = [*summaries, *np.flatnonzero(self.after_blank).tolist()]
        tail = rows[rows >= max(breaks, default=len(self.usable))]
        return list(tail.tolist()) if len(tail) <= min(4, len(rows) / 4) else []

    def _named_summaries(self) -> list[int]:
        """A subtotal covers only the rows since the last one, or since a blank row."""
        height = len(self.usable)
        named = [row for row, hint in self.hints.items() if hint in _NAMED_BY and self.usable[row]]
        most = 1 + 10_000_000 // (height + 30_000)  # each takes a pass over the table
        blanks = np.flatnonzero(self.after_blank)
        found: list[int] = []
        for row in sorted(named)[-most:]:
            starts = {0, *found[-1:], *blanks[blanks < row][-1:].tolist()}
            groups = [np.arange(start, row) for start in starts]
            if row < LAST_FEW and set(np.flatnonzero(self.usable[:row])) <= set(self.hints):
                groups.append(np.arange(row + 1, height))  # a total can head a table too
            statistics = _NAMED_BY[self.hints[row]]
            if any(self._is(statistics, row, _without(group, found)) for group in groups):
                found.append(row)
        return found

    def _closing_summaries(self, rows: Indices, named: list[int]) -> list[int]:
        """A run of statistics at the end, where the first is set apart from the data."""
        last: list[int] = rows[-LAST_FEW:].tolist()
        for index, row in enumerate(last):
            hint = self.hints.get(row)
            run = last[index:]
            if not (hint or self.after_blank[row]):
                continue
            above = _without(np.arange(row), named)
            if hint == Hint.NAME_TOO:
                has_company = len(run) > 1 or self.after_blank[row]
                opens = has_company and self._is(("min", "max", "count"), row, above)
            elif hint == Hint.UNLIKE or self.after_blank[row]:
                kinds = [("sum",), ("mean",), ("sd", "sample sd")]
                opens = len(above) > 2 and any(self._is(kind, row, above) for kind in kinds)
            else:
                opens = False
            if (opens or row in named) and all(self._is(_ANY, later, above) for later in run[1:]):
                return run
        return []

    def _is_no_observation(self, row: int, rows: Indices) -> bool:
        hint = self.hints.get(row)
        is_first = row == rows[0]
        if hint == Hint.PREAMBLE:
            return bool(is_first)
        if hint == Hint.FULL_MARKS:
            return self._share_not_above(row, rows) >= 0.9  # there may be bonus marks
        if is_first and hint in (Hint.TOTAL, Hint.STATISTIC, Hint.UNLIKE):
            return self._share_not_above(row, rows) == 1
        if hint == Hint.TOTAL:  # it has gone stale, but is still more than half of the sum
            is_most = all(3 * column[row] > column[rows].sum() for column in self.columns)
            return is_most and self._share_not_above(row, rows) == 1
        return len(rows) > 5 and self._is_the_sum(row, rows)  # of too many to be chance

    def _is_doubtful(self, row: int, rows: Indices) -> bool:
        if self.hints.get(row) == Hint.NAME_TOO and row in (rows[0], rows[-1]):
            return self._share_not_above(row, rows) == 1
        return self._is_named(row) or (len(rows) > 3 and self._is_the_sum(row, rows))

    def _is_the_sum(self, row: int, rows: Indices) -> bool:
        if row not in (rows[0], rows[-1]) or self._share_not_above(row, rows) < 1:
            return False
        return self._is(("sum",), row, _without(np.arange(len(self.usable)), [row]))

    def _share_not_above(self, row: int, rows: Indices) -> float:
        """Of the other rows, in the column where it is least."""
        shares = [np.mean(column[rows] <= column[row]) for column in self.columns]
        return float(min(shares))

    def _is(self, statistics: tuple[str, ...], row: int, others: Indices) -> bool:
        """Whether each of the row's values is one of these statistics of the others."""
        for column, cell in zip(self.columns, self.cells(row), strict=True):
            value = column[row]
            slack = _half_a_last_digit(cell) + 1e-9 * abs(value)
            # A spreadsheet counts every number in the column, even in a row that we cannot use.
            groups = (others[np.isfinite(column[others])], others[self.usable[others]])
            results = (
                _STATISTICS[name](column[group])
                for group in groups
                if len(group) > 1
                for name in statistics
            )
            if not any(abs(result - value) <= slack for result in results):
                return False
        return True


def _without(rows: Indices, unwanted: list[int]) -> Indices:
    return np.setdiff1d(rows, unwanted, assume_unique=True)


def _half_a_last_digit(cell: str) -> float:
    decimals = re.search(r"[.,](\d+)\D*$", cell)
    return 0.5001 * 10.0 ** -len(decimals[1] if decimals else "")
