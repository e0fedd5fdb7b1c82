"""What the desktop does for the game: fonts, pictures and files."""

import io
import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

import pygame

from game import Problem
from game.hosts.desktop import sprites
from game.hosts.desktop.painter import painted
from game.phrase import Phrase
from game.tables.disk import cause
from game.ui.kit.buttons import Button
from game.ui.kit.marks import Picture


class DesktopHost:
    in_browser = False

    def __init__(self, fullscreen: bool = False) -> None:
        pygame.font.init()
        self.fullscreen = fullscreen
        self.languages = [wanted["language"] for wanted in pygame.system.get_pref_locales()]

    def menu_items(self) -> Sequence[Button]:
        return []

    def switch_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen

    def text_width(self, text: str, pixels: int, bold: bool) -> float:
        return sprites.font(pixels, bold).size(text)[0]

    def copy(self, text: str) -> None:
        pygame.scrap.put_text(text)

    def choose_file(self) -> bool:
        return False

    def save(self, stem: str, files: dict[str, bytes | Picture], folder: str | Path | None) -> str:
        """Writes all the files or none, and never over others."""
        written: list[Path] = []
        folder = Path(os.path.expanduser(folder or "."))
        try:
            folder = folder.absolute()
            folder.mkdir(parents=True, exist_ok=True)
            taken = {name.casefold() for name in os.listdir(folder)}
            stems = (stem + (f"-v{n}" if n > 1 else "") for n in count(1))
            free = next(s for s in stems if taken.isdisjoint((s + e).casefold() for e in files))
            for ending, content in files.items():
                with (folder / (free + ending)).open("xb") as file:
                    written.append(folder / (free + ending))
                    file.write(_png(content) if isinstance(content, Picture) else content)
        except OSError as error:
            for path in written:
                with suppress(OSError):
                    path.unlink()
            if os.path.isfile(folder):
                why = Phrase(
                    "Could not save in {folder}: it is a file, not a folder.", folder=folder
                )
            else:
                why = Phrase("Could not save in {folder}: {why}.", folder=folder, why=cause(error))
            raise Problem(why) from None
        name = written[-1].name
        if len(written) > 1:
            return Phrase("Saved {name} and its CSV files in {folder}", name=name, folder=folder)
        return Phrase("Saved {name} in {folder}", name=name, folder=folder)


def _png(picture: Picture) -> bytes:
    file = io.BytesIO()
    pygame.image.save(painted(picture), file, "picture.png")
    return file.getvalue()
