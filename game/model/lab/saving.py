"""A lab as one small JSON file, which holds no more of a person's data than is on screen."""

import json
import math
from dataclasses import replace
from typing import Any

import numpy as np

from game import Refusal
from game.maths.ruler import friendly
from game.model.data import datasets
from game.model.data.datasets import Dataset, Source
from game.model.lab.record import Edits, Lab
from game.tables import disk

FORMAT = "hot-or-cold lab"
VERSION = 1
GENERATING = ("noise", "points", "w0_range", "w1_range", "x_range")
SWITCHES = ("shown", "of_best", "residuals", "absolute", "bending", "shrinking")
_NUMBERS = ("stage", "x", "degree", "split", "ridge")


def lab_file(lab: Lab) -> bytes:
    dataset = lab.original.dataset
    ruler = lab.spot.ruler
    edits = _without_removed_places(lab)
    held = lab.held
    data: dict[str, Any]
    if lab.original.recipe:
        settings = {name: getattr(lab.match.settings, name) for name in GENERATING}
        data = {"generated": settings, "player": lab.player}
    elif dataset.source and dataset.about.story:
        data = {"built_in": dataset.source.table.built_in}
    else:
        if lab.edits.removed:
            dataset, edits = _without_removed_rows(lab)
            ruler = friendly(dataset.points.x)
        data = {"title": dataset.about.title, "columns": columns_in_use(dataset, lab.held)}
        held = tuple(range(3, 3 + len(lab.held)))
    record = {
        "format": FORMAT,
        "version": VERSION,
        "step": lab.step + 1,
        "round": lab.match.round_number,
        "edits": edits._asdict(),
        "line": lab.spot.on(ruler).weights,
        "fan": lab.fan,
        "start": lab.plan.start.on(ruler).weights,
        "trials": [trial._asdict() for trial in lab.plan.trials],
        "racing": lab.plan.racing,
        **{name: getattr(lab, name) for name in (*SWITCHES, *_NUMBERS)},
        "held": held,
        "data": data,
    }
    content = json.dumps(record, ensure_ascii=False, allow_nan=False).encode(errors="replace")
    if len(content) > disk.MOST_BYTES:
        raise Refusal("lab_too_large")
    return content


def holds_whole_table(lab: Lab, source: Source) -> bool:
    """Whether every row, and every column that was typed or pasted, is in the lab's file."""
    table = source.table
    made_here = table.mends.places
    if table.origin == "pasted":
        made_here = {column.place for column in table.columns}
    if lab.edits.removed or not made_here <= {source.x, source.y, *lab.held}:
        return False
    for rows in source.report.skipped.values():
        for row in rows.tolist():
            if any(column.cell(row) for column in table.columns):
                return False
    return True


def _without_removed_places(lab: Lab) -> Edits:
    """Where a point was put goes with the point."""
    edits = lab.edits
    drawn = len(lab.as_drawn.dataset.points)
    added_and_removed = [number for number in edits.removed if number >= drawn]
    return edits._replace(
        added=edits.added - len(added_and_removed),
        placed=_renumbered(edits, added_and_removed),
        removed=tuple(number for number in edits.removed if number < drawn),
    )


def _without_removed_rows(lab: Lab) -> tuple[Dataset, Edits]:
    """A person's own data and its edits, as if the removed points had never been there."""
    edits = _without_removed_places(lab)
    if not edits.removed:
        return lab.original.dataset, edits
    dataset = lab.as_drawn.dataset
    dataset = dataset.taking(np.delete(np.arange(len(dataset.points)), list(edits.removed)))
    left = Edits(added=edits.added, placed=_renumbered(lab.edits, list(lab.edits.removed)))
    if not _has_a_line(dataset):  # so the moved and added points have to count as the data
        dataset = lab.dataset
        left = Edits()
    if not _has_a_line(dataset):
        raise Refusal("lab_has_no_line")
    if edits.sample:
        title = f"{dataset.about.title}, resampled"
        dataset = replace(dataset, about=replace(dataset.about, title=title))
    return dataset, left


def _renumbered(edits: Edits, gone: list[int]) -> tuple[tuple[int, float, float], ...]:
    """The placed points that remain, with their numbers closed up over those that are gone."""
    return tuple(
        (number - sum(other < number for other in gone), x, y)
        for number, x, y in edits.placed
        if number not in edits.removed
    )


def _has_a_line(dataset: Dataset) -> bool:
    try:
        return len(dataset.points) > 1 and bool(datasets.checked(dataset))
    except Refusal:
        return False


def columns_in_use(dataset: Dataset, held: tuple[int, ...]) -> list[dict[str, Any]]:
    """Only the columns in use, so that a survey's names do not travel with it."""
    columns = [
        {**dataset.x._asdict(), "values": dataset.points.x.tolist()},
        {**dataset.y._asdict(), "values": dataset.points.y.tolist()},
    ]
    if dataset.source is None:
        return columns
    table = dataset.source.table
    for column in map(table.column, held):
        numbers = np.full(table.height + 1, np.nan)  # the last is for points added in the lab
        if column.holds != "nothing":
            numbers[:-1] = table.values(column)
        values = [_value(n, column.categories) for n in numbers[dataset.source.rows].tolist()]
        columns.append({**table.label(column)._asdict(), "values": values})
    return columns


def _value(number: float, categories: list[str]) -> float | str | None:
    if not math.isfinite(number):
        return None
    return categories[int(number)] if categories else number
