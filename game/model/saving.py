"""Saving a finished round as a picture and as spreadsheets."""

import csv
import io
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from game import Problem
from game.model.duel import Duel


def save_round(duel: Duel, picture: bytes, folder: str | Path) -> Path:
    """Write all the round's files or none, never over others. Returns the picture's path."""
    files = {".png": picture, "-guesses.csv": _guesses(duel)}
    endings = ["-data.csv"] if duel.shared else ["-data-1.csv", "-data-2.csv"]
    for ending, puzzle in zip(endings, duel.puzzles, strict=False):
        points = puzzle.dataset.points
        rows = zip(points.x.tolist(), points.y.tolist(), strict=True)
        files[ending] = _csv(("x", "y"), rows, "utf-8")

    written: list[Path] = []
    try:
        folder = Path(os.path.expanduser(folder)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        taken = {name.casefold() for name in os.listdir(folder)}
        stems = (f"round-{duel.round_number}" + (f"-v{n}" if n > 1 else "") for n in count(1))
        stem = next(stem for stem in stems if taken.isdisjoint(stem + end for end in files))
        for ending, content in files.items():
            with (folder / (stem + ending)).open("xb") as file:
                written.append(folder / (stem + ending))
                file.write(content)
    except OSError as error:
        for path in written:
            with suppress(OSError):
                path.unlink()
        why = "it is a file, not a folder" if os.path.isfile(folder) else error.strerror
        raise Problem(f"Could not save in {folder}: {why}.") from None
    return written[0]


def _guesses(duel: Duel) -> bytes:
    rows = []
    for turn, guess in enumerate(duel.guesses, 1):
        w0, w1 = duel.puzzles[guess.player].ruler.to_ordinary(guess.line)
        name = _kept_as_text(duel.names[guess.player])
        rows.append((turn, name, w0, w1, guess.mse, guess.verdict or ""))
    # Without the byte-order mark of utf-8-sig, Excel garbles accented names.
    return _csv(("turn", "player", "w0", "w1", "mse", "verdict"), rows, "utf-8-sig")


def _kept_as_text(name: str) -> str:
    """A spreadsheet would turn =1+1 into 2, and 007 into 7. A leading apostrophe stops that."""
    return name if name[0].isalpha() and name.upper() not in ("TRUE", "FALSE") else "'" + name


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]], encoding: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows(rows)
    return text.getvalue().encode(encoding)
