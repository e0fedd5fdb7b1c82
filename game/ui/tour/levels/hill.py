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
    tallness = 0.36 * math.sqrt(hill.steepness)
    half_width = min(room.w / 2, 1.1 * room.h / tallness)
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


def _farthest_in_view(camera: Camera, hill: Hill) -> float:
    """How far a slope can be from the best, before its ball is out of the picture."""
    inside = camera.room.inset(14)
    by_the_top = math.sqrt((camera.star[1] - inside.y) / camera.height) * RIM * hill.distance
    by_the_side = inside.w / 2 / camera.lens[0, 1]
    return float(min(by_the_top, by_the_side))


def _way_of(camera: Camera, ball: Ball) -> list[Position]:
    """Where it has been. A ball that has left the picture is put where its wall leaves it."""
    hill = ball.roll.hill
    farthest = _farthest_in_view(camera, hill)
    in_view = Range(hill.best_slope - farthest, hill.best_slope + farthest)
    places = [camera.place(line.w0, in_view.clamp(line.w1)) for line in ball.roll.lines]
    way = places[:1]
    for step, (start, end) in enumerate(pairwise(places)):
        share = min(1, ball.shown - step)
        if share > 0:
            way.append((between(start[0], end[0], share), between(start[1], end[1], share)))
    return way


def _draw_ball(canvas: Canvas, camera: Camera, ball: Ball, size: float, dash: float) -> None:
    way = _way_of(camera, ball)
    hill = ball.roll.hill
    edge = canvas.theme.plot
    canvas.path(way, ball.colour, 3 * size, dash)
    for at in way[1:-1]:
        canvas.marker(at, 6 * size, ball.colour, ball.shape, edge, 1)
    if abs(ball.line.w1 - hill.best_slope) > _farthest_in_view(camera, hill):
        # It is farther up than can be shown, so a pointer stands in for it.
        canvas.marker(way[-1], 11 * size, ball.colour, "triangle", edge)
    elif len(way) > 1:
        canvas.marker(way[-1], 13 * size, ball.colour, ball.shape, edge, 2)


def draw_race(canvas: Canvas, rect: Rect, hill: Hill, balls: Sequence[Ball]) -> None:
    """With the loss at the start, and where each ball that has stopped is."""
    draw_hill(canvas, rect, hill, balls)
    camera = camera_for(hill, rect, balls)
    room = Room(rect)
    size = SMALL if rect.w > 480 else TICK
    start = camera.place(*hill.start)
    room.reserve(camera.star, 22)
    room.reserve(start, 16)
    ends = []
    for ball in balls:
        way = _way_of(camera, ball)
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
            return tr_count(
                "{name} arrived in {n} step.", "{name} arrived in {n} steps.", roll.steps, name=name
            )
        case Ending.FELL_SHORT:
            return tr("{name} ran out of steps.", name=name)
        case Ending.ZIGZAGGED:
            return tr("{name} zigzagged too long.", name=name)
        case Ending.BOUNCED:
            return tr("{name} only bounced.", name=name)
    return tr("{name} flew out.", name=name)
