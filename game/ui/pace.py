"""One press does one thing. The second of two quick ones must not land on what the first opened."""

import math

from game.ui.kit.events import ACTIVATE, Activated, Event, Focused, Key, Press, Typed

PAUSE = 0.35  # seconds: longer than a double tap, and shorter than it takes to look and act
SLOW_PAUSE = 0.9  # for a second tap on the same spot, where a screen must be read first
_SAME_SPOT = 40
_PRESSES = (*ACTIVATE, "Escape", "PageDown", "PageUp")


class Pace:
    def __init__(self) -> None:
        self._moment: object = None
        self._must_be_read = False
        self._since_change = math.inf
        self._last: Key | Press | None = None
        self._since_last = math.inf

    @property
    def waiting(self) -> bool:
        """Whether it still needs to be told how time passes."""
        return min(self._since_change, self._since_last) < PAUSE or self._is_unread

    @property
    def holding_back(self) -> bool:
        return self._since_change < PAUSE

    @property
    def _is_unread(self) -> bool:
        was_tapped = isinstance(self._last, Press)
        return self._must_be_read and was_tapped and self._since_change < SLOW_PAUSE

    def advance(self, dt: float) -> None:
        self._since_change += dt
        self._since_last += dt

    def follow(self, moment: object, must_be_read: bool) -> None:
        """`moment` is anything that differs when the screen or the player has changed."""
        if self._moment is not None and moment != self._moment:
            self._since_change = 0
        self._moment = moment
        self._must_be_read = must_be_read

    def admit(self, event: Event) -> Event | None:
        """None for a press that comes too soon after a change."""
        if isinstance(event, Press) or (isinstance(event, Key) and event.name in _PRESSES):
            return self._admit_press(event)
        if isinstance(event, Activated):
            return None if self.holding_back else event
        is_typing = isinstance(event, Typed) and event.text != " "
        is_tab = isinstance(event, Focused) and event.by_keyboard
        if isinstance(event, Key) or is_typing or is_tab:
            self.advance(PAUSE)  # another key in between shows that the next press is meant
        return event

    def _admit_press(self, press: Key | Press) -> Key | Press | None:
        if self.holding_back or (self._is_unread and self._is_like_last(press)):
            return None
        if self._since_last < PAUSE and self._is_like_last(press):
            press = press._replace(again=True)
        self._last = press
        self._since_last = 0
        return press

    def _is_like_last(self, press: Key | Press) -> bool:
        if isinstance(press, Key):
            return isinstance(self._last, Key) and self._last.name == press.name
        return isinstance(self._last, Press) and math.dist(self._last.at, press.at) < _SAME_SPOT
