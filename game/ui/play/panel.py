"""One player's side of the duel: the board, the dots, the verdict and the scores."""

import math
from dataclasses import dataclass
from functools import cached_property

from game.model.play.duel import COLDER, SAME, WARMER, Duel, Guess
from game.ui.charts.landscape import board_plot, spread_out
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.layout import REST, rows
from game.ui.kit.motion import ease, pop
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
from game.words.data import weight_labels
from game.words.numbers import digits_to_differ, number
from game.words.play import VERDICTS, short_name

_CHIP_WIDTH = 104
_SIGNS = {WARMER: "▲", COLDER: "▼", SAME: "="}
SETTLED = 0.6  # seconds after a guess


@dataclass(frozen=True)
class Panel:
    rect: Rect
    duel: Duel
    player: int
    room_for_reason: bool

    @cached_property
    def _parts(self) -> list[Rect]:
        """The name band, the board, a bot's reason, the verdict and the chips."""
        per_row = int((self.rect.w - 2 * PAD) // _CHIP_WIDTH)
        chip_rows = math.ceil(self.duel.turns_of(self.duel.opener) / per_row)
        chips = 34 if chip_rows == 1 else 23 * min(chip_rows, int(self.rect.h * 0.24 // 23))
        reason = 24 if self.room_for_reason else 1
        return rows(self.rect, 54, REST, reason, 46, chips, 12, gap=0)

    @cached_property
    def plot(self) -> Plot:
        area = self._parts[1]
        outer = Rect(area.x + 8, area.y + 6, area.w - 8 - PAD - 4, area.h - 6)
        return board_plot(outer, self.duel.puzzles[self.player].board)

    @cached_property
    def _digits(self) -> int:
        return digits_to_differ(guess.mse for guess in self.duel.guesses)

    def score(self, guess: Guess) -> str:
        return number(guess.mse, self._digits)

    def guess_near(self, at: Position) -> Guess | None:
        guesses = reversed(self.duel.guesses_of(self.player))
        return next(
            (g for g in guesses if math.dist(self.plot.place(*g.spot.weights), at) < 13), None
        )

    def draw(self, canvas: Canvas, bot_name: str, reason: str, age: float) -> None:
        """`age` is the time since this player's last guess."""
        band, _, reason_row, verdict, chips, _ = self._parts
        canvas.box(self.rect, canvas.theme.card)
        self._draw_band(canvas, band, bot_name)
        draw_grid(canvas, self.plot)
        puzzle = self.duel.puzzles[self.player]
        draw_axes(canvas, self.plot, *weight_labels(puzzle.dataset, puzzle.board.ruler.centre))
        self._draw_dots(canvas, age)
        if reason:
            row = reason_row.inset(PAD, 0)
            canvas.text(
                f"“{reason}”", row.mid_left, SMALL, canvas.theme.players[self.player], width=row.w
            )
        self._draw_verdict(canvas, verdict.inset(PAD, 0), age)
        self._draw_chips(canvas, chips.inset(PAD, 0))

    def _draw_band(self, canvas: Canvas, band: Rect, bot_name: str) -> None:
        """The whole band lights up, so that whose turn it is shows from the back of a room."""
        duel, colour = self.duel, canvas.theme.players[self.player]
        active = not duel.over and duel.player == self.player
        if active:
            canvas.box(band, colour)
            canvas.fill(Rect(band.x, band.mid_y, band.w, band.h / 2), colour)
            canvas.box(self.rect, colour, CORNER, edge=4)
        ink, quiet = (ink_on(colour),) * 2 if active else (colour, canvas.theme.text)
        row = band.inset(PAD, 0)
        best = (
            f"Best MSE {self.score(duel.best(self.player))}" if duel.guesses_of(self.player) else ""
        )
        call = ("Thinking…" if bot_name else "Your turn") if active else ""
        right = row.right
        if call:
            y = row.mid_y - 9 * bool(best)
            right = canvas.text(
                call, (row.right, y), HEADING + 2, quiet, align="right", bold=True
            ).x
        if best:
            at, size = (row.right, row.mid_y + 14 * active), SMALLEST if active else BODY
            right = min(right, canvas.text(best, at, size, quiet, align="right", width=row.w / 2).x)
        canvas.marker((row.x + 9, row.mid_y), 9, ink, PLAYER_SHAPES[self.player])
        x, room = row.x + 28, right - row.x - 40
        canvas.text(
            short_name(duel, self.player),
            (x, row.mid_y - 9 * bool(bot_name)),
            HEADING + 3,
            ink,
            bold=True,
            width=room,
        )
        if bot_name:
            canvas.text(f"{bot_name} bot", (x, row.mid_y + 14), SMALLEST, quiet, width=room)

    def _draw_dots(self, canvas: Canvas, age: float) -> None:
        theme, guesses = canvas.theme, self.duel.guesses_of(self.player)
        if not guesses:
            return
        places = [self.plot.place(*guess.spot.weights) for guess in guesses]
        with canvas.clipped(self.plot.rect):
            canvas.path(places[-8:], theme.axis)
            for guess, place in list(zip(guesses, places, strict=True))[-12:]:
                growth = ease(age, 0.5) if guess is guesses[-1] else 1
                canvas.glow(place, (34 + 34 * guess.heat) * growth, heat_colour(guess.heat))

        # A dot that a later one covers has its number beside it, on a thread.
        covered = [
            i
            for i, a in enumerate(places[:30])
            if any(math.dist(a, b) < 23 for b in places[i + 1 :])
        ]
        tags = spread_out(tuple(places[i] for i in covered), tuple(places), self.plot.rect)
        for index, tag in zip(covered, tags, strict=True):
            canvas.path([places[index], tag], theme.faint)
            canvas.marker(tag, 10, theme.button)
            canvas.text(str(index + 1), tag, SMALLEST, align="centre")

        best, edge = self.duel.best(self.player), theme.plot if theme.dark else theme.text
        for index, (guess, place) in enumerate(zip(guesses, places, strict=True)):
            colour, radius = heat_colour(guess.heat), 11 + 6 * guess.heat
            if guess is guesses[-1]:
                radius *= 0.8 + 0.2 * pop(age, 0.3) + 0.5 * (1 - ease(age, 0.25))
            if guess is best:
                canvas.marker(place, radius + 4, None, edge=theme.text, edge_width=2)
            canvas.marker(place, radius, colour, edge=edge, edge_width=1)
            if index not in covered:
                label, ink = str(guess.number), ink_on(colour)
                canvas.text(label, place, SMALLEST, ink, align="centre", bold=True)

    def _draw_verdict(self, canvas: Canvas, row: Rect, age: float) -> None:
        theme, guesses = canvas.theme, self.duel.guesses_of(self.player)
        if not guesses:
            canvas.text("No guesses yet", row.mid_left, BODY, theme.faint)
            return
        last = guesses[-1]
        if last.verdict is None:
            used, change = canvas.text("First guess", row.mid_left, HEADING, theme.faint), ""
        else:
            ink = {WARMER: theme.warm, COLDER: theme.cold, SAME: theme.text}[last.verdict]
            size = (TITLE + 2 if row.w > 400 else TITLE - 4) * (0.6 + 0.4 * pop(age, 0.35))
            used = canvas.text(
                f"{_SIGNS[last.verdict]} {VERDICTS[last.verdict]}",
                row.mid_left,
                size,
                ink,
                bold=True,
            )
            change = f"{self.score(guesses[-2])} → "
        text = f"MSE {change}{self.score(last)}"
        canvas.text(text, row.mid_right, HEADING - 1, align="right", width=row.w - used.w - 10)

    def _draw_chips(self, canvas: Canvas, area: Rect) -> None:
        """Every guess's number and MSE, or the latest where a long round has too many to fit."""
        theme, guesses = canvas.theme, self.duel.guesses_of(self.player)
        total, row_count = self.duel.turns_of(self.player), max(1, int(area.h // 23))
        widest = max((measure(self.score(guess), SMALLEST) for guess in guesses), default=0)
        per_row = max(1, min(math.ceil(total / row_count), int(area.w // (widest + 31))))
        per_row = max(per_row, min(int(area.w // max(_CHIP_WIDTH, widest + 31)), 5))
        width, height = (area.w + 3) / per_row, area.h / row_count
        first = max(0, len(guesses) - per_row * row_count)
        for slot, index in enumerate(range(first, min(total, first + per_row * row_count))):
            chip = Rect(
                area.x + slot % per_row * width,
                area.y + slot // per_row * height,
                width - 3,
                height - 2,
            )
            canvas.box(chip, theme.button, 7, edge=int(index >= len(guesses)))
            if index < len(guesses):
                guess, colour = guesses[index], heat_colour(guesses[index].heat)
                tab = chip._replace(w=22 if guess.number < 100 else 30)
                canvas.box(tab, colour, 7)
                canvas.text(
                    str(guess.number),
                    tab.centre,
                    SMALLEST,
                    ink_on(colour),
                    align="centre",
                    bold=True,
                )
                at = ((tab.right + chip.right) / 2, chip.mid_y)
                canvas.text(self.score(guess), at, BODY, align="centre", width=chip.w - tab.w - 2)


@reused
def draw_panel(canvas: Canvas, panel: Panel, bot_name: str, reason: str, age: float) -> None:
    panel.draw(canvas, bot_name, reason, age)
