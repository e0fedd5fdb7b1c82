"""What every screen has: the session, help, and the footer."""

from functools import lru_cache
from typing import Generic, TypeVar

from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog
from game.ui.kit.host import Link
from game.ui.kit.layout import REST, columns
from game.ui.kit.rect import Rect
from game.ui.kit.scene import Scene
from game.ui.kit.text import measure
from game.ui.kit.theme import BUTTON, DARK, LIGHT, SMALL
from game.ui.kit.widgets import Button, Control, nothing
from game.ui.places import Place
from game.ui.session import Session

KEYS = "Tab moves between the controls, and Enter or Space presses one. Esc goes back."

Here = TypeVar("Here", bound=Place)


class Screen(Scene, Generic[Here]):
    """It holds only what may be lost, such as focus and animation. The rest is in its place."""

    title = ""  # for a screen reader
    back_label = "Back"

    def __init__(self, session: Session, place: Here) -> None:
        super().__init__(session.view)
        self.session = session
        self._place = place

    @property
    def here(self) -> Here:
        """The place as the record has it now, or as it was when the person left."""
        place = self.session.place
        if isinstance(place, type(self._place)):
            self._place = place
        return self._place

    def phase(self) -> object:
        """Anything that differs when the player, or what a press would do, has changed."""
        return None

    def refresh(self) -> None:
        """Undo, or the answer to a question, has changed what this screen shows."""

    def help(self) -> str:
        return ""

    def status(self) -> str:
        """The line in the footer."""
        return ""

    def news(self) -> str:
        """What has just happened, for a screen reader."""
        return ""

    def back(self) -> None:
        self.session.back()

    def escape(self) -> None:
        self.back()

    def undo(self) -> None:
        self.session.undo()

    def redo(self) -> None:
        self.session.redo()

    def page(self, direction: int) -> None:
        """Page Down and Page Up, which clickers send, go forward and back."""

    def switch_text_size(self) -> None:
        self.view.large_text = not self.view.large_text

    def show_help(self) -> None:
        self.session.dialog = Dialog("Help", f"{self.help()}\n\n{KEYS}", (("Close", nothing),))

    def switch_theme(self) -> None:
        self.view.theme = LIGHT if self.view.theme is DARK else DARK

    def links(self) -> list[Control]:
        host = self.session.host
        # Tablets and Chromebooks have no F keys.
        keys = ("",) * 5 if host.in_browser else ("F1 ", "F2 ", "F3 ", "F11 ", "Esc ")
        links: list[Link] = [
            ("help", keys[0] + "Help", self.show_help),
            ("theme", keys[1] + "Theme", self.switch_theme),
            ("text", keys[2] + "Text size", self.switch_text_size),
            ("fullscreen", keys[3] + "Full screen", host.switch_fullscreen),
            *host.links,
        ]
        if self.session.can_go_back:
            links.append(("back", keys[4] + self.back_label, self.back))
        cells = _link_cells(self.view.footer, *(label for _, label, _ in links))
        return [
            Button(name, cell, label, action, "quiet", takes_focus=False)
            for (name, label, action), cell in zip(links, cells, strict=True)
        ]

    def all_controls(self) -> list[Control]:
        return [*self.controls(), *self.links()]

    def paint_footer(self, canvas: Canvas) -> None:
        footer, status = self.view.footer, self.session.notice or self.status()
        room = footer._replace(w=self.links()[0].rect.x - footer.x - 10)
        if measure(status, SMALL) < room.w:
            canvas.text(status, room.mid_left, SMALL, canvas.theme.faint, width=room.w)
        else:
            canvas.paragraph(status, room, SMALL, canvas.theme.faint)


@lru_cache(maxsize=4)
def _link_cells(footer: Rect, *labels: str) -> list[Rect]:
    row = footer.inset(0, 4 if footer.h == BUTTON else 0).moved(8, 0)
    return columns(row, REST, *(measure(label, SMALL) + 16 for label in labels), gap=0)[1:]
