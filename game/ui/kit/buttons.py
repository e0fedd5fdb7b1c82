"""Buttons, and what is made of them: a check box, a choice and a stepper."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Literal, TypeVar

from game.ui.kit.canvas import Canvas
from game.ui.kit.events import ACTIVATE, Key
from game.ui.kit.groups import Beside, Row
from game.ui.kit.labels import Text, draw_paragraph
from game.ui.kit.part import Control, Look, Part, Widths
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import longest_word, measure, paragraph_height, width_on_two_lines
from game.ui.kit.theme import BODY, CORNER, SMALL, TARGET, TICK, Colour, Theme, ink_on, mix
from game.words.language import tr

Style = Literal["plain", "primary", "outline", "link", "option", "lit"]
Value = TypeVar("Value")
_PAD = 14
_OPTION_PAD = 10  # so that four languages fit across a phone


@dataclass(eq=False, repr=False)
class Button(Control):
    """It is as wide as its label, which wraps where it must."""

    action: Callable[[], object]
    style: Style = "plain"
    _: KW_ONLY
    size: int = SMALL
    detail: str = ""  # smaller words, beside the label or under it
    sign: str = ""  # shown in place of the label, which is then only spoken
    chosen: bool | None = None  # for one that stays down
    stretch: float = 0

    role = "button"

    @property
    def shown(self) -> str:
        return self.sign or self.label

    @property
    def bold(self) -> bool:
        return self.style == "primary" or self.size > SMALL

    @property
    def pad(self) -> float:
        if self.style == "link":
            return 2
        return _OPTION_PAD if self.style == "option" else _PAD

    def widths(self) -> Widths:
        least = longest_word(self.shown, self.size, self.bold)
        wanted = measure(self.shown, self.size, self.bold)
        if self.detail:
            least = max(least, longest_word(self.detail, TICK, False))
            wanted += measure(self.detail, SMALL) + 3 * _PAD
        return Widths(max(TARGET, least + 2 * self.pad), max(TARGET, wanted + 2 * self.pad))

    def snug_width(self) -> float:
        least, wanted = self.widths()
        on_one_line = measure(self.shown, self.size, self.bold)
        saved = on_one_line - width_on_two_lines(self.shown, self.size, self.bold)
        return max(least, wanted - saved)

    def height(self, width: float) -> float:
        room = width - 2 * self.pad
        words = paragraph_height(self.shown, self.size, self.bold, room)
        if self.detail and width < self.widths().wanted:
            return words + paragraph_height(self.detail, TICK, False, room) + 16
        usual = TARGET + 2.5 * (self.size - SMALL)
        return max(usual, words + 12)

    def spoken(self) -> str:
        return f"{self.label}: {self.detail}" if self.detail else self.label

    def press(self, at: Position) -> None:
        self.action()

    def key(self, key: Key) -> bool:
        if key.name not in ACTIVATE:
            return False
        if self.repeats or not key.again:
            self.action()
        return True

    def colours(self, theme: Theme) -> tuple[Colour | None, Colour]:
        """Its fill, if it has one, and its ink."""
        if self.chosen or self.style == "lit":
            return theme.accent, ink_on(theme.accent)
        if not self.enabled or self.style == "outline":
            return None, theme.faint
        if self.style == "primary":
            return theme.text, ink_on(theme.text)
        if self.style == "link":
            return None, theme.accent
        if self.style == "option":
            return None, theme.text
        return theme.button, theme.text

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        fill, ink = self.colours(theme)
        if look.hovered and self.enabled:
            fill = mix(fill or theme.card, theme.axis, 0.2)
        if fill:
            canvas.box(self.rect, fill)
        elif self.style == "outline":
            canvas.box(self.rect, theme.axis, edge=1)
        elif self.style in ("plain", "primary"):
            canvas.box(self.rect, theme.button, edge=1)
        room = self.rect.inset(self.pad, 0)
        if self.detail:
            self._draw_with_detail(canvas, room, ink)
        else:
            draw_paragraph(canvas, self.shown, room, self.size, ink, align="centre", bold=self.bold)

    def _draw_with_detail(self, canvas: Canvas, room: Rect, ink: Colour) -> None:
        faint = canvas.theme.faint if self.style == "plain" else ink
        if self.rect.w >= self.widths().wanted:
            room = room.inset(10, 0)
            canvas.text(self.label, room.mid_left, self.size, ink, bold=self.bold)
            canvas.text(self.detail, room.mid_right, SMALL, faint, align="right")
            return
        label = paragraph_height(self.label, self.size, self.bold, room.w)
        detail = paragraph_height(self.detail, TICK, False, room.w)
        above = Rect(room.x, room.mid_y - (label + detail) / 2, room.w, label)
        below = Rect(room.x, above.bottom, room.w, detail)
        canvas.paragraph(self.label, above, self.size, ink, align="centre", bold=self.bold)
        canvas.paragraph(self.detail, below, TICK, faint, align="centre")


def primary(name: str, label: str, action: Callable[[], object]) -> Button:
    """The one obvious next thing to press."""
    return Button(name, label, action, "primary", size=BODY)


@dataclass(eq=False, repr=False)
class Tick(Button):
    """A check box."""

    _: KW_ONLY
    repeats: bool = True

    role = "checkbox"
    _BOX = 38  # with the room around it

    def widths(self) -> Widths:
        least = longest_word(self.label, SMALL, False)
        return Widths(least + self._BOX + 8, measure(self.label, SMALL) + self._BOX + 8)

    def height(self, width: float) -> float:
        return max(TARGET, paragraph_height(self.label, SMALL, False, width - self._BOX))

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        rect = self.rect
        box = Rect(rect.x + 4, rect.mid_y - 12, 24, 24)
        if self.chosen:
            canvas.box(box, theme.accent, 6)
            canvas.text("✓", box.centre, SMALL, ink_on(theme.accent), align="centre", bold=True)
        elif self.enabled:
            canvas.box(box, theme.text if look.hovered else theme.faint, 6, edge=2)
        else:
            canvas.box(box, theme.button, 6, edge=2)
        words = Rect(rect.x + self._BOX, rect.y, rect.w - self._BOX, rect.h)
        canvas.paragraph(self.label, words, SMALL, theme.text if self.enabled else theme.faint)


class Choice(Row):
    """A button for each value, of which the chosen one is lit."""

    role = "group"

    def __init__(
        self,
        name: str,
        label: str,
        options: Mapping[Value, str],
        chosen: Value,
        choose: Callable[[Value], object],
        enabled: bool = True,
    ) -> None:
        self.label = label
        self.buttons = [
            Button(
                f"{name} {index}",
                words,
                partial(choose, value),
                "option",
                chosen=value == chosen,
                enabled=enabled,
                stretch=1,
            )
            for index, (value, words) in enumerate(options.items())
        ]
        super().__init__(*self.buttons, gap=0, snug=True)

    def draw(self, canvas: Canvas, look: Look) -> None:
        plate = Rect.around(self.rect.centre, self.rect.w, self.height(self.rect.w))
        canvas.box(plate, mix(canvas.theme.page, canvas.theme.button, 0.75), CORNER)

    def spoken(self) -> str:
        return self.label


def stepper(name: str, label: str, shown: str, step: Callable[[int], object]) -> Part:
    """Steps through a list: ◀ what is shown ▶."""
    earlier = tr("Previous: {thing}", thing=label)
    later = tr("Next: {thing}", thing=label)
    return Beside(
        Button(f"{name} back", earlier, partial(step, -1), sign="◀", repeats=True),
        Text(shown, SMALL, align="centre", role="status"),
        Button(name, later, partial(step, 1), sign="▶", repeats=True),
        shares=(0, 1, 0),
        gap=8,
    )
