"""The reveal's words: who won, and a card for each line."""

from game.model.play.duel import Duel
from game.ui.charts.card import draw_key
from game.ui.charts.landscape import OPTIMUM_DASH, PLAYER_DASHES
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.layout import REST, rows
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, CORNER, PAD, SMALL, SMALLEST, TITLE
from game.words.equations import ordinary_equation, true_equation
from game.words.numbers import digits_to_differ, number, temperatures
from game.words.play import shortened

OPTIMUM = 2  # the third card, after the players'


@reused
def draw_headline(
    canvas: Canvas,
    row: Rect,
    names: tuple[str, str],
    winner: int | None,
    score: str,
    small_print: str,
) -> None:
    theme = canvas.theme
    if winner is None:
        used = canvas.text("It's a tie", row.mid_left, TITLE + 4, bold=True)
    else:
        text, ink = f"{shortened(names[winner])} wins", theme.players[winner]
        used = canvas.text(text, row.mid_left, TITLE + 4, ink, bold=True, width=row.w * 0.45)
    canvas.text(score, (row.right, row.mid_y - 11), align="right", bold=True)
    room = row.right - used.right - 24
    canvas.text(
        small_print, (row.right, row.mid_y + 12), SMALLEST, theme.faint, align="right", width=room
    )


def card_height(duel: Duel) -> float:
    return 90 if duel.puzzles[0].board.ruler.centre else 72


@reused
def draw_result(
    canvas: Canvas, rect: Rect, duel: Duel, which: int, whose_data: int, chosen: bool
) -> None:
    """The card of player 0, player 1 or the OPTIMUM."""
    theme, bests = canvas.theme, [duel.best(0), duel.best(1)]
    puzzle = duel.puzzles[whose_data if which == OPTIMUM else which]
    spot, error = puzzle.landscape.best, puzzle.landscape.lowest
    digits = digits_to_differ([error, *(best.mse for best in bests if duel.above_lowest(best))])
    name, ink, dash = "★ The best line", theme.text, OPTIMUM_DASH
    if not duel.shared:
        name = f"★ Best for {shortened(duel.names[whose_data])}"
    if which != OPTIMUM:
        name, ink, dash = shortened(duel.names[which]), theme.players[which], PLAYER_DASHES[which]
        spot, error = bests[which].spot, bests[which].mse
    heats = [best.heat for best in bests]
    heat = temperatures([*([heats[0]] * 2 if duel.winner is None else heats), 1.0])[which]

    canvas.box(rect, theme.card)
    if chosen:
        canvas.box(rect, ink, CORNER, edge=2)
    top, middle, *extra = rows(
        rect.inset(PAD - 4, 7), 32, *[REST] * (1 + bool(spot.ruler.centre)), gap=0
    )
    shown = canvas.text(heat, top.mid_right, TITLE, ink, align="right", bold=True)
    x = draw_key(canvas, top.x, top.mid_y, ink, dash)
    line = true_equation(spot, puzzle.landscape, puzzle.board.digits)
    score = f"MSE {number(error, digits)}"
    long = len(line) > 36  # so that it needs its whole row
    at = (shown.x - 8, top.mid_y) if long else middle.mid_right
    beside = canvas.text(score, at, BODY if len(line + score) < 34 else SMALLEST, align="right")
    name_end, line_end = (beside.x, middle.right + 6) if long else (shown.x, beside.x)
    canvas.text(name, (x, top.mid_y), BODY + 1, ink, bold=True, width=name_end - x - 6)
    canvas.text(line, middle.mid_left, BODY, width=line_end - middle.x - 6)
    for row in extra:
        text = f"that is, {ordinary_equation(spot, puzzle.landscape)}"
        canvas.text(text, row.mid_left, SMALL, theme.faint, width=row.w)
