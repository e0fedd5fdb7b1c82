"""A picture is a list of marks, in real pixels. A host has only to paint each kind.

Marks are plain values, so comparing two frames shows which parts need painting again.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ui.kit.rect import Position
from game.ui.kit.theme import Colour

Area = tuple[int, int, int, int]  # left, top, right, bottom. A mark is clipped to its own.

# For each shape: how far its corners are from the centre, and the angle of the first.
CORNERS = {
    "circle": ([1.0] * 48, 0),
    "square": ([1.27] * 4, 45),
    "diamond": ([1.25] * 4, 0),
    "triangle": ([1.35] * 3, -90),
    "star": ([1.35, 0.6] * 5, -90),
}


class Box(NamedTuple):
    area: Area
    sides: Area
    colour: Colour
    corner: int
    edge: int  # the outline's width, or 0 to fill it


class Tint(NamedTuple):
    area: Area
    colour: Colour
    adds: bool  # otherwise it multiplies


class Path(NamedTuple):
    area: Area
    points: tuple[Position, ...]
    colour: Colour
    width: int
    dash: float
    gap: float


class Polygon(NamedTuple):
    area: Area
    points: tuple[Position, ...]
    colour: Colour


class Marker(NamedTuple):
    shape: str
    radius: float
    fill: Colour | None
    edge: Colour | None
    outer: float  # the radius with the edge


class Markers(NamedTuple):
    area: Area
    places: bytes  # x and y of each, as 32-bit whole numbers
    marker: Marker


class Glow(NamedTuple):
    area: Area
    at: Position
    radius: int
    colour: Colour


class Text(NamedTuple):
    area: Area
    at: Position  # the middle of its left end, or of its lower end if it is upright
    text: str
    pixels: int
    bold: bool
    colour: Colour
    upright: bool


@dataclass(frozen=True, eq=False)
class Bitmap:
    rgb: NDArray[np.uint8]  # rows, from the top


class Image(NamedTuple):
    area: Area
    sides: Area  # it is stretched smoothly to these
    bitmap: Bitmap
    opacity: float


Mark = Box | Tint | Path | Polygon | Markers | Glow | Text | Image


class Picture(NamedTuple):
    size: tuple[int, int]
    marks: Sequence[Mark]


def meet(a: Area, b: Area) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def patches(before: Picture | None, after: Picture) -> list[tuple[Area, list[Mark]]]:
    """The areas that have changed, each with the marks that show in it."""
    if before is None or before.size != after.size:
        return [((0, 0, *after.size), list(after.marks))]
    return [
        (area, [mark for mark in after.marks if meet(mark[0], area)])
        for area in _merged([mark[0] for mark in _changed(before.marks, after.marks)])
    ]


def _changed(old: Sequence[Mark], new: Sequence[Mark]) -> Sequence[Mark]:
    start, end, shortest = 0, 0, min(len(old), len(new))
    while start < shortest and old[start] == new[start]:
        start += 1
    while start + end < shortest and old[-1 - end] == new[-1 - end]:
        end += 1
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    common = set(old).intersection(new)
    if [m for m in old if m in common] != [m for m in new if m in common]:
        return [*old, *new]  # the same marks in another order are another picture
    return [mark for mark in (*old, *new) if mark not in common]


def _merged(areas: list[Area]) -> list[Area]:
    """Areas that touch or nearly touch become one, since each patch has a cost of its own."""
    merged: list[Area] = []
    for left, top, right, bottom in set(areas):
        while near := [a for a in merged if meet(a, (left - 8, top - 8, right + 8, bottom + 8))]:
            for a in near:
                merged.remove(a)
                left, top = min(left, a[0]), min(top, a[1])
                right, bottom = max(right, a[2]), max(bottom, a[3])
        merged.append((left, top, right, bottom))
    return merged
