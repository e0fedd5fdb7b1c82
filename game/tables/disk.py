"""Files and folders on disk."""

import errno
import os
from pathlib import Path

from game import Refusal
from game.phrase import Phrase

MOST_BYTES = 50 * 2**20
_ENDINGS = (".csv", ".tsv", ".txt", ".dat", ".xlsx", ".xlsm", ".xls", ".ods", ".json")
_CAUSES: dict[int | None, str] = {
    errno.ENOENT: Phrase("No such file or directory"),
    errno.EACCES: Phrase("Permission denied"),
    errno.ENOSPC: Phrase("No space left on device"),
    errno.EROFS: Phrase("Read-only file system"),
}


def cause(error: OSError) -> str:
    """The system words it in English, so the usual causes are phrases that can be translated."""
    return _CAUSES.get(error.errno, str(error.strerror))


def read_bytes(path: Path) -> bytes:
    if path.name.startswith(("~$", ".~lock.")):
        raise Refusal("lock_file", file=path.name)
    try:
        if path.is_dir():
            raise Refusal("folder", path=path)
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except PermissionError:
        raise Refusal("held_open", path=path) from None
    except OSError as error:
        raise Refusal("unreadable", path=path, why=cause(error)) from None
    if len(content) > MOST_BYTES:
        raise Refusal("too_large", file=path.name)
    return content


def listing(folder: Path) -> list[tuple[Path, bool]]:
    """The files in it that we might open and then its folders, with whether each is a folder."""
    try:
        with os.scandir(folder) as entries:
            found = [(Path(e.path), e.is_dir()) for e in entries if e.name[0] not in ".~$"]
    except OSError as error:
        raise Refusal("unreadable", path=folder, why=cause(error)) from None
    useful = []
    for path, is_folder in found:
        if is_folder or path.suffix.lower() in _ENDINGS:
            useful.append((path, is_folder))
    return sorted(useful, key=lambda entry: (entry[1], entry[0].name.casefold()))
