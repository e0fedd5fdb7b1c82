"""Parts that arrange other parts. A part that is None is left out."""

import math
from collections.abc import Sequence

from game.ui.kit.canvas import Canvas
from game.ui.kit.part import Look, Part, Widths
from game.ui.kit.rect import Rect
from game.ui.kit.theme import CORNER, GAP, PAD, Colour

_Line = list[tuple[Part, float]]  # of a Row: each part, with its width


class Space(Part):
    """Takes what a Row has to spare, or what a Stack has if it is told to grow."""

    stretch = 1

    def __init__(self, grow: float = 0) -> None:
        self.grow = grow


class Rule(Part):
    def height(self, width: float) -> float:
        return 1

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.rule(self.rect.mid_left, self.rect.mid_right, canvas.theme.button)


class Group(Part):
    """Each group above it asks for its size again, so it keeps the answers."""

    def __init__(self, parts: Sequence[Part | None], gap: float) -> None:
        self.parts = [part for part in parts if part]
        self.gap = gap
        self.gaps = gap * max(0, len(self.parts) - 1)
        self.grow = max((part.grow for part in self.parts), default=0)
        self._widths: Widths | None = None
        self._heights: dict[float, float] = {}

    def find_widths(self) -> Widths:
        """For parts that can stand side by side, or else one under another."""
        each = [part.widths() for part in self.parts]
        least = max((one.least for one in each), default=0)
        return Widths(least, sum(one.wanted for one in each) + self.gaps)

    def find_height(self, width: float) -> float:
        raise NotImplementedError

    def widths(self) -> Widths:
        if self._widths is None:
            self._widths = self.find_widths()
        return self._widths

    def height(self, width: float) -> float:
        if width not in self._heights:
            self._heights[width] = self.find_height(width)
        return self._heights[width]


class Stack(Group):
    """One under another. Pictures share the height that is left."""

    def __init__(self, *parts: Part | None, gap: float = GAP, centred: bool = False) -> None:
        super().__init__(parts, gap)
        self.centred = centred

    def find_widths(self) -> Widths:
        each = [part.widths() for part in self.parts]
        least = max((one.least for one in each), default=0)
        return Widths(least, max((one.wanted for one in each), default=0))

    def find_height(self, width: float) -> float:
        return sum(part.height(width) for part in self.parts) + self.gaps

    def place(self, rect: Rect) -> None:
        self.rect = rect
        spare = max(0, rect.h - self.height(rect.w))
        shares = sum(part.grow for part in self.parts)
        y = rect.y
        if self.centred and not shares:
            y += spare / 2
        for part in self.parts:
            height = part.height(rect.w)
            if part.grow:
                height += spare * part.grow / shares
            part.place(Rect(rect.x, y, rect.w, height))
            y += height + self.gap


def share_out(room: float, needs: Sequence[Widths], shares: Sequence[float]) -> list[float]:
    """The widths of columns. One whose share is 0 is as wide as its words."""
    widths = [need.least for need in needs]
    spare = room - sum(widths)
    if spare < 0:
        return [width * max(room, 1) / sum(widths) for width in widths]
    for index, need in enumerate(needs):
        if not shares[index]:
            extra = min(spare, max(0, need.wanted - need.least))
            widths[index] += extra
            spare -= extra
    # The most cramped goes first: it keeps its least width, and the others share what is left.
    sharing = [index for index, share in enumerate(shares) if share]
    sharing.sort(key=lambda index: widths[index] / shares[index], reverse=True)
    left = spare + sum(widths[index] for index in sharing)
    shares_left = sum(shares)
    for index in sharing:
        widths[index] = max(widths[index], left * shares[index] / shares_left)
        left -= widths[index]
        shares_left -= shares[index]
    return widths


class Beside(Group):
    """Side by side and equally tall, or stacked where the window is too narrow for that."""

    def __init__(self, *parts: Part | None, shares: Sequence[float] = (), gap: float = GAP) -> None:
        super().__init__(parts, gap)
        self.shares = [1.0] * len(self.parts)
        if shares:
            self.shares = [share for part, share in zip(parts, shares, strict=True) if part]

    def columns(self, width: float) -> list[float] | None:
        needs = [part.widths() for part in self.parts]
        if sum(need.least for need in needs) + self.gaps > width + 0.01:
            return None
        return share_out(width - self.gaps, needs, self.shares)

    def stacked(self) -> Stack:
        return Stack(*self.parts, gap=min(self.gap, GAP))

    def find_height(self, width: float) -> float:
        columns = self.columns(width)
        if columns is None:
            # The page scrolls anyway, so pictures get more than their least.
            pictures = [part for part in self.parts if part.grow]
            return self.stacked().height(width) + 50 * len(pictures)
        pairs = zip(self.parts, columns, strict=True)
        return max((part.height(column) for part, column in pairs), default=0)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        columns = self.columns(rect.w)
        if columns is None:
            self.stacked().place(rect)
            return
        x = rect.x
        for part, column in zip(self.parts, columns, strict=True):
            part.place(Rect(x, rect.y, column, rect.h))
            x += column + self.gap


class Row(Group):
    """Each as wide as its words, on as many lines as that takes."""

    def __init__(self, *parts: Part | None, gap: float = 8, snug: bool = False) -> None:
        """In a `snug` one, labels take two lines where that saves a line of buttons."""
        super().__init__(parts, gap)
        self.snug = snug

    def snug_width(self) -> float:
        if not self.snug:
            return self.widths().wanted
        return sum(part.snug_width() for part in self.parts) + self.gaps

    def lines(self, width: float) -> list[_Line]:
        lines = self._flowed([part.widths().wanted for part in self.parts], width)
        if self.snug and len(lines) > 1:
            tighter = self._flowed([part.snug_width() for part in self.parts], width)
            if len(tighter) < len(lines):
                lines = [self._loosened(line, width) for line in tighter]
        return [self._stretched(line, width) for line in lines]

    def _flowed(self, widths: list[float], width: float) -> list[_Line]:
        lines: list[_Line] = [[]]
        used = 0.0
        for part, wanted in zip(self.parts, widths, strict=True):
            wanted = min(width, wanted)
            if lines[-1] and wanted and used + wanted > width + 0.01:
                before, _ = lines[-1][-1]
                lines.append([(before, 0)] if isinstance(before, Space) else [])
                used = 0
            lines[-1].append((part, wanted))
            if wanted:
                used += wanted + self.gap
        return lines

    def _spare(self, line: _Line, width: float) -> float:
        return width + self.gap - sum(wanted + self.gap for _, wanted in line if wanted)

    def _loosened(self, line: _Line, width: float) -> _Line:
        """Labels go back onto one line for as long as there is room."""
        spare = self._spare(line, width)
        loosened = []
        for part, given in line:
            lacking = part.widths().wanted - given
            if lacking <= spare:
                given += lacking
                spare -= lacking
            loosened.append((part, given))
        return loosened

    def _stretched(self, line: _Line, width: float) -> _Line:
        shares = sum(part.stretch for part, _ in line)
        if not shares:
            return line
        spare = self._spare(line, width)
        return [(part, wanted + spare * part.stretch / shares) for part, wanted in line]

    def find_height(self, width: float) -> float:
        return sum(_tallest(line) + self.gap for line in self.lines(width)) - self.gap

    def place(self, rect: Rect) -> None:
        self.rect = rect
        y = rect.mid_y - self.height(rect.w) / 2
        for line in self.lines(rect.w):
            x = rect.x
            tallest = _tallest(line)
            for part, width in line:
                height = part.height(width)
                part.place(Rect(x, y + (tallest - height) / 2, width, height))
                x += width
                if part.widths().wanted:  # a Space has no gap of its own
                    x += self.gap
            y += tallest + self.gap


def _tallest(line: _Line) -> float:
    return max((part.height(width) for part, width in line), default=0)


class Grid(Group):
    """Equal cells in reading order, with as many across as fit."""

    def __init__(self, parts: Sequence[Part | None], least: float, gap: float = 8) -> None:
        super().__init__(parts, gap)
        self.least = least

    def rows(self, width: float) -> Stack:
        least = max(self.least, self.widths().least)
        most_across = max(1, int((width + self.gap) // (least + self.gap)))
        down = max(1, math.ceil(len(self.parts) / most_across))
        across = max(1, math.ceil(len(self.parts) / down))
        rows = []
        for first in range(0, len(self.parts), across):
            cells = list(self.parts[first : first + across])
            while len(cells) < across:
                cells.append(Space())
            rows.append(Beside(*cells, gap=self.gap))
        return Stack(*rows, gap=self.gap)

    def find_height(self, width: float) -> float:
        return self.rows(width).height(width)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        self.rows(rect.w).place(rect)


class Padded(Group):
    """One part, with room around it."""

    def __init__(self, part: Part, across: float = PAD, down: float = 0, least: float = 0) -> None:
        """`least` is a width below which it would rather go under its neighbour."""
        super().__init__([part], 0)
        self.across = across
        self.down = down
        self.least = least

    def find_widths(self) -> Widths:
        least, wanted = self.parts[0].widths()
        least = max(self.least, least + 2 * self.across)
        return Widths(least, max(least, wanted + 2 * self.across))

    def snug_width(self) -> float:
        return max(self.least, self.parts[0].snug_width() + 2 * self.across)

    def find_height(self, width: float) -> float:
        return self.parts[0].height(width - 2 * self.across) + 2 * self.down

    def place(self, rect: Rect) -> None:
        self.rect = rect
        self.parts[0].place(rect.inset(self.across, self.down))


class Card(Padded):
    """One part on a rounded plate."""

    def __init__(
        self,
        part: Part,
        across: float = PAD,
        down: float = GAP,
        least: float = 0,
        fill: Colour | None = None,
        edge: Colour | None = None,
    ) -> None:
        super().__init__(part, across, down, least)
        self.fill = fill
        self.edge = edge

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.box(self.rect, self.fill or canvas.theme.card, CORNER + 2)
        if self.edge:
            canvas.box(self.rect, self.edge, CORNER + 2, edge=3)
