"""Measuring, fitting, wrapping and rendering text. Sizes here are in real pixels."""

from functools import lru_cache

import pygame

from game import ASSETS
from game.ui.theme import SMALLEST, Colour


@lru_cache(maxsize=64)
def font(pixels: int, bold: bool) -> pygame.Font:
    return pygame.Font(ASSETS / "fonts" / f"DejaVuSans{'-Bold' if bold else ''}.ttf", pixels)


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


@lru_cache(maxsize=4096)
def width_of(text: str, pixels: int, bold: bool) -> int:
    return font(pixels, bold).size(_printable(text))[0]


def measure(text: str, size: float, bold: bool = False) -> float:
    """The width of some text in layout units, for laying things out before they are drawn."""
    return width_of(text, 100, bold) * size / 100


@lru_cache(maxsize=384)
def picture(
    text: str, size: float, scale: float, bold: bool, width: int, colour: Colour, upright: bool
) -> pygame.Surface:
    """Text of this size in layout units, made to fit this many pixels."""
    pixels, smallest = (max(1, round(units * scale)) for units in (size, min(size, SMALLEST)))
    text, pixels = fit(text, pixels, smallest, bold, width)
    level = font(pixels, bold).render(_printable(text), True, colour)
    return pygame.transform.rotate(level, 90) if upright else level


def fit(text: str, pixels: int, smallest: int, bold: bool, width: int) -> tuple[str, int]:
    """The text and size that fit a width: first smaller, and only then shortened."""
    text = text[:400]
    while pixels > smallest and width_of(text, pixels, bold) > width:
        pixels = max(smallest, min(pixels - 1, pixels * width // width_of(text, pixels, bold) + 1))
    shown, kept = text, len(text)
    while kept > 1 and width_of(shown, pixels, bold) > width:
        kept = min(kept - 1, kept * max(width, 0) // width_of(shown, pixels, bold) + 1)
        shown = text[:kept].rstrip() + "…"
    return shown, pixels


@lru_cache(maxsize=256)
def wrap(text: str, pixels: int, bold: bool, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(f"{line} {word}", pixels, bold) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 1 and width_of(line, pixels, bold) > width:  # a long path, say
                cut = max(1, len(line) * width // width_of(line, pixels, bold) - 1)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)
