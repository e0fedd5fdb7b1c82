"""From any number of fingers to one pointer. A pinch presses nothing, and a thumb may rest."""

import math
from collections.abc import Callable

from game.ui.kit.events import Event, Move, Press, Release, Touch
from game.ui.kit.rect import Position

_PINCH = 24  # how far a second finger moves before the two are pinching


class Fingers:
    def __init__(self, rests_at: Callable[[Position], bool]) -> None:
        """`rests_at` says whether a finger there may only be holding the screen."""
        self._rests_at = rests_at
        self._places: dict[int, Position] = {}
        self._pointer: int | None = None  # the finger that counts
        self._others_began: dict[int, Position] = {}

    def forget(self) -> None:
        """The window has lost the focus, and may never hear that they lifted."""
        self._places = {}
        self._pointer = None

    def translate(self, touch: Touch) -> list[Event]:
        if touch.phase == "down":
            return self._down(touch.finger, touch.at)
        if touch.finger not in self._places:
            return []
        if touch.phase == "move":
            return self._move(touch.finger, touch.at)
        del self._places[touch.finger]
        self._others_began.pop(touch.finger, None)
        if touch.finger != self._pointer:
            return []
        self._pointer = None
        return [Release(meant=touch.phase == "up")]

    def _down(self, finger: int, at: Position) -> list[Event]:
        self._places.pop(finger, None)
        others = dict(self._places)
        self._places[finger] = at
        if all(map(self._rests_at, others.values())):
            let_go = self._let_go()
            self._pointer = finger
            self._others_began = others
            return [*let_go, Press(at, touch=True)]
        self._others_began[finger] = at
        return [] if self._rests_at(at) else self._let_go()

    def _move(self, finger: int, at: Position) -> list[Event]:
        self._places[finger] = at
        if finger == self._pointer:
            return [Move(at)]
        if math.dist(self._others_began.get(finger, at), at) > _PINCH:
            return self._let_go()
        return []

    def _let_go(self) -> list[Event]:
        if self._pointer is None:
            return []
        self._pointer = None
        return [Release(meant=False)]
