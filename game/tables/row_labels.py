"""Rows whose label hints that they are no observation. The values have the last word."""

import re
from collections import Counter
from enum import Enum, auto

from game.tables.column import Column

LAST_FEW = 12
_MOST_ROWS = 20_000  # from the end


class Hint(Enum):
    EXAMPLE = auto()
    FULL_MARKS = auto()
    TOTAL = auto()
    MEAN = auto()
    STATISTIC = auto()
    NAME_TOO = auto()  # Max and Min are also pupils
    UNLIKE = auto()  # such as a blank among names, or a word among P1, P2 and P3


_WORDS = {
    Hint.EXAMPLE: r"^(?:example|e\.g|beispiel|exemple|ejemplo)",
    Hint.FULL_MARKS: (
        r"possible|available|out of|full marks|max\w*\.? (?:marks?|points?|scores?|grade)"
        r"|^(?:marks|points)$|\w*punktzahl|barème"
    ),
    Hint.TOTAL: (
        r"(?:sub)?totals?|sums?|summe|gesamt\w*|insgesamt|somme|suma|soma|somma|totale|totaal|razem"
        r"|summa|yhteensä|итого|合計|合计|总计|all|overall|world|altogether"
    ),
    Hint.MEAN: (
        r"averages?|avg|means?|mittel\w*|durchschnitt|moyenne|promedio|m[ée]dia|gemiddelde|średnia"
        r"|keskiarvo|средн\w+|平均"
    ),
    Hint.STATISTIC: (
        r"median|minimum|maximum|highest|lowest|count|range|variance|s\.?d|std|st\w*\.? ?dev\w*"
        r"|standardabweichung|[ée]cart[ -]type|desviación"
    ),
    Hint.NAME_TOO: r"max|min|n",
}


def hints_in(columns: list[Column]) -> dict[int, Hint]:
    """By row. Labels are in the first few columns of words, or else in the first column."""
    worded = [column for column in columns if column.holds in ("words", "nothing")][:3]
    hints: dict[int, Hint] = {}
    for column in dict.fromkeys([*worded, *columns[:1]]):
        start = max(1, column.height - _MOST_ROWS)
        rows = [0, *range(start, column.height)]
        texts = [column.cell(0), *column.cells(start, column.height)]
        for index in _unlike_the_rest(texts):
            hints.setdefault(rows[index], Hint.UNLIKE)
        named = _named(Counter(texts))
        for row, text in zip(rows, texts, strict=True):
            if text in named:
                hints[row] = named[text]
    return hints


def _named(counts: Counter[str]) -> dict[str, Hint]:
    named = {}
    for text, count in counts.items():
        hint = _hint_in(text) if text[:1].isalpha() else None
        # "Average" on several rows, among a few other words, is a rating.
        is_a_rating = count > 1 and len(counts) <= 8 and "total" not in text.lower()
        if hint and not is_a_rating:
            named[text] = hint
    return named


def _hint_in(text: str) -> Hint | None:
    for hint, words in _WORDS.items():
        if re.search(rf"\b(?:{words})\b", text, re.IGNORECASE):
            return hint
    return None


def _unlike_the_rest(texts: list[str]) -> list[int]:
    """Among the first row and the last few."""
    middle = texts[1 : max(3, len(texts) - 4)]
    shapes = set(map(_shape, middle))
    if len(shapes) > 1 or len(texts) < 4:
        return []
    ends = [0, *range(1 + len(middle), len(texts))]
    return [index for index in ends if _shape(texts[index]) not in shapes]


def _shape(text: str) -> str:
    if not text:
        return "blank"
    return "numbered" if text[-1].isdigit() else "worded"
