"""The few controls that the game needs. Each works with the mouse and with the keyboard.

A control holds no state. A scene describes its controls afresh whenever they are needed.
"""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import ClassVar, NamedTuple, TypeVar

from game.maths.floats import Range
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.events import ACTIVATE, ARROWS, ENTER, Key
from game.ui.kit.layout import columns
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import BODY, CORNER, SMALL, SMALLEST, TITLE, Colour, Theme, ink_on, mix

UNIT = Range(0.0, 1.0)

Value = TypeVar("Value")


def nothing(*_: object) -> None:
    """For a callback that has nothing to do."""


class Look(NamedTuple):
    focused: bool
    hovered: bool
    fresh: bool  # nothing has been typed since it got the focus


@dataclass(eq=False, repr=False)
class Control:
    name: str  # what the focus knows it by. It is never shown.
    rect: Rect
    label: str
    _: KW_ONLY
    enabled: bool = True
    repeats: bool = False  # whether the second of two quick presses counts
    takes_focus: bool = True  # when it is clicked
    tabs: bool = True  # whether the Tab key stops here

    slides: ClassVar[bool] = False  # whether it follows a finger, rather than wait for it to lift

    def spoken(self) -> str:
        return self.label

    def press(self, at: Position) -> None: ...

    def lift(self, at: Position) -> None:
        """A finger that pressed here has lifted."""
        if not self.slides:
            self.press(at)

    def drag(self, at: Position) -> None: ...

    def key(self, key: Key) -> bool:
        """Returns whether the key was used."""
        return False

    def draw(self, canvas: Canvas, look: Look) -> None: ...


@dataclass(eq=False, repr=False)
class Button(Control):
    action: Callable[[], object]
    style: str = "plain"  # or "primary", "chosen", "quiet", or "minor" for small type in a tall one

    def spoken(self) -> str:
        return f"{self.label}, chosen" if self.style == "chosen" else f"{self.label}, button"

    def press(self, at: Position) -> None:
        self.action()

    def key(self, key: Key) -> bool:
        if key.name in ACTIVATE and (self.repeats or not key.again):
            self.action()
        return key.name in ACTIVATE

    def draw(self, canvas: Canvas, look: Look) -> None:
        _draw_button(canvas, self.rect, self.label, self.style, self.enabled, look.hovered)


def _lit(theme: Theme, colour: Colour, hovered: bool) -> Colour:
    return mix(colour, theme.axis, 0.2) if hovered else colour


@partial(reused, keep=64)
def _draw_button(
    canvas: Canvas, rect: Rect, label: str, style: str, enabled: bool, hovered: bool
) -> None:
    theme, strong = canvas.theme, style in ("primary", "chosen") and enabled
    is_large = rect.h > 60 and style != "minor"
    size = TITLE if is_large else BODY
    ink = theme.text
    if style == "quiet":
        size, ink = SMALL, theme.faint
        if hovered:
            canvas.box(rect, theme.button)
    elif not enabled:
        ink = theme.faint
        canvas.box(rect, theme.button, edge=1)
    elif strong:
        fill = theme.text if style == "primary" else theme.accent
        ink = ink_on(fill)
        canvas.box(rect, _lit(theme, fill, hovered))
    else:
        canvas.box(rect, _lit(theme, theme.button, hovered))
    room = rect.w - (32 if is_large else 12)
    canvas.text(label, rect.centre, size, ink, align="centre", bold=strong, width=room)


def button_width(label: str) -> float:
    return measure(label, BODY, True) + 24


def chosen_if(lit: bool) -> str:
    return "chosen" if lit else "plain"


def choices(
    name: str,
    row: Rect,
    labels: Mapping[Value, str],
    chosen: Value | None,
    choose: Callable[[Value], object],
) -> list[Button]:
    """Buttons side by side, one for each value, of which the chosen one is lit."""
    widths = [button_width(label) for label in labels.values()]
    stretch = (row.w - 4 * (len(labels) - 1)) / sum(widths)
    cells = columns(row, *(width * stretch for width in widths), gap=4)
    return [
        Button(f"{name} {index}", cell, label, partial(choose, value), chosen_if(value == chosen))
        for index, ((value, label), cell) in enumerate(zip(labels.items(), cells, strict=True))
    ]


def pager(rect: Rect, page: int, pages: int, turn_to: Callable[[int], object]) -> list["Stepper"]:
    """A control for turning pages, if there is more than one."""
    label = f"Page {page + 1} of {pages}"
    return [Stepper("page", rect, label, lambda step: turn_to((page + step) % pages))] * (pages > 1)


@dataclass(eq=False, repr=False)
class Tick(Button):
    """A check box."""

    on: bool = False

    def spoken(self) -> str:
        return f"{self.label}, ticked" if self.on else f"{self.label}, not ticked"

    def __post_init__(self) -> None:
        self.repeats = True

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        box = Rect(self.rect.x + 4, self.rect.mid_y - 11, 22, 22)
        if self.on:
            canvas.box(box, theme.accent, 5)
            canvas.text("✓", box.centre, BODY, ink_on(theme.accent), align="centre", bold=True)
        else:
            edge = theme.text if look.hovered else theme.faint
            canvas.box(box, edge if self.enabled else theme.button, 5, edge=2)
        ink = theme.text if self.enabled else theme.faint
        at = (box.right + 10, box.mid_y)
        canvas.text(self.label, at, BODY, ink, width=self.rect.w - 40)


@dataclass(eq=False, repr=False)
class Stepper(Control):
    """Steps through a list: ◀ label ▶."""

    step: Callable[[int], object]

    def __post_init__(self) -> None:
        self.repeats = True

    def press(self, at: Position) -> None:
        self.step(-1 if at[0] < self.rect.x + max(40, self.rect.w / 3) else 1)

    def key(self, key: Key) -> bool:
        direction = 1 if key.name in ACTIVATE else ARROWS.get(key.name, (0, 0))[0]
        if direction:
            self.step(direction)
        return bool(direction)

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect = self.rect
        canvas.box(rect, _lit(canvas.theme, canvas.theme.button, look.hovered))
        for arrow, x in (("◀", rect.x + 16), ("▶", rect.right - 16)):
            canvas.text(arrow, (x, rect.mid_y), SMALLEST, canvas.theme.faint, align="centre")
        canvas.text(self.label, rect.centre, align="centre", width=rect.w - 56)


@dataclass(eq=False, repr=False)
class Slider(Control):
    fraction: float
    change: Callable[[float], object]
    step: float = 0.02
    limit: tuple[float, str] | None = None  # where a warning zone starts, and its label
    slides = True

    def __post_init__(self) -> None:
        self.repeats = True

    @property
    def track(self) -> Rect:
        return Rect(self.rect.x + 12, self.rect.bottom - 15, self.rect.w - 24, 6)

    def press(self, at: Position) -> None:
        self.drag(at)

    def drag(self, at: Position) -> None:
        self.change(UNIT.clamp((at[0] - self.track.x) / self.track.w))

    def key(self, key: Key) -> bool:
        direction = sum(ARROWS.get(key.name, (0, 0)))
        if direction:
            self.change(UNIT.clamp(UNIT.clamp(self.fraction) + direction * self.step))
        return bool(direction)

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, track, y = canvas.theme, self.track, self.rect.y + 10
        canvas.box(track, theme.axis, 3)
        room = track.w
        if self.limit:
            x = track.x + track.w * self.limit[0]
            canvas.box(Rect(x, track.y, track.right - x, track.h), theme.warm, 3)
            canvas.rule((x, track.y - 6), (x, track.bottom + 5), theme.warm, 2)
            at = (track.right, y)
            room -= canvas.text(self.limit[1], at, SMALLEST, theme.warm, align="right").w + 10
        canvas.text(self.label, (track.x, y), BODY, width=room)
        knob = (track.x + track.w * UNIT.clamp(self.fraction), track.mid_y)
        canvas.marker(knob, 9 if look.hovered else 8, theme.accent, edge=theme.card)


@dataclass(eq=False, repr=False)
class Field(Control):
    """A line of text. The first key typed replaces what was there."""

    text: str
    change: Callable[[str], object]
    submit: Callable[[], object] = nothing
    steers: ClassVar[bool] = False  # whether the left and right keys are its own

    def key(self, key: Key) -> bool:
        if key.name == ENTER:
            self.submit()
        return key.name in ACTIVATE

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, inside = canvas.theme, self.rect.inset(10, 7)
        canvas.box(self.rect, theme.plot)
        canvas.box(self.rect, theme.accent if look.focused else theme.axis, CORNER, edge=1)
        text = self.text
        while look.focused and measure(text, SMALLEST) > inside.w * 0.93:
            text = "…" + text[2:]  # keep the end, where the typing is, in view
        if look.focused and look.fresh and text and inside.h > 0:
            width = min(measure(text, BODY), inside.w) + 6
            canvas.box(Rect(inside.x - 3, inside.y, width, inside.h), theme.button, 3)
        end = canvas.text(text, inside.mid_left, BODY, width=inside.w).right + 2
        if look.focused:
            canvas.rule((end, inside.y + 2), (end, inside.bottom - 2), theme.text, 1.5)


@dataclass(eq=False, repr=False)
class Pad(Control):
    """A plot that can be clicked and dragged in. Arrow keys nudge, in fractions of its size."""

    on_press: Callable[[Position], object] = nothing
    on_drag: Callable[[Position], object] = nothing
    on_nudge: Callable[[float, float], object] = nothing
    on_enter: Callable[[], object] = nothing
    on_lift: Callable[[Position], object] = nothing
    slides = True

    def lift(self, at: Position) -> None:
        self.on_lift(at)

    def press(self, at: Position) -> None:
        self.on_press(at)

    def drag(self, at: Position) -> None:
        self.on_drag(at)

    def key(self, key: Key) -> bool:
        if key.name in ARROWS:
            step = 0.005 if key.shift else 0.025
            self.on_nudge(ARROWS[key.name][0] * step, ARROWS[key.name][1] * step)
        elif key.name in ACTIVATE:
            self.on_enter()
        return key.name in ARROWS or key.name in ACTIVATE
