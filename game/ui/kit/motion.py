"""How things move. Each function takes the seconds since it began, and settles at 1."""

from game.maths.floats import Range

UNIT = Range(0.0, 1.0)


def ease(age: float, duration: float) -> float:
    """Quick at first, and then slow."""
    left = 1 - UNIT.clamp(age / duration)
    return 1 - left**3


def glide(age: float, duration: float) -> float:
    """Slow at both ends."""
    done = UNIT.clamp(age / duration)
    return done * done * (3 - 2 * done)


def pop(age: float, duration: float) -> float:
    """Overshoots a little before it settles."""
    left = 1 - UNIT.clamp(age / duration)
    return 1 - 3.2 * left**3 + 2.2 * left**2


def between(start: float, end: float, fraction: float) -> float:
    return start + (end - start) * fraction


def zoomed(start: float, end: float, fraction: float) -> float:
    """Between two sizes, growing by the same factor in each moment."""
    return float(start * (end / start) ** fraction)


class Switch:
    """On or off, with a position that glides between 0 and 1."""

    def __init__(self, on: bool) -> None:
        self.on = on
        self._along = float(on)

    @property
    def position(self) -> float:
        return glide(self._along, 1)

    @property
    def moving(self) -> bool:
        return self._along != float(self.on)

    def turn(self, on: bool, at_once: bool) -> None:
        self.on = on
        if at_once:
            self._along = float(on)

    def advance(self, share: float) -> None:
        self._along = UNIT.clamp(self._along + (share if self.on else -share))
