"""The bowl's shortcuts, against rings that are filled in one by one."""

import numpy as np
import pytest

from game.ui.charts.bowl import Camera
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Rect
from scripts.standard import make_match


def inside(polygon, places):
    """For a convex polygon."""
    edges = np.roll(polygon, -1, axis=0) - polygon
    away = places[:, None] - polygon
    sides = edges[:, 0] * away[..., 1] - edges[:, 1] * away[..., 0]
    return (sides >= -1e-6).all(axis=1) | (sides <= 1e-6).all(axis=1)


@pytest.mark.parametrize("tilt", [0.3, 0.7, 1])
@pytest.mark.parametrize("x_range", [(-4.5, 4.5), (-1.5, 3), (0, 10)])
def test_its_shading_and_its_outline_are_those_of_its_rings(x_range, tilt):
    puzzle = make_match(x_range=x_range).puzzle()
    room = Rect(0, 0, 700, 450)
    camera = Camera.of(
        puzzle.landscape, Plot(room, puzzle.board.w0, puzzle.board.w1), room, 30, tilt
    )
    places = np.random.RandomState(0).uniform((0, 0), (700, 450), (400, 2))
    smallest = np.full(len(places), np.inf)
    for radius in np.linspace(1, 0.005, 200):
        ring = camera.places(*puzzle.landscape.contour(radius * camera.rim**0.5))
        smallest[inside(ring, places)] = radius
    covered = np.isfinite(smallest)
    assert covered.sum() > 100
    assert np.mean(inside(camera.outline(), places) == covered) > 0.99
    assert np.percentile(abs(camera.radii(*places.T) - smallest)[covered], 98) < 0.012
