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

    def __init__(self, watchdog: "_Watchdog") -> None:
        self.watchdog = watchdog

    def __del__(self) -> None:
        # Raising this ended Python's tracing. If a bare `except` swallowed it, that must resume.
        self.watchdog.resume()


class _Watchdog:
    """Follows a function line by line, and stops it when its time is up."""

    def __init__(self, file: str, line: int, seconds: float) -> None:
        self.file = file
        self.line = line  # the last of theirs that began in time
        self.deadline = time.monotonic() + seconds
        self.caller: FrameType | None = None
        self.watch = self._watch  # held here, or Python 3.11 may free it in the middle of a call

    def run(self, function: Function, arguments: tuple[Any, ...]) -> Any:
        tracer = sys.gettrace()
        self.caller = sys._getframe()
        sys.settrace(self.watch)
        try:
            return function(*arguments)
        finally:
            self.caller = None
            sys.settrace(tracer)

    def _watch(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_globals is globals():  # an earlier time-out is being cleared away
            return None
        if event == "line" and time.monotonic() > self.deadline:
            raise _OutOfTime(self)
        if frame.f_code.co_filename == self.file:
            self.line = frame.f_lineno
        frame.f_trace_lines = self.deadline < math.inf
        return self.watch

    def resume(self) -> None:
        if self.caller is None:
            return
        for frame, _ in traceback.walk_stack(sys._getframe(2)):
            if frame is self.caller:
                break
            frame.f_trace = self.watch
        sys.settrace(self.watch)


def call(
    function: Function,
    arguments: tuple[Any, ...],
    read: Callable[[Any], Result],
    seconds: float = math.inf,
) -> Result:
    """Call the function for at most this long, and let `read` check what it returns."""
    code = getattr(function, "__code__", None) or type(function).__call__
    file = getattr(code, "co_filename", "")
    watchdog = _Watchdog(file, getattr(code, "co_firstlineno", 0), seconds)

    def fault(kind: str, **blanks: object) -> Refusal:
        name = getattr(function, "__name__", None) or reprlib.repr(function)
        return Refusal(kind, name=name, file=Path(file).name or "?", line=watchdog.line, **blanks)

    try:
        with redirect_stdout(sys.stderr):  # so that their prints cannot spoil our JSON
            result = watchdog.run(function, arguments)
    except _OutOfTime:
        raise fault("function_hung", seconds=seconds) from None
    except (Exception, SystemExit) as error:
        for frame, number in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename == file:
                watchdog.line = number
        raise fault("function_raised", error=error) from None
    try:
        return read(result)
    except Refusal as fix:
        raise fault("function_returned", result=reprlib.repr(result), fix=fix) from None
