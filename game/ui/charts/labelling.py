"""Finding room for labels in a picture, so that none covers another."""

import math
from itertools import pairwise

from game.ui.kit.canvas import Canvas
from game.ui.kit.motion import between
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import measure
from game.ui.kit.theme import TICK, Colour

_SIDES = [(1, 0), (-1, 0), (0, -1), (0, 1), (0.8, -0.8), (-0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)]


class Room:
    def __init__(self, rect: Rect) -> None:
        self.rect = rect
        self.taken: list[Rect] = []

    def reserve(self, at: Position, size: float) -> None:
        self.taken.append(Rect.around(at, size, size))

    def reserve_path(self, places: list[Position]) -> None:
        """Only near its corners, which is where labels go."""
        for start, end in [*pairwise(places), *pairwise(places[::-1])]:
            length = math.dist(start, end)
            for along in range(26, int(min(length, 60)), 12):
                x = between(start[0], end[0], along / length)
                self.reserve((x, between(start[1], end[1], along / length)), 2)

    def take(self, wanted: Rect) -> bool:
        """Returns whether it was free."""
        if not self.rect.contains(wanted) or any(map(wanted.overlaps, self.taken)):
            return False
        self.taken.append(wanted)
        return True

    def beside(
        self, at: Position, width: float, height: float, gaps: tuple[float, ...]
    ) -> Rect | None:
        """The first free place at one of these distances from the spot."""
        x, y = at
        for gap in gaps:
            for across, down in _SIDES:
                centre = (x + across * (gap + width / 2), y + down * (gap + height / 2))
                wanted = Rect.around(centre, width, height)
                if self.take(wanted):
                    return wanted
        return None


def draw_label(
    canvas: Canvas, room: Room, at: Position, text: str, ink: Colour, size: int = TICK
) -> None:
    """On a small plate, as near the spot as there is room."""
    place = room.beside(at, measure(text, size) + 12, 1.35 * size, (12, 20, 32, 48))
    if place:
        canvas.tag(text, place.centre, ink, size)


def nearest_to(at: Position, places: list[Position], reach: float) -> int | None:
    """Which of the places is pointed at, if any. Of two in one spot, it is the later."""
    found = None
    for index, place in enumerate(places):
        distance = math.dist(place, at)
        if distance <= reach:
            found = index
            reach = distance
    return found
