"""Measuring, fitting and wrapping text, in real pixels unless it says otherwise."""

from collections.abc import Callable
from functools import lru_cache

_host_width: Callable[[str, int, bool], float]


def measure_with(width: Callable[[str, int, bool], float]) -> None:
    """Only the host knows how wide its fonts come out. Layouts ask before there is a canvas."""
    global _host_width
    _host_width = width


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


@lru_cache(maxsize=4096)
def width_of(text: str, pixels: int, bold: bool) -> int:
    return round(_host_width(printable(text), pixels, bold))


def measure(text: str, size: float, bold: bool = False) -> float:
    """The width of some text in layout units."""
    return width_of(text, 100, bold) * size / 100


@lru_cache(maxsize=1024)
def fit(text: str, pixels: int, smallest: int, bold: bool, width: int) -> tuple[str, int, int]:
    """The text, size and width that fit: first smaller, and only then shortened."""
    text = printable(text[:400])
    while pixels > smallest and width_of(text, pixels, bold) > width:
        wide = width_of(text, pixels, bold) or 1
        pixels = max(smallest, min(pixels - 1, pixels * width // wide + 1))
    shown, kept = text, len(text)
    while kept > 1 and width_of(shown, pixels, bold) > width:
        kept = min(kept - 1, kept * max(width, 0) // (width_of(shown, pixels, bold) or 1) + 1)
        shown = text[:kept].rstrip() + "…"
    return shown, pixels, width_of(shown, pixels, bold)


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
                cut = max(1, len(line) * width // (width_of(line, pixels, bold) or 1) - 1)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)
