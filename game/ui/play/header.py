"""The top of a screen that has turns: its title, the turns so far, and the score."""

from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.rect import Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import BODY, HEADING, PLAYER_SHAPES, TITLE


@reused
def draw_header(
    canvas: Canvas,
    row: Rect,
    title: str,
    score: str,
    turn: str,
    played: int,
    turns: int,
    opener: int,
) -> None:
    theme = canvas.theme
    canvas.text(title, row.mid_left, TITLE - 4, bold=True, width=row.w / 3)
    canvas.text(score, row.mid_right, BODY, theme.faint, align="right")
    spacing, width = min(24, 260 / max(1, turns)), measure(turn, HEADING, True) // 20 * 20 + 40
    x = row.mid_x + 40 - (width + spacing * turns) / 2
    canvas.text(turn, (x, row.mid_y), HEADING, bold=True)
    for index in range(turns):
        player, at = (opener + index) % 2, (x + width + spacing * index, row.mid_y)
        colour = theme.players[player] if index <= played else theme.button
        if spacing < 15:
            canvas.fill(Rect(at[0], at[1] - 6, spacing, 12), colour)
        elif index == played:
            canvas.marker(at, 5, None, PLAYER_SHAPES[player], colour, 2)
        else:
            canvas.marker(at, 6.5, colour, PLAYER_SHAPES[player])
