"""One player's side of the duel: the board, the dots, the verdict and the scores."""

import math
from dataclasses import dataclass
from functools import cached_property

from pygame import FRect

from game.model.duel import Duel, Guess
from game.model.text import digits_to_differ, number
from game.ui.canvas import Canvas, Position
from game.ui.fonts import measure
from game.ui.layout import REST, inset, rows
from game.ui.motion import ease, pop
from game.ui.plot import Plot
from game.ui.theme import (
    BODY,
    CORNER,
    DARK,
    HEADING,
    PAD,
    PLAYER_SHAPES,
    SMALL,
    SMALLEST,
    TITLE,
    heat_colour,
    ink_on,
)
from game.ui.views.landscape import board_plot, spread_out

_CHIP_WIDTH = 104
_SIGNS = {"Warmer": "▲", "Colder": "▼", "Same": "="}


@dataclass(frozen=True)
class Panel:
    rect: FRect
    duel: Duel
    player: int
    room_for_reason: bool

    @cached_property
    def _parts(self) -> list[FRect]:
        """The name band, the board, a bot's reason, the verdict and the chips."""
        per_row = int((self.rect.w - 2 * PAD) // _CHIP_WIDTH)
        chip_rows = math.ceil(self.duel.turns_of(self.duel.opener) / per_row)
        chips = 34 if chip_rows == 1 else 23 * min(chip_rows, int(self.rect.h * 0.24 // 23))
        reason = 24 if self.room_for_reason else 1
        return rows(self.rect, 54, REST, reason, 46, chips, 12, gap=0)

    @cached_property
    def plot(self) -> Plot:
        area = self._parts[1]
        outer = FRect(area.x + 8, area.y + 6, area.w - 8 - PAD - 4, area.h - 6)
        return board_plot(outer, self.duel.puzzles[self.player].board)

    @cached_property
    def _digits(self) -> int:
        return digits_to_differ(guess.mse for guess in self.duel.guesses)

    def score(self, guess: Guess) -> str:
        return number(guess.mse, self._digits)

    def guess_near(self, at: Position) -> Guess | None:
        guesses = reversed(self.duel.guesses_of(self.player))
        return next((g for g in guesses if math.dist(self.plot.place(*g.line), at) < 13), None)

    def draw(self, canvas: Canvas, bot_name: str, reason: str, age: float) -> None:
        """`age` is the time since this player's last guess."""
        band, _, reason_row, verdict, chips, _ = self._parts
        canvas.box(self.rect, canvas.theme.card)
        self._draw_band(canvas, band, bot_name)
        self.plot.grid(canvas)
        self.plot.axes(canvas, *self.duel.puzzles[self.player].weight_labels)
        self._draw_dots(canvas, age)
        if reason:
            row = inset(reason_row, PAD, 0)
            canvas.text(
                f"“{reason}”", row.midleft, SMALL, canvas.theme.players[self.player], width=row.w
            )
        self._draw_verdict(canvas, inset(verdict, PAD, 0), age)
        self._draw_chips(canvas, inset(chips, PAD, 0))

    def _draw_band(self, canvas: Canvas, band: FRect, bot_name: str) -> None:
        """The whole band lights up, so that whose turn it is shows from the back of a room."""
        duel, colour = self.duel, canvas.theme.players[self.player]
        active = not duel.over and duel.player == self.player
        if active:
            canvas.box(band, colour)
            canvas.fill(FRect(band.x, band.centery, band.w, band.h / 2), colour)
            canvas.box(self.rect, colour, CORNER, edge=4)
        ink, quiet = (ink_on(colour),) * 2 if active else (colour, canvas.theme.text)
        row = inset(band, PAD, 0)
        best = (
            f"Best MSE {self.score(duel.best(self.player))}" if duel.guesses_of(self.player) else ""
        )
        call = ("Thinking…" if bot_name else "Your turn") if active else ""
        right = row.right
        if call:
            y = row.centery - 9 * bool(best)
            right = canvas.text(
                call, (row.right, y), HEADING + 2, quiet, align="right", bold=True
            ).x
        if best:
            at, size = (row.right, row.centery + 14 * active), SMALLEST if active else BODY
            right = min(right, canvas.text(best, at, size, quiet, align="right", width=row.w / 2).x)
        canvas.marker((row.x + 9, row.centery), 9, ink, PLAYER_SHAPES[self.player])
        x, room = row.x + 28, right - row.x - 40
        canvas.text(
            duel.short_name(self.player),
            (x, row.centery - 9 * bool(bot_name)),
            HEADING + 3,
            ink,
            bold=True,
            width=room,
        )
        if bot_name:
            canvas.text(f"{bot_name} bot", (x, row.centery + 14), SMALLEST, quiet, width=room)

    def _draw_dots(self, canvas: Canvas, age: float) -> None:
        theme, guesses = canvas.theme, self.duel.guesses_of(self.player)
        if not guesses:
            return
        places = [self.plot.place(*guess.line) for guess in guesses]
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
        tags = spread_out(tuple(places[i] for i in covered), tuple(places), tuple(self.plot.rect))
        for index, tag in zip(covered, tags, strict=True):
            canvas.line(places[index], tag, theme.faint)
            canvas.marker(tag, 10, theme.button)
            canvas.text(str(index + 1), tag, SMALLEST, align="centre")

        best, edge = self.duel.best(self.player), theme.plot if theme is DARK else theme.text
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

    def _draw_verdict(self, canvas: Canvas, row: FRect, age: float) -> None:
        theme, guesses = canvas.theme, self.duel.guesses_of(self.player)
        if not guesses:
            canvas.text("No guesses yet", row.midleft, BODY, theme.faint)
            return
        last = guesses[-1]
        if last.verdict is None:
            used, change = canvas.text("First guess", row.midleft, HEADING, theme.faint), ""
        else:
            ink = {"Warmer": theme.warm, "Colder": theme.cold, "Same": theme.text}[last.verdict]
            size = (TITLE + 2 if row.w > 400 else TITLE - 4) * (0.6 + 0.4 * pop(age, 0.35))
            used = canvas.text(
                f"{_SIGNS[last.verdict]} {last.verdict}", row.midleft, size, ink, bold=True
            )
            change = f"{self.score(guesses[-2])} → "
        text = f"MSE {change}{self.score(last)}"
        canvas.text(text, row.midright, HEADING - 1, align="right", width=row.w - used.w - 10)

    def _draw_chips(self, canvas: Canvas, area: FRect) -> None:
        """Every guess's number and MSE, or the latest where a long round has too many to fit."""
        theme, guesses = canvas.theme, self.duel.guesses_of(self.player)
        total, row_count = self.duel.turns_of(self.player), max(1, int(area.h // 23))
        widest = max((measure(self.score(guess), SMALLEST) for guess in guesses), default=0)
        per_row = max(1, min(math.ceil(total / row_count), int(area.w // (widest + 31))))
        per_row = max(per_row, min(int(area.w // max(_CHIP_WIDTH, widest + 31)), 5))
        width, height = (area.w + 3) / per_row, area.h / row_count
        first = max(0, len(guesses) - per_row * row_count)
        for slot, index in enumerate(range(first, min(total, first + per_row * row_count))):
            chip = FRect(
                area.x + slot % per_row * width,
                area.y + slot // per_row * height,
                width - 3,
                height - 2,
            )
            canvas.box(chip, theme.button, 7, edge=int(index >= len(guesses)))
            if index < len(guesses):
                guess, colour = guesses[index], heat_colour(guesses[index].heat)
                tab = FRect(chip.topleft, (22 if guess.number < 100 else 30, chip.h))
                canvas.box(tab, colour, 7)
                canvas.text(
                    str(guess.number),
                    tab.center,
                    SMALLEST,
                    ink_on(colour),
                    align="centre",
                    bold=True,
                )
                at = ((tab.right + chip.right) / 2, chip.centery)
                canvas.text(self.score(guess), at, BODY, align="centre", width=chip.w - tab.w - 2)
