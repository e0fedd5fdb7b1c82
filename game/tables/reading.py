"""How a table is to be read, where its cells leave that open."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game import Refusal


class Reading(NamedTuple):
    decimal: str | None = None
    dates: str | None = None  # "day-first" or "month-first"
    missing: tuple[float, ...] = ()  # codes
    no_other_codes: bool = False
    mixed: str | None = None  # "keep" or "skip", for cells in another unit
    words: tuple[int, ...] = ()  # the places of columns that hold words, however they look
    as_written: bool = False  # whether a number is just that, whatever its heading says


class Question(Refusal):
    """The file is fine, but someone has to say how to read it."""

    def __init__(self, kind: str, answers: Sequence[Reading] = (), /, **blanks: object) -> None:
        super().__init__(kind, **blanks)
        self.answers = answers


class Wanted(NamedTuple):
    """What the flags say about a file."""

    x: Sequence[str] = ()
    y: str | None = None
    sheet: str | None = None
    table: int | None = None
    reading: Reading = Reading()


NOTHING_SAID = Wanted()


class Undecided(Refusal):
    """A table that someone has to look at before it can be used."""

    def __init__(self, why: Refusal, draft: Any) -> None:
        """`draft` is a Draft. Naming its type here would load the whole reader at launch."""
        super().__init__(why.kind, **why.blanks)
        self.draft = draft
        self.is_question = isinstance(why, Question)
