"""Running a tinkerer's own function, so that a mistake points at its line."""

import reprlib
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any, TypeVar

from game import Problem
from game.settings import Function

Result = TypeVar("Result")


def call(function: Function, arguments: tuple[Any, ...], read: Callable[[Any], Result]) -> Result:
    """Call the function, and let `read` check what it returns."""
    name = getattr(function, "__name__", "Your function")
    code = getattr(function, "__code__", None)
    file = code.co_filename if code else ""
    line = code.co_firstlineno if code else 0

    def note_the_line(frame: FrameType, event: str, _: object) -> None:
        nonlocal line
        if event == "return" and frame.f_code is code:
            line = frame.f_lineno

    def fault(what: str) -> Problem:
        where = f" ({Path(file).name}, line {line})" if code else ""
        return Problem(" ".join(f"{name}{where} {what}".split()))

    profiler = sys.getprofile()
    sys.setprofile(note_the_line)
    try:
        result = function(*arguments)
    except (Exception, SystemExit) as error:
        for frame, number in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename == file:
                line = number
        raise fault(f"raised {type(error).__name__}: {error}") from None
    finally:
        sys.setprofile(profiler)
    try:
        return read(result)
    except Problem as fix:
        raise fault(f"returned {reprlib.repr(result)}. {fix}") from None
