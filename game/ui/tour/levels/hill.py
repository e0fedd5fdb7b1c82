"""A bowl from the side, with balls that step across it."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.maths.floats import Range
from game.maths.line import Line, mse
from game.model.play.board import Board
from game.model.tour.steps import RIM, Ending, Hill, Roll
from game.ui.charts import bowl
from game.ui.charts.bowl import Camera
from game.ui.charts.labelling import Room, draw_label
from game.ui.charts.landscape import draw_star
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.motion import between
from game.ui.kit.plot import draw_within
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import SMALL, TICK, Colour
from game.words.language import tr, tr_count
from game.words.numbers import number

_HEADROOM = 0.24  # the share of a picture that is kept for a ball that flies out


class Ball(NamedTuple):
    roll: Roll
    colour: Colour
    shape: str = "circle"
    shown: float = math.inf  # how many of its steps, with a part for the one under way

    @property
    def line(self) -> Line:
        """Where it last landed."""
        return self.roll.lines[int(min(self.shown, self.roll.steps))]


def camera_for(hill: Hill, rect: Rect, balls: Sequence[Ball]) -> Camera:
    return _camera(hill, rect, _any_flies_out(balls))


def _any_flies_out(balls: Sequence[Ball]) -> bool:
    return any(ball.roll.ending is Ending.FLEW_OUT for ball in balls)


def _camera(hill: Hill, rect: Rect, with_headroom: bool) -> Camera:
    """As large as fits, and yet a steeper bowl is a narrower one."""
    room = rect.inset(10)
    if with_headroom:
        kept = _HEADROOM * room.h
        room = Rect(room.x, room.y + kept, room.w, room.h - kept).inset(_HEADROOM * room.w / 3, 0)
    tallness = 0.5 * math.sqrt(hill.steepness)
    widening = 1.15 if room.h > 300 else 1.5  # a small picture has no width to waste
    half_width = min(room.w / 2, widening * room.h / tallness)
    depth = min(0.18 * half_width, 0.13 * room.h)
    height = min(room.h - depth, tallness * half_width)
    star = (room.mid_x, room.mid_y + (height + depth) / 2)
    reach = RIM * hill.distance
    rim = (reach * hill.landscape.x_spread) ** 2
    lens = np.array([[0, half_width / reach], [depth / math.sqrt(rim), 0]])
    return Camera(hill.landscape, star, lens, rim, height, 1, rect)


def draw_hill(
    canvas: Canvas, rect: Rect, hill: Hill, balls: Sequence[Ball], beside: Sequence[Ball] = ()
) -> None:
    """`beside` has the balls in other pictures, whose scale it must share."""
    with_headroom = _any_flies_out([*balls, *beside])
    camera = _camera(hill, rect, with_headroom)
    _draw_bowl(canvas, rect, hill, with_headroom)
    size = Range(0.55, 1).clamp(min(rect.w, 1.5 * rect.h) / 420)
    for index, ball in enumerate(balls):
        _draw_ball(canvas, camera, ball, size * (1 - 0.25 * index), dash=8 * index)
    canvas.marker(camera.place(*hill.start), 7 * size, canvas.theme.text, edge=canvas.theme.plot)
    draw_star(canvas, camera.star, 7 * size)


@partial(reused, keep=8)
def _draw_bowl(canvas: Canvas, rect: Rect, hill: Hill, with_headroom: bool) -> None:
    camera = _camera(hill, rect, with_headroom)
    bowl.draw_bowl(canvas, camera, Board(Range(-9, 9), Range(-9, 9)))
    if with_headroom:
        _draw_walls_above_the_rim(canvas, camera, hill)


def _draw_walls_above_the_rim(canvas: Canvas, camera: Camera, hill: Hill) -> None:
    best = hill.landscape.best
    away = np.linspace(RIM, 3 * RIM, 16) * hill.distance
    for side in (-1, 1):
        wall = camera.places(np.full(len(away), best.w0), best.w1 + side * away)
        draw_within(canvas, camera.room, wall, canvas.theme.axis, 1, 3)


def _way_of(camera: Camera, ball: Ball) -> tuple[list[Position], bool]:
    """Where it has been, cut off at the picture's edge, and whether it has gone past that."""
    places = [camera.place(*line) for line in ball.roll.lines]
    way = places[:1]
    inside = camera.room.inset(10)
    for step, (start, end) in enumerate(pairwise(places)):
        share = min(1, ball.shown - step)
        if share <= 0:
            break
        to_the_edge = _share_inside(inside, start, end)
        share *= to_the_edge
        way.append((between(start[0], end[0], share), between(start[1], end[1], share)))
        if to_the_edge < 1:
            return way, ball.shown >= step + 1
    return way, False


def _share_inside(rect: Rect, start: Position, end: Position) -> float:
    """How much of a step is in the rectangle. It can leave by a side, or by the top."""
    share = 1.0
    if end[1] < rect.y:
        share = (start[1] - rect.y) / (start[1] - end[1])
    side = Range(rect.x, rect.right).clamp(end[0])
    if side != end[0]:
        share = min(share, (side - start[0]) / (end[0] - start[0]))
    return share


def _draw_ball(canvas: Canvas, camera: Camera, ball: Ball, size: float, dash: float) -> None:
    way, is_out_of_sight = _way_of(camera, ball)
    edge = canvas.theme.plot
    canvas.path(way, ball.colour, 3 * size, dash)
    for at in way[1:-1]:
        canvas.marker(at, 6 * size, ball.colour, ball.shape, edge, 1)
    if is_out_of_sight:
        (x, y), (tip_x, tip_y) = way[-2:]
        length = math.dist(way[-2], way[-1])
        canvas.arrow((x, y), (tip_x - x, tip_y - y), length + 4, ball.colour, length - 16)
    elif len(way) > 1:
        canvas.marker(way[-1], 13 * size, ball.colour, ball.shape, edge, 2)


def draw_losses(canvas: Canvas, rect: Rect, hill: Hill, balls: Sequence[Ball]) -> None:
    """Over `draw_hill`: the loss at the start, and where each ball that has stopped is."""
    camera = camera_for(hill, rect, balls)
    room = Room(rect)
    size = SMALL if rect.w > 480 else TICK
    start = camera.place(*hill.start)
    room.reserve(camera.star, 22)
    room.reserve(start, 16)
    ends = []
    for ball in balls:
        way, _ = _way_of(camera, ball)
        room.reserve(way[-1], 24)
        for before, after in pairwise(way):
            for at in np.linspace(before, after, 8).tolist():
                room.reserve(at, 8)
        if ball.shown >= ball.roll.steps:
            ends.append((ball, way[-1]))
    first = tr("Start: loss {loss}", loss=number(mse(hill.start, hill.points)))
    draw_label(canvas, room, start, first, canvas.theme.text, size)
    for ball, at in ends:
        last = tr("Loss {loss}", loss=number(mse(ball.line, hill.points)))
        draw_label(canvas, room, at, last, ball.colour, size)


def how_it_ended(roll: Roll, name: str) -> str:
    match roll.ending:
        case Ending.ARRIVED:
            one = "{name} arrived in {n} step."
            return tr_count(one, "{name} arrived in {n} steps.", roll.steps, name=name)
        case Ending.FELL_SHORT:
            return tr("{name} fell short.", name=name)
        case Ending.ZIGZAGGED:
            return tr("{name} zigzagged down.", name=name)
        case Ending.BOUNCED:
            return tr("{name} only bounced.", name=name)
    return tr("{name} flew out.", name=name)
