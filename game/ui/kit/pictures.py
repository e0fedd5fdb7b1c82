"""Pictures. They get the room that is left, and each has a sentence that says what it shows."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from game.ui.kit.axes import Axes, draw_axes, plot_within
from game.ui.kit.canvas import Canvas
from game.ui.kit.events import ACTIVATE, ARROWS, Key
from game.ui.kit.part import Control, Holder, Look, Part, Widths, nothing
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position, Rect


@dataclass(eq=False, repr=False)
class _Drawing(Part):
    """What a picture and a chart have in common."""

    _: KW_ONLY
    about: str  # empty only where the words beside it say it all
    least: tuple[float, float] = (240, 200)  # width and height
    grow: float = 1
    shape: float = 0  # its height for each unit of width, if that is fixed

    def __post_init__(self) -> None:
        self.role = "img" if self.about else ""

    def widths(self) -> Widths:
        return Widths(self.least[0], self.least[0])

    def height(self, width: float) -> float:
        return max(self.least[1], self.shape * width)

    def spoken(self) -> str:
        return self.about

    @property
    def inner(self) -> Rect:
        """The part that can be pressed."""
        return self.rect


@dataclass(eq=False, repr=False)
class Picture(_Drawing):
    """It is painted in whatever rectangle it is given."""

    paint: Callable[[Canvas, Rect], object]

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.paint(canvas, self.rect)


@dataclass(eq=False, repr=False)
class Chart(_Drawing):
    """A picture with axes."""

    axes: Axes
    paint: Callable[[Canvas, Plot], object]

    def place(self, rect: Rect) -> None:
        self.rect = rect
        self.plot = plot_within(rect, self.axes)

    @property
    def inner(self) -> Rect:
        return self.plot.rect

    def draw(self, canvas: Canvas, look: Look) -> None:
        draw_axes(canvas, self.rect, self.plot, self.axes)
        self.paint(canvas, self.plot)


@dataclass(eq=False, repr=False)
class Pad(Holder, Control):
    """A picture that can be clicked and dragged in. Arrow keys nudge, in fractions of its size."""

    picture: Picture | Chart
    _: KW_ONLY
    on_press: Callable[[Position], object] = nothing
    on_drag: Callable[[Position], object] = nothing
    on_lift: Callable[[Position], object] = nothing
    on_nudge: Callable[[float, float], object] = nothing
    on_enter: Callable[[], object] = nothing
    slides: bool = True  # if not, a finger that is dragged over it scrolls the page

    role = "application"

    def __post_init__(self) -> None:
        self.parts = [self.picture]
        self.grow = self.picture.grow

    def place(self, rect: Rect) -> None:
        self.picture.place(rect)
        self.rect = self.picture.inner

    def press(self, at: Position) -> None:
        self.on_press(at)

    def drag(self, at: Position) -> None:
        self.on_drag(at)

    def lift(self, at: Position) -> None:
        super().lift(at)
        self.on_lift(at)

    def key(self, key: Key) -> bool:
        if key.name in ARROWS:
            step = 0.005 if key.shift else 0.025
            across, up = ARROWS[key.name]
            self.on_nudge(across * step, up * step)
        elif key.name in ACTIVATE:
            self.on_enter()
        return key.name in ARROWS or key.name in ACTIVATE
