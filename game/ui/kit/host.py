"""What the game asks of a platform, besides calling App.frame and painting what comes back."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from game.ui.kit.buttons import Button
from game.ui.kit.marks import Picture


class Host(Protocol):
    in_browser: bool  # where there are no paths, no F keys and no quitting
    languages: list[str]  # that the system or the browser asks for, best first

    def menu_items(self) -> Sequence[Button]:
        """What only this platform offers."""

    def text_width(self, text: str, pixels: int, bold: bool) -> float: ...

    def save(self, stem: str, files: dict[str, bytes | Picture], folder: str | Path | None) -> str:
        """Save files named by the stem and their endings. Returns a sentence that says where."""

    def choose_file(self) -> bool:
        """Open the platform's own file chooser. Returns whether it has one."""

    def copy(self, text: str) -> None:
        """Put this on the clipboard."""

    def switch_fullscreen(self) -> None: ...
