"""What is in front of the user. It takes the clicks, keys and typing to its controls."""

from typing import Literal, NamedTuple

from game.ui.kit import events
from game.ui.kit.display import Display
from game.ui.kit.events import ARROWS, ENTER, Event, Key
from game.ui.kit.inputs import Field, Slider
from game.ui.kit.part import Control
from game.ui.kit.rect import Position, Rect
from game.ui.kit.viewport import Viewport

_SLACK = 10  # how far a finger may miss by, or move before it scrolls
_EDGE = 48  # how far in from the screen's edge a thumb may rest
_ROW = 28  # how far one row of the wheel scrolls


class InCells(NamedTuple):
    mode: Literal["ready", "typing", "editing"]  # only in the last do the arrows move the caret
    caret: int
    selected: str  # the cells as text, to copy


class Scene(Display):
    def __init__(self, view: Viewport) -> None:
        super().__init__(view)
        self._held: str | None = None
        self._last_pressed: str | None = None
        self._grip: tuple[float, float] | None = None  # where a drag began, and the scroll then
        self._pull = 1.0  # how far the page moves for each unit of that drag

    # What a screen fills in

    def point(self, at: Position) -> None:
        """The pointer moved."""

    def press_elsewhere(self, at: Position) -> None:
        """A click that hit no control."""

    def release(self) -> None:
        """A drag is over."""

    def type_elsewhere(self, typed: str) -> None:
        """Something was typed while no field had the focus."""

    def in_cells(self) -> InCells | None:
        """Where the keys go to a sheet's cells, and work as in a spreadsheet."""
        return None

    # What it is given

    @property
    def dragging(self) -> bool:
        return self._held is not None or self._grip is not None

    def may_rest_at(self, at: Position) -> bool:
        """Whether a finger here could be doing no more than holding the screen."""
        inside = Rect(0, 0, self.view.width, self.view.height).inset(_EDGE)
        return not (inside.holds(at) and self.control_at(at, 0))

    def handle(self, event: Event) -> None:
        match event:
            case Key():
                self._key(event)
            case events.Typed(typed):
                self.type(typed)
            case events.Pasted(pasted) if isinstance(self.focused(), Field):
                self.type(pasted.strip())
            case events.Edited(whole) if isinstance(field := self.focused(), Field):
                field.change(whole)
                self.fresh = False
            case events.Move(at):
                self._move(at)
            case events.Press(at, again, touch):
                self._press(at, again, touch)
            case events.Release(meant):
                self._release(meant)
            case events.Scroll(rows):
                self.scroll += rows * _ROW
            case events.Revealed(pixels):
                self.scroll += pixels / self.view.scale
            case events.Focused(name, by_keyboard):
                self._take_focus(name, by_keyboard)
            case events.Activated(name) if control := self.control(name):
                if control.takes_focus:
                    self.focus_on(name)
                control.key(Key(ENTER))
            case events.Slid(name, direction) if isinstance(slider := self.control(name), Slider):
                slider.slide(direction)

    def type(self, typed: str) -> None:
        field = self.focused()
        if not isinstance(field, Field):
            self.type_elsewhere(typed)
        elif typed.isprintable():
            before = "" if self.fresh else field.text
            field.change((before + typed)[:1000])
            self.fresh = False

    def _key(self, key: Key) -> None:
        control = self.focused()
        if key.name == "Tab" or key.name in ARROWS:
            self._use_keyboard()
        if key.name == "Tab":
            self._step_focus(-1 if key.shift else 1)
        elif isinstance(control, Field) and key.name in ("Backspace", "Delete"):
            control.change("" if self.fresh else control.text[:-1])
            self.fresh = False
        elif control and control.key(key):
            return
        elif key.name in ARROWS:
            self._arrow(*ARROWS[key.name])

    def _use_keyboard(self) -> None:
        self.view.keyboard = True
        self.view.touching = False
        self.view.pointer = None

    def _arrow(self, across: int, up: int) -> None:
        """Up and down scroll for as long as there is more to see. Otherwise the focus moves."""
        has_more_above = up > 0 and self.scroll > 0
        has_more_below = up < 0 and self.scroll < self.layout.reach
        if has_more_above or has_more_below:
            self.scroll -= up * 2 * _ROW
        else:
            self._step_focus(across - up)

    def _step_focus(self, direction: int) -> None:
        order = self.tab_order()
        focused = self.focused()
        if order:
            index = order.index(focused) + direction if focused else 0
            self._take_focus(order[index % len(order)].name, by_keyboard=True)

    def _take_focus(self, name: str, by_keyboard: bool) -> None:
        if by_keyboard:
            self._use_keyboard()
        if self.control(name):
            self.focus_on(name)
            self.bring_into_view(name)

    def _press(self, at: Position, again: bool, touch: bool) -> None:
        self.view.pointer = at
        self.view.keyboard = False
        self.view.touching = touch
        control = self.control_at(at, _SLACK if touch else 0)
        if again and not (control and control.repeats and control.name == self._last_pressed):
            return
        if self.layout.reach and (control is None or (touch and not control.slides)):
            self._take_grip(at, touch)
        if touch:
            self.point(at)
        if control is None:
            self.press_elsewhere(at)
            return
        self._held = control.name
        self._last_pressed = control.name
        if control.slides or not touch:
            self._focus_as_pressed(control)
            control.press(at)

    def _focus_as_pressed(self, control: Control) -> None:
        if control.takes_focus and control.tabs:
            self.focus_on(control.name)

    def _take_grip(self, at: Position, touch: bool) -> None:
        layout = self.layout
        self._grip = (at[1], self.scroll)
        self._pull = -1
        if not touch and at[0] > layout.scrollbar.x - 8:
            self._pull = layout.reach / max(1, layout.window.h - 16 - layout.scrollbar.h)

    def _move(self, at: Position) -> None:
        self.view.pointer = at
        if self._grip:
            y, scroll = self._grip
            if abs(at[1] - y) > _SLACK:
                self._held = None
            if self._held is None:
                self.scroll = scroll + self._pull * (at[1] - y)
                return
        self.point(at)
        control = self.control(self._held) if self._held else None
        if control:
            control.drag(at)

    def _release(self, meant: bool) -> None:
        control = self.control(self._held) if self._held else None
        at = self.view.pointer
        self._held = None
        self._grip = None
        is_on_it = control and at and control.rect.inset(-_SLACK).holds(at)
        if control and at and is_on_it and meant and self.view.touching:
            self._focus_as_pressed(control)
            control.lift(at)
        self.release()
