"""A finished round as spreadsheets."""

from game.model.play.duel import Duel
from game.model.play.puzzle import Puzzle
from game.tables.spreadsheets import csv_file, kept_as_text


def round_files(duel: Duel) -> dict[str, bytes]:
    """Each file's contents, under the ending of its name."""
    files = {"-guesses.csv": _guesses(duel)}
    if duel.shared:
        files["-data.csv"] = _data(duel.puzzles[0])
    else:
        files["-data-1.csv"] = _data(duel.puzzles[0])
        files["-data-2.csv"] = _data(duel.puzzles[1])
    return files


def _data(puzzle: Puzzle) -> bytes:
    points = puzzle.dataset.points
    rows = zip(points.x.tolist(), points.y.tolist(), strict=True)
    return csv_file(("x", "y"), rows, "utf-8")


def _guesses(duel: Duel) -> bytes:
    rows = []
    for turn, guess in enumerate(duel.guesses, start=1):
        w0, w1 = guess.spot.line
        name = kept_as_text(duel.names[guess.player])
        rows.append((turn, name, w0, w1, guess.mse, guess.verdict or ""))
    headings = ("turn", "player", "w0", "w1", "mse", "verdict")
    return csv_file(headings, rows, "utf-8-sig")
