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

Shape = tuple[tuple[float, ...], float]  # how far out its corners are, and the angle of the first
CORNERS: dict[str, Shape] = {
    "circle": ((1,) * 36, 0),
    "square": ((1.27,) * 4, 45),
    "diamond": ((1.25,) * 4, 0),
    "triangle": ((1.35,) * 3, -90),
    "star": ((1.35, 0.6) * 5, -90),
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
    points: bytes  # x and y of each, as 32-bit floats
    colour: Colour
    width: int
    dash: float
    gap: float


class Polygon(NamedTuple):
    area: Area
    points: bytes
    colour: Colour


class Marker(NamedTuple):
    shape: Shape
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
    at: Position  # the middle of its left end
    text: str
    pixels: int
    bold: bool
    colour: Colour


@dataclass(frozen=True, eq=False)
class Bitmap:
    rgb: NDArray[np.uint8]  # rows, from the top


class Image(NamedTuple):
    area: Area
    sides: Area  # it is stretched smoothly to these
    bitmap: Bitmap
    opacity: float
    outline: bytes  # the points of a shape to cut it to, if any


Mark = Box | Tint | Path | Polygon | Markers | Glow | Text | Image


class Picture(NamedTuple):
    size: tuple[int, int]
    marks: Sequence[Mark]


def patches(before: Picture | None, after: Picture) -> list[tuple[Area, list[Mark]]]:
    """The areas that have changed, each with the marks that show in it."""
    if before is None or before.size != after.size:
        return [((0, 0, *after.size), list(after.marks))]
    areas = _merged([mark[0] for mark in _changed(before.marks, after.marks)])
    return [(area, _showing(after.marks, area)) for area in areas]


def within(a: Area, b: Area, margin: int = 0) -> bool:
    return min(a[0] - b[0], a[1] - b[1], b[2] - a[2], b[3] - a[3]) >= margin


def _showing(marks: Sequence[Mark], area: Area) -> list[Mark]:
    left, top, right, bottom = area
    showing = []
    for mark in reversed(marks):
        x0, y0, x1, y1 = mark[0]
        if x0 < right and left < x1 and y0 < bottom and top < y1:
            showing.append(mark)
            if type(mark) is Box and not mark.edge and within(area, mark[0], mark.corner):
                break  # it hides everything below it
            if type(mark) is Image and _is_solid(mark) and within(area, mark[0]):
                break
    return showing[::-1]


def _is_solid(image: Image) -> bool:
    return image.opacity == 1 and not image.outline


def _changed(old: Sequence[Mark], new: Sequence[Mark]) -> Sequence[Mark]:
    shortest = min(len(old), len(new))
    start = 0
    end = 0
    while start < shortest and old[start] == new[start]:
        start += 1
    while start + end < shortest and old[-1 - end] == new[-1 - end]:
        end += 1
    old = old[start : len(old) - end]
    new = new[start : len(new) - end]
    common = set(old).intersection(new)
    if [m for m in old if m in common] != [m for m in new if m in common]:
        return [*old, *new]  # the same marks in another order are another picture
    return [mark for mark in (*old, *new) if mark not in common]


def _merged(areas: list[Area]) -> list[Area]:
    """Areas that touch or nearly touch become one, since each patch has a cost of its own."""
    merged: list[Area] = []
    for left, top, right, bottom in sorted(set(areas), key=lambda a: (a[0] - a[2]) * (a[3] - a[1])):
        for x0, y0, x1, y1 in merged:
            if x0 <= left and y0 <= top and right <= x1 and bottom <= y1:
                break  # as most are, and so there is nothing to merge
        else:
            merged = _joined(merged, (left, top, right, bottom))
    return merged


def _joined(merged: list[Area], area: Area) -> list[Area]:
    left, top, right, bottom = area
    index = 0
    while index < len(merged):
        x0, y0, x1, y1 = merged[index]
        index += 1
        if x0 < right + 3 and left < x1 + 3 and y0 < bottom + 3 and top < y1 + 3:
            del merged[index - 1]
            left = min(left, x0)
            top = min(top, y0)
            right = max(right, x1)
            bottom = max(bottom, y1)
            index = 0
    return [*merged, (left, top, right, bottom)]
