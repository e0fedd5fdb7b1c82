"""Choosing a file, on a host that has no chooser of its own."""

import math
import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from game import Problem
from game.tables.disk import listing
from game.ui.actions import tables
from game.ui.charts.titled import message
from game.ui.kit.buttons import Button, stepper
from game.ui.kit.groups import Beside, Grid, Space, Stack
from game.ui.kit.inputs import Field
from game.ui.kit.page import Page
from game.ui.kit.part import Part
from game.ui.kit.theme import SMALL
from game.ui.places import InFolder
from game.ui.screen import Screen
from game.ui.session import Session
from game.words.language import tr

ENTRIES_A_PAGE = 24


class FoldersScreen(Screen[InFolder]):
    first_focus = "entry 0"

    def __init__(self, session: Session, place: InFolder) -> None:
        super().__init__(session, place)
        self.folder = place.folder
        self.page_number = 0
        self.typed = str(place.folder)
        self.entries: list[tuple[Path, bool]] = []
        with suppress(Problem):  # it has gone since it was chosen
            self.entries = listing(place.folder)
        self.pages = math.ceil(len(self.entries) / ENTRIES_A_PAGE)
        home = Path.home()
        usual = [home / name for name in ("Desktop", "Documents", "Downloads")]
        self.shortcuts = [home, *(folder for folder in usual if folder.is_dir())]

    def describe(self) -> Page:
        up = Button("up", tr("▲ Up"), partial(self.enter, self.folder.parent))
        path = Field("path", tr("Path"), self.typed, self.retype, self.enter_typed)
        path.labelled = False
        path.size = SMALL
        tools: list[Part] = [self.back_button()]
        for index, folder in enumerate(self.shortcuts):
            label = folder.name if index else tr("Home")
            tools.append(Button(f"place {index}", label, partial(self.enter, folder)))
        if self.pages > 1:
            shown = tr("Page {page} of {pages}", page=self.page_number + 1, pages=self.pages)
            tools += [Space(), stepper("page", tr("files"), shown, self.turn_page)]
        body = Stack(Beside(up, path, shares=(0, 1)), self.listing())
        lead = tr("Tables and saved labs come first, and then folders.")
        return Page(tr("Open a file"), body, lead=lead, tools=tools)

    def listing(self) -> Part:
        if not self.entries:
            return message(tr("There are no tables or folders here."))
        first = self.page_number * ENTRIES_A_PAGE
        buttons = []
        for index, (path, is_folder) in enumerate(self.entries[first : first + ENTRIES_A_PAGE]):
            button = Button(f"entry {index}", path.name, partial(self.enter, path), "primary")
            if is_folder:
                button.label += "/"
                button.style = "plain"
            buttons.append(button)
        return Grid(buttons, 280)

    def enter(self, path: Path) -> None:
        if not os.path.isdir(path):
            tables.open_file(self.session, str(path))
            return
        listing(path)  # a folder that cannot be read is refused here, with the reason
        self.session.open_over(InFolder(path.resolve()))

    def retype(self, text: str) -> None:
        self.typed = text

    def enter_typed(self) -> None:
        self.enter(self.folder / os.path.expanduser(self.typed.strip().strip("\"'")))

    def turn_page(self, direction: int) -> None:
        self.page_number = (self.page_number + direction) % max(1, self.pages)
        self.scroll = 0

    def help(self) -> str:
        return tr("Choose a folder to look in it, or a file to open it. You can also type a path.")
