"""Opening a saved lab. saving.py writes one, and docs/lab.md describes the format."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from game import Problem, Refusal
from game.maths.descent import OPTIMISERS
from game.maths.floats import Range
from game.maths.least_squares import MOST_DEGREE
from game.maths.line import Line
from game.maths.ruler import Spot
from game.maths.run import USUAL_STEPS
from game.model.data import datasets
from game.model.data.datasets import About, Dataset
from game.model.data.named import named
from game.model.data.opening import from_table
from game.model.lab.descents import MOST_TRIALS, STOPPING_RULES, Plan, Trial
from game.model.lab.held_fixed import other_columns
from game.model.lab.record import MOST_IN_FAN, Edits, Lab
from game.model.lab.saving import FORMAT, GENERATING, SWITCHES, VERSION
from game.model.lab.worked_formula import STAGES
from game.model.play import puzzle
from game.model.play.match import Match
from game.settings import GENERATED, MOST_POINTS, MOST_ROUND, Settings
from game.tables import cells
from game.tables.choosing import settled_table
from game.tables.disk import read_bytes
from game.tables.label import Label

_LARGEST = 1e100


def read_lab(path: str, settings: Settings) -> Lab:
    file = Path(path).name
    content = read_bytes(Path(path).expanduser())
    try:
        record = json.loads(content)
    except (ValueError, RecursionError):
        raise Refusal(
            "damaged_lab" if FORMAT.encode() in content[:200] else "not_a_lab", file=file
        ) from None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise Refusal("not_a_lab", file=file)
    if isinstance(record.get("version"), int) and record["version"] > VERSION:
        raise Refusal("later_lab", file=file, version=record["version"])
    try:
        _whole(record["version"], 1, VERSION)
        return _lab_from(record, settings)
    except (Problem, LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise Refusal("damaged_lab", file=file) from None


def _lab_from(record: dict[str, Any], settings: Settings) -> Lab:
    data = record["data"]
    round_number = _whole(record["round"], 0, MOST_ROUND)
    player = _whole(data.get("player", 0), 0, 1)
    if "generated" in data:
        chosen = {name: data["generated"][name] for name in GENERATING}
        settings = replace(settings, data=GENERATED, **chosen).checked(str)
        match = Match(settings, None, round_number)
        original = puzzle.generated(settings, round_number, player)
    else:
        match = Match(settings, saved_dataset(data), round_number)
        original = match.puzzle()

    def spot(weights: Any) -> Spot:
        w0, w1 = map(_number, weights)
        return Spot(w0, w1, original.board.ruler)

    trials = tuple(map(_trial_from, record["trials"]))
    plan = Plan(spot(record["start"]), trials, _switch(record["racing"]))
    _whole(len(trials), *((3, 3) if plan.racing else (1, MOST_TRIALS)))
    switches: dict[str, Any] = {name: _switch(record[name]) for name in SWITCHES}
    lab = Lab(
        match=match,
        duel=None,
        player=player,
        original=original,
        spot=spot(record["line"]),
        plan=plan,
        step=_whole(record["step"], 1, 5) - 1,
        edits=_edits_from(record["edits"], len(original.dataset.points)),
        fan=tuple(Line(*map(_number, line)) for line in record["fan"][-MOST_IN_FAN:]),
        stage=_whole(record["stage"], 0, STAGES - 1),
        x=None if record["x"] is None else _number(record["x"]),
        degree=_whole(record["degree"], 1, MOST_DEGREE),
        split=_whole(record["split"], 0, MOST_ROUND),
        held=tuple(dict.fromkeys(record["held"])),
        ridge=_number(record["ridge"], 0, 1000),
        **switches,
    )
    _whole(len(lab.dataset.points), 1, 2 * MOST_POINTS)
    if not set(lab.held) <= {column.place for column in other_columns(lab.dataset, lab.held)}:
        raise ValueError
    return lab


def saved_dataset(data: dict[str, Any]) -> Dataset:
    if "built_in" in data:
        datasets.built_in()[data["built_in"]]  # so that the name cannot be a path
        dataset = named(data["built_in"])
        assert dataset
        return dataset
    labels = [Label(column["name"] + "", column["unit"] + "") for column in data["columns"]]
    columns = [column["values"] for column in data["columns"]]
    rows = [[*map(_cell, row)] for row in zip(*columns, strict=True)]
    words = tuple(place for place, values in enumerate(columns, 1) if str in map(type, values))
    table = settled_table(data["title"] + "", [*map(str, labels)], rows, words)
    dataset = from_table(table, *table.columns[:2])
    _whole(len(dataset.points), len(rows), len(rows))
    return replace(dataset, about=About(table.name), x=labels[0], y=labels[1])


def _cell(value: Any) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else cells.plain(_number(value))


def _edits_from(edits: dict[str, Any], n: int) -> Edits:
    noise = None if edits["noise"] is None else _number(edits["noise"], 0, 1e13)
    size = None if edits["size"] is None else _whole(edits["size"], 2, MOST_POINTS)
    added = _whole(edits["added"], 0, len(edits["placed"]))
    last = (size or n) + added - 1
    placed = tuple((_whole(i, 0, last), _number(x), _number(y)) for i, x, y in edits["placed"])
    removed = tuple(dict.fromkeys(_whole(i, 0, last) for i in edits["removed"]))
    return Edits(noise, size, _whole(edits["sample"], 0, MOST_ROUND), added, placed, removed)


def _trial_from(trial: dict[str, Any]) -> Trial:
    """A method that this copy of the game lacks becomes plain gradient descent."""
    method = trial["method"] if trial["method"] + "" in OPTIMISERS else "gd"
    standardised = None if trial["standardised"] is None else _switch(trial["standardised"])
    rate = None if trial["rate"] is None else _number(trial["rate"], 1e-300, _LARGEST)
    limit = STOPPING_RULES[STOPPING_RULES.index(trial["limit"])]
    return Trial(
        method,
        standardised,
        rate,
        limit,
        _whole(trial["step"], 0, 2 * USUAL_STEPS),
        _whole(trial["style"], 0, MOST_TRIALS - 1),
    )


def _number(value: Any, low: float = -_LARGEST, high: float = _LARGEST) -> float:
    if type(value) not in (int, float) or not Range(low, high).holds(value):
        raise ValueError
    return float(value)


def _whole(value: Any, low: int, high: int) -> int:
    if type(value) is not int:
        raise ValueError
    return int(_number(value, low, high))


def _switch(value: Any) -> bool:
    if not isinstance(value, bool):
        raise ValueError
    return value
