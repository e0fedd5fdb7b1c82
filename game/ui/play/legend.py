"""The heat scale between the two panels, with each player's best so far."""

from game.model.play.duel import Duel
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, PLAYER_SHAPES, SMALLEST, heat_colour

_BANDS = [heat_colour((band + 0.5) / 60) for band in range(60)]


@reused
def draw_legend(canvas: Canvas, area: Rect, duel: Duel) -> None:
    """Upright in a tall area, and level in a wide one."""
    theme, upright = canvas.theme, area.h > area.w
    if upright:
        bar = Rect(area.mid_x - 8, area.y + 64, 16, area.h - 128)
        ends = ((area.mid_x, bar.bottom + 18), (area.mid_x, bar.y - 38))
    else:
        bar = Rect(area.x + 84, area.mid_y - 7, area.w - 168, 14)
        ends = ((area.x + 38, area.mid_y - 9), (area.right - 38, area.mid_y - 9))
    for (x, y), word, meaning, ink in zip(
        ends, ("0°", "100°"), ("high MSE", "low MSE"), (theme.cold, theme.warm), strict=True
    ):
        canvas.text(word, (x, y), BODY, ink, align="centre", bold=True)
        canvas.text(meaning, (x, y + 20), SMALLEST, theme.faint, align="centre")

    for band, colour in enumerate(_BANDS):
        if upright:
            part = Rect(
                bar.x,
                bar.bottom - bar.h * (band + 1) / len(_BANDS),
                bar.w,
                bar.h / len(_BANDS) + 0.1,
            )
        else:
            part = Rect(bar.x + bar.w * band / len(_BANDS), bar.y, bar.w / len(_BANDS) + 0.1, bar.h)
        canvas.fill(part, colour)

    for player, side in ((0, -1), (1, 1)):
        if duel.guesses_of(player):
            heat = duel.best(player).heat
            if upright:
                at = (bar.mid_x + 19 * side, bar.bottom - bar.h * heat)
            else:
                at = (bar.x + bar.w * heat, bar.mid_y + 16 * side)
            canvas.marker(at, 6.5, theme.players[player], PLAYER_SHAPES[player])
