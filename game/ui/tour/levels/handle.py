"""The round grip on a line that can be dragged."""

from game.ui.kit.canvas import Canvas
from game.ui.kit.rect import Position
from game.ui.kit.theme import Colour, ink_on


def draw_handle(canvas: Canvas, at: Position, radius: float, colour: Colour) -> None:
    x, y = at
    canvas.marker(at, radius, colour, edge=canvas.theme.plot, edge_width=3)
    for way in (-radius, radius):
        base = y + 0.15 * way
        corners = [(x - 0.35 * radius, base), (x + 0.35 * radius, base), (x, y + 0.62 * way)]
        canvas.polygon(corners, ink_on(colour))
