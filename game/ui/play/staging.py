"""The reveal's timetable. Each part is when it starts and when it ends, in seconds."""

from game.ui.kit.motion import UNIT

COLOURS_RISE = (0.2, 0.9)
POINTS_DROP = (0.0, 0.8)
BOARD_TILTS = (1.3, 3.0)
STAR_LANDS = (3.0, 3.6)
VIEW_CLOSES_IN = (3.9, 4.9)  # only after a close finish
SWITCH = 0.7  # how long a change of view takes afterwards


def through(part: tuple[float, float], age: float) -> float:
    """How far it has got, from 0 to 1."""
    start, end = part
    return UNIT.clamp((age - start) / (end - start))
