"""One column of a table: its name, its unit, the kind of thing that it holds, and its cells."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from game.maths.floats import Array, Indices
from game.phrase import Phrase
from game.tables import cells, dates, measures
from game.tables.blocks import Block
from game.tables.label import Label
from game.tables.mends import Mends
from game.tables.reading import Reading

MOST_CATEGORIES = 8
_SAMPLE = 200

Holding = Literal["numbers", "dates", "times", "lengths", "marks", "words", "nothing"]


@dataclass(eq=False)
class Column:
    block: Block
    index: int  # in the grid. From the block's end on, it is one that was added.
    mends: Mends
    height: int  # which includes rows that were added
    reading: Reading
    is_built_in: bool = False  # if so, its words are the game's own

    @property
    def place(self) -> int:
        return self.block.place_of(self.index)

    @property
    def is_added(self) -> bool:
        return self.index >= self.block.end

    @property
    def heading(self) -> str:
        in_file = self.block.header.headings.get(self.index, "")
        return self.mends.names.get(self.place, in_file)

    @property
    def title(self) -> str:
        return self.heading or Phrase("column {n}", n=self.place)

    @property
    def typed(self) -> dict[int, str]:
        return self.mends.by_place.get(self.place, {})

    def row_number(self, row: int) -> int:
        return self.mends.row_number(self.block, row)

    def cell(self, row: int) -> str:
        return "".join(self.cells(row, row + 1))

    def cells(self, start: int, stop: int) -> list[str]:
        """A deleted row's is blank."""
        stop = max(start, min(stop, self.height))
        found = []
        if not self.is_added:
            found = self.block.grid.cells(self.block.rows[start:stop], self.index)
        while len(found) < stop - start:  # the file has no cells for an added row or column
            found.append("")
        if typed := self.typed:
            found = [typed.get(row, cell) for row, cell in enumerate(found, start)]
        mends = self.mends
        for row in mends.deleted[mends.deleted_above(start) : mends.deleted_above(stop)]:
            found[row - start] = ""
        return found

    def cells_in(self, rows: Indices) -> list[str]:
        """`rows` must be in order."""
        found = []
        for run in np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1):
            if len(run):
                found += self.cells(int(run[0]), int(run[-1]) + 1)
        return found

    def plain_numbers(self) -> Array:
        """Those that numpy has read already, and that still stand. The rest are NaN."""
        numbers = np.full(self.height, np.nan)
        if not self.is_added:
            rows = self.block.rows
            numbers[: len(rows)] = self.block.grid.plain_numbers(self.index)[rows]
            numbers[[*self.typed, *self.mends.deleted]] = np.nan
        return numbers

    @cached_property
    def sample(self) -> list[str]:
        """The first few hundred cells that are not gaps."""
        sample: list[str] = []
        for start in range(0, self.height, _SAMPLE):
            stretch = filter(None, self.cells(start, start + _SAMPLE))
            sample += [cell for cell in stretch if not cells.is_gap(cell)]
            if len(sample) >= _SAMPLE:
                break
        return sample[:_SAMPLE]

    @cached_property
    def is_bare(self) -> bool:
        """Whether the sample has nothing but numbers, with no units or remarks."""
        return all(map(cells.is_bare_number, self.sample))

    @cached_property
    def holds(self) -> Holding:
        if self.place in self.reading.words:
            return "words"
        if not self.sample:
            return "nothing"
        sample = self.sample
        if not self.reading.as_written:
            sample = measures.respelt(sample, self.title)
        return "numbers" if self.is_bare and sample == self.sample else _what_most_are(sample)

    @property
    def is_a_measure(self) -> bool:
        """Whether its amounts are written in several parts."""
        return self.holds in ("times", "lengths", "marks")

    @property
    def holds_amounts(self) -> bool:
        return self.holds == "numbers" or self.is_a_measure

    @cached_property
    def named(self) -> Label:
        """The name and the unit that the heading gives."""
        named = re.fullmatch(r"(.+?)\s*[(\[（]([^()\[\]]+)[)\]）]", self.title)
        name, unit = named.groups() if named else (self.title, "")
        is_a_word = len(self.heading) > 1  # x and y are the same in any language
        if self.is_built_in and is_a_word and self.place not in self.mends.names:
            name = Phrase(name)
        return Label(name, unit)

    @cached_property
    def label(self) -> Label:
        """People type units into cells too. One that most cells have is the column's."""
        if self.named.unit or self.holds != "numbers" or self.is_bare:
            return self.named
        figures = filter(None, map(cells.figure, self.sample))
        unit, count = Counter(figure.unit for figure in figures).most_common(1)[0]
        return Label(self.named.name, unit if 2 * count >= len(self.sample) else "")

    @cached_property
    def categories(self) -> list[str]:
        """The different words in a column that has only a few. Letter case does not count."""
        if self.holds != "words" or len(set(self.sample)) > 4 * MOST_CATEGORIES:
            return []
        words: dict[str, str] = {}
        for word in dict.fromkeys(self.cells(0, self.height)):
            if word.casefold() == "none" or not cells.is_gap(word):
                words.setdefault(word.casefold(), word)
        if len(words) > MOST_CATEGORIES:
            return []
        kinds = [words[key] for key in sorted(words)]
        if self.is_built_in and not self.typed:
            return [Phrase(kind) for kind in kinds]
        return kinds

    @property
    def is_row_index(self) -> bool:
        is_unnamed = self.place == 1 and self.heading in ("", "Unnamed: 0")
        if not is_unnamed or self.typed:
            return False
        are_whole = all(cell.isdecimal() for cell in self.sample)
        return are_whole and len(set(self.sample)) == len(self.sample)


def _what_most_are(sample: list[str]) -> Holding:
    def most(found: list[str]) -> bool:
        return 2 * len(found) > len(sample)

    in_parts = {cell for cell in sample if cells.kind_of(cell) == cells.IN_PARTS}
    if in_parts:  # then "45 min" and "6 ft" join the others
        times = [cell for cell in sample if measures.time_in(cell)]
        lengths = [cell for cell in sample if measures.inches_in(cell) is not None]
        if most(times) and in_parts.intersection(times) and len(times) > len(lengths):
            return "times"
        if most(lengths) and in_parts.intersection(lengths):
            return "lengths"
        if measures.out_of(sample):
            return "marks"
        if most([cell for cell in sample if _is_a_real_date(cell)]):
            return "dates"

    figures = [figure for cell in sample if (figure := cells.figure(cell))]
    # Classes such as 7B and 8C, and addresses, are numbers with a remark on every one.
    remarks = {figure.remark[:3] for figure in figures}
    are_names = "" not in remarks and len(remarks) > 1
    return "numbers" if 2 * len(figures) >= len(sample) and not are_names else "words"


def _is_a_real_date(cell: str) -> bool:
    parts = dates.date_parts(cell)
    if parts is None:
        return False
    return any(math.isfinite(dates.days(parts.in_order(order))) for order in (True, False))
