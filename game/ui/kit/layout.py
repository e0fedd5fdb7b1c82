"""Cutting rectangles into smaller ones."""

from game.ui.kit.rect import Rect
from game.ui.kit.theme import GAP

REST = 0.0  # as a size: an equal share of whatever is left


def _cuts(
    start: float, length: float, sizes: tuple[float, ...], gap: float
) -> list[tuple[float, float]]:
    spare = length - sum(sizes) - gap * (len(sizes) - 1)
    cuts = []
    for size in sizes:
        size = size or spare / sizes.count(REST)
        cuts.append((start, size))
        start += size + gap
    return cuts


def columns(rect: Rect, *widths: float, gap: float = GAP) -> list[Rect]:
    return [Rect(x, rect.y, width, rect.h) for x, width in _cuts(rect.x, rect.w, widths, gap)]


def rows(rect: Rect, *heights: float, gap: float = GAP) -> list[Rect]:
    return [Rect(rect.x, y, rect.w, height) for y, height in _cuts(rect.y, rect.h, heights, gap)]


def grid(rect: Rect, count: int, across: int, gap: float = GAP) -> list[Rect]:
    """This many equal cells, in reading order."""
    lines = rows(rect, *[REST] * -(-count // across), gap=gap)
    return [cell for line in lines for cell in columns(line, *[REST] * across, gap=gap)][:count]
