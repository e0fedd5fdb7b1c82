"""What is in front of the user: a description, and the focus, clicks and typing that reach it."""

from game.ui.kit import events, text
from game.ui.kit.canvas import Canvas
from game.ui.kit.events import ARROWS, ENTER, Event, Key
from game.ui.kit.inputs import Field, Slider
from game.ui.kit.page import Layout, Page
from game.ui.kit.part import Control, Look, Part
from game.ui.kit.pictures import Chart, Pad
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import CORNER
from game.ui.kit.viewport import Viewport

_SLACK = 10  # how far a finger may miss by, or move before it scrolls
_EDGE = 48  # how far in from the screen's edge a thumb may rest
_ROW = 28  # how far one row of the wheel scrolls
_PLAIN = Look()


class Scene:
    first_focus = ""
    lag = 0.0  # seconds by which its words may trail a moving pointer. Live parts never do.

    def __init__(self, view: Viewport) -> None:
        self.view = view
        self.age = 0.0  # seconds
        self.focus = self.first_focus
        self.fresh = True  # nothing has been typed since the focus moved
        self.scroll = 0.0
        self._layout: Layout | None = None
        self._laid_for: object = None
        self._laid_at = 0.0
        self.behind = False  # whether the pointer has moved since it was described
        self._held: str | None = None
        self._last_pressed: str | None = None
        self._grip: tuple[float, float] | None = None  # where a drag began, and the scroll then
        self._pull = 1.0  # how far the page moves for each unit of that drag

    # What a scene fills in

    def describe(self) -> Page:
        raise NotImplementedError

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

    def type_elsewhere(self, typed: str) -> None:
        """Something was typed while no field had the focus."""

    # Where things are

    def lay_out(self) -> Layout:
        return Layout(self.describe(), self.view, self.scroll)

    def version(self) -> object:
        """Differs when something outside this scene has changed its description."""
        view = self.view
        return view.pixels, view.density, view.zoom, view.large_text, view.theme

    def changed(self) -> None:
        """It must be described afresh."""
        self._layout = None
        self.behind = False

    def hovered(self) -> None:
        """Only the pointer has moved. Describing is half of a frame's cost, so it may wait."""
        self.behind = True
        if self.age >= self._laid_at + self.lag:
            self.changed()

    @property
    def layout(self) -> Layout:
        if self._layout is None or self._laid_for != self.version():
            self._laid_for = self.version()
            self._laid_at = self.age
            text.use_scale(self.view.scale)
            self._layout = self.lay_out()
            self.scroll = self._layout.scroll
        return self._layout

    def usable(self) -> list[Control]:
        return self.layout.usable

    def tab_order(self) -> list[Control]:
        return [control for control in self.usable() if control.tabs]

    def control(self, name: str) -> Control | None:
        return next((control for control in self.usable() if control.name == name), None)

    def plot(self, name: str) -> Plot:
        """Of the pad with this name."""
        for control in self.layout.controls:
            if isinstance(control, Pad) and control.name == name:
                assert isinstance(control.picture, Chart)
                return control.picture.plot
        raise KeyError(name)

    def focused(self) -> Control | None:
        """If the chosen one has gone, the obvious one has the focus. Menu never gets it unasked."""
        page = self.layout.page
        order = self.tab_order()
        for name in (self.focus, self.first_focus, page.primary and page.primary.name):
            for control in order:
                if control.name == name:
                    return control
        return next((control for control in order if control is not page.menu), None)

    def focus_on(self, name: str) -> None:
        self.focus = name
        self.fresh = True

    @property
    def dragging(self) -> bool:
        return self._held is not None or self._grip is not None

    def may_rest_at(self, at: Position) -> bool:
        """Whether a finger here could be doing no more than holding the screen."""
        inside = Rect(0, 0, self.view.width, self.view.height).inset(_EDGE)
        return not (inside.holds(at) and self._control_at(at, 0))

    # Drawing, which changes nothing

    def draw(self, canvas: Canvas, live: bool = True) -> None:
        layout = self.layout
        text.use_scale(canvas.scale)
        focused = self.focused() if live else None
        hovered = None
        if live and self.view.pointer and not self.view.touching:
            hovered = self._control_at(self.view.pointer, 0)

        def draw_all(parts: list[Part]) -> None:
            for part in parts:
                if part is focused or part is hovered:
                    part.draw(canvas, Look(part is focused, part is hovered, self.fresh))
                elif part.drawn is None or part.live:
                    first = len(canvas.marks)
                    part.draw(canvas, _PLAIN)
                    part.drawn = canvas.marks[first:]
                else:
                    canvas.marks += part.drawn
            if focused and self.view.keyboard and focused in parts:
                canvas.box(focused.rect.inset(-4), canvas.theme.accent, CORNER + 3, edge=2)

        with canvas.clipped(layout.window):
            draw_all(layout.in_view)
        draw_all(layout.pinned)
        if layout.reach:
            canvas.box(layout.scrollbar, canvas.theme.axis, 3)

    # Input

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

    def bring_into_view(self, name: str) -> None:
        layout = self.layout
        control = self.control(name)
        if control and layout.reach and control not in layout.pinned:
            window = layout.window
            if control.rect.y < window.y:
                self.scroll -= window.y - control.rect.y + _ROW
            elif control.rect.bottom > window.bottom:
                self.scroll += control.rect.bottom - window.bottom + 8
            self.changed()

    def _control_at(self, at: Position, slack: float) -> Control | None:
        layout = self.layout
        usable = [control for control in layout.usable if layout.shows(control, at)]
        for control in reversed(usable):
            if control.rect.holds(at):
                return control
        for control in reversed(usable) if slack else ():
            if not control.slides and control.rect.inset(-slack).holds(at):
                return control
        return None

    def _press(self, at: Position, again: bool, touch: bool) -> None:
        self.view.pointer = at
        self.view.keyboard = False
        self.view.touching = touch
        control = self._control_at(at, _SLACK if touch else 0)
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
