"""Long work is a generator that yields how far it has got, so that a window can stay alive."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")
Work = Generator[float, None, Result]


def finish(work: Work[Result]) -> Result:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: Result = done.value
            return result


def between(low: float, high: float, work: Work[Result]) -> Work[Result]:
    """The same work, as one stretch of something longer."""
    while True:
        try:
            fraction = next(work)
        except StopIteration as done:
            result: Result = done.value
            return result
        yield low + (high - low) * fraction
