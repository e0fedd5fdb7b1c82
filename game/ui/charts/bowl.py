"""The landscape in three dimensions. Lines with one MSE make a ring, and the rings stack up.

A camera looks at it. Looking straight down gives the flat map, so one can turn into the other.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.maths.floats import Array, Range
from game.maths.landscape import Landscape
from game.model.play.board import Board
from game.ui.charts.landscape import shades_of
from game.ui.kit.axes import ticks
from game.ui.kit.canvas import Canvas
from game.ui.kit.marks import Bitmap
from game.ui.kit.motion import between, zoomed
from game.ui.kit.plot import Plot, draw_within
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import Theme, along, mix

THIN = 4.5  # rings this many times as long as they are wide make a valley
_SKEW = 0.6  # the view is a little from one side, or the floor would look like a wall
_RINGS = (0.12, 0.28, 0.48, 0.73)  # as shares of the rim's height
_TURN = np.linspace(0, 2 * np.pi, 61)
_CIRCLE = np.column_stack([np.cos(_TURN), np.sin(_TURN)])


def unit_ring(landscape: Landscape) -> Array:
    """Turns a circle into the ring of (w₀, w₁) whose MSE is 1 above the lowest."""
    spread = landscape.x_spread
    return np.array([[1, -landscape.x_mean / spread], [0, 1 / spread]])


@lru_cache(maxsize=4)  # the same in every frame of a tilt
def _long_axis(landscape: Landscape, board: Board) -> tuple[float, float, float]:
    """The angle of the rings' long axis, and the unit ring's longest and shortest radius."""
    in_fractions = unit_ring(landscape) / [[board.w0.span], [board.w1.span]]
    directions, radii, _ = np.linalg.svd(in_fractions)
    return math.atan2(directions[1, 0], directions[0, 0]), float(radii[0]), float(radii[1])


def is_a_valley(landscape: Landscape, board: Board) -> bool:
    _, longest, shortest = _long_axis(landscape, board)
    return longest > THIN * shortest


class Camera(NamedTuple):
    landscape: Landscape
    star: Position  # where the bottom is
    lens: Array  # from a difference in (w₀, w₁) to one across and up the screen
    rim: float  # how far the rim's MSE is above the lowest
    height: float  # of the rim on screen
    tilt: float  # 0 for the map, and 1 for the bowl
    room: Rect

    @classmethod
    def of(cls, landscape: Landscape, flat: Plot, room: Rect, rim: float, tilt: float) -> "Camera":
        """Between the map as `flat` shows it, and the bowl as large as fits the room."""
        board = Board(flat.x, flat.y)
        angle, across, deep = _long_axis(landscape, board)
        if is_a_valley(landscape, board):
            # From the side, every guess would be squeezed into its middle. So look along it.
            angle += math.pi / 2
            across, deep = deep, across
        angle = (angle + math.pi / 2) % math.pi - math.pi / 2  # turn the shorter way

        half_width = min(room.w / 2 - 14, 0.76 * room.h)
        half_depth = min(0.22 * half_width, 0.15 * room.h)
        top = room.y + half_depth + 14  # the pins need some room over the rim
        bottom = room.bottom - (0.7 * half_depth + 24)
        height = min(bottom - top, 1.3 * half_width)
        star = (room.mid_x, (top + bottom + height) / 2)

        wide = zoomed(flat.rect.w, half_width / (across * math.sqrt(rim)), tilt)
        tall = zoomed(flat.rect.h, half_depth / (deep * math.sqrt(rim)), tilt)
        cos = math.cos(tilt * angle)
        sin = math.sin(tilt * angle)
        lens = np.array([[wide * cos, wide * sin], [-tall * sin, tall * cos]])

        lens[0] -= _SKEW * tilt * lens[1]

        corners = [landscape.misses(w0, w1) for w0 in board.w0 for w1 in board.w1]
        whole_map = max(math.hypot(*corner) for corner in corners) ** 2
        x, y = flat.place(*landscape.best.weights)
        return cls(
            landscape,
            (between(x, star[0], tilt), between(y, star[1], tilt)),
            lens / [board.w0.span, board.w1.span],
            zoomed(1.01 * whole_map, rim, tilt),
            height * tilt,
            tilt,
            Rect(*(between(start, end, tilt) for start, end in zip(flat.rect, room, strict=True))),
        )

    def places(self, w0: Array, w1: Array, lifted: bool = True) -> Array:
        """Where these lines stand on the bowl, or else on the floor under it."""
        best = self.landscape.best
        places = np.column_stack([w0 - best.w0, w1 - best.w1]) @ self.lens.T
        if lifted:
            level, tilt = self.landscape.misses(w0, w1)
            places[:, 1] += self.height * (level**2 + tilt**2) / self.rim
        return self._on_screen(places)

    def place(self, w0: float, w1: float) -> Position:
        x, y = self.places(np.array([w0]), np.array([w1]))[0]
        return x, y

    def weights_at(self, at: Position) -> Array:
        """The line that stands at a place on the far wall. From outside, it is one on the rim."""
        x, y = at
        radius = min(1.0, float(self.radii(np.array(x), np.array(y))))
        on_the_floor = (x - self.star[0], self.star[1] - y - self.height * radius**2)
        return self._weights_over(np.array(on_the_floor))

    def nudged(self, w0: float, w1: float, across: float, up: float) -> Array:
        """The line a little to the side and to the back, in shares of the rim's size."""
        [(x, y)] = self.places(np.array([w0]), np.array([w1]), lifted=False)
        width, depth = 2 * np.linalg.norm(self._rim_ring, axis=1)
        on_the_floor = (x - self.star[0] + across * width, self.star[1] - y + up * depth)
        return self._weights_over(np.array(on_the_floor))

    def _weights_over(self, on_the_floor: Array) -> Array:
        """The w₀ and w₁ of a place that is measured from the star, kept within the rim."""
        place = np.linalg.solve(self._rim_ring, on_the_floor)  # where the rim is a circle
        inside = place / max(1, math.hypot(*place))
        from_best = unit_ring(self.landscape) @ inside * math.sqrt(self.rim)
        return np.array(self.landscape.best.weights + from_best)

    def _on_screen(self, from_star: Array) -> Array:
        return np.array(self.star + from_star * [1, -1])

    @property
    def _rim_ring(self) -> Array:
        """Turns a circle into the rim's shape on screen."""
        return np.array(self.lens @ unit_ring(self.landscape) * math.sqrt(self.rim))

    def _around(self, directions: Array, radii: Array) -> Array:
        """Places on the rings that are these shares of the rim's width."""
        places = (directions * radii[:, None]) @ self._rim_ring.T
        places[:, 1] += self.height * radii**2
        return self._on_screen(places)

    def ring(self, above_lowest: float) -> Array:
        return self._around(_CIRCLE, np.full(len(_CIRCLE), math.sqrt(above_lowest / self.rim)))

    def outline(self) -> Array:
        """The back of the rim, and then the edge of each ring that sticks out below it."""
        lift = np.linalg.solve(self._rim_ring, [0, self.height])
        lowest = 1 / max(1, 2 * math.hypot(*lift))  # the smallest ring that reaches the outline
        wall = np.linspace(math.sqrt(lowest), 1, 16) ** 2
        wall[1] = between(wall[0], wall[1], 0.3)  # the outline turns fastest at the bottom
        down_the_wall = np.arccos(np.minimum(1, lowest / wall))
        one_side = np.append(down_the_wall, np.linspace(down_the_wall[-1], math.pi, 24))
        radii = np.append(wall, np.ones(24))
        angles = math.atan2(-lift[1], -lift[0]) + np.append(one_side, -one_side[::-1])
        directions = np.column_stack([np.cos(angles), np.sin(angles)])
        return self._around(directions, np.append(radii, radii[::-1]))

    def radii(self, x: Array, y: Array) -> Array:
        """The smallest ring that covers each place, as a share of the rim's width.

        That is what would show if the rings were filled in one by one, from the rim downwards.
        """
        unring = np.linalg.inv(self._rim_ring)
        across = x - self.star[0]
        up = self.star[1] - y
        m0 = unring[0, 0] * across + unring[0, 1] * up
        m1 = unring[1, 0] * across + unring[1, 1] * up
        n0, n1 = unring[:, 1] * self.height
        # The ring at a share u of the height passes through a place where |m − u·n|² = u.
        a = n0**2 + n1**2
        b = 2 * (m0 * n0 + m1 * n1) + 1
        c = m0**2 + m1**2
        root = np.sqrt(np.maximum(0, b**2 - 4 * a * c))
        return np.array(np.sqrt(2 * c / np.maximum(b + root, 2 * np.sqrt(a * c) + 1e-12)))


def _corners(camera: Camera, across: Range, up: Range) -> Array:
    return camera.places(np.array([*across, *across[::-1]]), np.repeat(up, 2), lifted=False)


def draw_floor(canvas: Canvas, camera: Camera, board: Board) -> Array:
    """The part of the board that lies under the bowl. Returns its corners on screen."""
    theme = canvas.theme
    w0, w1 = camera.landscape.contour(0.8 * math.sqrt(camera.rim))
    across = Range(max(board.w0.low, w0.min()), min(board.w0.high, w0.max()))
    up = Range(max(board.w1.low, w1.min()), min(board.w1.high, w1.max()))
    # It shrinks towards the star until it fits, with room for a name in front.
    from_star = _corners(camera, across, up) - camera.star
    sideways = (camera.room.w / 2 - 4) / abs(from_star[:, 0]).max()
    forwards = (camera.room.bottom - 24 - camera.star[1]) / max(1, from_star[:, 1].max())
    share = Range(0.01, 1).clamp(min(sideways, forwards))
    best = camera.landscape.best
    across = Range(between(best.w0, across.low, share), between(best.w0, across.high, share))
    up = Range(between(best.w1, up.low, share), between(best.w1, up.high, share))
    corners = _corners(camera, across, up)
    with canvas.clipped(camera.room):
        canvas.polygon(corners, theme.card)
        ink = mix(theme.card, theme.axis, 0.3)
        for value, _ in ticks(across, 400, False):
            canvas.path(camera.places(np.full(2, value), np.array(up), lifted=False), ink)
        for value, _ in ticks(up, 300, False):
            canvas.path(camera.places(np.array(across), np.full(2, value), lifted=False), ink)
        canvas.path(np.vstack([corners, corners[:1]]), ink)
    return corners


def draw_bowl(canvas: Canvas, camera: Camera, board: Board | None = None) -> None:
    """`board` is the map that it is tilting up from, if there is one."""
    theme = canvas.theme
    room = camera.room
    outline = camera.outline()
    cut = _cut_to(outline, room)
    left, top = cut.min(axis=0)
    right, bottom = cut.max(axis=0)
    extent = Rect(left, top, right - left, bottom - top)
    with canvas.clipped(room):
        canvas.image(extent, _shaded(camera, extent, board, theme), outline=cut)
    draw_within(canvas, room, outline, mix(theme.landscape[2], theme.text, 0.15), 0.9)
    for share in _RINGS:
        _draw_ring(canvas, camera, share, 0.9)
    _draw_ring(canvas, camera, 1, 2)


def _cut_to(shape: Array, rect: Rect) -> Array:
    """The part of a convex shape that lies in a rectangle. It is trimmed a side at a time."""
    shape = _trimmed(shape, shape[:, 0] - rect.x)
    shape = _trimmed(shape, rect.right - shape[:, 0])
    shape = _trimmed(shape, shape[:, 1] - rect.y)
    return _trimmed(shape, rect.bottom - shape[:, 1])


def _trimmed(shape: Array, insides: Array) -> Array:
    """`insides` is how far each corner is inside one side. A negative one is outside."""
    corners = shape.tolist()
    depths = insides.tolist()
    kept = []
    for this, (x, y) in enumerate(corners):
        following = (this + 1) % len(corners)
        if depths[this] >= 0:
            kept.append((x, y))
        if (depths[this] >= 0) != (depths[following] >= 0):  # this edge crosses the side
            share = depths[this] / (depths[this] - depths[following])
            next_x, next_y = corners[following]
            kept.append((between(x, next_x, share), between(y, next_y, share)))
    return np.array(kept).reshape(-1, 2)


def _draw_ring(canvas: Canvas, camera: Camera, share: float, width: float) -> None:
    """Its far half is fainter, as if seen through the near wall."""
    theme = canvas.theme
    wall = along(theme.landscape, 1 - 0.82 * math.sqrt(share))
    ring = camera.ring(share * camera.rim)[:-1]
    ring = np.roll(ring, -ring[:, 0].argmin(), axis=0)  # so that it starts from its left end
    half = len(ring) // 2
    halves = (ring[: half + 1], np.vstack([ring[half:], ring[:1]]))
    far, near = sorted(halves, key=lambda places: places[:, 1].mean())
    draw_within(canvas, camera.room, far, mix(wall, theme.text, 0.4 if share == 1 else 0.16), width)
    draw_within(
        canvas, camera.room, near, mix(wall, theme.text, 0.7 if share == 1 else 0.45), width
    )


def _shaded(camera: Camera, extent: Rect, board: Board | None, theme: Theme) -> Bitmap:
    """It starts with the map's colours, and ends with the whole scale from bottom to rim."""
    x = np.linspace(extent.x, extent.right, 128)[None, :]
    y = np.linspace(extent.y, extent.bottom, 96)[:, None]
    steps = np.linspace(0, 1, 256)
    heats = 1 - 0.82 * steps
    if board:
        on_the_map = board.heats(camera.landscape, steps * math.sqrt(camera.rim))
        heats = on_the_map + camera.tilt * (heats - on_the_map)
    step = (camera.radii(x, y) * 255 + 0.5).clip(0, 255).astype(np.intp)
    return Bitmap(shades_of(heats, theme).take(step, axis=0))
