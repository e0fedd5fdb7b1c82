"""One frame of the game: events in, a picture out. A host calls `frame` for as long as it runs."""

import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module

from game import Problem
from game.ui.kit import text
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog, DialogScene
from game.ui.kit.events import Close, Dropped, Event, Key, Move, Pasted, Press, Release
from game.ui.kit.marks import Picture
from game.ui.kit.scene import Scene
from game.ui.places import Place, Visit
from game.ui.screen import Screen
from game.ui.session import Session
from game.words.problems import explain


class App:
    def __init__(self, session: Session, forgiving: bool = True) -> None:
        """A forgiving app shows an unexpected error and carries on. Tests want it raised."""
        text.measure_with(session.host.text_width)
        self.session, self.forgiving = session, forgiving
        self._screens: dict[Visit, Screen] = {}
        self._dialog: DialogScene | None = None
        self._faults: set[tuple[Visit, str]] = set()
        self.stale = True

    def frame(self, dt: float, size: tuple[int, int], events: Sequence[Event]) -> Picture | None:
        """The new picture, or None if nothing has changed."""
        if not (self.update(dt, size, events) or self.stale):
            return None
        self.stale = False
        return self.draw()

    def update(self, dt: float, size: tuple[int, int], events: Sequence[Event]) -> bool:
        """Returns whether the picture may have changed."""
        session = self.session
        changed = bool(events) or size != session.view.pixels
        session.view.pixels, before = size, (session.visits[-1], session.dialog)
        changed |= self.save_if_owed()
        for event, following in zip(events, [*events[1:], None], strict=False):
            if not (isinstance(event, Move) and isinstance(following, Move)):
                with self.guard():
                    self._handle(event)
        if not session.dialog:
            with self.guard():
                screen = self.screen
                changed |= screen.moving()
                screen.age += dt
                screen.advance(dt)
        return changed or before != (session.visits[-1], session.dialog)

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
        return bool(self.session.to_save) or (not self.session.dialog and self.screen.moving())

    def spoken(self) -> list[str]:
        """For a screen reader, which should say whichever parts have changed."""
        screen, dialog = self.screen, self.session.dialog
        said = [dialog.title + ".", dialog.text] if dialog else [screen.title + ".", screen.news()]
        return [*said, self.session.notice, self.scene.focused().spoken() + "."]

    def save_if_owed(self) -> bool:
        """A frame after the last guess, so that the guess shows first, and again on the way out."""
        owed, self.session.to_save = self.session.to_save, None
        if owed:
            from game.ui.play.saving import save_round

            with self.guard():
                save_round(self.session, *owed)
        return bool(owed)

    @property
    def screen(self) -> Screen:
        visits = self.session.visits
        if visits[-1] not in self._screens:
            self._screens = {v: screen for v, screen in self._screens.items() if v in visits}
            self._screens[visits[-1]] = Screen(self.session)  # stands in if the real one fails
            with self.guard():
                module, name = f"game.ui.{visits[-1].place.value}".rsplit(".", 1)
                self._screens[visits[-1]] = getattr(import_module(module), name)(self.session)
        return self._screens[visits[-1]]

    @property
    def scene(self) -> Scene:
        """What is in front, and takes the input."""
        screen, dialog = self.screen, self.session.dialog
        if dialog is None:
            return screen
        if self._dialog is None or self._dialog.dialog is not dialog:
            self._dialog = DialogScene(self.session.view, dialog, self._reply)
        return self._dialog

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
        fault = (self.session.visits[-1], f"{where.filename}:{where.lineno}")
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
        dialog, self.session.dialog = self.session.dialog, None
        assert dialog
        dialog.answers[answer][1]()

    def _handle(self, event: Event) -> None:
        session = self.session
        if isinstance(event, Move | Press):
            x, y = (value / session.view.scale for value in event.at)
            event = event._replace(at=(x, y))
        if isinstance(event, Key | Press):
            session.notice = ""
        match event:
            case Key("F2"):
                self.screen.switch_theme()
            case Key("F3"):
                self.screen.switch_text_size()
            case Key("F11"):
                session.host.switch_fullscreen()
            case Key("Escape" | "F1" | "PageUp") if session.dialog and session.dialog.optional:
                session.dialog = None
            case Key("Escape" | "F1" | "PageDown" | "PageUp") if session.dialog:
                self._reply(0)
            case Key("Escape"):
                self.screen.back()
            case Key("F1"):
                self.screen.show_help()
            case Key("PageDown" | "PageUp" as name):
                self.screen.page(1 if name == "PageDown" else -1)
            case Pasted(cells) if "\n" in cells.strip() and session.place is not Place.SHEET:
                session.paste(cells)
            case Dropped(path):
                session.open_file(path)
            case Close():
                session.ask_to_close()
            case Release():  # whatever has opened since the press, the drag is over
                for scene in {*self._screens.values(), self.scene}:
                    scene.handle(event)
            case _:
                self.scene.handle(event)
