"""Rows that sum up the others, and values that lie far from the rest.

A summary is known by its values, together with a label or a place that sets it apart.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maths.floats import Array, Indices

_TOTAL = (
    r"totals?|sum|summe|gesamt\w*|insgesamt|somme|suma|soma|somma|totale|totaal|razem|"
    r"итого|合計|合计|总计"
)
_OTHER = (
    r"averages?|avg|mean|median|mittel\w*|durchschnitt|moyenne|promedio|m[ée]dia|gemiddelde|средн\w+"
    r"|平均|min|max|minimum|maximum|count|n|sd|std|st\w*\.? ?dev\w*|variance|range"
)
_NAMES_A_TOTAL = re.compile(rf"(?:^|\b|sub)(?:{_TOTAL})(?:\b|$)", re.IGNORECASE)
NAMES_A_SUMMARY = re.compile(rf"(?:^|\b|sub)(?:{_TOTAL}|{_OTHER})(?:\b|$)", re.IGNORECASE)
LAST_FEW = 12


class Candidate(NamedTuple):
    values: Array  # in the columns that are in use
    slack: Array  # each may be off by half of the last digit that its cell shows
    label: str | None  # if it has one that stands out
    after_blank: bool

    @property
    def named(self) -> bool:
        return bool(NAMES_A_SUMMARY.search(self.label or ""))

    def equals(self, *statistics: Array) -> bool:
        """Whether every value is one of these."""
        return bool(np.all(np.any(abs(np.array(statistics) - self.values) <= self.slack, axis=0)))

    def is_any_statistic_of(self, others: Array) -> bool:
        spreads = [others.std(axis=0), others.std(axis=0, ddof=1)]
        ends = [
            others.min(axis=0),
            others.max(axis=0),
            np.ptp(others, axis=0),
            np.median(others, axis=0),
        ]
        count = np.full(len(self.values), len(others))
        return self.equals(
            others.sum(axis=0),
            others.mean(axis=0),
            *spreads,
            *(s**2 for s in spreads),
            *ends,
            count,
        )

    def could_sum_up(self, leading: Array) -> bool:
        """A quick look at the first column, which spares a long table the full one."""
        if (n := len(leading)) < 2:
            return False
        total, spread = leading.sum(), leading.std()
        statistics = np.array([total, total / n, spread, spread * (n / (n - 1)) ** 0.5])
        return bool((abs(statistics - self.values[0]) <= self.slack[0]).any())

    def sums_up(self, others: Array, at_an_end: bool) -> bool:
        if self.named:
            # A total goes stale when a row is changed, but it still dwarfs them all.
            dwarfs = (
                _NAMES_A_TOTAL.search(self.label or "") and (self.values > others.max(axis=0)).all()
            )
            return self.is_any_statistic_of(others) or bool(dwarfs and at_an_end)
        is_sum, apart = self.equals(others.sum(axis=0)), self.after_blank or self.label is not None
        spreads = others.std(axis=0), others.std(axis=0, ddof=1)
        if not (is_sum or self.equals(others.mean(axis=0)) or self.equals(*spreads)):
            return False
        if _in_line(others, self.values):  # the middle point of a perfect line, or the 3 in 1, 2, 3
            return is_sum and apart and len(others) > 2
        # With nothing but its place to set it apart, the match must be too good to be chance.
        chance = np.prod(
            np.minimum(1, 2 * self.slack / np.maximum(np.ptp(others, axis=0), self.slack))
        )
        beyond = is_sum and (abs(self.values) > abs(others).max(axis=0)).all()
        return (apart and (at_an_end or is_sum)) or (
            at_an_end and len(others) > 2 and bool(beyond or chance < 0.002)
        )


def summary_rows(
    values: Array,
    shown: Callable[[int], Sequence[str]],
    labels: dict[int, str],
    apart: NDArray[np.bool_],
) -> list[int]:
    """`values` has a column for each that is in use, and `shown` gives a row's cells in those.

    `labels` has the rows whose label stands out, and `apart` those after a blank row.
    """
    whole = np.all(np.isfinite(values), axis=1)
    rows, blanks = np.flatnonzero(whole), np.flatnonzero(apart).tolist()
    if len(rows) < 3:
        return []

    def candidate(row: int) -> Candidate:
        decimals = (re.search(r"[.,](\d+)\D*$", cell) for cell in shown(row))
        places = np.array([len(found[1]) if found else 0 for found in decimals], float)
        return Candidate(
            values[row],
            0.5001 * 10.0**-places + 1e-9 * abs(values[row]),
            labels.get(row),
            bool(apart[row]),
        )

    last, found = rows[-LAST_FEW:].tolist(), list[int]()
    marked = [row for row in [*labels, *blanks] if whole[row]][
        : 1 + 10_000_000 // (len(rows) + 30_000)
    ]
    leading = values[:, 0][rows]
    for row in sorted({*marked, *last}):
        one, place = candidate(row), rows.searchsorted(row)
        if not (marked or found or one.could_sum_up(leading[:place])):
            continue
        above = np.setdiff1d(rows[:place], found, assume_unique=True)
        # A subtotal covers only the rows since the last one, or since a blank row.
        for start in {0, *found[-1:], *[blank for blank in blanks if blank < row][-1:]}:
            if len(others := _of_rows(values, above[above.searchsorted(start) :])) < 2:
                continue
            if found and found[-1] > above[-1]:  # it follows another summary
                is_one = one.is_any_statistic_of(others) or (
                    one.named and one.sums_up(others, True)
                )
            else:
                below = (candidate(r).is_any_statistic_of(others) for r in last if r > row)
                is_one = one.sums_up(others, False) or (
                    row in last and one.sums_up(others, True) and all(below)
                )
            if is_one:
                found.append(row)
                break
    rest = np.setdiff1d(rows[1:], found, assume_unique=True)
    first = candidate(int(rows[0]))
    # A total can head a table too. A first row that is merely average is a real one.
    if len(rest) > 2:
        others = _of_rows(values, rest)
        likely = first.named or first.equals(others.sum(axis=0))
        if likely and first.sums_up(others, not first.named):
            found.insert(0, int(rows[0]))
    return found


def _of_rows(values: Array, rows: Indices) -> Array:
    """With each column in one piece, which numpy adds up many times faster."""
    return values.T.take(rows, axis=1).T


def _in_line(others: Array, row: Array) -> bool:
    points = np.vstack([others[:: 1 + len(others) // 1000], row])
    spans = np.ptp(points, axis=0)
    strengths = np.linalg.svd(
        (points - points[0]) / np.where(spans > 0, spans, 1), compute_uv=False
    )
    return bool(strengths[1] <= 1e-9 * strengths[0])


def far_from_the_rest(values: Array) -> Indices:
    """Many times the usual distance from the middle, and with a wide gap before them."""
    if len(values) < 4:
        return np.zeros(0, np.intp)
    some = values[:: 1 + len(values) // 20_000]
    distances, middle = abs(values - np.median(some)), np.median(abs(some - np.median(some)))
    far = distances > 10 * middle
    if not (middle and far.any()):
        return np.zeros(0, np.intp)
    outer = np.sort(np.append(distances[far], distances[~far].max()))
    jumps = np.flatnonzero(outer[1:] > 1.5 * outer[:-1])
    return np.flatnonzero(distances > outer[jumps[0]]) if len(jumps) else np.zeros(0, np.intp)
