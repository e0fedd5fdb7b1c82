"""The questions that come before something is lost or given away."""

from collections.abc import Sequence
from typing import NamedTuple

from game.model import work
from game.model.data.datasets import built_in
from game.phrase import Phrase
from game.words.language import tr, tr_count
from game.words.play import shortened

_WHY: dict[type[work.Piece], str] = {
    work.Guesses: Phrase("A new round takes the place of the unfinished one."),
    work.Score: Phrase("A new match starts from 0 – 0."),
    work.LevelMoves: Phrase("The game holds one tour, with one result for each level."),
    work.TableCells: Phrase("The game holds one table at a time, and this would open another."),
    work.PlacedPoints: Phrase("Other points would take the place of those in the lab."),
    work.Runs: Phrase("Other data, another start or a race begins the descents afresh."),
}


class Choice(NamedTuple):
    title: str
    text: str
    no: str  # the safe answer
    yes: str


def replacing(pieces: Sequence[work.Piece], leads_back: bool) -> Choice:
    """`leads_back` says whether keeping the work also goes to it."""
    why = tr(_WHY[type(pieces[0])])
    keep = tr("Keep it and go to it") if leads_back else tr("Keep it")
    return Choice(
        title=tr("Lose this work?"),
        text=why + "\n\n" + _what_would_go(pieces),
        no=keep,
        yes=tr("Lose it"),
    )


def quitting(pieces: Sequence[work.Piece]) -> Choice:
    if pieces:
        title = tr("Quit and lose this work?")
        text = _what_would_go(pieces)
    else:
        title = tr("Quit Hot or Cold?")
        text = tr("This closes the window.")
    return Choice(title, text, no=tr("Stay"), yes=tr("Quit"))


def _what_would_go(pieces: Sequence[work.Piece]) -> str:
    lines = []
    for piece in pieces:
        line = f"•  {_name(piece)}"
        if line not in lines:  # two tables of one file are named alike
            lines.append(line)
    return "\n".join(lines)


def _name(piece: work.Piece) -> str:
    match piece:
        case work.Guesses():
            return tr_count(
                "Round {round}, with {n} guess so far",
                "Round {round}, with {n} guesses so far",
                len(piece.guesses),
                round=piece.round_number,
            )
        case work.Score():
            first, second = piece.wins
            return tr("The match's score, {first} – {second}", first=first, second=second)
        case work.LevelMoves():
            return tr(
                "Your moves in the tour, level {level}, and any points for them", level=piece.level
            )
        case work.TableCells(is_from_file=True):
            return tr("Your changes to the table {name}", name=shortened(piece.name))
        case work.TableCells():
            return tr_count(
                "The table that you typed or pasted, with {n} row",
                "The table that you typed or pasted, with {n} rows",
                piece.height,
            )
        case work.PlacedPoints():
            return tr_count(
                "{n} point that you added, moved or removed in the lab",
                "{n} points that you added, moved or removed in the lab",
                len(piece.edits.touched),
            )
        case work.Runs():
            return tr_count(
                "The {n} descent that you are comparing in the lab",
                "The {n} descents that you are comparing in the lab",
                len(piece.plan.begun),
            )


def not_saved(why: str) -> Choice:
    return Choice(
        title=tr("That was not saved"),
        text=tr("{why} Nothing is lost yet.", why=why),
        no=tr("OK"),
        yes=tr("Save in my home folder"),
    )


def play_on(name: str) -> str:
    if name in built_in():
        return tr("Play on {title}", title=built_in()[name].title)
    return tr("Play on generated data")


def answer_seen(fresh: str) -> Choice:
    return Choice(
        title=tr("You have seen this data"),
        text=tr("Its points have been on screen, so whoever remembers them has a head start."),
        no=play_on(fresh),
        yes=tr("Play it anyway"),
    )
