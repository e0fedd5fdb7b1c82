"""The commands and their flags."""

import argparse
import re
from collections.abc import Callable
from typing import Any, NoReturn

from game import Problem
from game.maths.descent import OPTIMISERS
from game.maths.least_squares import MOST_DEGREE
from game.maths.run import MOST_STEPS, USUAL_STEPS
from game.model.tour.levels import LEVELS
from game.settings import typed_number
from game.tables.reading import Reading, Wanted
from game.words.notation import NOTATIONS

COMMANDS = {
    "play": "play the game (what happens with no command)",
    "tour": "play the tour: six short levels and a champion",
    "lab": "open the lab: the formula, gradient descent and what the line means",
    "fit": "print the best line for a data set or a file, with no window",
    "arena": "play two bots against each other, with no window",
    "init": "write an editable main.py into this folder",
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)
        self._negative_number_matcher = re.compile(r"-(\.?\d|inf)")  # -1e3 is no flag

    def error(self, message: str) -> NoReturn:
        raise Problem(f"{message[0].upper()}{message[1:]}. See --help.")


def parse(arguments: list[str]) -> argparse.Namespace:
    """A setting's flag is None unless it was given, so main.py keeps the only defaults."""
    named = bool(arguments) and arguments[0] in COMMANDS
    command = arguments[0] if named else "play"
    listing = "\n".join(f"  {name:7} {text}" for name, text in COMMANDS.items())
    overview = f"Learn linear regression by playing.\n\ncommands, each with a --help:\n{listing}"
    parser = _Parser(
        prog=f"hot-or-cold {command}" if named else "hot-or-cold",
        usage="%(prog)s [FILE] [flags]" if command in ("play", "lab") else None,
        description=COMMANDS[command] if named else overview,
        epilog="The defaults are the settings at the top of main.py.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.set_defaults(command=command)
    parser.add_argument("--version", action="store_true", help="print the version")
    for add_flags in _FLAGS[command]:
        add_flags(parser)
    if command in ("play", "lab"):
        parser.add_argument("file", nargs="?", metavar="FILE", help="the same as --data FILE")
    flags = parser.parse_args(arguments[named:])
    if getattr(flags, "file", None):
        flags.data = flags.file
    return flags


def _between(low: float, high: float, whole: bool = False) -> Callable[[str], float]:
    def read(text: str) -> float:
        value = typed_number(text)
        if isinstance(value, str) or not low <= value <= high or (whole and value != int(value)):
            kind = (
                f"whole number from {low} to {high:,}"
                if whole
                else f"number from {low:g} to {high:g}"
            )
            raise argparse.ArgumentTypeError(f"{text} will not do. Use a {kind}")
        return int(value) if whole else float(value)

    return read


def _decimal_mark(text: str) -> str:
    marks = {"comma": ",", ",": ",", "point": ".", "dot": ".", ".": "."}
    if text.lower() not in marks:
        raise argparse.ArgumentTypeError(f"{text} will not do. Use comma or point")
    return marks[text.lower()]


def _missing_code(text: str) -> float | None:
    value = typed_number(text.replace(",", "."))
    if isinstance(value, str) and text.lower() != "none":
        raise argparse.ArgumentTypeError(f"{text} will not do. Use a number, or none")
    return None if isinstance(value, str) else float(value)


def wanted_by(flags: argparse.Namespace) -> Wanted:
    codes = flags.missing or []
    missing = tuple(code for code in codes if code is not None)
    reading = Reading(flags.decimal, flags.dates, missing, None in codes, flags.mixed)
    return Wanted(flags.x, flags.y, flags.sheet, flags.table, reading)


def _window_size(text: str) -> object:
    sides = re.fullmatch(r"(\d{1,9})[xX×](\d{1,9})", text)
    return (int(sides[1]), int(sides[2])) if sides else text


def _data_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("generated data").add_argument
    add("--seed", type=typed_number, metavar="N", help="the round number")
    add("--noise", type=typed_number, metavar="SD", help="how far the points stray from the line")
    add("--points", type=typed_number, metavar="N", help="how many points there are")
    for name, what in (("w0", "intercepts"), ("w1", "slopes"), ("x", "values of x")):
        add(f"--{name}-range", type=typed_number, nargs=2, metavar=("LO", "HI"), help=f"the {what}")
    add = parser.add_argument_group("files").add_argument
    add(
        "--x",
        action="append",
        default=[],
        metavar="COL",
        help="a column's name, or its number from 1",
    )
    add("--y", metavar="COL", help="the column to predict")
    add("--sheet", help="a sheet's name or number")
    add("--table", type=_between(1, 999, True), metavar="N", help="where a file has several")
    add("--dates", choices=("day-first", "month-first"), help="settles what 01/02/2024 means")
    add(
        "--missing",
        action="append",
        type=_missing_code,
        metavar="VALUE|none",
        help="a code such as -999",
    )
    add("--mixed", choices=("skip", "keep"), help="for cells in another unit than their column's")
    add("--decimal", type=_decimal_mark, metavar="comma|point", help="settles what 1,234 means")


def _round_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the round").add_argument
    switch = argparse.BooleanOptionalAction
    add("--data", metavar="NAME|FILE", help="a data set such as galton, or your own table")
    add("--turns", type=typed_number, metavar="N", help="guesses in all, for both players")
    add("--separate-data", action=switch, help="each player has an optimum of their own")
    add("--show-data", action=switch, help="show the points during play")
    add("--names", nargs=2, metavar=("A", "B"), help="the players' names")


def _window_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the window").add_argument
    add(
        "--players",
        nargs=2,
        metavar=("A", "B"),
        help="human, easy, gradient, hard, random or yours",
    )
    add("--theme", metavar="dark|light", help="light suits a projector")
    add("--language", metavar="CODE", help="such as de, en, es or fr (default: the system's)")
    add("--size", type=_window_size, metavar="1280x720", help="the window's size")
    add("--fullscreen", action=argparse.BooleanOptionalAction, help="fill the screen")
    add(
        "--large-text",
        action=argparse.BooleanOptionalAction,
        help="everything larger, for the back row",
    )
    add("--save", metavar="DIR", help="save every finished round in this folder")
    _notation_flag(parser)


def _notation_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--notation", metavar="FORM", help=f"one of {', '.join(NOTATIONS)}")


def _fit_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("data", metavar="DATA", help="a data set such as galton, or a file")
    add("--json", action="store_true", help="print JSON, at full precision")
    add(
        "--degree",
        type=_between(1, MOST_DEGREE, True),
        default=1,
        metavar="K",
        help="fit a polynomial",
    )
    add(
        "--ridge", type=_between(0, 1e100), default=0.0, metavar="LAMBDA", help="shrink the weights"
    )
    add = parser.add_argument_group("descent").add_argument
    add("--method", choices=OPTIMISERS, help="descend instead of using the formula")
    add("--rate", type=_between(1e-308, 1e308), help="the learning rate (default: from the data)")
    add("--start", type=_between(-1e50, 1e50), nargs=2, metavar=("W0", "W1"), help="default: 0 0")
    add(
        "--steps",
        type=_between(0, MOST_STEPS, True),
        help=f"the most to take (default: {USUAL_STEPS})",
    )
    add("--tolerance", type=_between(0, 1e308), help="stop when a step gains less; 0 is off")
    add(
        "--standardise",
        action=argparse.BooleanOptionalAction,
        help="descend on standardised x (default: where raw x would crawl, unless --rate is given)",
    )


def _tour_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--level", type=_between(1, len(LEVELS), True), help="open this level, not the map")
    add(
        "--seed",
        type=typed_number,
        metavar="N",
        help="the round number: one gives a class one tour",
    )
    add("--names", nargs=2, metavar=("A", "B"), help="the players' names")


def _lab_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--step", type=_between(1, 5, True), help="the step to open at")


def _arena_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("players", nargs=2, metavar="BOT", help="easy, gradient, hard, random, or one of yours")
    add("--rounds", type=_between(1, 1_000_000, True), default=1000, help="default: %(default)s")
    add("--json", action="store_true", help="print JSON")
    add(
        "--level",
        type=_between(2, 3, True),
        metavar="2|3",
        help="play by a level's rules from the tour",
    )


_FLAGS = {
    "play": [_round_flags, _window_flags, _data_flags],
    "tour": [_tour_flags, _window_flags],
    "lab": [_lab_flags, _round_flags, _window_flags, _data_flags],
    "fit": [_fit_flags, _notation_flag, _data_flags],
    "arena": [_arena_flags, _round_flags, _data_flags],
    "init": [],
}
