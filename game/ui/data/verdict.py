"""What a draft comes to, beside the sheet: its points, or the question that stands in the way."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game import Refusal
from game.maths.line import Points
from game.model.data.choosing import Draft
from game.model.data.datasets import Dataset
from game.tables.reading import Question, Reading
from game.tables.table import Rows
from game.words.data import tally
from game.words.language import tr
from game.words.problems import QUESTIONS, explain

_NO_ROWS = Rows(np.zeros(0, np.intp), {}, {})


class Verdict(NamedTuple):
    text: str
    dataset: Dataset | None = None
    rows: Rows = _NO_ROWS
    answers: tuple[tuple[str, Reading], ...] = ()

    def point_of(self, row: int) -> Points | None:
        index = np.flatnonzero(self.rows.used == row)
        return self.dataset.points[index] if self.dataset and len(index) else None


@lru_cache(maxsize=1)
def verdict_on(draft: Draft) -> Verdict:
    table = draft.table
    if not table.height:
        return Verdict(tr("Type a number, and press Enter for the next cell. Or paste cells here."))
    try:
        dataset = draft.dataset()
        assert dataset.source
        wordy = any("?" in label.name or len(label.name) > 32 for label in (dataset.x, dataset.y))
        text = tally(dataset)
        if wordy:
            text += " " + tr("Type a short name over each long heading.")
        return Verdict(text, dataset, dataset.source.report)
    except Question as question:
        doubt, _, labels = QUESTIONS[question.kind]
        worded = (tr(label, **question.blanks) for label in labels)
        return Verdict(
            tr(doubt, **question.blanks),
            answers=tuple(zip(worded, question.answers, strict=True)),
        )
    except Refusal as why:
        if why.kind == "empty_column" or (why.kind == "too_few_usable" and table.height < 3):
            return Verdict(tr("A line needs two rows or more, each with a number for x and for y."))
        try:
            return Verdict(explain(why), rows=table.rows([table.column(p) for p in draft[1:] if p]))
        except Refusal:
            return Verdict(explain(why))
