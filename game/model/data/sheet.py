"""What is in the sheet: a table, the file's others, and a cell that is still being typed."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.tables.choosing import Draft, with_x_and_y_named
from game.tables.clipboard import landing
from game.tables.editing import HEADING, Area, Cell, across_of, with_cells
from game.tables.table import Table


class Typing(NamedTuple):
    line: int
    place: int  # of its column
    text: str


class Bookmark(NamedTuple):
    """Where the cursor was, so that typing carries on there after Back or a reload."""

    line: int
    place: int
    tabbed_from: int | None


def _first_words_as_data(table: Table, cell: Cell) -> dict[Cell, str]:
    """In "Ann, Tab, 150", Ann turns out to be no heading."""
    names = table.mends.names
    if table.height or cell.line != 0 or max(names, default=0) > cell.across:
        return {}
    texts = {}
    for place, name in names.items():
        texts[Cell(0, place - 1)] = name
        texts[Cell(HEADING, place - 1)] = table.block.header.headings.get(place - 1, "")
    return texts


@dataclass(frozen=True)
class Sheet:
    draft: Draft  # the one on show
    others: tuple[Draft, ...] = ()  # the file's other tables that have been on show
    typing: Typing | None = field(default=None, compare=False)  # a letter is no step to undo
    bookmark: Bookmark | None = field(default=None, compare=False)
    is_picked: bool = False  # whether someone has chosen x and y

    @property
    def drafts(self) -> tuple[Draft, ...]:
        return (self.draft, *self.others)

    @property
    def is_made_here(self) -> bool:
        return self.typing is not None or any(draft.table.is_made_here for draft in self.drafts)

    def draft_of(self, fingerprint: str) -> Draft | None:
        for draft in self.drafts:
            if draft.table.fingerprint == fingerprint:
                return draft
        return None

    def with_table(self, table: Table) -> "Sheet":
        """Until someone chooses, a typed table's x and y are its first columns of figures."""
        places = [column.place for column in table.columns]
        x = self.draft.x if self.draft.x in places else None
        y = self.draft.y if self.draft.y in places else None
        if table.origin == "typed" and not self.is_picked:
            likely = [column.place for column in table.columns if column.holds != "words"]
            x = likely[0] if len(likely) > 0 else None
            y = likely[1] if len(likely) > 1 else None
        return replace(self, draft=with_x_and_y_named(Draft(table, x, y)))

    def picking(self, axis: str, place: int) -> "Sheet":
        """Choosing the other axis's column swaps the two."""
        x = self.draft.x
        y = self.draft.y
        if axis == "x":
            y = x if y == place else y
            x = place
        else:
            x = y if x == place else x
            y = place
        return replace(
            self, draft=with_x_and_y_named(self.draft._replace(x=x, y=y)), is_picked=True
        )

    @property
    def cell_being_typed(self) -> Cell | None:
        if self.typing is None:
            return None
        return Cell(self.typing.line, across_of(self.draft.table, self.typing.place))

    def entered(self) -> "Sheet":
        """With what was being typed put into its cell."""
        cell = self.cell_being_typed
        if self.typing is None or cell is None:
            return self
        table = self.draft.table
        texts = landing(table, Area.between(cell, cell), [[self.typing.text.strip()]])
        if cell in texts and self.typing.text.strip():
            texts |= _first_words_as_data(table, cell)
        return replace(self, typing=None).with_table(with_cells(table, texts))

    def showing(self, draft: Draft) -> "Sheet":
        """Another of the file's tables, as it was left if it has been on show before."""
        sheet = self.entered()
        shown = sheet.draft_of(draft.table.fingerprint) or draft
        others = tuple(other for other in sheet.drafts if other is not shown)
        return replace(sheet, draft=shown, others=others)

    def is_from_file_of(self, table: Table) -> bool:
        return self.draft.table.block.grid.digest == table.block.grid.digest

    def with_whole(self, table: Table) -> "Sheet":
        """The same file has been opened again, so what a reload left out of it comes back."""
        if table.block.excerpt:
            return self
        blocks = {block.fingerprint: block for block in (*table.siblings, table.block)}
        drafts = []
        for draft in self.drafts:
            if draft.table.block.excerpt and draft.table.fingerprint in blocks:
                block = blocks[draft.table.fingerprint]
                whole = replace(draft.table, block=block, siblings=table.siblings, kept_hints=None)
                draft = draft._replace(table=whole)
            drafts.append(draft)
        return replace(self, draft=drafts[0], others=tuple(drafts[1:]))
