"""A cache for results that have words or numbers in them."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from game.words.language import language
from game.words.notation import notation

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def wording() -> object:
    """It differs whenever the language or the notation has changed."""
    return language().code, notation()


def cache_by_wording(
    keep: int,
) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """Like lru_cache, but it never gives a result from another language or notation."""

    def decorate(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        @lru_cache(maxsize=keep)
        def remembered(_: object, *arguments: Any, **options: Any) -> Result:
            return function(*arguments, **options)

        @wraps(function)
        def look_up(*arguments: Any, **options: Any) -> Result:
            return remembered(wording(), *arguments, **options)

        return look_up

    return decorate
