"""A set of controls, and the focus, clicks and typing that reach them.

A scene describes its `controls`, and `paint`s everything else. Drawing changes nothing.
"""

from game.ui.kit.canvas import Canvas
from game.ui.kit.events import ARROWS, Edited, Event, Key, Move, Pasted, Press, Release, Typed
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import CORNER
from game.ui.kit.viewport import Viewport
from game.ui.kit.widgets import Control, Field, Look

_SLACK = 10  # how far a finger may miss by
_EDGE = 48  # how far in from the screen's edge a thumb may rest


class Scene:
    first_focus = ""

    def __init__(self, view: Viewport) -> None:
        self.view = view
        self.age = 0.0  # seconds
        self.focus = self.first_focus
        self.fresh = True  # nothing has been typed since the focus moved
        self._held: str | None = None
        self._last_pressed: str | None = None

    # What a scene fills in

    def controls(self) -> list[Control]:
        return []

    def paint(self, canvas: Canvas) -> None: ...

    def moving(self) -> bool:
        """Whether time alone changes the picture. If not, the game rests."""
        return False

    def advance(self, dt: float) -> None: ...

    def point(self, at: Position) -> None:
        """The pointer moved."""

    def press_elsewhere(self, at: Position) -> None:
        """A click that hit no control."""

    def release(self) -> None:
        """A drag is over."""

    def type_elsewhere(self, text: str) -> None:
        """Something was typed while no field had the focus."""

    # What it is given

    def all_controls(self) -> list[Control]:
        return self.controls()

    def usable(self) -> list[Control]:
        return [control for control in self.all_controls() if control.enabled]

    def tab_order(self) -> list[Control]:
        return [control for control in self.usable() if control.tabs]

    def focused(self) -> Control:
        return self._focused_among(self.usable())

    def _focused_among(self, usable: list[Control]) -> Control:
        first = next(control for control in usable if control.tabs)
        return next((c for c in usable if c.name == self.focus and c.tabs), first)

    @property
    def dragging(self) -> bool:
        return self._held is not None

    def may_rest_at(self, at: Position) -> bool:
        """Whether a finger here could be doing no more than holding the screen."""
        inside = Rect(0, 0, *self.view.size).inset(_EDGE)
        return not (inside.holds(at) and any(c.rect.holds(at) for c in self.usable()))

    def focus_on(self, name: str) -> None:
        self.focus, self.fresh = name, True

    def type(self, text: str) -> None:
        field = self.focused()
        if not isinstance(field, Field):
            self.type_elsewhere(text)
        elif text.isprintable():
            field.change((("" if self.fresh else field.text) + text)[:1000])
            self.fresh = False

    def handle(self, event: Event) -> None:
        match event:
            case Key():
                self._key(event)
            case Typed(text):
                self.type(text)
            case Pasted(text) if isinstance(self.focused(), Field):
                self.type(text.strip())
            case Move(at):
                self._move(at)
            case Press(at, again, touch):
                self._press(at, again, touch)
            case Release(meant):
                self._release(meant)
            case Edited(text) if isinstance(field := self.focused(), Field):
                field.change(text)
                self.fresh = False

    def draw_controls(self, canvas: Canvas, live: bool) -> None:
        controls, pointer = self.all_controls(), None if self.view.touching else self.view.pointer
        focused = self._focused_among([c for c in controls if c.enabled]) if live else None
        for control in controls:
            hovered = live and pointer is not None and control.rect.holds(pointer)
            control.draw(canvas, Look(control is focused, hovered, self.fresh))
        if focused and self.view.keyboard:
            canvas.box(focused.rect.inset(-4), canvas.theme.accent, CORNER + 3, edge=2)

    def _key(self, key: Key) -> None:
        control = self.focused()
        if key.name in ("Tab", "TabIn", *ARROWS):
            self.view.keyboard, self.view.pointer = True, None
        if key.name == "Tab":
            self._step_focus(-1 if key.shift else 1)
        elif key.name == "TabIn":  # from the page around the game
            self.focus_on(self.tab_order()[-1 if key.shift else 0].name)
        elif isinstance(control, Field) and key.name in ("Backspace", "Delete"):
            control.change("" if self.fresh else control.text[:-1])
            self.fresh = False
        elif not control.key(key) and key.name in ARROWS:
            across, up = ARROWS[key.name]
            self._step_focus(across - up)

    def _step_focus(self, direction: int) -> None:
        names = [control.name for control in self.tab_order()]
        self.focus_on(names[(names.index(self.focused().name) + direction) % len(names)])

    def _move(self, at: Position) -> None:
        self.view.pointer = at
        self.point(at)
        for control in self.usable() if self._held else []:
            if control.name == self._held:
                control.drag(at)

    def _press(self, at: Position, again: bool, touch: bool) -> None:
        view, usable = self.view, self.usable()[::-1]
        view.pointer, view.keyboard, view.touching = at, False, touch
        near = [c for c in usable if touch and not c.slides and c.rect.inset(-_SLACK).holds(at)]
        control = next(iter([c for c in usable if c.rect.holds(at)] + near), None)
        if again and not (control and control.repeats and control.name == self._last_pressed):
            return
        if touch:
            self.point(at)
        if control is None:
            self.press_elsewhere(at)
            return
        self._held = self._last_pressed = control.name
        if control.takes_focus and control.tabs:
            self.focus_on(control.name)
        if control.slides or not touch:
            control.press(at)

    def _release(self, meant: bool) -> None:
        held, self._held, at = self._held, None, self.view.pointer
        for control in self.usable() if held and meant and self.view.touching else []:
            if control.name == held and at and control.rect.inset(-_SLACK).holds(at):
                control.lift(at)
        self.release()
