"""A whole screen as it is described, and the one place that lays it out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.ui.kit import marks, text
from game.ui.kit.buttons import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Beside, Padded, Row, Space, Stack
from game.ui.kit.labels import Heading, Note, Text
from game.ui.kit.part import Control, Look, Part
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import BODY, LEAD, SMALL, Theme
from game.ui.kit.viewport import Viewport

WIDEST = 1560  # a wider window gets wider margins
_WIDEST_MENU = 104  # in a narrow window. With a longer word, it shows only its icon.


@dataclass(eq=False, repr=False)
class Page:
    """From the top: the heading and the menu, the lead, the body, and the tools."""

    heading: str
    body: Part
    top: Part | None = None  # shown in place of the plain heading, which is still spoken
    lead: str = ""
    tools: Sequence[Part | None] = ()
    primary: Button | None = None
    more: Sequence[Part] = ()  # a second row of tools
    menu: Button | None = None
    notice: str = ""  # shown in place of the lead
    lifts_foot: bool = False  # whether its tools join the heading, in a window with little height


class Layout:
    """Where every part stands. What does not fit scrolls, over a foot that stays put."""

    def __init__(self, page: Page, view: Viewport, scroll: float, card_width: float = 0) -> None:
        """With `card_width` it is a card in the middle of the window, as tall as it needs."""
        text.use_scale(view.scale)
        self.page = page
        self.frame = Rect(0, 0, view.width, view.height)
        side, end, gap = _spacing(view)
        if page.lifts_foot and view.short:
            lifted = Row(Space(), *page.tools, page.primary)
            top = Beside(page.top, lifted, shares=(0, 1))
            page = replace(page, top=top, tools=(), primary=None)
        head = Stack(_head(page, view), _lead(page, view), gap=gap / 2)
        self.main = Stack(head, _filling(page.body), gap=gap)
        self.foot: Part | None = _foot(page, view)

        if card_width:
            side = min(side, 28)
            end = max(end, 16)
            gap = max(gap, 14)
            width = min(card_width, view.width - 16)
            height = Stack(self.main, self.foot, gap=gap).height(width - 2 * side) + 2 * end
            self.frame = Rect.around(self.frame.centre, width, min(height, view.height - 16))
        inner = self.frame.inset(max(side, (self.frame.w - WIDEST) / 2), end)

        self.window = self.frame  # through which the main part is seen
        if self.foot and self.foot.height(inner.w) > 0.2 * view.height and not card_width:
            # It would leave too little room, so the tools scroll with the rest.
            tools = _foot(replace(page, primary=None), view)
            self.main = Stack(head, tools, _filling(page.body), gap=gap)
            self.foot = _foot(replace(page, tools=(), more=()), view)
        if self.foot:
            height = self.foot.height(inner.w)
            self.foot.place(Rect(inner.x, inner.bottom - height, inner.w, height))
            inner = inner._replace(h=inner.h - height - gap)
            self.window = self.frame._replace(h=inner.bottom + gap / 2 - self.frame.y)

        height = max(inner.h, self.main.height(inner.w))
        self.reach = round(height - inner.h)  # how far it can scroll
        self.scroll = max(0, min(scroll, self.reach))
        self.main.place(Rect(inner.x, inner.y - self.scroll, inner.w, height))
        self.scrolling = list(self.main.walk())
        self.pinned = list(self.foot.walk()) if self.foot else []
        parts = self.scrolling + self.pinned
        self.controls = [part for part in parts if isinstance(part, Control)]
        self.usable = [control for control in self.controls if control.enabled]
        self.in_view = [part for part in self.scrolling if part.rect.overlaps(self.window)]

    def shows(self, control: Control, at: Position) -> bool:
        """Whether the control is not scrolled out of sight at this place."""
        return self.window.holds(at) or control in self.pinned

    @property
    def scrollbar(self) -> Rect:
        track = self.window.inset(0, 8)
        height = max(32, track.h * track.h / (track.h + self.reach))
        y = track.y + (track.h - height) * self.scroll / max(1, self.reach)
        return Rect(track.right - 9, y, 5, height)


def _spacing(view: Viewport) -> tuple[float, float, float]:
    """The margin at the sides, the margin at the ends, and the gap between the main parts."""
    if view.roomy and not view.large_text:
        return 40, 24, 16
    if view.width >= 600:
        return 24, 14, 10
    return 16, 10, 8


def _head(page: Page, view: Viewport) -> Part:
    top = page.top or Heading(page.heading, BODY if view.narrow else LEAD)
    if page.menu is None:
        return top
    is_long = page.menu.widths().wanted > _WIDEST_MENU
    if view.cramped or (view.narrow and is_long):
        page.menu.sign = "☰"
    return Beside(top, Stack(page.menu), shares=(1, 0), gap=8)


def _lead(page: Page, view: Viewport) -> Part | None:
    size = BODY if view.roomy else SMALL
    if page.notice:
        return Text(page.notice, size, view.theme.accent)
    return Note(page.lead, size) if page.lead else None


def _filling(body: Part) -> Part:
    """The body gets all the height that is left, even with no picture in it."""
    filling = Padded(body, 0)
    filling.grow = 1
    return filling


def _foot(page: Page, view: Viewport) -> Part | None:
    tools = list(page.tools)
    if page.primary and view.upright:
        page.primary.stretch = 1
        tools.append(page.primary)
    elif page.primary:
        tools += [Space(), Padded(page.primary, 0, least=220)]
    if not any(tools):
        return None
    snug = len(tools) <= 2 or not view.upright  # on a phone, many tools scroll with the page
    more = Row(*page.more, snug=snug) if page.more else None
    return Stack(more, Row(*tools, snug=snug), gap=8)


def still(part: Part, theme: Theme) -> marks.Picture:
    """For a saved picture, at one size whatever the window's."""
    scale = 1.5
    text.use_scale(scale)
    room = Rect(0, 0, 1280, 720).inset(24)
    room = room._replace(h=max(room.h, part.height(room.w)))
    part.place(room)
    canvas = Canvas.blank(theme, scale, (1920, round(scale * (room.h + 48))))
    for inside in part.walk():
        inside.draw(canvas, Look())
    return canvas.picture()
