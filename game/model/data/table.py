"""A table's columns, and the rows that can be used from them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from game import Refusal
from game.maths.floats import Array, Indices
from game.model.data import cells
from game.model.data.column import Column
from game.model.data.files import read_sheets
from game.model.data.layout import Skip, find_grid


class Choose(Refusal):
    """The file is fine, but someone has to say how to read it."""


class Table:
    def __init__(self, path: Path, sheet: str | None = None, decimal: str | None = None) -> None:
        """Read the chosen sheet, or else the first that has two columns of numbers."""
        self.path, self.name, self.decimal = path, path.name, decimal
        self._values: dict[tuple[int, str | None], Array] = {}
        best: list[Column] = []
        for found in read_sheets(path, sheet):
            grid = find_grid(self.name, found)
            if grid is None:
                continue
            columns = [
                Column(place, heading, text)
                for place, (heading, text) in enumerate(
                    zip(grid.headings, grid.columns, strict=True), 1
                )
                if heading or text.strip()
            ]
            if not best or _promise(columns) > _promise(best):
                best, self.left_out, self.separator = columns, grid.left_out, found.separator
                self.sheet, self.sheets = found.name, found.all_names
            if _promise(best) == (2, 3):
                break
        if not best:
            raise Refusal("empty_sheet", sheet=sheet) if sheet else Refusal("empty", file=self.name)
        if not any(column.sample for column in best):
            raise Refusal("no_rows", file=self.name)
        self.columns = best

    @property
    def numeric(self) -> list[Column]:
        """The columns that could be x or y without being asked for."""
        has_header = any(column.heading for column in self.columns)
        numbers = (column for column in self.columns if column.holds == "numbers")
        return [column for column in numbers if not (has_header and column.is_row_index)]

    def find(self, wanted: str) -> Column:
        """By heading, then by number, then by name without units, spaces or punctuation."""
        spellings = (wanted, wanted.strip().casefold(), wanted.strip(), _letters(wanted))
        for keys, spelling in zip(self._keys, spellings, strict=True):
            matches = keys.get(spelling, [])
            if len(matches) > 1:
                raise Refusal("two_columns", name=wanted, places=[c.place for c in matches])
            if matches:
                return matches[0]
        raise Refusal("no_such_column", file=self.name, name=wanted, columns=self.columns)

    @cached_property
    def _keys(self) -> list[dict[str, list[Column]]]:
        tiers: list[dict[str, list[Column]]] = [{}, {}, {}, {}]
        for column in self.columns:
            loose = {_letters(text) for text in (column.heading, *column.label)}
            keys = [{column.heading}, {column.heading.casefold()}, {str(column.place)}, loose]
            for tier, names in zip(tiers, keys, strict=True):
                for name in names - {""}:
                    tier.setdefault(name, []).append(column)
        return tiers

    def pick(self, x: Sequence[str], y: str | None) -> tuple[list[Column], Column]:
        """The columns asked for. Of just two numeric columns, the first is x."""
        xs = [self.find(name) for name in x]
        ys = [] if y is None else [self.find(y)]
        if not (xs and ys):
            for column in (xs + ys)[:1]:
                self._require_numbers(column)
            if len(self.numeric) < 2:
                raise Refusal(
                    "too_few_columns", file=self.name, found=len(self.numeric), columns=self.columns
                )
            spare = [column for column in self.numeric if column not in xs + ys]
            if len(spare) != (not xs) + (not ys):
                raise Choose("which_columns", file=self.name, columns=self.columns)
            xs, ys = xs or spare[:1], ys or spare[-1:]
        return xs, ys[0]

    def _require_numbers(self, column: Column) -> None:
        if column.holds != "numbers":
            if not column.sample:
                raise Refusal("empty_column", name=column.title)
            kind = "column_of_dates" if column.holds == "dates" else "column_of_words"
            raise Refusal(kind, name=column.title, example=column.sample[0][:30])

    def numbers(self, column: Column) -> Array:
        """A number for each row, or NaN where there is none."""
        self._require_numbers(column)
        key = (column.place, self.decimal)
        if key not in self._values:
            self._values[key] = cells.read_numbers(column.bare, self._mark(column))
        return self._values[key]

    def _mark(self, column: Column) -> str:
        """The column's own cells decide, then the user, then the rest of the file."""
        if len(column.marks) == 1:
            return next(iter(column.marks))
        cell = cells.two_way_cell(column.bare)
        if cell is None:
            return "."
        if self.decimal:
            return self.decimal
        if not column.marks:
            if "." in cell and self.separator == ",":
                return "."
            elsewhere = set().union(*(other.marks for other in self.columns))
            if len(elsewhere) == 1:
                return elsewhere.pop()
            if "." in cell and not elsewhere and self.separator != ";":
                return "."
        small, large = cell.replace(",", "."), re.sub("[.,]", "", cell)
        raise Choose("which_decimal", name=column.title, cell=cell, small=small, large=large)

    def values(self, column: Column) -> Array:
        """Numbers, or for a few categories each row's place among them."""
        if not column.categories:
            return self.numbers(column)
        places = {word.casefold(): place for place, word in enumerate(column.categories)}
        return np.array([places.get(cell, np.nan) for cell in column.text.casefold().split("\n")])

    def usable_rows(self, columns: Sequence[Column]) -> tuple[Indices, Counter[Skip]]:
        """The rows with a value in all these columns, and why the others are skipped."""
        skipped = self.left_out.copy()
        usable = np.ones(columns[0].text.count("\n") + 1, dtype=bool)
        for column in columns:
            lost = np.flatnonzero(usable & ~np.isfinite(self.values(column)))
            texts = column.text.split("\n") if len(lost) else []
            gaps = sum(cells.is_gap(texts[row]) for row in lost)
            skipped[Skip("gap", column.label.name)] += gaps
            skipped[Skip("not_a_number", column.label.name)] += len(lost) - gaps
            usable[lost] = False
        if usable.sum() < 2:
            raise Refusal(
                "too_few_usable", file=self.name, used=int(usable.sum()), skipped=+skipped
            )
        return np.flatnonzero(usable), +skipped


def _promise(columns: list[Column]) -> tuple[int, int]:
    """How much like a table of data these columns look, up to (2, 3)."""
    filled = sorted(min(3, len(c.sample)) for c in columns if c.holds == "numbers")[-2:]
    return len(filled), min(filled, default=0)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())
