"""The reveal's table: each player's best line, and the best line of all."""

from game.model.play.duel import Duel
from game.ui.kit.groups import Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.table import Table, TableRow
from game.ui.kit.theme import BODY, LEAD, SMALL, TICK, mix
from game.ui.kit.viewport import Viewport
from game.ui.play.header import name_tag
from game.words.equations import ordinary_equation, true_equation
from game.words.language import tr
from game.words.numbers import digits_to_differ, number, temperatures
from game.words.play import name_in


def results_table(view: Viewport, duel: Duel, found: bool) -> Table:
    """Until the best line is `found`, it keeps its room but is not shown, and nor is the winner."""
    theme = view.theme
    bests = [duel.best(0), duel.best(1)]
    lowest = duel.puzzles[0].landscape.lowest
    digits = digits_to_differ([lowest, *(best.mse for best in bests if duel.above_lowest(best))])
    heats = [best.heat for best in bests]
    if duel.winner is None:
        heats = [heats[0], heats[0]]
    shown_heats = temperatures([*heats, 1.0])

    rows = []
    for player, best in enumerate(bests):
        puzzle = duel.puzzles[player]
        ink = theme.players[player]
        line = true_equation(best.spot, puzzle.landscape, puzzle.board.digits)
        who = Stack(name_tag(theme, duel.names[player], player), Text(line, SMALL), gap=0)
        heat = Text(shown_heats[player], BODY, ink, bold=True, align="right")
        error = Note(tr("MSE {error}", error=number(best.mse, digits)), TICK, align="right")
        row = TableRow(who, Stack(heat, error, gap=0))
        if found and player == duel.winner:
            row.fill = mix(theme.page, ink, 0.13) if theme.dark else theme.card
        rows.append(row)
    for whose in [0] if duel.shared else [0, 1]:
        heat = Text(shown_heats[2], BODY, bold=True, align="right")
        error = Note(tr("MSE {error}", error=number(lowest, digits)), TICK, align="right")
        numbers = Stack(heat, error, gap=0, centred=True)
        rows.append(TableRow(_best_line(view, duel, whose, found), numbers))
    return Table(tr("The results"), rows, shares=(1, 0), down=5 if view.roomy else 2)


def _best_line(view: Viewport, duel: Duel, whose: int, found: bool) -> Stack:
    puzzle = duel.puzzles[whose]
    best = puzzle.landscape.best
    title = tr("Best line, from a formula")
    if not duel.shared:
        title = tr("Best for {name}, from a formula", name=name_in(duel, whose))
    size = LEAD if duel.shared and not view.narrow else BODY
    line = Text(true_equation(best, puzzle.landscape, puzzle.board.digits), size, bold=True)
    line.shrinks = True
    also = None
    if best.ruler.centre:
        also = Note(tr("That is, {line}", line=ordinary_equation(best, puzzle.landscape)), TICK)
    if not found:
        line.text = "ŷ = ?"
        also = Note("", TICK, lines=1) if also else None
    return Stack(Text(title, SMALL, bold=True, icon="★"), line, also, gap=0)
