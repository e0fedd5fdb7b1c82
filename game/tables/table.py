"""One table of a file, as it has been mended."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import MappingProxyType
from typing import Literal

import numpy as np

from game import Refusal
from game.maths.floats import Array
from game.tables import blocks
from game.tables.blocks import Block
from game.tables.column import Column
from game.tables.grid import Flags
from game.tables.label import Label
from game.tables.mends import Mends
from game.tables.reading import Reading
from game.tables.row_labels import Hint, hints_in
from game.tables.values import Values, values_of


@dataclass(frozen=True, eq=False)
class Table:
    block: Block
    reading: Reading = field(default_factory=Reading)
    mends: Mends = field(default_factory=Mends)
    built_in: str = ""
    siblings: tuple[Block, ...] = ()  # all the file's tables, where there are several
    origin: Literal["file", "pasted", "typed"] = "file"
    kept_hints: tuple[tuple[int, Hint], ...] | None = None  # if the labels' cells were cut

    @property
    def fingerprint(self) -> str:
        return self.block.fingerprint

    @property
    def place_in_file(self) -> int:
        """Among its siblings."""
        return [block.fingerprint for block in self.siblings].index(self.fingerprint)

    @property
    def is_made_here(self) -> bool:
        """Whether it holds anything that no file does."""
        return bool(self.mends) or self.origin == "pasted"

    @property
    def lacks_columns(self) -> bool:
        return self.block.excerpt is not None and self.block.excerpt.lacks_columns

    @property
    def name(self) -> str:
        return self.block.grid.file

    # Its rows

    @cached_property
    def height(self) -> int:
        """With the rows that were added, and those that were deleted."""
        mended = [*(row for row, _ in self.mends.typed), *self.mends.deleted]
        return max(len(self.block.rows), max(mended, default=-1) + 1)

    def row_number(self, row: int) -> int:
        return self.mends.row_number(self.block, row)

    @cached_property
    def exists(self) -> Flags:
        """Which rows are the file's or have something typed in them, and are not deleted."""
        exists = np.arange(self.height) < len(self.block.rows)
        exists[[row for row, _ in self.mends.typed]] = True
        exists[list(self.mends.deleted)] = False
        return exists

    def decided(self, use: bool) -> Flags:
        """For each row, whether someone has said to use it, or to leave it out."""
        decided = np.zeros(self.height, bool)
        standing = self.block.standing
        decided[: len(standing)] = standing == (blocks.USE if use else blocks.LEAVE_OUT)
        for row, choice in self.mends.decided.items():
            decided[row] = choice == use
        return decided

    def deciding(self, rows: list[int], use: bool) -> "Table":
        decided = {**self.mends.decided, **dict.fromkeys(rows, use)}
        return replace(self, mends=replace(self.mends, decided=MappingProxyType(decided)))

    @cached_property
    def hints(self) -> dict[int, Hint]:
        if self.kept_hints is None:
            return hints_in(self.columns)
        return dict(self.kept_hints)

    # Its columns

    @cached_property
    def columns(self) -> list[Column]:
        block = self.block
        last_typed = max(self.mends.places, default=0) + block.first_place
        indices = (*block.columns, *range(block.end, last_typed))
        return [self.column_over(index) for index in indices]

    def column_over(self, index: int) -> Column:
        """`index` is one of the grid's columns, or lies past them."""
        return Column(self.block, index, self.mends, self.height, self.reading, bool(self.built_in))

    def column(self, place: int) -> Column:
        return next(column for column in self.columns if column.place == place)

    @cached_property
    def numeric(self) -> list[Column]:
        """The columns that could be x or y without being asked for. Plain numbers come first."""
        is_headed = any(column.heading for column in self.columns)
        columns = [column for column in self.columns if not (is_headed and column.is_row_index)]
        found = [column for column in columns if column.holds == "numbers"]
        if len(found) > 1:
            return found
        dates = [column for column in columns if column.holds == "dates"]
        if len(dates + found) > 1:
            return dates + found
        return dates + [column for column in columns if column.holds_amounts]

    def find(self, wanted: str) -> Column:
        """By heading, then by number, then by name without units, spaces or punctuation."""
        spellings = (wanted, wanted.strip().casefold(), wanted.strip(), _letters(wanted))
        for keys, spelling in zip(self._keys, spellings, strict=True):
            matches = keys.get(spelling, [])
            if len(matches) > 1:
                raise Refusal("two_columns", name=wanted, places=[c.place for c in matches])
            if matches:
                return matches[0]
        if self.block.grid.guessed_encoding and not all(c.heading.isascii() for c in self.columns):
            raise Refusal("garbled_columns", file=self.name, name=wanted, columns=self.columns)
        raise Refusal("no_such_column", file=self.name, name=wanted, columns=self.columns)

    @cached_property
    def _keys(self) -> list[dict[str, list[Column]]]:
        tiers: list[dict[str, list[Column]]] = [{}, {}, {}, {}]
        for column in self.columns:
            texts = [column.heading, *column.named]
            without_group = self.block.header.cells.get(column.index, "")
            if column.heading.endswith(without_group):
                texts.append(without_group)
            loose = set(map(_letters, texts))
            keys = [{column.heading}, {column.heading.casefold()}, {str(column.place)}, loose]
            for tier, names in zip(tiers, keys, strict=True):
                for name in names - {""}:
                    tier.setdefault(name, []).append(column)
        return tiers

    # Its values

    @cached_property
    def _read(self) -> dict[int, Values]:
        return {}

    def read(self, column: Column) -> Values:
        if column.place not in self._read:
            decided = self.decided(True) | self.decided(False)
            self._read[column.place] = values_of(column, self.reading, self.columns, decided)
        return self._read[column.place]

    def values(self, column: Column) -> Array:
        """Numbers, or for a few categories each row's place among them."""
        if not column.categories:
            return self.read(column).numbers
        places = {word.casefold(): place for place, word in enumerate(column.categories)}
        texts = column.cells(0, self.height)
        return np.array([places.get(text.casefold(), np.nan) for text in texts])

    def label(self, column: Column) -> Label:
        """With the unit that its values are in."""
        if column.holds == "dates" or column.is_a_measure:
            return self.read(column).label
        return column.label


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())
