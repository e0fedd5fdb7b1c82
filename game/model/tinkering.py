"""Running a tinkerer's own function, so that a mistake points at its line."""

import math
import reprlib
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from types import FrameType
from typing import Any, TypeVar

from game import Refusal
from game.settings import Function

Result = TypeVar("Result")


class _OutOfTime(BaseException):
    """Not an Exception, so that a tinkerer's `except Exception` lets it through."""


def call(
    function: Function,
    arguments: tuple[Any, ...],
    read: Callable[[Any], Result],
    seconds: float = math.inf,
) -> Result:
    """Call the function for at most this long, and let `read` check what it returns."""
    code = getattr(function, "__code__", None) or type(function).__call__
    file, line = getattr(code, "co_filename", ""), getattr(code, "co_firstlineno", 0)
    deadline = time.monotonic() + seconds

    def watch(frame: FrameType, event: str, _: object) -> Any:
        nonlocal line
        theirs = frame.f_code.co_filename == file
        looping = theirs and event == "line" and frame.f_lineno <= line
        if theirs:
            line = frame.f_lineno
        # The head of a loop is the best place to stop, since no `try` inside it can hold on.
        if event != "return" and time.monotonic() > deadline + (0 if looping else 0.5):
            raise _OutOfTime
        frame.f_trace_lines = seconds < math.inf
        return watch

    def fault(kind: str, **blanks: object) -> Refusal:
        name = getattr(function, "__name__", None) or reprlib.repr(function)
        return Refusal(kind, name=name, file=Path(file).name or "?", line=line, **blanks)

    tracer = sys.gettrace()
    try:
        with redirect_stdout(sys.stderr):  # so that their prints cannot spoil our JSON
            sys.settrace(watch)
            try:
                result = function(*arguments)
            finally:
                sys.settrace(tracer)
    except _OutOfTime:
        raise fault("function_hung", seconds=seconds) from None
    except (Exception, SystemExit) as error:
        for frame, number in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename == file:
                line = number
        raise fault("function_raised", error=error) from None
    try:
        return read(result)
    except Refusal as fix:
        raise fault("function_returned", result=reprlib.repr(result), fix=fix) from None
