"""The top of the tour's screens: which level this is, the points, and what is said first."""

from functools import partial

from game.model.tour.tour import Tour
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Beside, Padded, Row, Space, Stack
from game.ui.kit.labels import Heading, Note, Text
from game.ui.kit.part import Part
from game.ui.kit.pictures import Picture
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, HEADLINE, LEAD, PLAYER_ICONS, SMALL, TICK
from game.ui.kit.viewport import Viewport
from game.ui.tour.lesson import Moment, Said
from game.ui.tour.lessons import LESSONS
from game.words.language import tr
from game.words.play import shortened

_PILL = 24


def level_title(level: int) -> str:
    return tr("Level {level} · {title}", level=level, title=tr(LESSONS[level].title))


def points(view: Viewport, tour: Tour) -> Part:
    size = TICK if view.narrow else SMALL
    tags = []
    for player, total in enumerate(tour.totals):
        name = shortened(tour.match.names[player], 12)
        text = tr("{name}: {points}", name=name, points=total)
        ink = view.theme.players[player]
        tags.append(Text(text, size, ink, bold=True, icon=PLAYER_ICONS[player]))
    return Row(*tags, gap=10 if view.narrow else 20)


def level_header(view: Viewport, tour: Tour, level: int) -> Part:
    if view.narrow:
        return Stack(Note(level_title(level), TICK), points(view, tour), gap=2, centred=True)
    paint = partial(_draw_pills, tour=tour, level=level)
    pills = Picture(paint, about="", least=(_PILL * len(LESSONS), 20), grow=0)
    where = Row(pills, Note(level_title(level)), gap=12)
    return Beside(where, Space(), Padded(points(view, tour), 12), shares=(0, 1, 0))


def _draw_pills(canvas: Canvas, rect: Rect, tour: Tour, level: int) -> None:
    theme = canvas.theme
    finished = [stage.level for stage in tour.stages if stage.answer]
    for index, number in enumerate(LESSONS):
        colour = theme.axis if number in finished else theme.button
        pill = Rect(rect.x + _PILL * index, rect.mid_y - 3, _PILL - 4, 6)
        canvas.box(pill, theme.text if number == level else colour, 3)


def headline(view: Viewport, *sentences: Said) -> Part:
    size = HEADLINE if view.roomy else LEAD
    if view.narrow:
        size = BODY
    headings = []
    for said in sentences:
        ink = said.ink(view.theme)
        headings.append(Heading(said.text, size, ink, shrinks=not view.narrow, most_lines=2))
    if view.upright:
        return Stack(*headings, gap=0)
    return Row(*headings, gap=12)


def who_takes_the_point(moment: Moment) -> Said:
    winner = moment.stage.winner
    if winner is None:
        return Said(tr("This level is a tie."))
    return Said(tr("{name} wins the level: +1", name=moment.name(winner)), winner)
