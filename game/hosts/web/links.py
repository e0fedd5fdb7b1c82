"""Opening a link. Its settings have the flags' names: #seed=4821&turns=4&names=Ada,Carl"""

from typing import NamedTuple
from urllib.parse import unquote, unquote_plus

from game import Problem
from game.flags import parse
from game.model.data import datasets
from game.model.tour.levels import LEVELS
from game.opening import Opening
from game.overrides import settings_from
from game.phrase import Phrase
from game.settings import GENERATED, Settings, typed_number, use_a_whole_number
from game.ui.places import LAB_STEPS

MOST_PARTS = 40
_COMMANDS = ("play", "tour", "lab")
_PAIRS = ("names", "players", "w0-range", "w1-range", "x-range")
_SWITCHES = ("show-data", "separate-data", "large-text")
_SINGLES = (
    "seed", "turns", "noise", "points", "data", "x", "y", "theme", "language", "notation",
    "step", "level",
)  # fmt: skip
_HOW_MANY = {"step": len(LAB_STEPS), "level": len(LEVELS)}


class Flaw(NamedTuple):
    """It is put into words later, since the link may also choose the language."""

    part: str
    problem: Problem


def opening_by(fragment: str, defaults: Settings) -> tuple[Opening, list[Flaw]]:
    """With all of the link that is sound, and each part that is not."""
    parts = [part for part in fragment.removeprefix("#").split("&") if part][:MOST_PARTS]
    command = [name for name in map(_name, parts) if name in _COMMANDS][-1:]
    tables = [part.partition("=")[2] for part in parts if _name(part) == "table"]
    parts = [part for part in parts if _name(part) not in (*_COMMANDS, "table")]
    opening, flaws = _sound_opening(command, parts, defaults)
    if tables:
        try:
            opening = _with_table(opening, tables[-1])
        except Problem as problem:
            flaws.insert(0, Flaw("table", problem))
    return opening, flaws


def _with_table(opening: Opening, letters: str) -> Opening:
    from game.hosts.web.link_table import lab_on  # late, since it loads the table reader

    if opening.flags.command == "tour":
        raise Problem(Phrase("The tour brings its own data, so it cannot use a table."))
    lab = lab_on(letters, opening.match)
    is_for_lab = opening.flags.command == "lab"
    return Opening(lab.match, opening.flags, saved_lab=lab if is_for_lab else None)


def _sound_opening(
    command: list[str], parts: list[str], defaults: Settings
) -> tuple[Opening, list[Flaw]]:
    try:
        return _opening(command, parts, defaults), []
    except Problem:
        pass
    sound: list[str] = []
    flaws = []
    for group in _in_groups(parts):
        try:
            _opening(command, [*sound, *group], defaults)
            sound += group
        except Problem as problem:
            flaws.append(Flaw(unquote("&".join(group))[:80], problem))
    return _opening(command, sound, defaults), flaws


def _opening(command: list[str], parts: list[str], defaults: Settings) -> Opening:
    arguments = list(command)
    for part in parts:
        arguments += _flags(part)
    try:
        flags = parse(arguments)
    except Problem:  # whose words are a terminal's
        raise Problem(Phrase("That does not apply to what this link opens.")) from None
    return Opening.of(settings_from(defaults, flags, in_a_link=True), flags)


def _in_groups(parts: list[str]) -> list[list[str]]:
    """The data comes first, since the rest depend on it. Its x and y stand or fall together."""
    data = [[part] for part in parts if _name(part) == "data"]
    columns = [part for part in parts if _name(part) in ("x", "y")]
    rest = [[part] for part in parts if _name(part) not in ("data", "x", "y")]
    return [group for group in (*data, columns, *rest) if group]


def _name(part: str) -> str:
    return unquote_plus(part.partition("=")[0]).replace("_", "-")


def _flags(part: str) -> list[str]:
    name = _name(part)
    raw = part.partition("=")[2]
    value = unquote_plus(raw)
    if name in _PAIRS:
        halves = [*map(unquote_plus, raw.split(","))] if "," in raw else value.split(",")
        if len(halves) != 2:
            raise Problem(Phrase("Give two values, with a comma between them."))
        # The space keeps a name such as --save from being taken for a flag.
        return [f"--{name}", *(f" {half}" if half.startswith("-") else half for half in halves)]
    if name.removeprefix("no-") in _SWITCHES and value.lower() in ("", "true", "1"):
        return [f"--{name}"]
    if name in _SWITCHES and value.lower() in ("false", "0"):
        return [f"--no-{name}"]
    if name in _SWITCHES:
        raise Problem(Phrase("Use true or false."))
    if name == "data" and value.casefold() not in (GENERATED, *datasets.built_in()):
        known = ", ".join([GENERATED, *datasets.built_in()])
        raise Problem(Phrase("A link can open only these data sets: {names}.", names=known))
    if name in _HOW_MANY and typed_number(value) not in range(1, _HOW_MANY[name] + 1):
        raise Problem(use_a_whole_number(1, _HOW_MANY[name]))
    if name not in _SINGLES:
        known = ", ".join((*_SINGLES, *_PAIRS, *_SWITCHES))
        raise Problem(Phrase("A link cannot set that. It can set: {keys}.", keys=known))
    return [f"--{name}={value.casefold() if name == 'data' else value}"]
