"""Cutting rectangles into smaller ones."""

from functools import lru_cache

from game.ui.kit.rect import Rect
from game.ui.kit.theme import GAP

REST = 0.0  # as a size: an equal share of whatever is left


@lru_cache(maxsize=256)
def _cut(rect: Rect, across: bool, sizes: tuple[float, ...], gap: float) -> list[Rect]:
    start, length = (rect.x, rect.w) if across else (rect.y, rect.h)
    spare = length - sum(sizes) - gap * (len(sizes) - 1)
    cells = []
    for size in sizes:
        size = size or spare / sizes.count(REST)
        cells.append(
            Rect(start, rect.y, size, rect.h) if across else Rect(rect.x, start, rect.w, size)
        )
        start += size + gap
    return cells


def columns(rect: Rect, *widths: float, gap: float = GAP) -> list[Rect]:
    return _cut(rect, True, widths, gap).copy()


def rows(rect: Rect, *heights: float, gap: float = GAP) -> list[Rect]:
    return _cut(rect, False, heights, gap).copy()


def grid(rect: Rect, count: int, across: int, gap: float = GAP) -> list[Rect]:
    """This many equal cells, in reading order."""
    lines = rows(rect, *[REST] * -(-count // across), gap=gap)
    return [cell for line in lines for cell in columns(line, *[REST] * across, gap=gap)][:count]
