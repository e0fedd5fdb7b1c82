"""Choosing a file, on a host that has no chooser of its own."""

import math
import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from game import Problem
from game.model.data.files import listing
from game.ui.actions import tables
from game.ui.charts.card import draw_message
from game.ui.kit.canvas import Canvas
from game.ui.kit.events import Event, Scroll
from game.ui.kit.layout import REST, columns, grid, rows
from game.ui.kit.rect import Rect
from game.ui.kit.theme import PAD, TITLE
from game.ui.kit.widgets import Button, Control, Field, pager
from game.ui.places import InFolder
from game.ui.screen import Screen
from game.ui.session import Session

_ACROSS = 3


class FoldersScreen(Screen[InFolder]):
    title = "Open a file"
    first_focus = "entry 0"

    def __init__(self, session: Session, place: InFolder) -> None:
        super().__init__(session, place)
        self.folder = place.folder
        self.page_number = 0
        self.typed = str(place.folder)
        self.entries: list[tuple[Path, bool]] = []
        with suppress(Problem):  # it has gone since it was chosen
            self.entries = listing(place.folder)
        home = Path.home()
        usual = [home / name for name in ("Desktop", "Documents", "Downloads")]
        self.shortcuts = [home, *(folder for folder in usual if folder.is_dir())]

    def enter(self, path: Path) -> None:
        if not os.path.isdir(path):
            return tables.open_file(self.session, str(path))
        listing(path)  # a folder that cannot be read is refused here, with the reason
        self.session.open_over(InFolder(path.resolve()))

    def enter_typed(self) -> None:
        self.enter(self.folder / os.path.expanduser(self.typed.strip().strip("\"'")))

    def layout(self) -> tuple[Rect, Rect, Rect, int]:
        top, area, bottom = rows(self.view.body, self.view.button, REST, self.view.button)
        return top, area, bottom, _ACROSS * int((area.h - PAD) // (self.view.button + 10))

    def turn_to(self, page: int) -> None:
        self.page_number = max(0, min(page, (len(self.entries) - 1) // self.layout()[3]))

    def handle(self, event: Event) -> None:
        if isinstance(event, Scroll):
            self.turn_to(self.page_number + (1 if event.rows > 0 else -1))
        super().handle(event)

    def controls(self) -> list[Control]:
        top, area, bottom, room = self.layout()
        pages = max(1, math.ceil(len(self.entries) / room))
        page = min(self.page_number, pages - 1)
        cells = grid(area.inset(PAD), room, _ACROSS, gap=6)
        controls: list[Control] = [
            Button(
                f"entry {i}",
                cell,
                f"{path.name}/" if folder else path.name,
                partial(self.enter, path),
                "plain" if folder else "primary",
            )
            for i, ((path, folder), cell) in enumerate(
                zip(self.entries[page * room :], cells, strict=False)
            )
        ]
        up, field = columns(top, 110, REST)
        retype = partial(setattr, self, "typed")
        controls.append(Button("up", up, "▲ Up", partial(self.enter, self.folder.parent)))
        controls.append(Field("path", field, "Path", self.typed, retype, self.enter_typed))
        *places, _, turner = columns(bottom, *[160] * len(self.shortcuts), REST, 240)
        for index, (folder, cell) in enumerate(zip(self.shortcuts, places, strict=True)):
            label = folder.name if index else "Home"
            controls.append(Button(f"place {index}", cell, label, partial(self.enter, folder)))
        return [*controls, *pager(turner, page, pages, self.turn_to)]

    def status(self) -> str:
        return "Tables and saved labs come first, and then folders."

    def help(self) -> str:
        return "Choose a folder to look in it, or a file to open it. You can also type a path."

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.title, self.view.header.mid_left, TITLE, bold=True)
        canvas.box(area := self.layout()[1], canvas.theme.card)
        if not self.entries:
            draw_message(canvas, area, "There are no tables or folders here.")
