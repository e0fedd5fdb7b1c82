"""One table of a file, as it has been mended, and which of its rows can be used."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

import numpy as np

from game import Refusal
from game.maths.floats import Array, Indices
from game.tables import blocks, cells
from game.tables.blocks import Block
from game.tables.column import Column
from game.tables.reading import Reading
from game.tables.summaries import LAST_FEW, NAMES_A_SUMMARY, far_from_the_rest, summary_rows
from game.tables.values import Values, values_of

HEADING_ROW = -1
_MISFITS = {blocks.COMMENT: "comment", blocks.TOO_LONG: "too_long", blocks.TOO_SHORT: "too_short"}


class Mark(NamedTuple):
    """Why a row is skipped or doubted. words/data.py has the wording of each kind."""

    kind: str
    column: str = ""

    @property
    def doubt(self) -> bool:
        return self.kind in ("far", "like_a_summary")


class Rows(NamedTuple):
    used: Indices
    skipped: dict[Mark, Indices]
    doubted: dict[Mark, Indices]  # these are used all the same

    @property
    def counts(self) -> Counter[Mark]:
        return Counter({mark: len(rows) for mark, rows in self.skipped.items()})


def _none() -> Mapping[Any, Any]:
    return MappingProxyType({})


@dataclass(frozen=True)
class Mends:
    """What has been changed in the sheet. The person's file never is."""

    typed: Mapping[tuple[int, int], str] = field(default_factory=_none)  # by row and column's place
    names: Mapping[int, str] = field(default_factory=_none)
    decided: Mapping[int, bool] = field(default_factory=_none)  # whether to use a row

    @cached_property
    def digest(self) -> str:
        """The same for the same mends, in whatever order they were made."""
        import hashlib  # late, since it is slow to load and a round needs no table

        mends = [sorted(part.items()) for part in (self.typed, self.names, self.decided)]
        return hashlib.sha256(ascii(mends).encode()).hexdigest()

    @property
    def places(self) -> set[int]:
        """Of the columns that have been typed in."""
        return {place for _, place in self.typed} | set(self.names)

    def __bool__(self) -> bool:
        return bool(self.typed or self.names or self.decided)


@dataclass(frozen=True, eq=False)
class Table:
    block: Block
    reading: Reading = field(default_factory=Reading)
    mends: Mends = field(default_factory=Mends)
    built_in: str = ""
    siblings: tuple[Block, ...] = ()  # all the file's tables, where there are several
    origin: Literal["file", "pasted", "typed"] = "file"
    labels: tuple[tuple[int, str], ...] | None = None  # the telling ones, if their cells were cut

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

    @cached_property
    def height(self) -> int:
        return max([len(self.block.rows), *(row + 1 for row, _ in self.mends.typed)])

    @cached_property
    def columns(self) -> list[Column]:
        block, columns = self.block, []
        for index in block.columns:
            place = index - block.first_place + 1
            typed = {row: text for (row, at), text in self.mends.typed.items() if at == place}
            heading = self.mends.names.get(place, block.header.headings.get(index, ""))
            is_words = place in self.reading.words
            columns.append(Column(block, index, heading, self.height, typed, is_words))
        return columns

    def column(self, place: int) -> Column:
        return next(column for column in self.columns if column.place == place)

    def text_at(self, row: int, place: int) -> str:
        column = self.column(place)
        if row == HEADING_ROW:
            return column.title
        return "".join(column.cells(row, row + 1))

    @cached_property
    def numeric(self) -> list[Column]:
        """The columns that could be x or y without being asked for."""
        headed = any(column.heading for column in self.columns)
        found = [
            c for c in self.columns if c.holds == "numbers" and not (headed and c.is_row_index)
        ]
        return found if len(found) > 1 else [c for c in self.columns if c.holds == "dates"] + found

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
            loose = {_letters(text) for text in (column.heading, *column.named)}
            keys = [{column.heading}, {column.heading.casefold()}, {str(column.place)}, loose]
            for tier, names in zip(tiers, keys, strict=True):
                for name in names - {""}:
                    tier.setdefault(name, []).append(column)
        return tiers

    @cached_property
    def _read(self) -> dict[int, Values]:
        return {}

    def read(self, column: Column) -> Values:
        if column.place not in self._read:
            self._read[column.place] = values_of(column, self.reading, self.columns)
        return self._read[column.place]

    def values(self, column: Column) -> Array:
        """Numbers, or for a few categories each row's place among them."""
        if not column.categories:
            return self.read(column).numbers
        places = {word.casefold(): place for place, word in enumerate(column.categories)}
        return np.array([places.get(c.casefold(), np.nan) for c in column.cells(0, self.height)])

    def rows(self, columns: Sequence[Column]) -> Rows:
        """Each row is used, or skipped for the first reason that applies."""
        usable, skipped = np.ones(self.height, bool), dict[Mark, Indices]()
        decided = self.mends.decided

        def skip(mark: Mark, rows: Sequence[int] | Indices) -> None:
            chosen = np.array(rows, np.intp)
            if len(chosen := chosen[usable[chosen]]):
                skipped[mark], usable[chosen] = chosen, False

        skip(Mark("left_out"), sorted(row for row, use in decided.items() if not use))
        for misfit, kind in _MISFITS.items():
            rows = np.flatnonzero(self.block.misfits == misfit).tolist()
            skip(Mark(kind), [row for row in rows if row not in decided])
        for column in columns:
            name = column.named.name
            if not column.categories:
                skip(Mark("coded", name), self.read(column).coded)
                skip(Mark("other_unit", name), self.read(column).other_unit)
            lost = np.flatnonzero(usable & ~np.isfinite(self.values(column))).tolist()
            texts = column.cells(0, self.height) if lost else []
            skip(Mark("gap", name), [row for row in lost if cells.is_gap(texts[row])])
            skip(Mark("not_a_date" if column.holds == "dates" else "not_a_number", name), lost)

        numeric = [column for column in columns if column.holds == "numbers"]
        labels = self.telling_labels()
        if len(ends := [*numeric[:3], *numeric[3:][-1:]]) > 1:
            values = np.array([np.where(usable, self.values(c), np.nan) for c in ends]).T
            apart = np.append(self.block.after_blank(), np.zeros(self.height, bool))[: self.height]
            found = summary_rows(
                values, lambda r: [c.cells(r, r + 1)[0] for c in ends], labels, apart
            )
            skip(Mark("summary"), [row for row in found if row not in decided])

        used = np.flatnonzero(usable)
        doubted = {
            Mark("far", c.named.name): used[far_from_the_rest(self.values(c)[used])]
            for c in numeric
        }
        named = [
            row for row, label in labels.items() if NAMES_A_SUMMARY.fullmatch(label.strip(":. "))
        ]
        doubted[Mark("like_a_summary")] = np.intersect1d(named, used[-LAST_FEW:]).astype(np.intp)
        undecided = {mark: rows[~np.isin(rows, [*decided])] for mark, rows in doubted.items()}
        return Rows(used, skipped, {mark: rows for mark, rows in undecided.items() if len(rows)})

    def telling_labels(self) -> dict[int, str]:
        """The rows whose label names a summary, or near the end is unlike all the others."""
        if self.labels is not None:
            return dict(self.labels)
        labels: dict[int, str] = {}
        for column in [c for c in self.columns if c.holds in ("words", "nothing")][:3] + [
            c for c in self.columns[:1] if c.holds in ("numbers", "dates")
        ]:
            start = max(0, self.height - 20_000)
            texts = column.cells(start, self.height)
            counts, body = Counter(texts), texts[: max(2, len(texts) - 4)]
            longest, numbered = max(map(len, body), default=0), all(t[-1:].isdigit() for t in body)
            for row, text in enumerate(texts, start):
                if row < start + len(body) and not text[:1].isalpha():
                    continue
                # "Average" on several rows, among a few other words, is a rating.
                rating = counts[text] > 1 and len(counts) <= 8 and not re.search("(?i)total", text)
                late = row >= start + len(body) and counts[text] == 1
                unlike = (
                    not text or len(text) > 2 * longest or (numbered and not text[-1].isdigit())
                )
                if (late and unlike) or (
                    text[:1].isalpha() and not rating and NAMES_A_SUMMARY.search(text)
                ):
                    labels[row] = text or labels.get(row, "")
        return labels

    def mended(self, **changes: dict[Any, Any]) -> "Table":
        """With more typed cells, names or decisions."""
        merged = {
            name: MappingProxyType({**getattr(self.mends, name), **more})
            for name, more in changes.items()
        }
        return replace(self, mends=replace(self.mends, **merged))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())
