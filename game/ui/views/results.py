"""The reveal's words: who won, and a card for each line."""

from pygame import FRect

from game.maths.line import Line
from game.model.duel import Duel
from game.model.match import Match
from game.model.puzzle import Puzzle
from game.model.text import digits_to_differ, number, percent
from game.ui.canvas import Canvas
from game.ui.fonts import measure
from game.ui.layout import REST, inset, rows
from game.ui.theme import BODY, CORNER, HEADING, PAD, SMALL, SMALLEST, TITLE
from game.ui.views.card import draw_key
from game.ui.views.landscape import OPTIMUM_DASH, PLAYER_DASHES

OPTIMUM = 2  # the third card, after the players'


def draw_headline(canvas: Canvas, row: FRect, match: Match, duel: Duel) -> None:
    theme, winner, wins = canvas.theme, duel.winner, match.after(duel).wins
    if winner is None:
        used, why = canvas.text("It's a tie", row.midleft, TITLE, bold=True), "with the same MSE"
    else:
        name = duel.short_name(winner)
        used = canvas.text(f"{name} wins", row.midleft, TITLE, theme.players[winner], bold=True)
        why = "with the lower MSE"

    upper, lower = row.centery - 11, row.centery + 12
    shown = canvas.text(f"Round {duel.round_number}", (row.right, upper), align="right", bold=True)
    canvas.text(f"Match {wins[0]} – {wins[1]}", (shown.x - 24, upper), align="right")
    conditions, room = " · ".join(match.conditions()), row.right - used.right - 24
    shown = canvas.text(
        conditions, (row.right, lower), SMALLEST, theme.faint, align="right", width=room
    )
    if used.right + measure(why, HEADING) + 40 < shown.x:
        canvas.text(why, (used.right + 12, row.centery + 3), HEADING, theme.faint)


def card_height(duel: Duel) -> float:
    return 112 if duel.puzzles[0].ruler.centre else 94


def long_optimum(duel: Duel) -> bool:
    """Whether the closed form's card, usually the narrow one, needs its full share of the row."""
    return max(measure(line, SMALL) for line in _about_optimum(duel)) > 300


def score_digits(duel: Duel) -> int:
    lowest = duel.puzzles[0].landscape.lowest
    scores = [duel.best(player) for player in (0, 1)]
    return digits_to_differ([lowest, *(g.mse for g in scores if duel.above_lowest(g))])


def _equations(puzzle: Puzzle, line: Line) -> list[str]:
    ordinary = [f"that is, {puzzle.ordinary_equation(line)}"] if puzzle.ruler.centre else []
    return [puzzle.equation(line), *ordinary]


def _about_optimum(duel: Duel) -> list[str]:
    if duel.shared:
        puzzle = duel.puzzles[0]
        return [*_equations(puzzle, puzzle.landscape.best), "No line has a lower MSE."]
    sides = zip(("Left", "Right"), duel.puzzles, strict=True)
    return [f"{side}: {puzzle.equation(puzzle.landscape.best)}" for side, puzzle in sides]


def _about_player(duel: Duel, player: int, width: float) -> list[str]:
    puzzle, best = duel.puzzles[player], duel.best(player)
    if not duel.above_lowest(best):
        return [*_equations(puzzle, best.line), "That is exactly the best line."]
    gaps = [] if duel.winner is None else [duel.above_lowest(duel.best(p)) for p in (0, 1)]
    above = number(duel.above_lowest(best), digits_to_differ(gaps))
    beaten = percent(1 - puzzle.board.share_better(puzzle.landscape, best.line))
    standing = f"{above} above the lowest; better than {beaten} of the board"
    if measure(standing, SMALLEST) > 0.96 * width:
        standing = f"lowest + {above}; better than {beaten} of the board"
    return [*_equations(puzzle, best.line), standing]


def draw_result(
    canvas: Canvas, rect: FRect, duel: Duel, which: int, tag: str, chosen: bool
) -> None:
    """The card of player 0, player 1 or the OPTIMUM."""
    theme, inside = canvas.theme, inset(rect, PAD - 4, 8)
    if which == OPTIMUM:
        name, ink, dash = "★ Closed form", theme.text, OPTIMUM_DASH
        error, lines = duel.puzzles[0].landscape.lowest, _about_optimum(duel)
    else:
        name, ink, dash = duel.short_name(which) + tag, theme.players[which], PLAYER_DASHES[which]
        error, lines = duel.best(which).mse, _about_player(duel, which, inside.w)

    canvas.box(rect, theme.card)
    if chosen:
        canvas.box(rect, ink, CORNER, edge=2)
    top, *below = rows(inside, 30, *[REST] * len(lines), gap=0)
    score = f"MSE {number(error, score_digits(duel))}"
    room = top.w - 46 - min(measure(name, SMALLEST, True), 130)
    shown = canvas.text(score, top.midright, BODY + 2, align="right", bold=True, width=room)
    x = draw_key(canvas, top.x, top.centery, ink, dash)
    canvas.text(name, (x, top.centery), BODY, ink, bold=True, width=shown.x - x - 6)
    for index, (row, line) in enumerate(zip(below, lines, strict=True)):
        plain = index == 0 or (which == OPTIMUM and not duel.shared)
        size, colour = (BODY + 1, theme.text) if plain else (SMALL, theme.faint)
        canvas.text(line, row.midleft, size, colour, width=row.w)
