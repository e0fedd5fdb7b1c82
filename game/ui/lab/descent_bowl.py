"""The bowl that descent goes down. Where it is a thin valley, it is drawn as one."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.maths.floats import Array
from game.maths.landscape import Landscape
from game.maths.ruler import Spot
from game.maths.run import THIN, thinness
from game.model.play.board import usual_miss
from game.ui.charts import bowl
from game.ui.charts.bowl import Camera
from game.ui.charts.labelling import Room, draw_label
from game.ui.charts.landscape import draw_star
from game.ui.charts.runs import Track, steps_to_draw
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.plot import draw_within
from game.ui.kit.rect import Rect
from game.words.language import tr

_LEFT_AND_BACK = -0.3 * math.pi  # as an angle from straight back
_STAR = 14
_BALL = 8  # its radius
_SHORTEST_ARROW = _BALL + 12  # a shorter one would be lost under the ball


class Framing(NamedTuple):
    """A bowl, seen so that this start is high on its far wall."""

    landscape: Landscape
    start: Spot

    def camera(self, rect: Rect) -> Camera:
        landscape = self.landscape
        reach = max(1.25 * landscape.distance(self.start), usual_miss(landscape))
        shape, height = _shape_of(landscape)
        rim = shape @ self._directions()
        half_width, half_depth = np.linalg.norm(rim, axis=1)

        room = rect.inset(_STAR + 2)
        below = _depth_below_the_bottom(half_depth, height)
        tallness = half_depth + height + below
        size = min(room.w / (2 * half_width), room.h / tallness)
        bottom = (room.mid_x, room.mid_y + size * (tallness / 2 - below))
        lens = size * rim @ np.linalg.inv(bowl.unit_ring(landscape)) / reach
        return Camera(landscape, bottom, lens, reach**2, size * height, 1, rect)

    def _directions(self) -> Array:
        """Along the bowl and across it, in terms of a line's two misses."""
        landscape = self.landscape
        misses = np.array(landscape.misses(*self.start.on(landscape.ruler).weights))
        if math.isclose(thinness(landscape), 1, rel_tol=1e-6):  # round, so any way is along it
            return _turned(_LEFT_AND_BACK - math.atan2(misses[1], misses[0]))
        _, _, (along, across) = np.linalg.svd(bowl.unit_ring(landscape))
        if along @ misses < 0:
            along = -along
        if across @ misses > 0:
            across = -across
        return np.array([along, across])


def _shape_of(landscape: Landscape) -> tuple[Array, float]:
    """From along and across the rim to right and up on screen, and then the rim's height.

    The steep way runs across the screen, so that a step that overshoots is seen to.
    """
    times = thinness(landscape)
    if times > THIN:  # it runs off to one side. Drawn as thin as it is, no path would show.
        return np.array([[-3.0, -1.0], [2.0, 0.0]]), 1.8
    return np.array([[0.0, 1.0], [0.25 * math.sqrt(times), 0.0]]), 1.3


def _turned(angle: float) -> Array:
    cos = math.cos(angle)
    sin = math.sin(angle)
    return np.array([[cos, -sin], [sin, cos]])


def _depth_below_the_bottom(half_depth: float, height: float) -> float:
    """On screen, the near wall hangs lower than the bottom does."""
    radius = min(1, half_depth / (2 * height))
    return radius * half_depth - radius**2 * height


@reused
def draw_ground(canvas: Canvas, rect: Rect, framing: Framing, with_star: bool) -> None:
    camera = framing.camera(rect)
    bowl.draw_bowl(canvas, camera)
    if with_star:
        draw_star(canvas, camera.star, _STAR)


def draw_runs(
    canvas: Canvas, rect: Rect, framing: Framing, tracks: Sequence[Track], to_beat: float | None
) -> None:
    """The last run is the current one. `to_beat` is how far above the lowest a dashed ring goes."""
    camera = framing.camera(rect)
    room = Room(rect)
    room.reserve(camera.star, 2 * _STAR)
    if to_beat is not None:
        _draw_ring_to_beat(canvas, camera, room, to_beat)
    for track in tracks:
        if track.run.landscape == framing.landscape:  # a run on another x went down another bowl
            _draw_path(canvas, camera, track)
    _draw_next_step(canvas, camera, room, tracks[-1])


def _draw_ring_to_beat(canvas: Canvas, camera: Camera, room: Room, to_beat: float) -> None:
    ring = camera.ring(to_beat)
    x, y = ring[ring[:, 0].argmax()]
    is_under_the_star = x - camera.star[0] < _STAR + 6
    if is_under_the_star or to_beat > camera.rim:
        return
    draw_within(canvas, camera.room, ring, canvas.theme.text, 1.5, 5)
    draw_label(canvas, room, (x, y), tr("the duel's best"), canvas.theme.text)


def _draw_path(canvas: Canvas, camera: Camera, track: Track) -> None:
    w0, w1, _ = track.run.history[steps_to_draw(track.step)].T
    way = camera.places(w0, w1)
    draw_within(canvas, camera.room, way, track.colour, 2)
    with canvas.clipped(camera.room):
        canvas.markers(way[:16], 3, track.colour, track.shape, None)
        x, y = way[-1]
        if camera.room.holds((x, y)):
            canvas.marker((x, y), _BALL, track.colour, track.shape, canvas.theme.plot, 2)


def _draw_next_step(canvas: Canvas, camera: Camera, room: Room, track: Track) -> None:
    """At its true size, so that steps are seen to shrink. It is named only where it shows."""
    if track.step >= track.run.steps:
        return
    start = camera.place(*track.run.spot_at(track.step).weights)
    end = camera.place(*track.run.spot_at(track.step + 1).weights)
    length = math.dist(start, end)
    if length < _SHORTEST_ARROW or not camera.room.holds(start):
        return
    ink = canvas.theme.text
    way = (end[0] - start[0], end[1] - start[1])
    with canvas.clipped(camera.room):
        canvas.arrow(start, way, min(length, 2 * (camera.room.w + camera.room.h)), ink, _BALL)
    if track.step == 0 and camera.room.holds(end):
        room.reserve(start, 2 * _BALL)
        room.reserve_path([start, end])
        draw_label(canvas, room, end, tr("next step"), ink)
