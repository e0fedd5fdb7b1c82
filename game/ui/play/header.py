"""What the screens of a match share: a player's name, the turns so far, and the winner."""

from functools import partial

from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.groups import Row, Space, Stack
from game.ui.kit.labels import Heading, Note, Text
from game.ui.kit.part import Part
from game.ui.kit.pictures import Picture
from game.ui.kit.rect import Rect
from game.ui.kit.theme import LEAD, PLAYER_ICONS, PLAYER_SHAPES, SMALL, TICK, VERDICT, Theme
from game.ui.kit.viewport import Viewport
from game.words.play import shortened, who_won

_SPACING = 24


def name_tag(theme: Theme, name: str, player: int, size: int = SMALL) -> Text:
    ink = theme.players[player]
    return Text(shortened(name), size, ink, bold=True, icon=PLAYER_ICONS[player])


def winner_heading(view: Viewport, names: tuple[str, str], winner: int | None) -> Heading:
    size = VERDICT if view.roomy else LEAD
    heading = Heading(who_won(names, winner), size, shrinks=True)
    if winner is not None:
        heading.ink = view.theme.players[winner]
        heading.icon = PLAYER_ICONS[winner]
    return heading


def turns_header(
    view: Viewport, title: str, turn: str, played: int, turns: int, opener: int
) -> Part:
    paint = partial(draw_turns, played=played, turns=turns, opener=opener)
    if view.narrow:
        markers = Picture(paint, about="", least=(60, 20), grow=0)
        return Stack(Note(turn, TICK), markers, gap=2, centred=True)
    markers = Picture(paint, about="", least=(min(_SPACING * turns, 260), 20), grow=0)
    return Row(Note(title), Space(), Note(turn), markers, Space(), gap=16)


@reused
def draw_turns(canvas: Canvas, rect: Rect, played: int, turns: int, opener: int) -> None:
    """A marker for each turn, in its player's shape. A long round gets a bar."""
    theme = canvas.theme
    spacing = min(_SPACING, rect.w / turns)
    if spacing < 14:
        bar = rect.inset(0, 6)
        canvas.box(bar, theme.button, 4)
        canvas.box(bar._replace(w=bar.w * played / turns), theme.faint, 4)
        return
    radius = min(6.5, spacing / 3)
    for turn in range(turns):
        player = (opener + turn) % 2
        at = (rect.x + spacing * (turn + 0.5), rect.mid_y)
        shape = PLAYER_SHAPES[player]
        if turn < played:
            canvas.marker(at, radius, theme.players[player], shape)
        elif turn == played:
            canvas.marker(at, radius - 0.5, None, shape, theme.players[player], 2)
        else:
            canvas.marker(at, radius, theme.button, shape)
