"""The settings and their checks. The defaults are in main.py, and only there."""

import os
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

import numpy as np

from game import Problem
from game.maths.floats import Range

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
    large_text: bool = False  # a setting that is newer than some copies of main.py needs a default

    def checked(self, called: Callable[[str], str]) -> "Settings":
        """A tidy copy, or a Problem. `called` names a setting as the user knows it."""
        tidy = {}
        for field in fields(self):
            value = getattr(self, field.name)
            try:
                tidy[field.name] = _CHECKS[field.name](value)
            except Problem as fix:
                raise Problem(f"{called(field.name)} is {value!r}. {fix}") from None
        settings = replace(self, **tidy)
        first, second = (_as_listed(player, settings) for player in settings.players)
        settings = replace(settings, players=(first, second), my_bots=tuple(settings.my_bots))
        _check_sizes_agree(settings, called)
        return settings


def name_of(player: str | Function) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", "own")


def typed_number(text: str) -> int | float | str:
    """What was typed, as a number if it is one. The checks then complain about the rest."""
    for kind in (int, float):
        try:
            return kind(text.replace("−", "-"))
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
        _require(whole, f"Use a whole number from {low} to {high}.")
        return int(value)

    return check


def _noise(value: Any) -> float:
    _require(_is_number(value) and value >= 0, "Use a number from 0 to 1e12, such as 0.5.")
    return float(value)


def _range(value: Any) -> Range:
    numbers = _is_pair(value) and all(map(_is_number, value))
    _require(numbers, "Use two numbers between -1e12 and 1e12, such as (-5, 5).")
    low, high = value
    _require(low <= high, f"Put the smaller number first: {(high, low)}.")
    wide_enough = high - low > max(1e-9, 1e-7 * abs(high))
    _require(wide_enough, "That is too narrow. Move the two numbers further apart.")
    return Range(float(low), float(high))


def _names(value: Any) -> tuple[str, str]:
    texts = _is_pair(value) and all(isinstance(name, str) for name in value)
    _require(texts, 'Use two names in quotes, such as ("Ada", "Carl").')
    first, second = (" ".join(name.split()) for name in value)
    fits = all(0 < len(name) <= LONGEST_NAME for name in (first, second))
    _require(fits, f"Give each player a name of 1 to {LONGEST_NAME} characters.")
    unprintable = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in first + second)
    _require(not unprintable, "Use only characters that can be printed.")
    _require(first != second, "Give the players different names.")
    return first, second


def _as_listed(player: str | Function, settings: Settings) -> Any:
    """The screen says "Hard bot" for "hard", so either will do."""
    own = [*map(name_of, settings.my_bots)]
    if callable(player) or player in own:
        return player
    name = player.strip().casefold().removesuffix(" bot")
    return next((mine for mine in own if mine.casefold() == name), name)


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
    "theme": _only_if(lambda value: value in THEMES, 'Use "dark" or "light".'),
    "size": _size,
    "fullscreen": _switch,
    "large_text": _switch,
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
        raise Problem(
            f"{called('noise')} is {settings.noise:g}, which drowns every difference between "
            "guesses. Use less noise or wider ranges."
        )
    if w0.reach + w1.reach * x.reach > 1e10 * smallest_move:
        raise Problem(
            f"{called('w0_range')}, {called('w1_range')} and {called('x_range')} are too "
            "different in size. Widen the narrowest, or move them nearer to zero."
        )
