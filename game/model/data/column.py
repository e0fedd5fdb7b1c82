"""One column of a table: its name, its unit and the kind of thing that it holds."""

import re
from functools import cached_property
from itertools import islice

from game.model.data import cells
from game.model.data.label import Label

MOST_CATEGORIES = 8


class Column:
    def __init__(self, place: int, heading: str, text: str) -> None:
        self.place, self.heading, self.text = place, heading, text
        self.title = heading or f"column {place}"
        named = re.fullmatch(r"(.+?)\s*[(\[（]([^()\[\]]+)[)\]）]", self.title)
        self._name, self._unit = named.groups() if named else (self.title, "")
        # People type units into cells too. The heading's unit, or else the first, is the column's.
        if typed := re.search(r"^[-\d., ]*\d ?([^\d\s.,].{0,9})$", text[:300], re.MULTILINE):
            self._unit = self._unit or (typed[1] if cells.UNIT.fullmatch(typed[1]) else "")
        if self._unit and self._unit in text:
            self.text = cells.without_unit(text, self._unit)

    @cached_property
    def sample(self) -> list[str]:
        """The first few hundred cells that are not gaps."""
        found = (match[0] for match in re.finditer(r"[^\n]+", self.text))
        filled = (cell for cell in found if not cells.is_gap(cell))
        return list(islice(filled, 200))

    @cached_property
    def holds(self) -> str:
        if not self.sample:
            return "nothing"
        if 2 * sum(map(cells.is_number, self.sample)) >= len(self.sample):
            return "numbers"
        return "dates" if 2 * sum(map(cells.is_date, self.sample)) > len(self.sample) else "words"

    @cached_property
    def label(self) -> Label:
        symbol = cells.symbol(self.sample[0]) if self.holds == "numbers" else ""
        return Label(self._name, self._unit or symbol)

    @cached_property
    def bare(self) -> str:
        return cells.bare(self.text)

    @cached_property
    def marks(self) -> set[str]:
        """The decimal marks that this column's own cells prove."""
        if self.holds != "numbers":
            return set()
        money = any(map(cells.in_dollars_or_pounds, self.sample))
        return cells.marks_shown(self.bare) or ({"."} if money else set())

    @cached_property
    def categories(self) -> list[str]:
        """The different words in a column that has only a few. Letter case does not count."""
        if self.holds != "words" or len(set(self.sample)) > 4 * MOST_CATEGORIES:
            return []
        spellings = reversed(dict.fromkeys(self.text.split("\n")))
        words = {
            w.casefold(): w for w in spellings if w.casefold() == "none" or not cells.is_gap(w)
        }
        return [words[key] for key in sorted(words)] if len(words) <= MOST_CATEGORIES else []

    @property
    def is_row_index(self) -> bool:
        unnamed = self.place == 1 and self.heading in ("", "Unnamed: 0")
        whole = all(cell.isdecimal() for cell in self.sample)
        return unnamed and whole and len(set(self.sample)) == len(self.sample)
