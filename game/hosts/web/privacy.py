"""Which of a table's cells may be stored: only those in the columns that are in use."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from game.model.data.opening import draft_of
from game.model.data.sheet import Sheet
from game.model.record import Record
from game.tables.blocks import Block
from game.tables.choosing import Draft
from game.tables.excerpt import excerpt_of
from game.tables.table import Table


class PrivateCells:
    def __init__(self, record: Record) -> None:
        self._in_use: dict[Block, set[int]] = defaultdict(set)
        self._mended: dict[Block, set[int]] = defaultdict(set)
        self._public: set[Block] = set()
        for draft in drafts_in(record):
            self._note(draft)
        if record.lab and (source := record.lab.original.dataset.source):
            self._in_use[source.table.block].update(record.lab.held)
        if record.sheet and record.sheet.typing:
            self._mended[record.sheet.draft.table.block].add(record.sheet.typing.place)

    def _note(self, draft: Draft) -> None:
        table = draft.table
        in_use = self._in_use[table.block]
        in_use.update(place for place in (draft.x, draft.y) if place)
        self._mended[table.block].update(table.mends.places)
        if table.built_in or table.origin == "typed":
            self._public.add(table.block)
        if table.origin == "pasted":  # there is no file to get its numbers back from
            in_use.update(column.place for column in Table(table.block).numeric)
        if not in_use:  # so that the sheet has a column for its cursor
            self._mended[table.block].add(table.columns[0].place)

    def removed_from(self, thing: Any) -> Any:
        match thing:
            case Sheet():
                return replace(thing, others=_worth_keeping(thing))
            case Table() if thing.block not in self._public:
                kept = tuple(block for block in thing.siblings if block in self._in_use)
                siblings = kept if len(kept) > 1 else ()
                return replace(thing, siblings=siblings, kept_hints=tuple(thing.hints.items()))
            case Block() if thing not in self._public:
                in_use = frozenset(self._in_use[thing])
                return excerpt_of(thing, in_use, frozenset(self._mended[thing]))
        return thing


def drafts_in(record: Record) -> list[Draft]:
    drafts = [record.sheet.draft, *_worth_keeping(record.sheet)] if record.sheet else []
    for part in (record, record.round, record.lab):
        if part and part.match.dataset and part.match.dataset.source:
            drafts.append(draft_of(part.match.dataset.source))
    return drafts


def _worth_keeping(sheet: Sheet) -> tuple[Draft, ...]:
    """Of the file's other tables, those that were more than looked at."""
    return tuple(draft for draft in sheet.others if draft.table.is_made_here)
