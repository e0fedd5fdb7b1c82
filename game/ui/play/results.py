"""The reveal's words: who won, and a card for each line."""

from game.maths.ruler import Spot
from game.model.play.duel import Duel
from game.model.play.puzzle import Puzzle
from game.ui.charts.card import draw_key
from game.ui.charts.landscape import OPTIMUM_DASH, PLAYER_DASHES
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.layout import REST, rows
from game.ui.kit.rect import Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import BODY, CORNER, HEADING, PAD, SMALL, SMALLEST, TITLE
from game.words.equations import equation, ordinary_equation
from game.words.numbers import digits_to_differ, number, percent
from game.words.play import short_name

OPTIMUM = 2  # the third card, after the players'


@reused
def draw_headline(
    canvas: Canvas, row: Rect, duel: Duel, wins: tuple[int, int], conditions: str
) -> None:
    theme, winner = canvas.theme, duel.winner
    if winner is None:
        used, why = canvas.text("It's a tie", row.mid_left, TITLE, bold=True), "with the same MSE"
    else:
        name = short_name(duel, winner)
        used = canvas.text(f"{name} wins", row.mid_left, TITLE, theme.players[winner], bold=True)
        why = "with the lower MSE"

    upper, lower = row.mid_y - 11, row.mid_y + 12
    shown = canvas.text(f"Round {duel.round_number}", (row.right, upper), align="right", bold=True)
    canvas.text(f"Match {wins[0]} – {wins[1]}", (shown.x - 24, upper), align="right")
    room = row.right - used.right - 24
    shown = canvas.text(
        conditions, (row.right, lower), SMALLEST, theme.faint, align="right", width=room
    )
    if used.right + measure(why, HEADING) + 40 < shown.x:
        canvas.text(why, (used.right + 12, row.mid_y + 3), HEADING, theme.faint)


def card_height(duel: Duel) -> float:
    return 112 if duel.puzzles[0].board.ruler.centre else 94


def long_optimum(duel: Duel) -> bool:
    """Whether the closed form's card, usually the narrow one, needs its full share of the row."""
    return max(measure(line, SMALL) for line in _about_optimum(duel)) > 300


def score_digits(duel: Duel) -> int:
    lowest = duel.puzzles[0].landscape.lowest
    scores = [duel.best(player) for player in (0, 1)]
    return digits_to_differ([lowest, *(g.mse for g in scores if duel.above_lowest(g))])


def _equations(puzzle: Puzzle, spot: Spot) -> list[str]:
    on_board = equation(spot, puzzle.board.digits)
    if not spot.ruler.centre:
        return [on_board]
    return [on_board, f"that is, {ordinary_equation(spot, puzzle.landscape)}"]


def _about_optimum(duel: Duel) -> list[str]:
    if duel.shared:
        puzzle = duel.puzzles[0]
        return [*_equations(puzzle, puzzle.landscape.best), "No line has a lower MSE."]
    sides = zip(("Left", "Right"), duel.puzzles, strict=True)
    return [
        f"{side}: {equation(puzzle.landscape.best, puzzle.board.digits)}" for side, puzzle in sides
    ]


def _about_player(duel: Duel, player: int, width: float) -> list[str]:
    puzzle, best = duel.puzzles[player], duel.best(player)
    if not duel.above_lowest(best):
        return [*_equations(puzzle, best.spot), "That is exactly the best line."]
    gaps = [] if duel.winner is None else [duel.above_lowest(duel.best(p)) for p in (0, 1)]
    above = number(duel.above_lowest(best), digits_to_differ(gaps))
    beaten = percent(1 - (1 - best.heat) ** 2)
    standing = f"{above} above the lowest; better than {beaten} of the board"
    if measure(standing, SMALLEST) > 0.96 * width:
        standing = f"lowest + {above}; better than {beaten} of the board"
    return [*_equations(puzzle, best.spot), standing]


@reused
def draw_result(canvas: Canvas, rect: Rect, duel: Duel, which: int, tag: str, chosen: bool) -> None:
    """The card of player 0, player 1 or the OPTIMUM."""
    theme, inside = canvas.theme, rect.inset(PAD - 4, 8)
    if which == OPTIMUM:
        name, ink, dash = "★ Closed form", theme.text, OPTIMUM_DASH
        error, lines = duel.puzzles[0].landscape.lowest, _about_optimum(duel)
    else:
        name, ink, dash = short_name(duel, which) + tag, theme.players[which], PLAYER_DASHES[which]
        error, lines = duel.best(which).mse, _about_player(duel, which, inside.w)

    canvas.box(rect, theme.card)
    if chosen:
        canvas.box(rect, ink, CORNER, edge=2)
    top, *below = rows(inside, 30, *[REST] * len(lines), gap=0)
    score = f"MSE {number(error, score_digits(duel))}"
    room = top.w - 46 - min(measure(name, SMALLEST, True), 130)
    shown = canvas.text(score, top.mid_right, BODY + 2, align="right", bold=True, width=room)
    x = draw_key(canvas, top.x, top.mid_y, ink, dash)
    canvas.text(name, (x, top.mid_y), BODY, ink, bold=True, width=shown.x - x - 6)
    for index, (row, line) in enumerate(zip(below, lines, strict=True)):
        plain = index == 0 or (which == OPTIMUM and not duel.shared)
        size, colour = (BODY + 1, theme.text) if plain else (SMALL, theme.faint)
        canvas.text(line, row.mid_left, size, colour, width=row.w)
