"""The pointer's card: the line that a click would test. It gives nothing away."""

from pygame import FRect

from game.maths.floats import Range
from game.maths.line import Line
from game.ui.canvas import Canvas
from game.ui.fonts import measure
from game.ui.layout import inset
from game.ui.plot import Plot
from game.ui.theme import SMALL, SMALLEST, Colour
from game.ui.views.panel import Panel
from game.ui.views.scatter import extent


def draw_preview(canvas: Canvas, panel: Panel, line: Line, colour: Colour, picture: bool) -> None:
    theme, puzzle, board = canvas.theme, panel.duel.puzzles[panel.player], panel.plot
    aim, text = board.place(*line), puzzle.equation(line)
    under = panel.guess_near(aim)
    note = f"Guess {under.number}: MSE {panel.score(under)}" if under else ""
    width = min(
        panel.rect.w - 20, max(170, measure(text, SMALL) + 24, measure(note, SMALLEST) + 24)
    )
    card = _beside(panel, aim, FRect(0, 0, width, 34 + 76 * picture + 20 * bool(note)))
    canvas.box(card, theme.button)
    canvas.text(text, (card.centerx, card.y + 17), SMALL, align="centre", width=card.w - 12)
    canvas.text(note, (card.centerx, card.bottom - 14), SMALLEST, theme.faint, align="centre")
    if not picture:
        return

    # The scale comes from the board's corners, never from y, which would hint at the answer.
    x = extent(puzzle.points)[0].including(0).padded(0.05)
    heights = [Line(w0, w1).predict(end) for w0 in board.x for w1 in board.y for end in x]
    plot = Plot(
        inset(FRect(card.x, card.y + 32, card.w, 70), 8, 0), x, Range(min(heights), max(heights))
    )
    canvas.fill(plot.rect, theme.plot)
    across, down = plot.place(0, 0)
    canvas.rule((across, plot.rect.top), (across, plot.rect.bottom), theme.axis)
    if plot.y.holds(0):
        canvas.rule((plot.rect.left, down), (plot.rect.right, down), theme.axis)
    plot.line(canvas, line, colour, 2.5)
    canvas.marker(plot.place(0, line.w0), 3, colour)


def _beside(panel: Panel, aim: tuple[float, float], card: FRect) -> FRect:
    """The corner next to the pointer that hides the fewest dots."""
    dots = [panel.plot.place(*guess.line) for guess in panel.duel.guesses_of(panel.player)]
    room = panel.plot.rect if card.w < panel.plot.rect.w else panel.rect
    corners = [
        card.move_to(
            center=(aim[0] + across * (card.w / 2 + 20), aim[1] + down * (card.h / 2 + 20))
        ).clamp(room)
        for down in (-1, 1)
        for across in (1, -1)
    ]
    return min(
        corners, key=lambda c: sum(map(c.inflate(30, 30).collidepoint, [*dots, *[aim] * 200]))
    )
