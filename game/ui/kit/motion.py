"""How things move. Each takes the seconds since it began, and settles at 1."""

from game.ui.kit.widgets import UNIT


def ease(age: float, duration: float) -> float:
    return 1 - (1 - UNIT.clamp(age / duration)) ** 3


def pop(age: float, duration: float) -> float:
    """Overshoots a little before it settles."""
    left = UNIT.clamp(age / duration) - 1
    return 1 + 3.2 * left**3 + 2.2 * left**2
