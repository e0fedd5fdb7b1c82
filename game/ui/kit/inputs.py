"""Controls that set a value: a slider, and a field to type in."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from game.ui.kit.canvas import Canvas
from game.ui.kit.events import ACTIVATE, ARROWS, ENTER, Key
from game.ui.kit.labels import Note
from game.ui.kit.motion import UNIT
from game.ui.kit.part import Control, Look, Widths, nothing
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import cut_short, longest_word, measure, paragraph_height
from game.ui.kit.theme import BODY, SMALL, TARGET, TICK

_TRACK = 26  # the height kept for a slider's track and knob
_INSET = 12  # from a field's edge to its text


@dataclass(eq=False, repr=False)
class Slider(Control):
    """Its label says its value too."""

    fraction: float
    change: Callable[[float], object]
    step: float = 0.02
    _: KW_ONLY
    limit: float | None = None  # where a warning zone starts
    warning: str = ""
    submit: Callable[[], object] = nothing
    repeats: bool = True

    role = "slider"
    slides = True
    stretch = 4

    @property
    def track(self) -> Rect:
        return Rect(self.rect.x + 12, self.rect.bottom - _TRACK / 2 - 3, self.rect.w - 24, 6)

    def _label_width(self, width: float) -> float:
        if not self.warning:
            return width - 24
        return width - 24 - min(width / 2, measure(self.warning, TICK) + 8)

    def _label_at_its_longest(self) -> str:
        """A value of up to five signs must not add a line, and move the page, in mid-drag."""
        name, equals, value = self.label.rpartition("= ")
        return name + equals + value.ljust(5, "0") if equals else self.label

    def widths(self) -> Widths:
        """They do not follow the label, or the track would move under the finger."""
        return Widths(200, 340 if self.warning else 240)

    def snug_width(self) -> float:
        least, wanted = self.widths()
        return wanted if self.warning else least

    def height(self, width: float) -> float:
        room = self._label_width(width)
        words = paragraph_height(self._label_at_its_longest(), SMALL, False, room)
        if self.warning:
            words = max(words, paragraph_height(self.warning, TICK, False, width - 24 - room))
        return words + _TRACK

    def press(self, at: Position) -> None:
        self.drag(at)

    def drag(self, at: Position) -> None:
        self.change(UNIT.clamp((at[0] - self.track.x) / self.track.w))

    def slide(self, steps: int) -> None:
        self.change(UNIT.clamp(UNIT.clamp(self.fraction) + steps * self.step))

    def key(self, key: Key) -> bool:
        if key.name in ARROWS:
            self.slide(sum(ARROWS[key.name]))
        elif key.name == ENTER:
            self.submit()
        return key.name in ARROWS or key.name == ENTER

    def spoken(self) -> str:
        return f"{self.label}, {self.warning}" if self.warning else self.label

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        track = self.track
        words = Rect(track.x, self.rect.y, self._label_width(self.rect.w), self.rect.h - _TRACK)
        canvas.paragraph(self.label, words)
        canvas.box(track, theme.axis, 3)
        if self.limit is not None:
            x = track.x + track.w * self.limit
            canvas.box(Rect(x, track.y, track.right - x, track.h), theme.warm, 3)
            canvas.rule((x, track.y - 6), (x, track.bottom + 5), theme.warm, 2)
            beside = Rect(words.right, words.y, track.right - words.right, words.h)
            canvas.paragraph(self.warning, beside, TICK, theme.warm, align="right")
        knob = (track.x + track.w * UNIT.clamp(self.fraction), track.mid_y)
        canvas.marker(knob, 11 if look.hovered else 10, theme.accent, edge=theme.card)


@dataclass(eq=False, repr=False)
class Field(Control):
    """A line of text, under its label. The first key typed replaces what was there."""

    text: str
    change: Callable[[str], object]
    submit: Callable[[], object] = nothing
    _: KW_ONLY
    size: int = BODY
    labelled: bool = True  # whether the label is shown as well as spoken
    stretch: float = 0

    role = "textbox"

    def _label_height(self, width: float) -> float:
        return paragraph_height(self.label, TICK, False, width) + 2 if self.labelled else 0

    def widths(self) -> Widths:
        least = max(80, longest_word(self.label, TICK, False)) if self.labelled else 80
        return Widths(least, max(least, 140))

    def height(self, width: float) -> float:
        return self._label_height(width) + TARGET

    def place(self, rect: Rect) -> None:
        self.rect = Rect(rect.x, rect.bottom - TARGET, rect.w, TARGET)
        if self.labelled:
            height = self._label_height(rect.w)
            label = Note(self.label, TICK, role="")
            label.place(Rect(rect.x, self.rect.y - height, rect.w, height - 2))
            self.parts = [label]

    def key(self, key: Key) -> bool:
        if key.name == ENTER:
            self.submit()
        return key.name in ACTIVATE

    def _size_and_text(self, width: float, focused: bool) -> tuple[int, str]:
        size = self.size
        while size > TICK and measure(self.text, size) > width:
            size -= 1
        if focused:  # keep the end, where the typing is, in view
            return size, cut_short(self.text[::-1], size, False, width)[::-1]
        return size, cut_short(self.text, size, False, width)

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        inside = self.rect.inset(_INSET, 9)
        canvas.box(self.rect, theme.plot, 10)
        if look.focused:
            canvas.box(self.rect, theme.accent, 10, edge=2)
        else:
            canvas.box(self.rect, theme.axis, 10, edge=1)
        size, text = self._size_and_text(inside.w + 4, look.focused)
        if look.focused and look.fresh and text:
            selected = Rect(inside.x - 3, inside.y, measure(text, size) + 6, inside.h)
            canvas.box(selected, theme.button, 3)
        end = canvas.text(text, inside.mid_left, size).right + 2
        if look.focused:
            canvas.rule((end, inside.y + 2), (end, inside.bottom - 2), theme.accent, 2)
