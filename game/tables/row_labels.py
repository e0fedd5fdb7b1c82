"""Rows whose label hints that they are no observation. The values have the last word."""

import re
from collections import Counter
from enum import Enum, auto

from game.tables.column import Column

LAST_FEW = 12
_MOST_ROWS = 20_000  # from the end
_HAS_A_LETTER = re.compile(r"[^\W\d]").search


class Hint(Enum):
    PREAMBLE = auto()  # an example, an answer key or weightings, above the data
    FULL_MARKS = auto()
    TOTAL = auto()
    MEAN = auto()
    STATISTIC = auto()
    NAME_TOO = auto()  # Max and Min are also pupils
    UNLIKE = auto()  # such as a blank among names, or a word among P1, P2 and P3


_WORDS = {
    Hint.PREAMBLE: (
        r"^(?:example|e\.g|beispiel|exemple|ejemplo)"
        r"|^(?:weight(?:ing)?s?|answer key|pass(?:ing)? (?:mark|score)|coefficient|gewichtung)$"
    ),
    Hint.FULL_MARKS: (
        r"possible|available|out of|full marks|max\w*\.? (?:marks?|points?|scores?|grade)"
        r"|^(?:marks|points)$|\w*punktzahl|barème"
    ),
    Hint.TOTAL: (
        r"(?:sub)?totals?|sums?|summe|gesamt\w*|insgesamt|somme|suma|soma|somma|totale|totaal|razem"
        r"|summa|yhteensä|итого|合計|合计|总计|all|overall|world|altogether|σ"
    ),
    Hint.MEAN: (
        r"averages?|avg|means?|mittel\w*|durchschnitt|moyenne|promedio|m[ée]dia|gemiddelde|średnia"
        r"|keskiarvo|средн\w+|平均|ø"
    ),
    Hint.STATISTIC: (
        r"median|minimum|maximum|highest|lowest|count|range|variance|s\.?d|std|st\w*\.? ?dev\w*"
        r"|standardabweichung|[ée]cart[ -]type|desviación|mode|quartile|iqr|[lu]q"
    ),
    Hint.NAME_TOO: r"max|min|n",
}


def hints_in(columns: list[Column]) -> dict[int, Hint]:
    """By row. Its label is its first words, so a comment after a name is none."""
    worded = [column for column in columns if column.holds in ("words", "nothing")][:3]
    hints: dict[int, Hint] = {}
    labelled: set[int] = set()
    for column in dict.fromkeys([*columns[:1], *worded]):
        top = min(LAST_FEW, column.height)
        start = max(top, column.height - _MOST_ROWS)
        rows = [*range(top), *range(start, column.height)]
        texts = column.cells(0, top) + column.cells(start, column.height)
        counts = Counter(texts)
        words = set(filter(_HAS_A_LETTER, counts))
        named = _named(words, counts)
        for index in _unlike_the_rest(texts):
            if rows[index] not in labelled:
                hints[rows[index]] = Hint.UNLIKE
        for row, text in zip(rows, texts, strict=True):
            if text in named and row not in labelled:
                hints[row] = named[text]
        labelled.update(row for row, text in zip(rows, texts, strict=True) if text in words)
    return hints


def _named(words: set[str], counts: Counter[str]) -> dict[str, Hint]:
    named = {}
    for text in words:
        # "Average" on several rows, among a few other words, is a rating.
        is_a_rating = counts[text] > 1 and len(counts) <= 8 and "total" not in text.lower()
        if not is_a_rating and (hint := _hint_in(text)):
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
