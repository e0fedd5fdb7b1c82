"""One column of a table: its name, its unit, the kind of thing that it holds, and its cells."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from game.maths.floats import Array
from game.model.data import cells
from game.model.data.blocks import Block
from game.model.data.cells import NUMBER_WITH
from game.model.data.grid import BATCH
from game.model.data.label import Label
from game.model.data.progress import Work, finish

MOST_CATEGORIES = 8


@dataclass
class Scan:
    """What one pass over a column of numbers found."""

    digits: str = ""  # a line for each row
    units: dict[int, str] = field(default_factory=dict)  # by row, where a cell has one


@dataclass(eq=False)
class Column:
    block: Block
    index: int  # in the grid
    heading: str
    height: int  # which includes rows that were added
    typed: dict[int, str]  # the cells that were typed over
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
        found += [""] * (stop - start - len(found))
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

    def scanning(self) -> Work[Scan]:
        if self._scan is None:
            pieces, units = [], {}
            remarks = sum(bool(f and f.remark) for f in map(cells.figure, self.sample))
            for start in range(0, self.height, BATCH):
                batch = self.cells(start, start + BATCH)
                text = "\n".join(batch)
                if re.search(r"[^-.,\d\n]|\d-", text) or not text.isascii():
                    figures = [*map(cells.figure, batch)]
                    text = "\n".join(found.digits if found else "" for found in figures)
                    # A remark on most cells is a unit that we do not know.
                    as_unit = 2 * remarks > len(self.sample)
                    for row, found in enumerate(figures, start):
                        if found and (unit := found.unit or found.remark[:3] * as_unit):
                            units[row] = unit
                pieces.append(text)
                yield start / self.height
            self._scan = Scan("\n".join(pieces), units)
        return self._scan

    @property
    def scan(self) -> Scan:
        return finish(self.scanning())

    @cached_property
    def marks(self) -> set[str]:
        """The decimal marks that some cell proves: 2,5 proves a comma, and 1,234,567 a point."""
        text = self.scan.digits if self.holds == "numbers" else ""
        proved: set[str] = set()
        for mark, other in cells.OTHER_MARK.items():
            only = rf"^(?!{NUMBER_WITH[other]}$){NUMBER_WITH[mark]}$"
            worth_a_look = "," in text or ("." in text and not proved)
            if worth_a_look and re.search(only, text, re.MULTILINE):
                proved.add(mark)
        # Nobody writes $1,234 for a dollar and a bit.
        money = any(re.fullmatch(r"-?[$£] ?\d{1,3},\d{3}", cell) for cell in self.sample)
        return proved or ({"."} if money else set())

    def numbers(self, mark: str) -> Array:
        """A number or NaN for each row. A cell that needs the other decimal mark gets it."""
        lines = self.scan.digits.split("\n") if self.height else []
        if mark == "." and "," not in self.scan.digits:
            try:
                return np.array(lines, dtype=float)
            except ValueError:
                pass  # there is a gap somewhere, so go cell by cell
        return np.array([cells.read_number(line, mark) for line in lines])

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
