"""One player's side of the duel: the board, the dots, the verdict and the scores."""

import math
from dataclasses import dataclass
from functools import cached_property

from game.model.play.duel import COLDER, SAME, WARMER, Duel, Guess
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.layout import REST, rows
from game.ui.kit.motion import pop
from game.ui.kit.plot import Plot, draw_axes, draw_grid
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import (
    BODY,
    CORNER,
    HEADING,
    PAD,
    PLAYER_SHAPES,
    SMALL,
    SMALLEST,
    TITLE,
    heat_colour,
    ink_on,
)
from game.ui.play.dots import draw_dots
from game.words.data import weight_labels
from game.words.numbers import digits_to_differ, number, temperature
from game.words.play import VERDICTS, shortened

SETTLED = 0.6  # seconds after a guess
ZOOM = 5
_CHIP_WIDTH, _ZOOM_WIDTH = 90, 84
_SIGNS = {WARMER: "▲", COLDER: "▼", SAME: "="}


@dataclass(frozen=True, eq=False)
class Panel:
    rect: Rect
    duel: Duel  # as the players may see it
    player: int
    fine: int
    active: bool
    is_bot: bool
    room_for_reason: bool
    arrows: int
    zoomed: bool

    @cached_property
    def parts(self) -> list[Rect]:
        """The name band, the board, a bot's reason, the verdict and the chips."""
        per_row = int((self.rect.w - 2 * PAD - _ZOOM_WIDTH) // _CHIP_WIDTH)
        chip_rows = math.ceil(self.duel.turns_of(self.duel.opener) / per_row)
        chips = 34 if chip_rows == 1 else 23 * min(chip_rows, int(self.rect.h * 0.24 // 23))
        return rows(self.rect, 54, REST, 24 if self.room_for_reason else 1, 46, chips, 12, gap=0)

    @property
    def zoom_button(self) -> Rect:
        chips = self.parts[4]
        return Rect(chips.right - PAD - _ZOOM_WIDTH + 6, chips.y - 1, _ZOOM_WIDTH - 6, 36)

    @cached_property
    def plot(self) -> Plot:
        area, board = self.parts[1], self.duel.puzzles[self.player].board
        if self.zoomed:
            board = board.around(self.duel.best(self.player).spot, ZOOM)
        outer = Rect(area.x + 8, area.y + 6, area.w - 8 - PAD - 4, area.h - 6)
        return Plot.within(outer, board.w0, board.w1, self.fine)

    @cached_property
    def _digits(self) -> int:
        return digits_to_differ(guess.mse for guess in self.duel.guesses)

    def score(self, guess: Guess) -> str:
        return number(guess.mse, self._digits)

    @cached_property
    def dots(self) -> list[tuple[Guess, Position]]:
        return [(g, self.plot.place(*g.spot.weights)) for g in self.duel.guesses_of(self.player)]

    def guess_near(self, at: Position) -> Guess | None:
        return next((guess for guess, place in self.dots[::-1] if math.dist(place, at) < 13), None)


@reused
def draw_panel(canvas: Canvas, panel: Panel, reason: str, age: float) -> None:
    """`age` is the time since this player's last guess."""
    band, _, reason_row, verdict, chips, _ = panel.parts
    puzzle = panel.duel.puzzles[panel.player]
    canvas.box(panel.rect, canvas.theme.card)
    _draw_band(canvas, panel, band)
    draw_grid(canvas, panel.plot)
    draw_axes(canvas, panel.plot, *weight_labels(puzzle.dataset, puzzle.board.ruler.centre))
    draw_dots(canvas, panel.plot, panel.duel, panel.player, age, panel.arrows)
    if reason:
        row, ink = reason_row.inset(PAD, 0), canvas.theme.players[panel.player]
        canvas.text(f"“{reason}”", row.mid_left, SMALL, ink, width=row.w)
    _draw_verdict(canvas, panel, verdict.inset(PAD, 0), age)
    _draw_chips(canvas, panel, chips._replace(w=chips.w - _ZOOM_WIDTH).inset(PAD, 0))


def _draw_band(canvas: Canvas, panel: Panel, band: Rect) -> None:
    """The whole band lights up, so that whose turn it is shows from the back of a room."""
    duel, player, active = panel.duel, panel.player, panel.active
    colour, row = canvas.theme.players[player], band.inset(PAD, 0)
    if active:
        canvas.box(band, colour)
        canvas.fill(Rect(band.x, band.mid_y, band.w, band.h / 2), colour)
        canvas.box(panel.rect, colour, CORNER, edge=4)
    ink, quiet = (ink_on(colour),) * 2 if active else (colour, canvas.theme.text)
    best, right = "", row.right
    if duel.guesses_of(player):
        warmest = temperature(duel.best(player).heat)
        best = f"♛ Leads, at {warmest}" if duel.leader == player else f"Best {warmest}"
    if active:
        call, at = (
            "Thinking…" if panel.is_bot else "Your turn",
            (right, row.mid_y - 10 * bool(best)),
        )
        right = canvas.text(call, at, HEADING + 2, quiet, align="right", bold=True).x
    at, size = (row.right, row.mid_y + 14 * active), SMALL if active else HEADING
    right = min(
        right, canvas.text(best, at, size, quiet, align="right", bold=duel.leader == player).x
    )
    canvas.marker((row.x + 9, row.mid_y), 9, ink, PLAYER_SHAPES[player])
    name, room = shortened(duel.names[player]), right - row.x - 40
    canvas.text(name, (row.x + 28, row.mid_y), HEADING + 3, ink, bold=True, width=room)


def _draw_verdict(canvas: Canvas, panel: Panel, row: Rect, age: float) -> None:
    theme, guesses = canvas.theme, panel.duel.guesses_of(panel.player)
    if not guesses:
        canvas.text("No guesses yet", row.mid_left, BODY, theme.faint)
        return
    last, size = guesses[-1], (TITLE if row.w > 400 else HEADING + 1) * (0.6 + 0.4 * pop(age, 0.35))
    verdict = f"{_SIGNS[last.verdict]} {VERDICTS[last.verdict]}" if last.verdict else "First guess"
    ink = {WARMER: theme.warm, COLDER: theme.cold}.get(last.verdict or SAME, theme.text)
    used = canvas.text(f"{verdict}, {temperature(last.heat)}", row.mid_left, size, ink, bold=True)
    record = last.verdict and last is panel.duel.best(panel.player)
    text = f"New best! MSE {panel.score(last)}" if record else f"MSE {panel.score(last)}"
    room = row.w - used.w - 10
    canvas.text(text, row.mid_right, HEADING - 1, align="right", bold=bool(record), width=room)


def _draw_chips(canvas: Canvas, panel: Panel, area: Rect) -> None:
    """Every guess's number and MSE, or the latest where a long round has too many to fit."""
    guesses, total = panel.duel.guesses_of(panel.player), panel.duel.turns_of(panel.player)
    widest = max((measure(panel.score(guess), SMALLEST) for guess in guesses), default=0)
    lines = max(1, int(area.h // 23))
    per_row = max(1, min(math.ceil(total / lines), int(area.w // (widest + 31))))
    per_row = max(per_row, min(int(area.w // max(_CHIP_WIDTH, widest + 31)), 5))
    width, height = (area.w + 3) / per_row, area.h / lines
    first = max(0, len(guesses) - per_row * lines)
    for slot, index in enumerate(range(first, min(total, first + per_row * lines))):
        line, column = divmod(slot, per_row)
        chip = Rect(area.x + column * width, area.y + line * height, width - 3, height - 2)
        canvas.box(chip, canvas.theme.button, 7, edge=int(index >= len(guesses)))
        if index < len(guesses):
            guess, colour = guesses[index], heat_colour(guesses[index].heat)
            canvas.box(tab := chip._replace(w=22 if guess.number < 100 else 30), colour, 7)
            canvas.text(
                str(guess.number), tab.centre, SMALLEST, ink_on(colour), align="centre", bold=True
            )
            at = ((tab.right + chip.right) / 2, chip.mid_y)
            canvas.text(panel.score(guess), at, BODY, align="centre", width=chip.w - tab.w - 2)
