"""What a reload brings back: the record and the trail, for one tab and one build of the game."""

import io
import pickle
import sys
import zlib
from base64 import b64decode, b64encode
from collections import Counter
from dataclasses import fields, is_dataclass, replace
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from game.maths.line import Points
from game.model.lab.record import Lab
from game.model.record import Record
from game.settings import HUMAN, Function, Settings, name_of
from game.ui.history import History
from game.ui.kit.host import Host
from game.ui.kit.theme import THEMES
from game.ui.places import AtStart, ReadingFile, Trail, following
from game.ui.session import Session

if TYPE_CHECKING:
    from game.hosts.web.privacy import PrivateCells
    from game.model.data.sheet import Sheet

MOST_POINTS = 100_000
MOST_LETTERS = 4_000_000  # browsers allow a tab about five million


class _TooLarge(Exception):
    """There is too much for a tab's storage."""


class Memory(NamedTuple):
    record: Record
    trail: Trail
    theme: str
    large_text: bool
    language: str | None
    notation: str
    names_in_main: tuple[str, str]
    was_too_large: bool = False
    histories: tuple[History[Lab], History["Sheet"]] | None = None

    @classmethod
    def of(cls, session: Session, names_in_main: tuple[str, str]) -> "Memory":
        trail = tuple(place for place in session.trail if not isinstance(place, ReadingFile))
        view = session.view
        return cls(
            record=session.record,
            trail=trail,
            theme=view.theme.name,
            large_text=view.large_text,
            language=session.language,
            notation=session.notation,
            names_in_main=names_in_main,
        )

    def session(self, host: Host) -> Session:
        session = Session(host, self.record, self.trail)
        session.view.theme = THEMES[self.theme]
        session.view.large_text = self.large_text
        session.choose_language(self.language)
        session.choose_notation(self.notation)
        if self.histories:
            session.lab_history, session.sheet_history = self.histories
        return session

    def whole(self, settings: Settings) -> str:
        """To outlast Run and Stop. It is never stored, so it can hold every column."""
        return _packed(self, settings, is_stored=False)

    def for_storage(self, settings: Settings) -> str:
        """The next person at this laptop may see it, so a file's unused columns stay out."""
        try:
            packed = _packed(self, settings, is_stored=True)
            if len(packed) <= MOST_LETTERS:
                return packed
        except _TooLarge:
            pass
        record = replace(self.record, round=None, sheet=None, lab=None).with_data(None)
        trail = following((AtStart(),), record)
        return self._replace(record=record, trail=trail, was_too_large=True).whole(settings)


def unpacked(packed: str, settings: Settings) -> Memory:
    unpickler = _Unpickler(io.BytesIO(zlib.decompress(b64decode(packed))))
    unpickler.functions = _functions(settings)
    memory: Memory = unpickler.load()
    return memory


def _packed(memory: Memory, settings: Settings, is_stored: bool) -> str:
    file = io.BytesIO()
    pickler = _Pickler(file)
    pickler.names = {id(function): name for name, function in _functions(settings).items()}
    pickler.is_stored = is_stored
    pickler.private = _private_cells(memory.record) if is_stored else None
    pickler.dump(memory)
    return b64encode(zlib.compress(file.getvalue(), 1)).decode()


def _private_cells(record: Record) -> "PrivateCells | None":
    """No cell can exist until the table reader is loaded, and the first frame does not wait."""
    if "game.tables.blocks" not in sys.modules:
        return None
    from game.hosts.web.privacy import PrivateCells, drafts_in

    if any(draft.table.height > MOST_POINTS for draft in drafts_in(record)):
        raise _TooLarge
    return PrivateCells(record)


def _functions(settings: Settings) -> dict[str, Function]:
    """A tinkerer's functions go by name, since main.py will run again and make new ones."""
    functions: dict[str, Function] = {}
    namesakes: Counter[str] = Counter()
    for function in (*settings.my_bots, *settings.players, settings.data):
        if callable(function):
            name = name_of(function)
            namesakes[name] += 1
            functions[f"{name} {namesakes[name]}"] = function
    return functions


class _Pickler(pickle.Pickler):
    names: dict[int, str]
    is_stored: bool
    private: "PrivateCells | None"

    def persistent_id(self, thing: object) -> str | None:
        return self.names.get(id(thing))

    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, MappingProxyType):
            return _read_only, (dict(thing),)
        if isinstance(thing, type) or not is_dataclass(thing):
            return NotImplemented
        if self.is_stored and isinstance(thing, Points) and len(thing) > MOST_POINTS:
            raise _TooLarge
        if self.private:
            thing = self.private.removed_from(thing)
        # Only its fields. What it has cached can be worked out again, and may be private.
        return type(thing), tuple(getattr(thing, field.name) for field in fields(thing))


class _Unpickler(pickle.Unpickler):
    functions: dict[str, Function]

    def persistent_load(self, name: str) -> Function | str:
        return self.functions.get(name, HUMAN)  # a bot that has gone leaves its seat free


def _read_only(entries: dict[Any, Any]) -> MappingProxyType[Any, Any]:
    return MappingProxyType(entries)
