"""What the page does for the game. Most of it is asked for, and done once the frame is over."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.ui.kit.buttons import Button
from game.ui.kit.marks import Mark, Picture
from game.ui.kit.part import nothing
from game.words.language import tr

Measure = Callable[[str, int, bool], float]


def tagged(marks: Sequence[Mark]) -> list[tuple[object, ...]]:
    return [(type(mark).__name__, *mark) for mark in marks]


class WebHost:
    in_browser = True

    def __init__(self, measure: Measure) -> None:
        self.languages: list[str] = []
        self._measure = measure
        self._requests: list[dict[str, object]] = []
        self.address = ""  # the page's, up to the #. A file has none.
        self.link = ""  # what Copy link copies
        self.share: Callable[[], object] = nothing

    def menu_items(self) -> Sequence[Button]:
        return [
            Button("share", tr("Share"), self.share),
            Button("edit", tr("Edit main.py"), partial(self.request, "edit")),
        ]

    def request(self, kind: str, **details: object) -> None:
        self._requests.append({"kind": kind, **details})

    def take_requests(self) -> list[dict[str, object]]:
        requests = self._requests
        self._requests = []
        return requests

    def text_width(self, text: str, pixels: int, bold: bool) -> float:
        return self._measure(text, pixels, bold)

    def switch_fullscreen(self) -> None:
        self.request("fullscreen")

    def copy(self, text: str) -> None:
        self.request("clipboard", text=text)

    def choose_file(self) -> bool:
        self.request("choose")
        return True

    def save(self, stem: str, files: dict[str, bytes | Picture], folder: str | Path | None) -> str:
        name = stem + (".zip" if len(files) > 1 else next(iter(files)))
        contents = {
            stem + ending: (file.size, tagged(file.marks)) if isinstance(file, Picture) else file
            for ending, file in files.items()
        }
        self.request("download", name=name, files=contents)
        return tr("Look for {name} among your downloads.", name=name)
