"""A finished round as spreadsheets."""

from game.model.play.duel import Duel
from game.model.spreadsheets import csv_file, kept_as_text


def round_files(duel: Duel) -> dict[str, bytes]:
    """Each file's contents, under the ending of its name."""
    files = {"-guesses.csv": _guesses(duel)}
    endings = ["-data.csv"] if duel.shared else ["-data-1.csv", "-data-2.csv"]
    for ending, puzzle in zip(endings, duel.puzzles, strict=False):
        points = puzzle.dataset.points
        rows = zip(points.x.tolist(), points.y.tolist(), strict=True)
        files[ending] = csv_file(("x", "y"), rows, "utf-8")
    return files


def _guesses(duel: Duel) -> bytes:
    rows = []
    for turn, guess in enumerate(duel.guesses, 1):
        w0, w1 = guess.spot.line
        name = kept_as_text(duel.names[guess.player])
        rows.append((turn, name, w0, w1, guess.mse, guess.verdict or ""))
    return csv_file(("turn", "player", "w0", "w1", "mse", "verdict"), rows, "utf-8-sig")
