"""What a reload brings back. The page keeps it for one tab, and for one build of the game."""

import io
import pickle
import zlib
from base64 import b64decode, b64encode

from game.settings import Settings
from game.ui.kit.theme import THEMES
from game.ui.session import Session

_KEPT = ("match", "duel", "revealed", "tour", "touring", "lab", "seen", "drafts", "visits")
MOST_BYTES = 12_000_000  # before packing. Browsers allow a tab about 5 MB.


class Memory:
    def __init__(self, session: Session, settings: Settings) -> None:
        self.session = session
        # A function from main.py is remembered by its place here, since the file will run again.
        self._functions = [*settings.my_bots, *settings.players, settings.data]
        self._too_large: object = None

    def pack(self) -> str | None:
        """None where there is too much to keep."""
        session, functions = self.session, self._functions
        data = (session.match.dataset, session.match.settings.points, session.drafts[:1])
        if data == self._too_large:
            return None

        class Pickler(pickle.Pickler):
            def persistent_id(self, thing: object) -> int | None:
                ours = (i for i, function in enumerate(functions) if function is thing)
                return next(ours, None) if callable(thing) else None

        file = io.BytesIO()
        Pickler(file).dump(
            (
                session.view.theme.name,
                session.view.large_text,
                [getattr(session, name) for name in _KEPT],
            )
        )
        if file.tell() > MOST_BYTES:
            self._too_large = data
            return None
        return b64encode(zlib.compress(file.getvalue(), 1)).decode()

    def restore(self, packed: str) -> None:
        session, functions = self.session, self._functions

        class Unpickler(pickle.Unpickler):
            def persistent_load(self, place: int) -> object:
                return functions[place]

        theme, session.view.large_text, values = Unpickler(
            io.BytesIO(zlib.decompress(b64decode(packed)))
        ).load()
        session.view.theme = THEMES[theme]
        for name, value in zip(_KEPT, values, strict=True):
            setattr(session, name, value)
