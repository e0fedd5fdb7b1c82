"""What a draft comes to, beside the sheet: its points, or the question that stands in the way."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game import Refusal
from game.maths.line import Points
from game.model.data.datasets import Dataset
from game.model.data.opening import from_draft
from game.tables.choosing import Draft
from game.tables.reading import Question
from game.tables.rows import NO_ROWS, Rows, rows_of
from game.tables.table import Table
from game.words.caching import cache_by_wording
from game.words.data import conversions, tally
from game.words.language import tr
from game.words.problems import QUESTIONS, explain, worded_blanks


class Verdict(NamedTuple):
    text: str
    dataset: Dataset | None = None
    rows: Rows = NO_ROWS
    answers: tuple[tuple[str, Table], ...] = ()  # each one's label, and the table that it gives

    def point_of(self, row: int) -> Points | None:
        index = np.flatnonzero(self.rows.used == row)
        return self.dataset.points[index] if self.dataset and len(index) else None


@cache_by_wording(keep=1)
def verdict_on(draft: Draft) -> Verdict:
    table = draft.table
    if not table.exists.any():
        return Verdict(tr("Your points will show here. Type or paste two columns of numbers."))
    try:
        dataset = from_draft(draft)
    except Question as question:
        doubt, _, labels = QUESTIONS[question.kind]
        blanks = worded_blanks(question.blanks)
        answers = []
        for label, reading in zip(labels, question.answers, strict=True):
            answers.append((tr(label, **blanks), replace(table, reading=reading)))
        return Verdict(tr(doubt, **blanks), answers=tuple(answers))
    except Refusal as why:
        return _no_line_yet(draft, why)

    assert dataset.source
    rows = dataset.source.report
    if rows.to_ask_about:
        return _about_a_row(table, rows)
    columns = [table.column(dataset.source.x), table.column(dataset.source.y)]
    sentences = [tally(dataset), *conversions(table, columns, int(rows.used[-1]))]
    if any("?" in label.name or len(label.name) > 32 for label in (dataset.x, dataset.y)):
        sentences.append(tr("Type a short name over each long heading."))
    return Verdict(" ".join(sentences), dataset, rows)


def _about_a_row(table: Table, rows: Rows) -> Verdict:
    row = rows.to_ask_about[0]
    text = tr(
        "Row {row} looks like full marks, an example or a summary. Is it real data?",
        row=table.row_number(row),
    )
    answers = (
        (tr("No, leave it out"), table.deciding([row], use=False)),
        (tr("Yes, use it"), table.deciding([row], use=True)),
    )
    return Verdict(text, rows=rows, answers=answers)


def _no_line_yet(draft: Draft, why: Refusal) -> Verdict:
    table = draft.table
    text = explain(why)
    is_just_begun = why.kind == "too_few_usable" and table.exists.sum() < 3
    if is_just_begun or why.kind == "empty_column":
        text = tr("A line needs two rows or more, each with a number for x and for y.")
    try:
        columns = [table.column(place) for place in (draft.x, draft.y) if place]
        return Verdict(text, rows=rows_of(table, columns))
    except Refusal:
        return Verdict(text)
