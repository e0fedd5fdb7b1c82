"""A rectangle, with y running down the screen."""

from typing import NamedTuple

Position = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Position, w: float, h: float) -> "Rect":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def mid_x(self) -> float:
        return self.x + self.w / 2

    @property
    def mid_y(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Position:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def mid_left(self) -> Position:
        return self.x, self.y + self.h / 2

    @property
    def mid_right(self) -> Position:
        return self.x + self.w, self.y + self.h / 2

    def holds(self, at: Position) -> bool:
        return 0 <= at[0] - self.x < self.w and 0 <= at[1] - self.y < self.h

    def contains(self, other: "Rect") -> bool:
        across = self.x <= other.x and other.right <= self.right
        return across and self.y <= other.y and other.bottom <= self.bottom

    def overlaps(self, other: "Rect") -> bool:
        return -other.w < other.x - self.x < self.w and -other.h < other.y - self.y < self.h

    def inset(self, across: float, down: float | None = None) -> "Rect":
        """Smaller on every side. A negative amount makes it larger."""
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Rect":
        return Rect(self.x + across, self.y + down, self.w, self.h)

    def union(self, other: "Rect") -> "Rect":
        x = min(self.x, other.x)
        y = min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def kept_in(self, room: "Rect") -> "Rect":
        x = max(room.x, min(self.x, room.right - self.w))
        return Rect(x, max(room.y, min(self.y, room.bottom - self.h)), self.w, self.h)
