"""A lab as one small JSON file. docs/lab.md describes the format."""

import json
import math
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
from game.model.data import cells, choosing, datasets
from game.model.data.datasets import About, Dataset
from game.model.data.files import read_bytes
from game.model.data.label import Label
from game.model.lab.descents import MOST_TRIALS, STOPPING_RULES, Plan, Trial
from game.model.lab.held_fixed import other_columns
from game.model.lab.record import MOST_IN_FAN, Edits, Lab
from game.model.lab.worked_formula import STAGES
from game.model.play import puzzle
from game.model.play.match import Match
from game.settings import GENERATED, MOST_POINTS, MOST_ROUND, Settings

FORMAT, VERSION = "hot-or-cold lab", 1
_GENERATING = ("noise", "points", "w0_range", "w1_range", "x_range")
_SWITCHES = ("shown", "of_best", "residuals", "absolute", "bending", "shrinking")
_LARGEST = 1e100


def lab_file(lab: Lab, step: int) -> bytes:
    data, held = _data_of(lab)
    record = {
        "format": FORMAT,
        "version": VERSION,
        "step": step + 1,
        "round": lab.match.round_number,
        "edits": lab.edits._asdict(),
        "line": lab.spot.weights,
        "fan": lab.fan,
        "start": lab.plan.start.on(lab.spot.ruler).weights,
        "trials": [trial._asdict() for trial in lab.plan.trials],
        "racing": lab.plan.racing,
        **{
            name: getattr(lab, name)
            for name in (*_SWITCHES, "stage", "x", "degree", "split", "ridge")
        },
        "held": held,
        "data": data,
    }
    return json.dumps(record, ensure_ascii=False, allow_nan=False).encode()


def _data_of(lab: Lab) -> tuple[dict[str, Any], tuple[int, ...]]:
    """Only the columns in use, so that a survey's names do not travel with it."""
    dataset, source = lab.original.dataset, lab.original.dataset.source
    if lab.original.recipe:
        player = lab.duel.puzzles.index(lab.original) if lab.duel else 0
        settings = {name: getattr(lab.match.settings, name) for name in _GENERATING}
        return {"generated": settings, "player": player}, ()
    if source and dataset.about.story:
        return {"built_in": source.table.built_in}, lab.held
    columns = [
        {**dataset.x._asdict(), "values": dataset.points.x.tolist()},
        {**dataset.y._asdict(), "values": dataset.points.y.tolist()},
    ]
    for column in map(source.table.column, lab.held) if source else ():
        assert source
        values, words = source.table.values(column)[source.rows].tolist(), column.categories
        known = [(words[int(v)] if words else v) if math.isfinite(v) else None for v in values]
        columns.append({**column.label._asdict(), "values": known})
    return {"title": dataset.about.title, "columns": columns}, tuple(range(3, len(columns) + 1))


def read_lab(path: str, settings: Settings) -> tuple[Lab, int]:
    """The lab, and the step that it was saved at."""
    file, content = Path(path).name, read_bytes(Path(path).expanduser())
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
        return _lab_from(record, settings), _whole(record["step"], 1, 5) - 1
    except (Problem, LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise Refusal("damaged_lab", file=file) from None


def _lab_from(record: dict[str, Any], settings: Settings) -> Lab:
    data, round_number = record["data"], _whole(record["round"], 0, MOST_ROUND)
    if "generated" in data:
        chosen = {name: data["generated"][name] for name in _GENERATING}
        settings = replace(settings, data=GENERATED, **chosen).checked(str)
        match = Match(settings, None, round_number)
        original = puzzle.generated(settings, round_number, _whole(data["player"], 0, 1))
    else:
        match = Match(settings, _dataset_from(data), round_number)
        original = match.puzzle()

    def spot(weights: Any) -> Spot:
        w0, w1 = map(_number, weights)
        return Spot(w0, w1, original.board.ruler)

    trials = tuple(map(_trial_from, record["trials"]))
    plan = Plan(spot(record["start"]), trials, _switch(record["racing"]))
    _whole(len(trials), *((3, 3) if plan.racing else (1, MOST_TRIALS)))
    lab = Lab(match, None, original, spot(record["line"]), plan, False)
    for name in _SWITCHES:
        setattr(lab, name, _switch(record[name]))
    lab.edits = lab.saved_edits = _edits_from(record["edits"], len(original.dataset.points))
    lab.fan = tuple(Line(*map(_number, line)) for line in record["fan"][-MOST_IN_FAN:])
    lab.stage, lab.degree = (
        _whole(record["stage"], 0, STAGES - 1),
        _whole(record["degree"], 1, MOST_DEGREE),
    )
    lab.x = None if record["x"] is None else _number(record["x"])
    lab.split, lab.ridge = _whole(record["split"], 0, MOST_ROUND), _number(record["ridge"], 0, 1000)
    lab.held = tuple(dict.fromkeys(record["held"]))
    _whole(len(lab.dataset.points), 1, 2 * MOST_POINTS)
    if not set(lab.held) <= {column.place for column in other_columns(lab.dataset)}:
        raise ValueError
    return lab


def _dataset_from(data: dict[str, Any]) -> Dataset:
    if "built_in" in data:
        datasets.built_in()[data["built_in"]]  # so that the name cannot be a path
        dataset = datasets.named(data["built_in"])
        assert dataset
        return dataset
    labels = [Label(column["name"] + "", column["unit"] + "") for column in data["columns"]]
    texts = (
        [
            value
            if isinstance(value, str)
            else ""
            if value is None
            else cells.plain(_number(value))
            for value in column["values"]
        ]
        for column in data["columns"]
    )
    rows = [list(row) for row in zip(*texts, strict=True)]
    table = choosing.settled_table(data["title"] + "", [*map(str, labels)], rows)
    dataset = choosing.from_table(table, *table.columns[:2])
    _whole(len(dataset.points), len(rows), len(rows))
    return replace(dataset, about=About(table.name), x=labels[0], y=labels[1])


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
