"""The settings and their checks. The defaults are in main.py, and only there."""

import os
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

import numpy as np

from game import Problem
from game.maths.floats import Range
from game.phrase import Phrase

MOST_TURNS = 200
MOST_POINTS = 1_000_000
MOST_ROUND = 999_999_999
LONGEST_NAME = 200
LARGEST = 1e12
THEMES = ("dark", "light")
GENERATED = "generated"
HUMAN = "human"
FOR_GENERATED_DATA = ("noise", "points", "w0_range", "w1_range", "x_range", "separate_data")

Function = Callable[..., Any]


@dataclass(frozen=True)
class Settings:
    """What main.py chose, with any flags laid over it."""

    turns: int
    noise: float
    points: int
    w0_range: tuple[float, float]
    w1_range: tuple[float, float]
    x_range: tuple[float, float]
    seed: int | None
    names: tuple[str, str]
    data: str | Path | Function
    players: tuple[str | Function, str | Function]
    my_bots: Sequence[Function]
    separate_data: bool
    show_data: bool
    theme: str
    size: tuple[int, int]
    fullscreen: bool
    save: str | Path | None
    # A setting that is newer than some copies of main.py needs a default.
    large_text: bool = False
    language: str | None = None
    notation: str = "w0+w1x"

    def checked(self, called: Callable[[str], str]) -> "Settings":
        """A tidy copy, or a Problem. `called` names a setting as the user knows it."""
        tidy = {}
        for field in fields(self):
            value = getattr(self, field.name)
            try:
                tidy[field.name] = _CHECKS[field.name](value)
            except Problem as fix:
                raise wrong_setting(called(field.name), value, fix.args[0]) from None
        settings = replace(self, **tidy)
        first, second = (_as_listed(player, settings) for player in settings.players)
        settings = replace(settings, players=(first, second), my_bots=tuple(settings.my_bots))
        _check_sizes_agree(settings, called)
        return settings


def wrong_setting(name: str, value: object, fix: str) -> Problem:
    return Problem(Phrase("{setting} is {value}. {fix}", setting=name, value=repr(value), fix=fix))


def name_of(player: str | Function) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", "own")


def typed_number(text: str) -> int | float | str:
    """What was typed, as a number if it is one. The checks then complain about the rest."""
    figure = text.replace("−", "-")
    if not re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", figure):  # 0,5 is a half, but 1,500 is in doubt
        figure = figure.replace(",", ".")
    for kind in (int, float):
        try:
            return kind(figure)
        except ValueError:
            continue
    return text


def _require(holds: bool, fix: str) -> None:
    if not holds:
        raise Problem(fix)


def _is_number(value: Any) -> bool:
    kind = isinstance(value, int | float | np.integer | np.floating) and type(value) is not bool
    return kind and bool(abs(value) <= LARGEST)


def _is_pair(value: Any) -> bool:
    return isinstance(value, tuple | list) and len(value) == 2


def _whole(low: int, high: int) -> Function:
    def check(value: Any) -> int:
        whole = _is_number(value) and value == int(value) and low <= value <= high
        _require(not isinstance(value, tuple), f"Leave out the commas, as in {high}.")
        _require(whole, Phrase("Use a whole number from {low} to {high}.", low=low, high=high))
        return int(value)

    return check


def _noise(value: Any) -> float:
    _require(_is_number(value) and value >= 0, Phrase("Use a number from 0 to 1e12, such as 0.5."))
    return float(value)


def _range(value: Any) -> Range:
    numbers = _is_pair(value) and all(map(_is_number, value))
    _require(numbers, Phrase("Use two numbers between -1e12 and 1e12, such as (-5, 5)."))
    low, high = value
    _require(low <= high, Phrase("Put the smaller number first: {pair}.", pair=(high, low)))
    wide_enough = high - low > max(1e-9, 1e-7 * abs(high))
    _require(wide_enough, Phrase("That is too narrow. Move the two numbers further apart."))
    return Range(float(low), float(high))


def _names(value: Any) -> tuple[str, str]:
    texts = _is_pair(value) and all(isinstance(name, str) for name in value)
    _require(texts, 'Use two names in quotes, such as ("Ada", "Carl").')
    first, second = (" ".join(name.split()) for name in value)
    fits = all(0 < len(name) <= LONGEST_NAME for name in (first, second))
    _require(fits, Phrase("Give each player a name of 1 to {most} characters.", most=LONGEST_NAME))
    unprintable = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in first + second)
    _require(not unprintable, Phrase("Use only characters that can be printed."))
    _require(first != second, Phrase("Give the players different names."))
    return first, second


def _as_listed(player: str | Function, settings: Settings) -> Any:
    """The screen says "Hard bot" for "hard", so either will do."""
    own = [*map(name_of, settings.my_bots)]
    if callable(player) or player in own:
        return player
    name = player.strip().casefold().removesuffix(" bot")
    return next((mine for mine in own if mine.casefold() == name), name)


def _notation(value: Any) -> str:
    """A link turns a plus sign into a space, and people put spaces around one."""
    _require(isinstance(value, str), 'Put it in quotes, such as "mx+b".')
    return "+".join(value.lower().replace("+", " ").split())


def _size(value: Any) -> tuple[int, int]:
    whole = _is_pair(value) and all(isinstance(side, int) for side in value)
    fits = whole and 360 <= value[0] <= 16_000 and 360 <= value[1] <= 16_000
    _require(fits, "Use a width and a height from 360x360 to 16000x16000, such as 1280x720.")
    return int(value[0]), int(value[1])


def _only_if(test: Callable[[Any], bool], fix: str) -> Function:
    def check(value: Any) -> Any:
        _require(test(value), fix)
        return value

    return check


_switch = _only_if(lambda value: isinstance(value, bool), "Use True or False.")

_CHECKS: dict[str, Function] = {
    "turns": _whole(2, MOST_TURNS),
    "noise": _noise,
    "points": _whole(2, MOST_POINTS),
    "w0_range": _range,
    "w1_range": _range,
    "x_range": _range,
    "seed": lambda value: None if value is None else _whole(0, MOST_ROUND)(value),
    "names": _names,
    "data": _only_if(
        lambda value: isinstance(value, str | os.PathLike) or callable(value),
        f'Use "{GENERATED}", the name of a data set, the path of a file, or a function.',
    ),
    "players": _only_if(
        lambda value: _is_pair(value) and all(isinstance(p, str) or callable(p) for p in value),
        'Use two players, such as ("human", "hard").',
    ),
    "my_bots": _only_if(
        lambda value: isinstance(value, tuple | list) and all(map(callable, value)),
        "List your functions without quotes, such as [copycat].",
    ),
    "separate_data": _switch,
    "show_data": _switch,
    "theme": _only_if(lambda value: value in THEMES, Phrase('Use "dark" or "light".')),
    "size": _size,
    "fullscreen": _switch,
    "large_text": _switch,
    "language": _only_if(
        lambda value: value is None or isinstance(value, str), 'Use None, or a code such as "de".'
    ),
    "notation": _notation,
    "save": _only_if(
        lambda value: value is None or isinstance(value, str | os.PathLike),
        "Use the path of a folder, or None.",
    ),
}


def _check_sizes_agree(settings: Settings, called: Callable[[str], str]) -> None:
    """With 16 digits to work in, a computer must still be able to tell two guesses apart."""
    w0, w1, x = (Range(*pair) for pair in (settings.w0_range, settings.w1_range, settings.x_range))
    smallest_move = min(w0.span, w1.span * x.span)
    if settings.noise * x.reach / x.span > 1e6 * smallest_move:
        noise = f"{settings.noise:g}"
        drowned = Phrase(
            "{setting} is {value}, which drowns every difference between guesses. "
            "Use less noise or wider ranges.",
            setting=called("noise"),
            value=noise,
        )
        raise Problem(drowned)
    if w0.reach + w1.reach * x.reach > 1e10 * smallest_move:
        unlike = Phrase(
            "{first}, {second} and {third} are too different in size. "
            "Widen the narrowest, or move them nearer to zero.",
            first=called("w0_range"),
            second=called("w1_range"),
            third=called("x_range"),
        )
        raise Problem(unlike)
