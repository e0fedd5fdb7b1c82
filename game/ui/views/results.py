"""The reveal's words: who won, and a card for each line."""

from pygame import FRect

from game.maths.line import Line
from game.model.duel import Duel
from game.model.match import Match
from game.model.puzzle import Puzzle
from game.model.text import digits_to_differ, number, percent
from game.ui.canvas import Canvas
from game.ui.layout import REST, inset, rows
from game.ui.theme import BODY, CORNER, PAD, SMALL, SMALLEST, TITLE
from game.ui.views.card import draw_key
from game.ui.views.landscape import PLAYER_DASHES

OPTIMUM = 2  # the third card, after the players'
OPTIMUM_DASH = 3


def draw_headline(canvas: Canvas, row: FRect, match: Match, duel: Duel) -> None:
    theme, winner, wins = canvas.theme, duel.winner, match.after(duel).wins
    if winner is None:
        used = canvas.text("It's a tie", row.midleft, TITLE, bold=True)
    else:
        ink = theme.players[winner]
        name = canvas.text(
            duel.names[winner], row.midleft, TITLE, ink, bold=True, width=row.w * 0.3
        )
        used = canvas.text(" wins", name.midright, TITLE, ink, bold=True)
    right, room = row.right, row.right - used.right - 24
    round_at = (right, row.centery - 11)
    shown = canvas.text(f"Round {duel.round_number}", round_at, BODY, align="right", bold=True)
    score = f"Match {wins[0]} – {wins[1]}"
    canvas.text(score, (shown.x - 24, shown.centery), BODY, align="right")
    conditions = " · ".join(match.conditions())
    canvas.text(
        conditions, (right, row.centery + 12), SMALLEST, theme.faint, align="right", width=room
    )


def card_height(duel: Duel) -> float:
    return 112 if duel.puzzles[0].ruler.centre else 94


def score_digits(duel: Duel) -> int:
    lowest = duel.puzzles[0].landscape.lowest
    scores = [duel.best(player) for player in (0, 1)]
    return digits_to_differ([lowest, *(g.mse for g in scores if duel.above_lowest(g))])


def _equations(puzzle: Puzzle, line: Line) -> list[str]:
    ordinary = [f"that is, {puzzle.ordinary_equation(line)}"] if puzzle.ruler.centre else []
    return [puzzle.equation(line), *ordinary]


def draw_result(
    canvas: Canvas, rect: FRect, duel: Duel, which: int, tag: str, chosen: bool
) -> None:
    """The card of player 0, player 1 or the OPTIMUM."""
    theme = canvas.theme
    if which == OPTIMUM:
        puzzle = duel.puzzles[0]
        name, ink, dash, error = "★ Closed form", theme.text, OPTIMUM_DASH, puzzle.landscape.lowest
        lines = [*_equations(puzzle, puzzle.landscape.best), "No line has a lower MSE."]
        if not duel.shared:
            sides = zip(("Left", "Right"), duel.puzzles, strict=True)
            lines = [f"{side}: {own.equation(own.landscape.best)}" for side, own in sides]
    else:
        puzzle, best = duel.puzzles[which], duel.best(which)
        name, ink, dash, error = (
            duel.names[which] + tag,
            theme.players[which],
            PLAYER_DASHES[which],
            best.mse,
        )
        above = duel.above_lowest(best)
        digits = digits_to_differ(
            {duel.above_lowest(duel.best(p)) for p in (which, duel.winner or 0)}
            if duel.winner is not None
            else []
        )
        beaten = percent(1 - puzzle.board.share_better(puzzle.landscape, best.line))
        standing = f"{number(above, digits)} above the lowest; better than {beaten} of the board"
        lines = [*_equations(puzzle, best.line), standing if above else "Exactly the best line."]

    canvas.box(rect, theme.card)
    if chosen:
        canvas.box(rect, ink, CORNER, edge=2)
    top, *below = rows(inset(rect, PAD - 2, 8), 30, *[REST] * len(lines), gap=0)
    score = f"MSE {number(error, score_digits(duel))}"
    shown = canvas.text(score, top.midright, BODY + 2, align="right", bold=True, width=top.w * 0.6)
    x = draw_key(canvas, top.x, top.centery, ink, dash)
    canvas.text(name, (x, top.centery), BODY, ink, bold=True, width=shown.x - x - 10)
    for index, (row, line) in enumerate(zip(below, lines, strict=True)):
        plain = index == 0 or (which == OPTIMUM and not duel.shared)
        size, colour = (BODY + 1, theme.text) if plain else (SMALL, theme.faint)
        canvas.text(line, row.midleft, size, colour, width=row.w)
