"""The map's levels as large buttons, and the route that joins them."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import pairwise

from game.ui.kit.buttons import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Beside, Grid, Padded, Space, Stack
from game.ui.kit.labels import Text
from game.ui.kit.part import Holder, Look
from game.ui.kit.pictures import Picture
from game.ui.kit.rect import Rect
from game.ui.kit.theme import PLAYER_SHAPES, SMALL, TICK, Colour, Theme, ink_on
from game.words.language import tr

_BADGE = 14  # the radius of a level's number


@dataclass(eq=False, repr=False)
class Tile(Holder, Button):
    """Its detail says how the level stands."""

    _: KW_ONLY
    level: int
    icon: Callable[[Canvas, Rect], None]
    winner: int | None
    is_next: bool
    is_played: bool
    theme: Theme

    grow = 1

    def __post_init__(self) -> None:
        self.picture = Picture(self.draw_icon, about="", least=(80, 84))
        ink = self.theme.faint if self.winner is None else self.colour
        size = SMALL if self.size > SMALL else TICK
        inside = Stack(
            self.picture,
            Text(self.label, self.size, bold=True, align="centre"),
            Text(self.detail, size, ink, bold=self.winner is not None, align="centre"),
            gap=4,
        )
        self.parts = [Padded(inside, 2, 4)]

    @property
    def colour(self) -> Colour:
        if self.winner is not None:
            return self.theme.players[self.winner]
        return self.theme.text if self.is_next else self.theme.axis

    @property
    def plate(self) -> Rect:
        rect = self.picture.rect
        side = min(rect.w - 16, rect.h - _BADGE - 2)
        return Rect(rect.mid_x - side / 2, rect.bottom - side - 2, side, side)

    def spoken(self) -> str:
        return tr(
            "Level {level}, {title}: {status}",
            level=self.level,
            title=self.label,
            status=self.detail,
        )

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.hovered:
            canvas.box(self.rect, canvas.theme.card)

    def draw_icon(self, canvas: Canvas, _rect: Rect) -> None:
        plate = self.plate
        canvas.box(plate, canvas.theme.plot, 20)
        with canvas.clipped(plate.inset(6)):
            self.icon(canvas, plate.inset(0.12 * plate.w))
        canvas.box(plate, self.colour, 20, edge=4 if self.is_next else 2)
        at = (plate.mid_x, plate.y)
        shape = PLAYER_SHAPES[self.winner or 0]
        canvas.marker(at, _BADGE - 1, self.colour, shape, canvas.theme.page, 2)
        canvas.text(str(self.level), at, SMALL, ink_on(self.colour), align="centre", bold=True)


class Route(Holder):
    """It winds up and down across a wide window. In a narrow one it is a grid."""

    grow = 1

    def __init__(self, tiles: Sequence[Tile], winds: bool, least: float) -> None:
        self.tiles = tiles
        self.winds = winds
        if not winds:
            self.parts = [Grid(tiles, least)]
            return
        columns = []
        for index, tile in enumerate(tiles):
            tile.grow = 0
            tile.picture.shape = 0.9
            above = 1 if index % 2 else 3
            columns.append(Stack(Space(grow=above), tile, Space(grow=4 - above), gap=0))
        self.parts = [Beside(*columns, gap=8)]

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        for tile in self.tiles:
            if tile.is_next and theme.dark:
                canvas.glow(tile.plate.centre, 1.1 * tile.plate.w, theme.landscape[1])
        if not self.winds:
            return
        for before, after in pairwise(self.tiles):
            ends = [before.plate.mid_right, after.plate.mid_left]
            if before.is_played:
                canvas.path(ends, theme.faint, 4)
            else:
                canvas.path(ends, theme.axis, 3, 4)
