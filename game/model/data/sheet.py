"""What is in the sheet: a table, the file's others, and a cell that is still being typed."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.model.data.choosing import Draft
from game.tables.table import HEADING_ROW, Table


class Typing(NamedTuple):
    row: int
    place: int  # of its column
    text: str


@dataclass(frozen=True)
class Sheet:
    draft: Draft  # the one on show
    others: tuple[Draft, ...] = ()  # the file's other tables that have been on show
    typing: Typing | None = field(default=None, compare=False)  # a letter is no step to undo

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
        return replace(self, draft=self.draft._replace(table=table))

    def entered(self) -> "Sheet":
        """With what was being typed put into its cell."""
        if self.typing is None:
            return self
        row, place, text = self.typing
        text = " ".join(text.split())
        table = self.draft.table
        sheet = replace(self, typing=None)
        if text == table.text_at(row, place):
            return sheet
        if row == HEADING_ROW:
            return sheet.with_table(table.mended(names={place: text}))
        return sheet.with_table(table.mended(typed={(row, place): text}))

    def showing(self, draft: Draft) -> "Sheet":
        """Another of the file's tables, as it was left if it has been on show before."""
        sheet = self.entered()
        shown = sheet.draft_of(draft.table.fingerprint) or draft
        return Sheet(shown, tuple(other for other in sheet.drafts if other is not shown))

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
                whole = replace(draft.table, block=block, siblings=table.siblings, labels=None)
                draft = draft._replace(table=whole)
            drafts.append(draft)
        return Sheet(drafts[0], tuple(drafts[1:]), self.typing)
