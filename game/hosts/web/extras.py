"""Packages that the first frame does not need stay packed until an import looks for one."""

import importlib
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder


class Extras:
    """Python asks each finder in sys.meta_path in turn, and this is the last."""

    def __init__(self, unpack: Callable[[], None]) -> None:
        self.unpack = unpack
        sys.meta_path.append(self)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        sys.meta_path.remove(self)
        self.unpack()
        importlib.invalidate_caches()
        return PathFinder.find_spec(name, path)
