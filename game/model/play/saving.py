"""A finished round as spreadsheets."""

import csv
import io
from collections.abc import Iterable, Sequence

from game.model.play.duel import Duel


def round_files(duel: Duel) -> dict[str, bytes]:
    """Each file's contents, under the ending of its name."""
    files = {"-guesses.csv": _guesses(duel)}
    endings = ["-data.csv"] if duel.shared else ["-data-1.csv", "-data-2.csv"]
    for ending, puzzle in zip(endings, duel.puzzles, strict=False):
        points = puzzle.dataset.points
        rows = zip(points.x.tolist(), points.y.tolist(), strict=True)
        files[ending] = _csv(("x", "y"), rows, "utf-8")
    return files


def _guesses(duel: Duel) -> bytes:
    rows = []
    for turn, guess in enumerate(duel.guesses, 1):
        w0, w1 = guess.spot.line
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
