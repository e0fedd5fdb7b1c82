"""What every screen has: the session, help, and the menu."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Dialog
from game.ui.kit.groups import Space
from game.ui.kit.page import Layout, Page
from game.ui.kit.part import nothing
from game.ui.kit.scene import Scene
from game.ui.menu import MenuButton, open_menu
from game.ui.places import Place
from game.ui.session import Session
from game.words.caching import wording
from game.words.language import tr

Here = TypeVar("Here", bound=Place)


class Screen(Scene, Generic[Here]):
    """It holds only what may be lost, such as focus and animation. The rest is in its place."""

    must_be_read = False  # whether even a slow double tap should not get past it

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

    # What a screen fills in

    def describe(self) -> Page:
        return Page(tr("Hot or Cold"), Space())

    def phase(self) -> object:
        """Anything that differs when the player, or what a press would do, has changed."""
        return None

    def refresh(self) -> None:
        """Undo, the answer to a question or a new language has changed what this screen shows."""

    def help(self) -> str:
        return ""

    def news(self) -> str:
        """What has just happened, for a screen reader to announce."""
        return ""

    def menu_items(self) -> Sequence[Button]:
        """What only some people need here."""
        return []

    def turn_page(self, direction: int) -> None:
        """Page Down and Page Up, which clickers send, go forward and back."""

    def back(self) -> None:
        self.session.back()

    def escape(self) -> None:
        self.back()

    def undo(self) -> None:
        self.session.undo()

    def redo(self) -> None:
        self.session.redo()

    # What it is given

    def lay_out(self) -> Layout:
        page = self.describe()
        page.notice = self.session.notice
        page.menu = MenuButton("menu", tr("Menu"), self.show_menu, "outline", takes_focus=False)
        return Layout(page, self.view, self.scroll)

    def version(self) -> object:
        return super().version(), self.session.revision, self.session.notice, wording()

    def back_button(self) -> Button:
        return Button("back", tr("Back"), self.back, "outline")

    def show_menu(self) -> None:
        open_menu(self.session, self.menu_items, self.show_help, self.back)

    def show_help(self) -> None:
        keys = tr("Tab moves between the controls, and Enter or Space presses one. Esc goes back.")
        text = f"{self.help()}\n\n{keys}"
        self.session.dialog = Dialog(tr("Help"), text, [(tr("Close"), nothing)])
