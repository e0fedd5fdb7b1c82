"""The pointer's card: the line that a click would test. It gives nothing away."""

from game.maths.floats import Range, exponent
from game.maths.line import Line
from game.maths.ruler import Spot
from game.model.play.board import Board
from game.ui.kit.canvas import Canvas
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import SMALL, SMALLEST, Colour
from game.ui.play.panel import Panel
from game.words.equations import equation
from game.words.numbers import exact, number, temperature

_PICTURE = 156


def draw_preview(canvas: Canvas, panel: Panel, spot: Spot, picture: bool, finger: bool) -> None:
    theme, board = canvas.theme, panel.duel.puzzles[panel.player].board
    aim, text = panel.plot.place(*spot.weights), equation(spot, board.digits)
    under = panel.guess_near(aim)
    note = (
        f"Guess {under.number}: {temperature(under.heat)}, MSE {panel.score(under)}"
        if under
        else ""
    )
    width = min(
        panel.rect.w - 20, max(186, measure(text, SMALL) + 24, measure(note, SMALLEST) + 24)
    )
    card = _beside(panel, aim, width, 34 + (_PICTURE + 6) * picture + 20 * bool(note), finger)
    canvas.box(card, theme.button)
    canvas.text(text, (card.mid_x, card.y + 17), SMALL, align="centre", width=card.w - 12)
    canvas.text(note, (card.mid_x, card.bottom - 14), SMALLEST, theme.faint, align="centre")
    if picture:
        area = Rect(card.x + 8, card.y + 32, card.w - 16, _PICTURE)
        _draw_line(canvas, area, board, spot, theme.players[panel.player])


def _draw_line(canvas: Canvas, area: Rect, board: Board, spot: Spot, colour: Colour) -> None:
    """Where the line crosses the axis, and one step across and up. The board sets the scale."""
    theme, heights = canvas.theme, board.w0.padded(0.12)
    unit = board.w0.span / 2 / board.w1.reach  # the steepest line climbs half the board in this
    run = 10.0 ** exponent(3 * unit)
    plot = Plot(area, Range(-3 * unit, 4 * unit), heights)
    canvas.fill(area, theme.plot)
    (x, y), (corner, top) = plot.place(0, spot.w0), plot.place(run, spot.w0 + spot.w1 * run)
    canvas.rule((x, area.y), (x, area.bottom - 1), theme.axis)
    if heights.holds(0):
        level = plot.place(0, 0)[1]
        canvas.rule((area.x, level), (area.right - 1, level), theme.axis)
    plot.line(canvas, Line(*spot.weights), colour, 2.5)
    with canvas.clipped(area):
        canvas.path([(x, y), (corner, y), (corner, top)], theme.text, 1.5)
    canvas.marker((x, y), 4, theme.text)
    side = 1 if spot.w1 > 0 else -1  # each label goes where the line is not
    room = Range(area.y + 9, area.bottom - 9)
    canvas.text(
        number(spot.w0, 3, 0),
        (x - 8, room.clamp(y - 11 * side)),
        SMALLEST,
        align="right",
        width=x - area.x - 8,
    )
    rise = f"{'+' * (spot.w1 > 0)}{number(spot.w1 * run, 3, 0)} per {exact(run)}"
    at = (area.right - 3, room.clamp(y + 13 * side))
    canvas.text(rise, at, SMALLEST, align="right", width=area.right - x - 6)


def _beside(panel: Panel, aim: Position, width: float, height: float, finger: bool) -> Rect:
    """The corner next to the pointer that hides the fewest dots. A hand hides what is below it."""
    room, gap = panel.plot.rect if width < panel.plot.rect.w else panel.rect, 50 if finger else 24
    corners = (
        Rect.around(
            (aim[0] + across * (width / 2 + gap + away), aim[1] + down * (height / 2 + gap)),
            width,
            height,
        ).kept_in(room)
        for away in (0, 70)
        for down in ((-1,) if finger else (-1, 1))
        for across in (1, -1)
    )

    tried: list[tuple[tuple[bool, int], int, Rect]] = []
    for card in corners:
        near = card.inset(-15)
        hidden = near.holds(aim), sum(near.holds(place) for _, place in panel.dots)
        if not any(hidden):
            return card
        tried.append((hidden, len(tried), card))
    return min(tried)[-1]
