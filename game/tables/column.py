"""One column of a table: its name, its unit, the kind of thing that it holds, and its cells."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.maths.floats import Array, Indices
from game.tables import cells
from game.tables.blocks import Block
from game.tables.cells import NUMBER_WITH
from game.tables.grid import BATCH
from game.tables.label import Label
from game.tables.progress import Work, finish

MOST_CATEGORIES = 8


@dataclass
class Scan:
    """What one pass over a column of numbers found."""

    rows: Indices  # all but those that numpy has read already
    digits: str  # a line for each of them
    units: dict[int, str]  # by row, where a cell has one


def _proves(mark: str, lines: str) -> bool:
    only = rf"^(?!{NUMBER_WITH[cells.OTHER_MARK[mark]]}$){NUMBER_WITH[mark]}$"
    return bool(re.search(only, lines, re.MULTILINE))


@dataclass(eq=False)
class Column:
    block: Block
    index: int  # in the grid
    heading: str
    height: int  # which includes rows that were added
    typed: dict[int, str]  # the cells that were typed over
    is_words: bool  # whether that is known, without looking
    _scan: Scan | None = None

    @property
    def place(self) -> int:
        return self.index - self.block.first_place + 1

    @property
    def title(self) -> str:
        return self.heading or f"column {self.place}"

    def cells(self, start: int, stop: int) -> list[str]:
        stop = min(stop, self.height)
        found = self.block.grid.cells(self.block.rows[start:stop], self.index)
        added_rows = stop - start - len(found)  # which the file does not have
        found += [""] * added_rows
        for row, text in self.typed.items():
            if start <= row < stop:
                found[row - start] = text
        return found

    @cached_property
    def sample(self) -> list[str]:
        """The first few hundred cells that are not gaps."""
        sample: list[str] = []
        for start in range(0, self.height, 500):
            sample += (c for c in self.cells(start, start + 500) if c and not cells.is_gap(c))
            if len(sample) >= 200:
                break
        return sample[:200]

    @cached_property
    def holds(self) -> str:
        """One of "numbers", "dates", "words" and "nothing"."""
        if self.is_words:
            return "words"
        if not self.sample:
            return "nothing"
        figures = [*filter(None, map(cells.figure, self.sample))]
        # Classes such as 7B and 8C, and addresses, are numbers with a remark on every one.
        names = all(f.remark for f in figures) and len({f.remark[:3] for f in figures}) > 1
        if 2 * len(figures) >= len(self.sample) and not names:
            return "numbers"
        dates = sum(cells.kind_of(cell) == cells.DATE for cell in self.sample)
        return "dates" if 2 * dates > len(self.sample) else "words"

    @cached_property
    def named(self) -> Label:
        """The name and the unit that the heading gives."""
        named = re.fullmatch(r"(.+?)\s*[(\[（]([^()\[\]]+)[)\]）]", self.title)
        return Label(*named.groups()) if named else Label(self.title)

    @cached_property
    def label(self) -> Label:
        """People type units into cells too. One that most cells have is the column's."""
        figures = filter(None, map(cells.figure, self.sample if self.holds == "numbers" else []))
        unit, count = (Counter(f.unit for f in figures).most_common(1) or [("", 0)])[0]
        return Label(self.named.name, self.named.unit or unit * (2 * count >= len(self.sample)))

    def _plain_numbers(self) -> Array:
        numbers, rows = np.full(self.height, np.nan), self.block.rows
        numbers[: len(rows)] = self.block.grid.plain_numbers(self.index)[rows]
        numbers[[*self.typed]] = np.nan
        return numbers

    def _rows_to_scan(self) -> Indices:
        """Numpy's reading can stand where the column leaves no doubt about what a point means."""
        top = "\n".join(self.sample)
        if _proves(".", top) or not self.block.grid.plain_has_a_point(self.index):
            rows = np.flatnonzero(np.isnan(self._plain_numbers()))
            if len(rows) < self.height / 2:
                rows = np.union1d(rows, np.arange(min(self.height, BATCH)))  # with the proof
                if not any("," in cell for cell in self._cells_in(rows)):
                    return rows
        return np.arange(self.height)

    def _cells_in(self, rows: Indices) -> list[str]:
        runs = np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1)
        return [cell for run in runs for cell in self.cells(int(run[0]), int(run[-1]) + 1)]

    def scanning(self) -> Work[Scan]:
        if self._scan is None:
            rows, pieces, units = self._rows_to_scan(), [], {}
            remarks = sum(bool(f and f.remark) for f in map(cells.figure, self.sample))
            for start in range(0, len(rows), BATCH):
                part = rows[start : start + BATCH]
                batch = self._cells_in(part)
                text = "\n".join(batch)
                if re.search(r"[^-.,\d\n]|\d-", text) or not text.isascii():
                    figures = [*map(cells.figure, batch)]
                    text = "\n".join(found.digits if found else "" for found in figures)
                    # A remark on most cells is a unit that we do not know.
                    as_unit = 2 * remarks > len(self.sample)
                    for row, found in zip(part.tolist(), figures, strict=True):
                        if found and (unit := found.unit or found.remark[:3] * as_unit):
                            units[row] = unit
                pieces.append(text)
                yield start / len(rows)
            self._scan = Scan(rows, "\n".join(pieces), units)
        return self._scan

    @property
    def scan(self) -> Scan:
        return finish(self.scanning())

    @cached_property
    def marks(self) -> set[str]:
        """The decimal marks that some cell proves: 2,5 proves a comma, and 1,234,567 a point."""
        text = self.scan.digits if self.holds == "numbers" else ""
        proved: set[str] = set()
        for mark in ".,":
            worth_a_look = "," in text or ("." in text and not proved)
            if worth_a_look and _proves(mark, text):
                proved.add(mark)
        # Nobody writes $1,234 for a dollar and a bit.
        money = any(re.fullmatch(r"-?[$£] ?\d{1,3},\d{3}", cell) for cell in self.sample)
        return proved or ({"."} if money else set())

    def numbers(self, mark: str) -> Array:
        """A number or NaN for each row. A cell that needs the other decimal mark gets it."""
        scan, numbers = self.scan, self._plain_numbers()
        lines = scan.digits.split("\n") if self.height else []
        if mark == "." and "," not in scan.digits:
            with suppress(ValueError):  # where there is a gap, go cell by cell
                numbers[scan.rows] = np.array(lines, dtype=float)
                return numbers
        numbers[scan.rows] = [cells.read_number(line, mark) for line in lines]
        return numbers

    @cached_property
    def categories(self) -> list[str]:
        """The different words in a column that has only a few. Letter case does not count."""
        if self.holds != "words" or len(set(self.sample)) > 4 * MOST_CATEGORIES:
            return []
        spellings = reversed(dict.fromkeys(self.cells(0, self.height)))
        words = {
            w.casefold(): w for w in spellings if w.casefold() == "none" or not cells.is_gap(w)
        }
        return [words[key] for key in sorted(words)] if len(words) <= MOST_CATEGORIES else []

    @property
    def is_row_index(self) -> bool:
        unnamed = self.place == 1 and self.heading in ("", "Unnamed: 0")
        whole = all(cell.isdecimal() for cell in self.sample)
        return unnamed and whole and len(set(self.sample)) == len(self.sample)
