"""The reveal's main picture: the board as a map or as a bowl, with every guess standing on it."""

import math
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from game.maths.floats import Array
from game.model.play.duel import Guess
from game.ui.charts import bowl, landscape
from game.ui.charts.bowl import Camera
from game.ui.charts.labelling import Room
from game.ui.kit.axes import Axes, draw_axes, plot_within
from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.motion import pop
from game.ui.kit.plot import Plot, draw_within
from game.ui.kit.rect import Position, Rect
from game.ui.kit.text import measure, width_on_two_lines
from game.ui.kit.theme import PLAYER_SHAPES, TICK, ink_on
from game.ui.play.finish import Finish
from game.words.language import tr
from game.words.play import board_names, name_in

MOST_PINS = 12
_HEAD = 25  # the width of a pin's head
# Where a pin's head may go, in order of preference.
_LEANS = [(0, -26), (-22, -28), (22, -28), (-38, -14), (38, -14), (0, -54), (-46, -42), (46, -42)]
_LEANS += [(-28, 24), (28, 24)]


class Shot(NamedTuple):
    """One moment of the picture."""

    finish: Finish
    tilt: float  # 0 for the map, and 1 for the bowl
    zoom: float
    colour: float = 1  # how far the colours have risen
    star: float = 1  # how far it has landed
    played: int | None = None  # how many guesses a replay has shown

    @property
    def guesses(self) -> tuple[Guess, ...]:
        return self.finish.duel.guesses[: self.played]

    @property
    def is_moving(self) -> bool:
        return 0 < self.tilt < 1 or 0 < self.zoom < 1

    @property
    def axes(self) -> Axes:
        board = self.finish.in_view(self.zoom)
        across, up = board_names(board.ruler.centre)
        if not self.finish.duel.shared:
            across = tr("how far off your intercept is")
            up = tr("how far off your slope is")
        return Axes(board.w0, board.w1, across, up, gutter=54 if self.zoom else 0)

    def camera(self, rect: Rect) -> Camera:
        flat = plot_within(rect, self.axes)
        return Camera.of(self.finish.landscape, flat, rect, self.finish.rim(self.zoom), self.tilt)

    def standing(self, camera: Camera) -> dict[Guess, Position]:
        """The guesses that are in view, and where."""
        finish = self.finish
        places = camera.places(*finish.weights_of(self.guesses)).tolist()
        room = camera.room.inset(-1)
        found = {}
        for guess, height, (x, y) in zip(self.guesses, finish.heights, places, strict=False):
            if height <= camera.rim and room.holds((x, y)):
                found[guess] = (x, y)
        return found


@reused
def draw_shot(canvas: Canvas, rect: Rect, shot: Shot) -> None:
    finish = shot.finish
    camera = shot.camera(rect)
    room = Room(rect)
    corners = None
    if shot.tilt:
        if shot.tilt > 0.3:
            corners = bowl.draw_floor(canvas, camera, finish.board)
        bowl.draw_bowl(canvas, camera, finish.in_view(shot.zoom))
    else:
        flat: Plot = plot_within(rect, shot.axes)
        draw_axes(canvas, rect, flat, shot.axes)
        landscape.draw_landscape(canvas, flat, finish.landscape, shot.colour)
        room = Room(flat.rect)

    standing = shot.standing(camera)
    for player in (0, 1):
        _draw_trail(canvas, camera, shot, player, standing)
    if shot.star:
        _draw_star(canvas, camera.star, shot.star)
    room.reserve(camera.star, 26)
    if not shot.is_moving and shot.star == 1 and shot.played is None:
        _draw_ring_names(canvas, camera, shot, standing, room)
    _draw_pins(canvas, shot, standing, room)
    if corners is not None and shot.tilt == 1:
        _draw_names(canvas, camera, shot, corners, room)


def _draw_trail(
    canvas: Canvas, camera: Camera, shot: Shot, player: int, standing: dict[Guess, Position]
) -> None:
    duel = shot.finish.duel
    colour = canvas.theme.players[player]
    # In a long round, joining up every guess would only make a tangle.
    latest = [guess for guess in shot.guesses if guess.player == player][-6:]
    for before, after in pairwise(latest):
        if before in standing and after in standing:
            canvas.path([standing[before], standing[after]], colour, 1, 2)
    height = duel.above_lowest(duel.best(player))
    if shot.star and shot.played is None and height <= camera.rim:
        dash = landscape.PLAYER_DASHES[player]
        draw_within(canvas, camera.room, camera.ring(height), colour, 2, dash)
    places = np.array([at for guess, at in standing.items() if guess.player == player])
    canvas.markers(places, 4, colour, PLAYER_SHAPES[player], canvas.theme.plot)


def _draw_ring_names(
    canvas: Canvas, camera: Camera, shot: Shot, standing: dict[Guess, Position], room: Room
) -> None:
    """A guess on the near wall looks lower than it is. A ring's two ends are at its true height."""
    duel = shot.finish.duel
    for player, side in ((0, -1), (1, 1)):
        height = duel.above_lowest(duel.best(player))
        if height > camera.rim:
            continue
        ring = camera.ring(height)
        x, y = ring[(side * ring[:, 0]).argmax()]
        if not shot.tilt and abs(x - camera.star[0]) < 20:
            continue  # the star hides it, so its name would seem to be a larger ring's
        name = name_in(duel, player)
        away = max(20, 76 - abs(x - camera.star[0]))  # clear of the pins around the star
        for text in (tr("{name}'s ring", name=name), name):  # the longer, if it fits
            width = measure(text, TICK, True) + 12
            label = Rect.around((x + side * (away + width / 2), y), width, 20)
            hides_a_guess = any(label.inset(-4).holds(at) for at in standing.values())
            if not hides_a_guess and room.take(label):
                colour = canvas.theme.players[player]
                canvas.path([(x, y), label.centre], colour)
                canvas.box(label, canvas.theme.page, 8)
                canvas.text(text, label.centre, TICK, colour, align="centre", bold=True)
                break


def _draw_star(canvas: Canvas, at: Position, landed: float) -> None:
    falling = 1 - pop(landed, 1)
    landscape.draw_star(canvas, (at[0], at[1] - 60 * falling), 10 + 14 * max(0, falling))


def _draw_pins(canvas: Canvas, shot: Shot, standing: dict[Guess, Position], room: Room) -> None:
    """The best guesses get theirs first. In a crowd, the rest stay as dots."""
    duel = shot.finish.duel
    bests = [duel.best(0), duel.best(1)] if shot.played is None else []
    leans = _LEANS[:1] if shot.is_moving else _LEANS  # or they would hop about
    wanted = [guess for guess in dict.fromkeys([*bests, *reversed(standing)]) if guess in standing]
    wanted = wanted[: MOST_PINS if room.rect.w > 440 else 2]
    for guess in wanted:
        room.reserve(standing[guess], 6)
    heads = {}
    for guess in wanted:
        x, y = standing[guess]
        width = max(_HEAD, measure(str(guess.number), TICK, True) + 4)
        for across, down in leans:
            if room.take(Rect.around((x + across, y + down), width, _HEAD)):
                heads[guess] = (x + across, y + down)
                break
    theme = canvas.theme
    for guess, head in heads.items():
        canvas.path([standing[guess], head], theme.players[guess.player], 1.6)
    for guess, head in heads.items():
        colour = theme.players[guess.player]
        radius = max(11, measure(str(guess.number), TICK, True) / 2 + 2)
        edge = theme.text if guess in bests else theme.plot
        canvas.marker(head, radius, colour, PLAYER_SHAPES[guess.player], edge, 2)
        canvas.text(str(guess.number), head, TICK, ink_on(colour), align="centre", bold=True)


def _draw_names(canvas: Canvas, camera: Camera, shot: Shot, corners: Array, room: Room) -> None:
    """Each weight's name goes by an edge of the floor that runs its way, where there is room."""
    faint = canvas.theme.faint
    outline = camera.outline()
    _draw_upwards(canvas, camera, outline, room)
    if np.ptp(corners[:, 1]) < 20:  # seen edge-on, nobody could tell which edge a name is for
        return
    names = board_names(shot.finish.board.ruler.centre)
    edges = ([(0, 1), (2, 3)], [(1, 2), (3, 0)])
    for name, pair in zip(names, edges, strict=True):
        width = measure(name, TICK)
        labels = [_beside(corners[start], corners[end], corners, width) for start, end in pair]
        labels.sort(key=lambda label: -label.y - label.x / 4)  # nearest first
        for label in labels + [one.kept_in(room.rect.inset(1)) for one in labels]:
            if not _is_over(outline, label) and room.take(label):
                canvas.text(name, label.mid_left, TICK, faint)
                break


def _draw_upwards(canvas: Canvas, camera: Camera, outline: Array, room: Room) -> None:
    """An arrow and its name, on one line if that fits and else on two."""
    higher = tr("Higher MSE")
    left = camera.room.x
    length = max(28, 0.22 * camera.height)
    sizes = [(measure(higher, TICK), 18), (width_on_two_lines(higher, TICK, False), 36)]
    shares = (0.62, 0.45, 0.3, 0.12)  # of the way up. Lower down there is more room.
    for (width, height), share in product(sizes, shares):
        y = camera.star[1] - share * camera.height
        label = Rect(left, y, width, height)
        with_arrow = Rect(left, y - 4 - length, width, length + 4 + height)
        if not _is_over(outline, label.inset(-6, 0)) and room.take(with_arrow):
            canvas.paragraph(higher, label, TICK, canvas.theme.faint)
            canvas.arrow((left + 14, y - 4), (0, -1), length, canvas.theme.axis)
            return


def _beside(start: Array, end: Array, corners: Array, width: float) -> Rect:
    """Just outside this edge of the floor."""
    x, y = (start + end) / 2
    outwards = (start + end) / 2 - corners.mean(axis=0)
    across, down = abs(end - start)
    if across > 4 * down:
        drop = 13 + width / 2 * down / across
        return Rect.around((x, y + math.copysign(drop, outwards[1])), width, 18)
    away = width / 2 + 8 + 9 * across / max(down, 1)
    return Rect.around((x + math.copysign(away, outwards[0]), y), width, 18)


def _is_over(outline: Array, label: Rect) -> bool:
    """Whether the label would lie on the bowl."""
    x, y = np.linspace(outline[:-1], outline[1:], 6).reshape(-1, 2).T  # its corners are far apart
    level = x[(label.y - 8 < y) & (y < label.bottom + 8)]
    return len(level) > 0 and level.min() < label.right and label.x < level.max()
