"""One frame of the game: events in, a picture out. A host calls `frame` for as long as it runs."""

import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from game import Problem
from game.ui.actions import tables
from game.ui.fingers import Fingers
from game.ui.kit import events, text
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog, DialogScene
from game.ui.kit.events import Event, Key, Move, Press, Release, Touch
from game.ui.kit.marks import Picture
from game.ui.kit.scene import Scene
from game.ui.pace import Pace
from game.ui.places import InSheet
from game.ui.play.saving import save_round
from game.ui.screen import Screen
from game.ui.screens import screen_for
from game.ui.session import Session
from game.words.language import tr, worded
from game.words.problems import explain

HOVER_FRAME = 0.025  # seconds: a pointer that only hovers is followed in every other frame
_GESTURES = (Key, events.Activated, events.Slid, events.Dropped, events.Pasted)


class App:
    def __init__(self, session: Session, forgiving: bool = True) -> None:
        """A forgiving app shows an unexpected error and carries on. Tests want it raised."""
        text.measure_with(session.host.text_width)
        self.session = session
        self.forgiving = forgiving
        self.stale = True
        self._since_drawn = HOVER_FRAME
        self.pace = Pace()
        self._fingers = Fingers(lambda at: self.scene.may_rest_at(at))
        self._screen: Screen[Any] = Screen(session, session.place)
        self._visit: object = None  # the one that the screen was made for
        self._surprises = session.surprises
        self._dialog: DialogScene | None = None
        self._notice_at_press = ""
        self._faults: set[tuple[object, str]] = set()

    def frame(self, dt: float, size: tuple[int, int], happened: Sequence[Event]) -> Picture | None:
        """The new picture, or None if nothing has changed."""
        self.stale |= self.update(dt, size, happened)
        self._since_drawn += dt
        if not self.stale:
            self._since_drawn = HOVER_FRAME  # a page that rests is not told how long for
            return None
        is_hover = bool(happened) and all(isinstance(event, Move) for event in happened)
        if is_hover and self._since_drawn < HOVER_FRAME and self._is_still():
            return None
        self.stale = False
        self._since_drawn = 0
        return self.draw()

    def _is_still(self) -> bool:
        return not (self.scene.dragging or self.scene.moving())

    def update(self, dt: float, size: tuple[int, int], happened: Sequence[Event]) -> bool:
        """Returns whether the picture may have changed."""
        session = self.session
        changed = bool(happened)
        if size != session.view.pixels:
            changed = True
            session.view.pixels = size
            with self.guard():
                self.scene.resized()
        before = self.moment()
        self.pace.follow(before, self._must_be_read())
        self.pace.advance(dt)
        changed |= self.save_if_owed()
        for event in events.without_overtaken_moves(happened):
            with self.guard():
                self._receive(event)
        if not session.dialog:
            with self.guard():
                screen = self.screen
                was_moving = screen.moving()
                screen.age += dt
                screen.advance(dt)
                if was_moving or (screen.behind and not happened):
                    screen.changed()
                    changed = True
        after = self.moment()
        self.pace.follow(after, self._must_be_read())
        return changed or before != after

    def draw(self) -> Picture:
        view = self.session.view
        canvas = Canvas.blank(view.theme, view.scale, view.pixels)
        with self.guard(drawing=True):
            self.screen.draw(canvas, live=not self.session.dialog)
        if self.scene is not self.screen:
            self.scene.draw(canvas)
        return canvas.picture()

    def moving(self) -> bool:
        """Whether frames are needed even though nothing is pressed."""
        if self.session.round_files.owed or self.pace.waiting:
            return True
        return not self.session.dialog and (self.screen.moving() or self.screen.behind)

    def spoken(self) -> list[str]:
        """For a screen reader, which should say whichever parts have changed."""
        dialog = self.session.dialog
        if dialog:
            title = worded(dialog.title)
            return [title if title.endswith("?") else f"{title}.", dialog.text]
        screen = self.screen
        return [screen.layout.page.heading + ".", screen.news(), self.session.notice]

    def save_if_owed(self) -> bool:
        """A frame after the last guess, so that the guess shows first, and again on the way out."""
        owed = self.session.round_files.owed
        if owed:
            self.session.round_files.owed = None
            with self.guard():
                save_round(self.session, owed)
        return bool(owed)

    @property
    def screen(self) -> Screen[Any]:
        session = self.session
        kind = screen_for(session.place)
        if self._visit != (session.arrivals, kind):
            self._visit = (session.arrivals, kind)
            self._surprises = session.surprises
            self._screen = Screen(session, session.place)  # stands in if the real one fails
            with self.guard():
                self._screen = kind(session, session.place)
        if self._surprises != session.surprises:
            self._surprises = session.surprises
            with self.guard():
                self._screen.refresh()
            self._screen.changed()
        return self._screen

    @property
    def scene(self) -> Scene:
        """What is in front, and takes the input."""
        dialog = self.session.dialog
        if dialog is None:
            return self.screen
        if self._dialog is None or self._dialog.dialog is not dialog:
            scene = dialog.scene or DialogScene
            self._dialog = scene(self.session.view, dialog, self._reply)
        return self._dialog

    def moment(self) -> object:
        """It differs whenever the screen or the player has changed."""
        screen = self.screen
        return screen, screen.phase(), self.session.dialog

    def _must_be_read(self) -> bool:
        return self.screen.must_be_read and not self.session.dialog

    @contextmanager
    def guard(self, drawing: bool = False) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if isinstance(error, Problem) and not drawing:
                self.session.dialog = Dialog(tr("That did not work"), explain(error))
            elif self.forgiving:
                self._report(error)
            else:
                raise

    def _report(self, error: Exception) -> None:
        """Once a visit, or a fault in every frame would leave no way past its message."""
        where = traceback.extract_tb(error.__traceback__)[-1]
        fault = (self._visit, f"{where.filename}:{where.lineno}")
        if fault not in self._faults:
            self._faults.add(fault)
            traceback.print_exception(error)
            self.stale = True
            cause = f"{type(error).__name__} in {where.name}: {str(error)[:300]}"
            comfort = tr("This is a fault in the program. Your round and your lab are still here.")
            self.session.dialog = Dialog(tr("Something went wrong"), f"{cause}\n\n{comfort}")

    def _reply(self, answer: int) -> None:
        dialog = self.session.dialog
        self.session.dialog = None
        if dialog:
            _, action = dialog.buttons[answer]
            action()

    def _receive(self, event: Event) -> None:
        if isinstance(event, Move | Press | Touch):
            x, y = event.at
            scale = self.session.view.scale
            event = event._replace(at=(x / scale, y / scale))
        if isinstance(event, Release) and not event.meant:
            self._fingers.forget()
        for simple in self._fingers.translate(event) if isinstance(event, Touch) else [event]:
            self.pace.follow(self.moment(), self._must_be_read())
            admitted = self.pace.admit(simple)
            if admitted:
                scenes = {self.screen, self.scene}
                try:
                    self._handle(admitted)
                finally:
                    for scene in scenes:
                        if isinstance(admitted, Move) and not scene.dragging:
                            scene.hovered()
                        else:
                            scene.changed()

    def _handle(self, event: Event) -> None:
        session = self.session
        view = session.view
        if isinstance(event, Press):  # it goes after the click, or things would move during it
            self._notice_at_press = session.notice
            session.begin_gesture()
        elif isinstance(event, _GESTURES):
            session.notice = ""
            session.begin_gesture()
        match event:
            case Key("F2") if not self.scene.in_cells():
                view.choose_theme("light" if view.theme.dark else "dark")
            case Key("F3"):
                view.choose_large_text(not view.large_text)
            case Key("F11"):
                session.host.switch_fullscreen()
            case events.Pasted(cells) if self._is_a_new_table(cells):
                session.dialog = None
                tables.paste(session, cells)
            case events.Dropped(path):
                session.dialog = None
                tables.open_file(session, path)
            case events.Close():
                self.save_if_owed()
                session.ask_to_close()
            case Release():  # whatever has opened since the press, the drag is over
                for scene in {self.screen, self.scene}:
                    scene.handle(event)
                if session.notice == self._notice_at_press:
                    session.notice = ""
                self._notice_at_press = ""
            case _ if session.dialog:
                self._handle_in_dialog(session.dialog, event)
            case Key("Escape"):
                self.screen.escape()
            case events.Back():
                self.screen.back()
            case Key("F1"):
                self.screen.show_help()
            case Key("PageDown" | "PageUp" as name):
                self.screen.turn_page(1 if name == "PageDown" else -1)
            case Key("Undo"):
                self.screen.undo()
            case Key("Redo"):
                self.screen.redo()
            case _:
                self.screen.handle(event)

    def _is_a_new_table(self, pasted: str) -> bool:
        return "\n" in pasted.strip() and not isinstance(self.session.place, InSheet)

    def _handle_in_dialog(self, dialog: Dialog, event: Event) -> None:
        match event:
            case Key("F1") if dialog.body:  # the menu, which offers that key
                self.screen.show_help()
            case Key("Escape" | "F1" | "PageUp") | events.Back() if dialog.is_question:
                self.session.dialog = None
            case Key("Escape" | "F1" | "PageDown" | "PageUp") | events.Back():
                self._reply(0)
            case _:
                self.scene.handle(event)
