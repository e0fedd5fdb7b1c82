"""What has been changed in the sheet. The person's file never is."""

import hashlib
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import Any

from game.tables.blocks import Block


def _none() -> Mapping[Any, Any]:
    return MappingProxyType({})


@dataclass(frozen=True)
class Mends:
    """A row keeps its number here even when one above it is deleted."""

    typed: Mapping[tuple[int, int], str] = field(default_factory=_none)  # by row and column's place
    names: Mapping[int, str] = field(default_factory=_none)
    decided: Mapping[int, bool] = field(default_factory=_none)  # whether to use a row
    deleted: tuple[int, ...] = ()  # rows, in order

    @cached_property
    def digest(self) -> str:
        """The same for the same mends, in whatever order they were made."""
        mends = [sorted(part.items()) for part in (self.typed, self.names, self.decided)]
        return hashlib.sha256(ascii([mends, self.deleted]).encode()).hexdigest()

    @cached_property
    def by_place(self) -> dict[int, dict[int, str]]:
        """Each column's typed cells, by row."""
        columns: dict[int, dict[int, str]] = defaultdict(dict)
        for (row, place), text in self.typed.items():
            columns[place][row] = text
        return dict(columns)

    @property
    def places(self) -> set[int]:
        """Of the columns that have been typed in."""
        return set(self.by_place) | set(self.names)

    def deleted_above(self, row: int) -> int:
        return bisect_left(self.deleted, row)

    def row_number(self, block: Block, row: int) -> int:
        """As a spreadsheet would show it, once the deleted rows have closed up."""
        return block.row_number(row) - self.deleted_above(row)

    def __bool__(self) -> bool:
        return bool(self.typed or self.names or self.decided or self.deleted)
