"""The questions that come before something is lost or given away."""

from collections.abc import Sequence
from typing import NamedTuple

from game.model import work
from game.model.data.datasets import built_in
from game.words.numbers import n_guesses, n_points, n_rows
from game.words.play import shortened

NEW_TABLE, PASTED_TABLE = "Our table", "Pasted table"
_WHY: dict[type[work.Piece], str] = {
    work.Guesses: "A new round takes the place of the unfinished one.",
    work.Score: "A new match starts from 0 – 0.",
    work.TourMoves: "A new tour takes the place of the last one.",
    work.TableCells: "The game holds one table at a time, and this would open another.",
    work.PlacedPoints: "Other points would take the place of those in the lab.",
    work.Runs: "Other data, another start or a race begins the descents afresh.",
}


class Choice(NamedTuple):
    title: str
    text: str
    no: str  # the safe answer
    yes: str


def replacing(pieces: Sequence[work.Piece], leads_back: bool) -> Choice:
    """`leads_back` says whether keeping the work also goes to it."""
    keep = "Keep it and go to it" if leads_back else "Keep it"
    why = _WHY[type(pieces[0])]
    return Choice("Lose this work?", f"{why}\n\n{_what_would_go(pieces)}", keep, "Lose it")


def quitting(pieces: Sequence[work.Piece]) -> Choice:
    if pieces:
        return Choice("Quit and lose this work?", _what_would_go(pieces), "Stay", "Quit")
    return Choice("Quit Hot or Cold?", "This closes the window.", "Stay", "Quit")


def _what_would_go(pieces: Sequence[work.Piece]) -> str:
    names = dict.fromkeys(map(_name, pieces))  # two tables of one file are named alike
    return "\n".join(f"•  {name}" for name in names)


def _name(piece: work.Piece) -> str:
    match piece:
        case work.Guesses(round_number, guesses):
            return f"Round {round_number}, with {n_guesses(len(guesses))} so far"
        case work.Score(wins):
            return f"The match's score, {wins[0]} – {wins[1]}"
        case work.TourMoves(totals=totals):
            return f"Your moves in the tour, and its points, {totals[0]} – {totals[1]}"
        case work.TableCells(is_from_file=True):
            return f"Your changes to the table {shortened(piece.name)}"
        case work.TableCells():
            return f"The table that you typed or pasted, with {n_rows(piece.height)}"
        case work.PlacedPoints(edits=edits):
            return f"{n_points(len(edits.touched))} that you added, moved or removed in the lab"
        case work.Runs(plan=plan):
            return f"The {len(plan.begun)} descents that you are comparing in the lab"


def not_saved(why: str) -> Choice:
    return Choice(
        "That was not saved", f"{why} Nothing is lost yet.", "OK", "Save in my home folder"
    )


def play_on(name: str) -> str:
    return f"Play on {built_in()[name].title}" if name in built_in() else "Play on generated data"


def answer_seen(fresh: str) -> Choice:
    text = "Its points have been on screen, so whoever remembers them has a head start."
    return Choice("You have seen this data", text, play_on(fresh), "Play it anyway")
