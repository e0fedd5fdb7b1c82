"""What every screen shares: focus, the footer, dialogs and dropped files.

A screen describes its `controls`, and `paint`s everything else. Drawing changes nothing.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import pygame
from pygame import FRect

from game import Problem
from game.model import datasets
from game.ui.canvas import Canvas, Position, scale_for
from game.ui.dialog import Dialog
from game.ui.fonts import measure
from game.ui.session import Session
from game.ui.theme import CORNER, FOOTER, HEADER, MARGIN, SMALL
from game.ui.widgets import ARROWS, Button, Control, Field, Look, nothing

KEYS = "Tab moves between the controls, and Enter or Space presses one. Esc goes back."


class Scene:
    first_focus = ""
    back_label = "Back"
    home = "start"  # where choosing other data leads from here

    def __init__(self, session: Session) -> None:
        self.session = session
        self.dialog: Dialog | None = None
        self.age = 0.0  # seconds on this screen
        self.focus = self.first_focus
        self._answer = ""  # the focus while a dialog is open
        self._fresh = True
        self._held: str | None = None
        self._last_pressed: str | None = None

    # What a screen fills in

    def controls(self) -> list[Control]:
        return []

    def paint(self, canvas: Canvas) -> None: ...

    def help(self) -> str:
        return ""

    def status(self) -> str:
        """The line in the footer."""
        return ""

    def moving(self) -> bool:
        """Whether time alone changes the picture. If not, the game rests."""
        return False

    def advance(self, dt: float) -> None: ...

    def point(self, at: Position) -> None:
        """The mouse moved."""

    def press_elsewhere(self, at: Position) -> None:
        """A click that hit no control."""

    def release(self) -> None:
        """The mouse button was let go."""

    def type_elsewhere(self, text: str) -> None:
        """Something was typed while no field had the focus."""

    def back(self) -> None:
        self.session.go(self.session.home)

    def leave(self, then: Callable[[], object]) -> None:
        """A screen with something to lose asks first."""
        then()

    # What the loop calls

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.session.notice = ""
        with self._explaining():
            if event.type == pygame.KEYDOWN:
                self._key(event.key, getattr(event, "mod", 0))
            elif event.type == pygame.TEXTINPUT and not self.dialog:
                self.type(event.text)
            elif event.type == pygame.MOUSEMOTION:
                self._move(event.pos)
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
                self._press(event.pos, getattr(event, "clicks", 1) > 1)
            elif event.type == pygame.MOUSEBUTTONUP and event.button == 1:
                self._held = None
                self.release()
            elif event.type == pygame.DROPFILE:
                self.open_file(event.file)
            elif event.type == pygame.QUIT:
                self.leave(self.session.close)

    def update(self, dt: float) -> None:
        if not self.dialog:
            self.age += dt
            with self._explaining():
                self.advance(dt)

    def draw(self, surface: pygame.Surface) -> None:
        canvas = Canvas(surface, self.session.theme, scale_for(surface.size))
        surface.fill(canvas.theme.page)
        self.paint(canvas)
        links = self._links()
        room = FRect(MARGIN, 0, links[0].rect.x - MARGIN - 10, FOOTER - 4)
        room.bottom = self.session.size[1] - 2
        if measure(status := self.session.notice or self.status(), SMALL) < room.w:
            canvas.text(status, room.midleft, SMALL, canvas.theme.faint, width=room.w)
        else:
            canvas.paragraph(status, room, SMALL, canvas.theme.faint)
        self._draw_controls(canvas, [*self.controls(), *links], not self.dialog)
        if self.dialog:
            self.dialog.draw(canvas, self.session.size)
            self._draw_controls(canvas, self.usable(), True)

    # For screens to use

    @property
    def header(self) -> FRect:
        return FRect(MARGIN, 10, self.session.size[0] - 2 * MARGIN, HEADER - 20)

    @property
    def body(self) -> FRect:
        width, height = self.session.size
        return FRect(MARGIN, HEADER, width - 2 * MARGIN, height - HEADER - FOOTER)

    def usable(self) -> list[Control]:
        """What can be used now, in the order of the Tab key."""
        if not self.dialog:
            return [control for control in (*self.controls(), *self._links()) if control.enabled]
        rects = self.dialog.answer_rects(self.session.size)
        return [
            Button(label, rect, partial(self._reply, action), style="plain" if i else "primary")
            for i, ((label, action), rect) in enumerate(
                zip(self.dialog.answers, rects, strict=True)
            )
        ]

    def focused(self) -> Control:
        return self._focused_among(self.usable())

    def _focused_among(self, controls: list[Control]) -> Control:
        name = self._answer if self.dialog else self.focus
        usable = [control for control in controls if control.enabled]
        return next((control for control in usable if control.name == name), usable[0])

    def focus_on(self, name: str) -> None:
        if self.dialog:
            self._answer = name
        else:
            self.focus, self._fresh = name, True

    def type(self, text: str) -> None:
        field = self.focused()
        if not isinstance(field, Field):
            self.type_elsewhere(text)
        elif text.isprintable():
            field.change((("" if self._fresh else field.text) + text)[:1000])
            self._fresh = False

    def show(self, dialog: Dialog) -> None:
        self.dialog, self._answer, self._held = dialog, "", None

    def open_file(self, path: str) -> None:
        """A file that cannot be used gets a message, and the screen carries on."""
        try:
            then = partial(self.session.use, datasets.choose(datasets.open_table(path)))
        except datasets.Undecided as question:
            then = partial(self.session.ask, question)
        self.dialog, self.session.home = None, self.home
        self.leave(then)

    # The workings

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self.show(Dialog("That did not work", str(problem)))

    def _show_help(self) -> None:
        self.show(Dialog("Help", f"{self.help()}\n\n{KEYS}", (("Close", nothing),)))

    def _reply(self, action: Callable[[], object]) -> None:
        self.dialog = None
        action()

    def _links(self) -> list[Control]:
        session = self.session
        links: dict[str, Callable[[], object]] = {
            "F1 Help": self._show_help,
            "F2 Theme": session.switch_theme,
            "F11 Full screen": session.switch_fullscreen,
            f"Esc {self.back_label}": self.back,
        }
        widths = [measure(label, SMALL) + 22 for label in links]
        x, y = session.size[0] - MARGIN + 8 - sum(widths), session.size[1] - FOOTER + 6
        return [
            Button(label, FRect(x + sum(widths[:i]), y, widths[i], 30), action, style="quiet")
            for i, (label, action) in enumerate(links.items())
        ]

    def _key(self, key: int, modifiers: int) -> None:
        control, shift = self.focused(), bool(modifiers & pygame.KMOD_SHIFT)
        if key == pygame.K_TAB or key in ARROWS:
            self.session.keyboard, self.session.pointer = True, None
        if key == pygame.K_F2:
            self.session.switch_theme()
        elif key == pygame.K_F11:
            self.session.switch_fullscreen()
        elif key in (pygame.K_ESCAPE, pygame.K_F1) and self.dialog:
            self._reply(self.dialog.answers[0][1])
        elif key == pygame.K_ESCAPE:
            self.back()
        elif key == pygame.K_F1:
            self._show_help()
        elif key == pygame.K_TAB:
            self._step_focus(-1 if shift else 1)
        elif isinstance(control, Field) and key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            control.change("" if self._fresh else control.text[:-1])
            self._fresh = False
        elif key == pygame.K_v and modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            if isinstance(control, Field):
                self.type(pygame.scrap.get_text().strip())
        elif not control.key(key, shift) and key in ARROWS:
            self._step_focus(1 if key in (pygame.K_RIGHT, pygame.K_DOWN) else -1)

    def _step_focus(self, direction: int) -> None:
        names = [control.name for control in self.usable()]
        self.focus_on(names[(names.index(self.focused().name) + direction) % len(names)])

    def _move(self, at: Position) -> None:
        self.session.pointer = at
        if not self.dialog:
            self.point(at)
        for control in self.usable() if self._held else []:
            if control.name == self._held:
                control.drag(at)

    def _press(self, at: Position, again: bool) -> None:
        self.session.pointer, self.session.keyboard = at, False
        control = next((c for c in reversed(self.usable()) if c.rect.collidepoint(at)), None)
        if again and not (control and control.repeats and control.name == self._last_pressed):
            return
        if control is None:
            if not self.dialog:
                self.press_elsewhere(at)
            return
        self._held = self._last_pressed = control.name
        if not (isinstance(control, Button) and control.style == "quiet"):
            self.focus_on(control.name)
        control.press(at)

    def _draw_controls(self, canvas: Canvas, controls: list[Control], live: bool) -> None:
        pointer = self.session.pointer
        focused = self._focused_among(controls) if live else None
        for control in controls:
            hovered = live and pointer is not None and control.rect.collidepoint(pointer)
            control.draw(canvas, Look(control is focused, hovered, self._fresh))
        if focused and self.session.keyboard:
            canvas.box(focused.rect.inflate(8, 8), canvas.theme.accent, CORNER + 3, edge=2)
