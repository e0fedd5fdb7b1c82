"""The reveal's timetable. Each part gives how far it has got, from 0 to 1, at a given age."""

from game.ui.kit.widgets import UNIT

SETTLED = 6.0  # seconds
POINTS_DROP = (0.0, 0.8)
SWEEPS = ((0.8, 1.9), (1.9, 3.0))  # one for each player
LANDSCAPE_RISES = (3.0, 3.7)
STAR_LANDS = (3.7, 4.3)
ZOOM = (4.5, 5.4)
WINNER = 5.5


def through(part: tuple[float, float], age: float) -> float:
    return UNIT.clamp((age - part[0]) / (part[1] - part[0]))
