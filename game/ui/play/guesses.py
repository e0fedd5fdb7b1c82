"""Every guess of a round, as a table in front of the screen."""

from functools import partial

from game.model.play.duel import Duel
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Dialog
from game.ui.kit.labels import Note, Text
from game.ui.kit.part import Part, nothing
from game.ui.kit.table import Table, TableRow
from game.ui.kit.theme import PLAYER_ICONS, SMALL, TICK, Theme
from game.ui.session import Session
from game.words.equations import equation
from game.words.language import tr
from game.words.play import name_in, score


def guesses_button(session: Session, duel: Duel) -> Button:
    button = Button("guesses", tr("All the guesses"), partial(_show, session, duel))
    button.enabled = bool(duel.guesses)
    return button


def _show(session: Session, duel: Duel) -> None:
    body = partial(_table, session.view.theme, duel)
    session.dialog = Dialog(tr("All the guesses"), "", [(tr("Close"), nothing)], body=body)


def _table(theme: Theme, duel: Duel) -> Part:
    headings = Note(tr("Guess"), TICK), Note(tr("Line"), TICK), Note(tr("MSE"), TICK, align="right")
    rows = [TableRow(*headings, is_heading=True)]
    for player in (0, 1):
        digits = duel.puzzles[player].board.digits
        for guess in duel.guesses_of(player):
            whose = tr("{name} #{number}", name=name_in(duel, player), number=guess.number)
            row = TableRow(
                Text(whose, SMALL, theme.players[player], icon=PLAYER_ICONS[player]),
                Text(equation(guess.spot, digits), SMALL),
                Text(score(duel, guess), SMALL, align="right", bold=guess is duel.best(player)),
            )
            rows.append(row)
    return Table(tr("All the guesses"), rows, shares=(1, 0, 0), across=10)
