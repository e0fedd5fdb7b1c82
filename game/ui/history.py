"""Undo and redo. What is undone is frozen, so the earlier ones only have to be kept."""

from typing import Generic, TypeVar

MOST_STEPS = 100

State = TypeVar("State")


class History(Generic[State]):
    def __init__(self) -> None:
        self.past: list[State] = []
        self.future: list[State] = []

    def note(self, before: State) -> None:
        self.past = [*self.past, before][-MOST_STEPS:]
        self.future = []

    def clear(self) -> None:
        self.past = []
        self.future = []

    def undo(self, now: State) -> State:
        if not self.past:
            return now
        self.future.append(now)
        return self.past.pop()

    def redo(self, now: State) -> State:
        if not self.future:
            return now
        self.past.append(now)
        return self.future.pop()
