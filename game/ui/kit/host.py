"""What the game asks of a platform, besides calling App.frame and painting what comes back."""

from pathlib import Path
from typing import Protocol

from game.ui.kit.marks import Picture


class Host(Protocol):
    def text_width(self, text: str, pixels: int, bold: bool) -> float: ...

    def png(self, picture: Picture) -> bytes: ...

    def save(self, stem: str, files: dict[str, bytes], folder: str | Path | None) -> str:
        """Save files named by the stem and their endings. Returns a sentence that says where."""

    def switch_fullscreen(self) -> None: ...
