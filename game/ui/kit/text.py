"""Measuring and wrapping words. Sizes are in units unless they are called pixels."""

from collections.abc import Callable
from functools import lru_cache

from game.ui.kit.theme import BODY, SMALL, TICK

_LONGEST_REAL_WORD = 24  # letters
_SIGNS = ("+", "−", "=")

_host_width: Callable[[str, int, bool], float]
_scale = 1.0


def measure_with(width: Callable[[str, int, bool], float]) -> None:
    """Only the host knows how wide its fonts come out."""
    global _host_width
    _host_width = width


def use_scale(scale: float) -> None:
    """Small letters are not large ones shrunk, so words are measured at the size that is drawn."""
    global _scale
    if scale != _scale:
        _scale = scale
        for remembered in (measure, wrap, longest_word, size_to_wrap):
            remembered.cache_clear()


def printable(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(letter if _can_be_drawn(letter) else " " for letter in text)


def _can_be_drawn(letter: str) -> bool:
    return letter.isprintable() or letter == "\N{NARROW NO-BREAK SPACE}"  # as in 12 345,6


def in_pixels(size: float) -> int:
    return max(1, round(size * _scale))


# Every frame lays out the same words again, so these are remembered.


@lru_cache(maxsize=4096)
def width_in_pixels(text: str, pixels: int, bold: bool) -> int:
    return round(_host_width(printable(text), pixels, bold))


@lru_cache(maxsize=2048)
def measure(text: str, size: float, bold: bool = False) -> float:
    """The width of the longest line."""
    lines = text.split("\n")
    return max(width_in_pixels(line, in_pixels(size), bold) for line in lines) / _scale


@lru_cache(maxsize=512)
def longest_word(text: str, size: float, bold: bool) -> float:
    """One that is longer than any real word, such as a path, may be broken."""
    widths = []
    for word in _words(text):
        width = measure(word, size, bold)
        widths.append(width if len(word) <= _LONGEST_REAL_WORD else min(width, 9 * size))
    return max(widths)


def _words(text: str) -> list[str]:
    return text.replace("\n", " ").split(" ")


def width_on_two_lines(text: str, size: float, bold: bool) -> float:
    """The least that it needs, if it may break once. A formula is not broken at its signs."""
    words = text.split(" ")
    ways = [text]
    for cut in range(1, len(words)):
        if words[cut - 1] not in _SIGNS and words[cut] not in _SIGNS:
            ways.append(" ".join(words[:cut]) + "\n" + " ".join(words[cut:]))
    return min(measure(way, size, bold) for way in ways)


@lru_cache(maxsize=512)
def wrap(text: str, size: float, bold: bool, width: float) -> tuple[str, ...]:
    room = width + 0.01  # a width that was measured, added to and taken from again must still fit
    if measure(text, size, bold) <= room:
        return tuple(text.split("\n"))
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and measure(longer, size, bold) > room:
                lines.append(line)
                longer = word
            line = longer
            while len(line) > 1 and measure(line, size, bold) > room:
                kept = _letters_that_fit(line, size, bold, room)
                lines.append(line[:kept])
                line = line[kept:]
        lines.append(line)
    return tuple(lines)


def _letters_that_fit(text: str, size: float, bold: bool, width: float) -> int:
    kept = len(text)
    while kept > 1 and measure(text[:kept], size, bold) > width:
        estimate = int(kept * width / (measure(text[:kept], size, bold) or 1))
        kept = max(1, min(kept - 1, estimate + 1))
    return kept


def cut_short(text: str, size: float, bold: bool, width: float) -> str:
    """For a cell or a key, where there is one line and no more."""
    text = printable(text[:400])
    if measure(text, size, bold) <= width + 0.01:
        return text
    kept = _letters_that_fit(text, size, bold, width - measure("…", size, bold))
    return text[:kept].rstrip() + "…"


def size_to_fit(text: str, size: int, bold: bool, width: float) -> int:
    """The largest size at which it is one line, but never a small one."""
    while size > SMALL and measure(text, size, bold) > width + 0.01:
        estimate = int(size * width / measure(text, size, bold)) + 1
        size = max(SMALL, min(size - 1, estimate))
    return size


@lru_cache(maxsize=512)
def size_to_wrap(text: str, size: int, bold: bool, width: float, most_lines: int) -> int:
    """The largest size at which its words stay whole, on no more lines than this if it is not 0."""
    while size > TICK and longest_word(text, size, bold) > width + 0.01:
        size -= 1
    while size > SMALL and 0 < most_lines < len(wrap(text, size, bold, width)):
        size -= 1
    return size


def line_height(size: float) -> float:
    return round(size * (1.35 if size <= BODY else 1.2))


def paragraph_height(text: str, size: float, bold: bool, width: float) -> float:
    return len(wrap(text, size, bold, width)) * line_height(size)
