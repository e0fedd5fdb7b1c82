"""A small table as letters for a link: a saved lab's columns, one to a line, compressed.

The letters are base 32. A QR code holds capitals and digits in 5.5 bits each, where other letters
take 8, and a chat program does not mistake them for punctuation.
"""

import csv
import io
import zlib
from base64 import b32decode, b32encode
from dataclasses import replace
from typing import Any

from game import Problem
from game.model.data import datasets
from game.model.data.datasets import Dataset
from game.model.lab.files import saved_dataset
from game.model.lab.record import Lab
from game.model.lab.saving import columns_in_use
from game.model.play.match import Match
from game.phrase import Phrase

# A table that fits in a code is far smaller than these.
MOST_BYTES = 20_000
MOST_COLUMNS = 40


class TooLarge(Exception):
    """A link's table is past one of those limits."""


def packed(dataset: Dataset, held: tuple[int, ...]) -> str | None:
    """x, y and the `held` columns of the rows in use. None if that is more than a link may hold."""
    if len(dataset.points) > MOST_BYTES or 2 + len(held) > MOST_COLUMNS:
        return None
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)  # so that the word "7" stays a word
    for column in columns_in_use(datasets.checked(dataset), held):
        writer.writerow([column["name"], column["unit"], *map(_shortest, column["values"])])
    content = file.getvalue().encode(errors="replace")
    if len(content) > MOST_BYTES:
        return None
    return b32encode(zlib.compress(content, 9)).decode().rstrip("=")


def _shortest(value: float | str | None) -> float | str | None:
    """7 in place of 7.0."""
    if isinstance(value, float) and repr(value).endswith(".0"):
        return int(value)
    return value


def lab_on(letters: str, match: Match) -> Lab:
    """A fresh lab on the table in these letters. Every column after x and y is ticked."""
    try:
        columns = _columns_in(_inflated(letters))
        dataset = saved_dataset({"title": Phrase("Shared table"), "columns": columns})
    except TooLarge:
        raise Problem(Phrase("This table is too large for a link. Ask for a saved lab.")) from None
    except (Problem, ValueError, LookupError, TypeError, zlib.error, csv.Error):
        raise Problem(Phrase("The table is cut off or damaged. Ask for the link again.")) from None
    lab = Lab.of(replace(match, dataset=dataset))
    return replace(lab, held=tuple(range(3, len(columns) + 1)))


def _inflated(letters: str) -> str:
    if len(letters) > MOST_BYTES:
        raise TooLarge
    while len(letters) % 8 != 0:  # base 32 comes in eights, and a link leaves out the filling
        letters += "="
    compressed = b32decode(letters, casefold=True)
    inflater = zlib.decompressobj()
    content = inflater.decompress(compressed, MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise TooLarge
    if not inflater.eof:  # the checksum comes last
        raise ValueError
    return content.decode()


def _columns_in(text: str) -> list[dict[str, Any]]:
    columns = []
    for name, unit, *cells in csv.reader(io.StringIO(text), quoting=csv.QUOTE_NONNUMERIC):
        values = [None if cell == "" else cell for cell in cells]
        columns.append({"name": name, "unit": unit, "values": values})
    if len(columns) > MOST_COLUMNS:
        raise TooLarge
    return columns
