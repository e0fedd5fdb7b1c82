"""Cutting rectangles into smaller ones."""

from pygame import FRect

from game.ui.theme import GAP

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


def columns(rect: FRect, *widths: float, gap: float = GAP) -> list[FRect]:
    return [FRect(x, rect.y, width, rect.h) for x, width in _cuts(rect.x, rect.w, widths, gap)]


def rows(rect: FRect, *heights: float, gap: float = GAP) -> list[FRect]:
    return [FRect(rect.x, y, rect.w, height) for y, height in _cuts(rect.y, rect.h, heights, gap)]


def inset(rect: FRect, across: float, down: float | None = None) -> FRect:
    return rect.inflate(-2 * across, -2 * (across if down is None else down))
