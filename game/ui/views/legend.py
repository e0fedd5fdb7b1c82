"""The heat scale between the two panels, with each player's best so far."""

from pygame import FRect

from game.model.duel import Duel
from game.ui.canvas import Canvas
from game.ui.theme import BODY, PLAYER_SHAPES, SMALLEST, heat_colour

_BANDS = [heat_colour((band + 0.5) / 60) for band in range(60)]


def draw_legend(canvas: Canvas, area: FRect, duel: Duel) -> None:
    """Upright in a tall area, and level in a wide one."""
    theme, upright = canvas.theme, area.h > area.w
    if upright:
        bar = FRect(area.centerx - 8, area.y + 64, 16, area.h - 128)
        ends = ((area.centerx, bar.bottom + 18), (area.centerx, bar.y - 38))
    else:
        bar = FRect(area.x + 84, area.centery - 7, area.w - 168, 14)
        ends = ((area.x + 38, area.centery - 9), (area.right - 38, area.centery - 9))
    for (x, y), word, meaning, ink in zip(
        ends, ("Cold", "Hot"), ("high MSE", "low MSE"), (theme.cold, theme.warm), strict=True
    ):
        canvas.text(word, (x, y), BODY, ink, align="centre", bold=True)
        canvas.text(meaning, (x, y + 20), SMALLEST, theme.faint, align="centre")

    for band, colour in enumerate(_BANDS):
        if upright:
            part = FRect(
                bar.x,
                bar.bottom - bar.h * (band + 1) / len(_BANDS),
                bar.w,
                bar.h / len(_BANDS) + 0.1,
            )
        else:
            part = FRect(
                bar.x + bar.w * band / len(_BANDS), bar.y, bar.w / len(_BANDS) + 0.1, bar.h
            )
        canvas.fill(part, colour)

    for player, side in ((0, -1), (1, 1)):
        if duel.guesses_of(player):
            heat = duel.best(player).heat
            if upright:
                at = (bar.centerx + 19 * side, bar.bottom - bar.h * heat)
            else:
                at = (bar.x + bar.w * heat, bar.centery + 16 * side)
            canvas.marker(at, 6.5, theme.players[player], PLAYER_SHAPES[player])
