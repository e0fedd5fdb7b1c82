"""A description on show: where its parts stand, which has the focus, and drawing it."""

from game.ui.kit import text
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Field
from game.ui.kit.page import Layout, Page
from game.ui.kit.part import Control, Look, Part
from game.ui.kit.pictures import Chart, Pad
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position
from game.ui.kit.theme import CORNER
from game.ui.kit.viewport import Viewport

_PLAIN = Look()


class Display:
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

    # What a screen fills in

    def describe(self) -> Page:
        raise NotImplementedError

    def moving(self) -> bool:
        """Whether time alone changes the picture. If not, the game rests."""
        return False

    def advance(self, dt: float) -> None: ...

    # Where things are

    def lay_out(self) -> Layout:
        return Layout(self.describe(), self.view, self.scroll)

    def version(self) -> object:
        """Differs when something outside it has changed its description."""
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

    def bring_into_view(self, name: str) -> None:
        layout = self.layout
        control = self.control(name)
        if control and layout.reach and control not in layout.pinned:
            window = layout.window
            if control.rect.y < window.y:
                self.scroll -= window.y - control.rect.y + 28
            elif control.rect.bottom > window.bottom:
                self.scroll += control.rect.bottom - window.bottom + 8
            self.changed()

    def resized(self) -> None:
        """Turning a phone must not hide what is being typed."""
        focused = self.focused()
        if isinstance(focused, Field):
            self.bring_into_view(focused.name)

    def control_at(self, at: Position, slack: float) -> Control | None:
        layout = self.layout
        usable = [control for control in layout.usable if layout.shows(control, at)]
        for control in reversed(usable):
            if control.rect.holds(at):
                return control
        for control in reversed(usable) if slack else ():
            if not control.slides and control.rect.inset(-slack).holds(at):
                return control
        return None

    # Drawing, which changes nothing

    def draw(self, canvas: Canvas, live: bool = True) -> None:
        layout = self.layout
        text.use_scale(canvas.scale)
        focused = self.focused() if live else None
        hovered = None
        if live and self.view.pointer and not self.view.touching:
            hovered = self.control_at(self.view.pointer, 0)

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
