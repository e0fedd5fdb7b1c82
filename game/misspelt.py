"""A misspelt setting in main.py would otherwise do nothing, and say nothing."""

import linecache
import re
from dataclasses import fields
from difflib import get_close_matches

from game import Problem
from game.settings import Settings


def refuse_misspelt_settings(path: str) -> None:
    """A name that is set, never used, and spelt nearly like a setting."""
    lines = [line.partition("#")[0] for line in linecache.getlines(path)]
    settings = [field.name.upper() for field in fields(Settings)]
    assigned = {
        found[1]: number
        for number, line in enumerate(lines, 1)
        if (found := re.match(r"(\w+) *=[^=]", line))
    }
    used = set(
        re.findall(
            r"(?<![\w.])\w+\b(?! *=[^=])", re.sub(r'(?s)""".*?"""|"[^"\n]*"', "", "".join(lines))
        )
    )
    if not used & set(settings):
        return  # this is no copy of main.py
    for name in assigned.keys() - used:
        where = f"{name} (main.py, line {assigned[name]})"
        if name in settings:
            raise Problem(
                f"{where} is never used. Add {name.lower()}={name} to Settings(…) in main()."
            )
        for meant in get_close_matches(name.upper(), settings, 1, 0.79):
            raise Problem(
                f"{where} is not a setting, so it would do nothing. Did you mean {meant}?"
            )
