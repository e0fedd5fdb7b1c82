"""Opening a link. Its settings have the flags' names: #seed=4821&turns=4&names=Ada,Carl"""

import re
from urllib.parse import unquote_plus

from game import Problem
from game.flags import parse
from game.model.data import datasets
from game.opening import Opening
from game.overrides import settings_from
from game.settings import GENERATED, Settings
from game.words.language import tr
from game.words.problems import explain

MOST_PARTS = 40
_COMMANDS = ("play", "tour", "lab")
_PAIRS = ("names", "players", "w0-range", "w1-range", "x-range")
_SWITCHES = ("show-data", "separate-data", "large-text")
_SINGLES = ("seed", "turns", "noise", "points", "data", "x", "y", "theme", "step", "level")


def opening_by(fragment: str, defaults: Settings) -> tuple[Opening, list[str]]:
    """With all of the link that is sound, and a sentence about each part that is not."""
    parts = [part for part in fragment.removeprefix("#").split("&") if part][:MOST_PARTS]
    command = [name for name in map(_name, parts) if name in _COMMANDS][-1:]
    tables = [part.partition("=")[2] for part in parts if _name(part) == "table"]
    parts = [part for part in parts if _name(part) not in (*_COMMANDS, "table")]
    opening, mistakes = _sound_opening(command, parts, defaults)
    if tables:
        try:
            opening = _with_table(opening, tables[-1])
        except Problem as problem:
            mistakes.insert(0, f"table\n{problem}")
    return opening, mistakes


def _with_table(opening: Opening, letters: str) -> Opening:
    from game.hosts.web.link_table import lab_on  # late, since it loads the table reader

    if opening.flags.command == "tour":
        raise Problem(tr("The tour brings its own data, so it cannot use a table."))
    lab = lab_on(letters, opening.match)
    is_for_lab = opening.flags.command == "lab"
    return Opening(lab.match, opening.flags, saved_lab=lab if is_for_lab else None)


def _sound_opening(
    command: list[str], parts: list[str], defaults: Settings
) -> tuple[Opening, list[str]]:
    try:
        return _opening(command, parts, defaults), []
    except Problem:
        pass
    sound: list[str] = []
    mistakes = []
    for group in _in_groups(parts):
        try:
            _opening(command, [*sound, *group], defaults)
            sound += group
        except Problem as problem:
            mistakes.append(f"{unquote_plus('&'.join(group))[:80]}\n{_reworded(problem)}")
    return _opening(command, sound, defaults), mistakes


def _opening(command: list[str], parts: list[str], defaults: Settings) -> Opening:
    flags = parse([*command, *(flag for part in parts for flag in _flags(part))])
    return Opening.of(settings_from(defaults, flags), flags)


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
            raise Problem(tr("Give two values, with a comma between them."))
        # The space keeps a name such as --save from being taken for a flag.
        return [f"--{name}", *(f" {half}" if half.startswith("-") else half for half in halves)]
    if name.removeprefix("no-") in _SWITCHES and value.lower() in ("", "true", "1"):
        return [f"--{name}"]
    if name in _SWITCHES and value.lower() in ("false", "0"):
        return [f"--no-{name}"]
    if name in _SWITCHES:
        raise Problem(tr("Use true or false."))
    if name == "data" and value.casefold() not in (GENERATED, *datasets.built_in()):
        known = ", ".join([GENERATED, *datasets.built_in()])
        raise Problem(tr("A link can open only these data sets: {names}.", names=known))
    if name not in _SINGLES:
        known = ", ".join((*_SINGLES, *_PAIRS, *_SWITCHES))
        raise Problem(tr("A link cannot set that. It can set: {keys}.", keys=known))
    return [f"--{name}={value.casefold() if name == 'data' else value}"]


def _reworded(problem: Problem) -> str:
    """The command line's message, in the words of a link."""
    message = explain(problem).removesuffix(" See --help.")
    if message.startswith("Unrecognized"):
        return "That does not apply to what this link opens."
    message = re.sub(r"^(Argument )?--[\w-]+: ", "", message)
    message = message.replace(f"--data {GENERATED}", f"data={GENERATED}")
    return re.sub(r"(?<!\S)--(?=[a-z])", "", message)[:300]
