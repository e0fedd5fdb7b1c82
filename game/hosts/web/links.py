"""Settings in a link's fragment, under the flags' names: #seed=4821&turns=4&names=Ada,Carl"""

import runpy
from urllib.parse import quote, unquote_plus

from game import MAIN_FILE, Problem
from game.model.bots import BOTS
from game.model.data import datasets
from game.settings import FOR_GENERATED_DATA, GENERATED, HUMAN, name_of
from game.ui.places import LAB
from game.ui.session import Session

_COMMANDS = ("play", "tour", "lab")
_PAIRS = ("names", "players", "w0-range", "w1-range", "x-range")
_SWITCHES = ("show-data", "separate-data", "large-text")
_SINGLES = ("seed", "turns", "noise", "points", "data", "x", "y", "theme", "step", "level")


def arguments(fragment: str) -> list[str]:
    """The same as a command line, so that a bad value gets the same message."""
    command: list[str] = []
    flags: list[str] = []
    for part in filter(None, fragment.removeprefix("#").split("&")):
        raw_name, _, raw = part.partition("=")
        name, value = unquote_plus(raw_name).replace("_", "-"), unquote_plus(raw)
        if name in _COMMANDS:
            command = [name]
        elif name in _PAIRS:
            # The space keeps a name such as --save from being taken for a flag.
            halves = [*map(unquote_plus, raw.split(","))] if "," in raw else value.split(",")
            if len(halves) != 2:
                raise Problem(f"{name} takes two values with a comma between them.")
            flags += [f"--{name}", *(" " * half.startswith("-") + half for half in halves)]
        elif name.removeprefix("no-") in _SWITCHES and value.lower() in ("", "true", "1"):
            flags.append(f"--{name}")
        elif name in _SWITCHES and value.lower() in ("false", "0"):
            flags.append(f"--no-{name}")
        elif name == "data" and value.casefold() not in (GENERATED, *datasets.built_in()):
            known = ", ".join([GENERATED, *datasets.built_in()])
            raise Problem(f'A link cannot open "{value[:80]}". The data sets are: {known}.')
        elif name in (*_SINGLES, *_SWITCHES):
            flags.append(f"--{name}={value}")
        else:
            known = ", ".join((*_SINGLES, *_PAIRS, *_SWITCHES))
            raise Problem(f'A link cannot set "{name[:80]}". It can set: {known}.')
    return [*command, *flags]


def fragment(session: Session) -> tuple[str, bool]:
    """The link to what is on screen, and whether it is whole."""
    place, usual = session.visits[0].place, runpy.run_path(str(MAIN_FILE))
    match = session.lab.match if session.lab and place in LAB else session.match
    settings, dataset = match.settings, match.dataset
    bots = [HUMAN, *BOTS, *map(name_of, usual["MY_BOTS"])]
    players = tuple(name_of(player) for player in settings.players)
    chosen: dict[str, object] = {
        "turns": settings.turns,
        "names": settings.names,
        "players": tuple(name if name in bots else HUMAN for name in players),
        "show_data": settings.show_data,
        "theme": session.view.theme.name,
    }
    if session.view.large_text:
        chosen["large_text"] = True
    tour = session.tour if session.touring else None
    if tour:
        del chosen["turns"], chosen["show_data"]
    elif dataset is None:
        chosen |= {"data": GENERATED} | {n: getattr(settings, n) for n in FOR_GENERATED_DATA}
    elif (source := dataset.source) and source.table.built_in and not source.table.mends:
        chosen["data"] = source.table.built_in
        if (source.x.place, source.y.place) != (1, 2):
            chosen |= {"x": source.x.place, "y": source.y.place}

    parts = [f"lab&step={LAB.index(place) + 1}"] if place in LAB else []
    if tour:
        parts = ["tour" if tour.over else f"tour&level={tour.level}"]
    parts.append(f"seed={(tour.match if tour else match).round_number}")
    parts += [
        f"{name.replace('_', '-')}={_written(value)}"
        for name, value in chosen.items()
        if value != usual.get(name.upper())
    ]
    return "&".join(parts), bool(tour or "data" in chosen) and chosen["players"] == players


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(_written, value))
    if isinstance(value, bool | float):
        return str(value).lower().removesuffix(".0").replace("+", "")
    return quote(str(value), safe="")
