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
from game.ui.screen import Screen
from game.ui.screens import screen_for
from game.ui.session import Session
from game.words.problems import explain


class App:
    def __init__(self, session: Session, forgiving: bool = True) -> None:
        """A forgiving app shows an unexpected error and carries on. Tests want it raised."""
        text.measure_with(session.host.text_width)
        self.session = session
        self.forgiving = forgiving
        self.stale = True
        self.pace = Pace()
        self._fingers = Fingers(lambda at: self.scene.may_rest_at(at))
        self._screen: Screen[Any] = Screen(session, session.place)
        self._visit: object = None  # the one that the screen was made for
        self._surprises = session.surprises
        self._dialog: DialogScene | None = None
        self._faults: set[tuple[object, str]] = set()

    def frame(self, dt: float, size: tuple[int, int], happened: Sequence[Event]) -> Picture | None:
        """The new picture, or None if nothing has changed."""
        if not (self.update(dt, size, happened) or self.stale):
            return None
        self.stale = False
        return self.draw()

    def update(self, dt: float, size: tuple[int, int], happened: Sequence[Event]) -> bool:
        """Returns whether the picture may have changed."""
        session = self.session
        changed = bool(happened) or size != session.view.pixels
        session.view.pixels = size
        before = self.moment()
        self.pace.follow(before)
        self.pace.advance(dt)
        changed |= self.save_if_owed()
        for event in events.without_overtaken_moves(happened):
            with self.guard():
                self._receive(event)
        if not session.dialog:
            with self.guard():
                screen = self.screen
                changed |= screen.moving()
                screen.age += dt
                screen.advance(dt)
        after = self.moment()
        self.pace.follow(after)
        return changed or before != after

    def draw(self) -> Picture:
        view, screen = self.session.view, self.screen
        canvas = Canvas.blank(view.theme, view.scale, view.pixels)
        for paint in (screen.paint, screen.paint_footer):
            with self.guard(drawing=True):
                paint(canvas)
        with self.guard(drawing=True):
            screen.draw_controls(canvas, live=not self.session.dialog)
        if self.scene is not screen:
            self.scene.paint(canvas)
            self.scene.draw_controls(canvas, live=True)
        return canvas.picture()

    def moving(self) -> bool:
        """Whether frames are needed even though nothing is pressed."""
        if self.session.round_files.owed or self.pace.waiting:
            return True
        return not self.session.dialog and self.screen.moving()

    def spoken(self) -> list[str]:
        """For a screen reader, which should say whichever parts have changed."""
        screen, dialog = self.screen, self.session.dialog
        said = [dialog.title + ".", dialog.text] if dialog else [screen.title + ".", screen.news()]
        return [*said, self.session.notice, self.scene.focused().spoken() + "."]

    def save_if_owed(self) -> bool:
        """A frame after the last guess, so that the guess shows first, and again on the way out."""
        owed = self.session.round_files.owed
        if owed:
            from game.ui.play.saving import save_round  # not before, to keep launch quick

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
        return self._screen

    @property
    def scene(self) -> Scene:
        """What is in front, and takes the input."""
        screen, dialog = self.screen, self.session.dialog
        if dialog is None:
            return screen
        if self._dialog is None or self._dialog.dialog is not dialog:
            self._dialog = DialogScene(self.session.view, dialog, self._reply)
        return self._dialog

    def moment(self) -> object:
        """It differs whenever the screen or the player has changed."""
        screen = self.screen
        return screen, screen.phase(), self.session.dialog

    @contextmanager
    def guard(self, drawing: bool = False) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if isinstance(error, Problem) and not drawing:
                self.session.dialog = Dialog("That did not work", explain(error))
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
            self.session.dialog = Dialog(
                "Something went wrong",
                f"{type(error).__name__} in {where.name}: {str(error)[:300]}\n\n"
                "This is a fault in the program. Your round and your lab are still here.",
            )

    def _reply(self, answer: int) -> None:
        dialog = self.session.dialog
        self.session.dialog = None
        if dialog:
            _, action = dialog.answers[answer]
            action()

    def _receive(self, event: Event) -> None:
        if isinstance(event, Move | Press | Touch):
            x, y = (value / self.session.view.scale for value in event.at)
            event = event._replace(at=(x, y))
        if isinstance(event, Release) and not event.meant:
            self._fingers.forget()
        for simple in self._fingers.translate(event) if isinstance(event, Touch) else [event]:
            self.pace.follow(self.moment())
            if admitted := self.pace.admit(simple):
                self._handle(admitted)

    def _handle(self, event: Event) -> None:
        session = self.session
        if isinstance(event, Key | Press | events.Dropped | events.Pasted):
            session.notice = ""
            session.begin_gesture()
        match event:
            case Key("F2"):
                self.screen.switch_theme()
            case Key("F3"):
                self.screen.switch_text_size()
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
            case _ if session.dialog:
                self._handle_in_dialog(session.dialog, event)
            case Key("Escape"):
                self.screen.escape()
            case events.Back():
                self.screen.back()
            case Key("F1"):
                self.screen.show_help()
            case Key("PageDown" | "PageUp" as name):
                self.screen.page(1 if name == "PageDown" else -1)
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
            case Key("Escape" | "F1" | "PageUp") | events.Back() if dialog.is_question:
                self.session.dialog = None
            case Key("Escape" | "F1" | "PageDown" | "PageUp") | events.Back():
                self._reply(0)
            case _:
                self.scene.handle(event)
