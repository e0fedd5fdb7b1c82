"""The pointer's card: the line that a click would test. It gives nothing away."""

from game.maths.floats import Range
from game.maths.line import Line
from game.maths.ruler import Spot
from game.ui.charts.scatter import extent
from game.ui.kit.canvas import Canvas
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import SMALL, SMALLEST, Colour
from game.ui.play.panel import Panel
from game.words.equations import equation


def draw_preview(canvas: Canvas, panel: Panel, spot: Spot, colour: Colour, picture: bool) -> None:
    theme, puzzle = canvas.theme, panel.duel.puzzles[panel.player]
    board = puzzle.board
    aim, text = panel.plot.place(*spot.weights), equation(spot, board.digits)
    under = panel.guess_near(aim)
    note = f"Guess {under.number}: MSE {panel.score(under)}" if under else ""
    width = min(
        panel.rect.w - 20, max(170, measure(text, SMALL) + 24, measure(note, SMALLEST) + 24)
    )
    card = _beside(panel, aim, Rect(0, 0, width, 34 + 76 * picture + 20 * bool(note)))
    canvas.box(card, theme.button)
    canvas.text(text, (card.mid_x, card.y + 17), SMALL, align="centre", width=card.w - 12)
    canvas.text(note, (card.mid_x, card.bottom - 14), SMALLEST, theme.faint, align="centre")
    if not picture:
        return

    # The scale comes from the board's corners, never from y, which would hint at the answer.
    x = extent(puzzle.points)[0].including(0).padded(0.05)
    heights = [Line(w0, w1).predict(end) for w0 in board.w0 for w1 in board.w1 for end in x]
    plot = Plot(
        Rect(card.x + 8, card.y + 32, card.w - 16, 70), x, Range(min(heights), max(heights))
    )
    canvas.fill(plot.rect, theme.plot)
    across, down = plot.place(0, 0)
    canvas.rule((across, plot.rect.y), (across, plot.rect.bottom), theme.axis)
    if plot.y.holds(0):
        canvas.rule((plot.rect.x, down), (plot.rect.right, down), theme.axis)
    plot.line(canvas, Line(*spot.weights), colour, 2.5)
    canvas.marker(plot.place(0, spot.w0), 3, colour)


def _beside(panel: Panel, aim: tuple[float, float], card: Rect) -> Rect:
    """The corner next to the pointer that hides the fewest dots."""
    dots = [panel.plot.place(*guess.spot.weights) for guess in panel.duel.guesses_of(panel.player)]
    room = panel.plot.rect if card.w < panel.plot.rect.w else panel.rect
    corners = [
        Rect.around(aim, card.w, card.h)
        .moved(across * (card.w / 2 + 20), down * (card.h / 2 + 20))
        .kept_in(room)
        for down in (-1, 1)
        for across in (1, -1)
    ]
    return min(corners, key=lambda c: (c.inset(-15).holds(aim), sum(map(c.inset(-15).holds, dots))))
