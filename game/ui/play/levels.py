"""What the tour's screens share."""

from game.model.play.tour import Tour
from game.ui.kit.dialog import Dialog
from game.ui.kit.groups import Padded, Row, Space
from game.ui.kit.labels import Note
from game.ui.kit.part import Part, nothing
from game.ui.kit.theme import Theme
from game.ui.play.header import name_tag
from game.ui.session import Session
from game.words.language import tr
from game.words.play import shortened
from game.words.tour import heading, words_for


def introduce(session: Session, tour: Tour) -> None:
    match = tour.stage.match
    opener = tr("{name} goes first.", name=shortened(match.names[match.opener]))
    text = f"{words_for(tour).rule}\n\n{opener}"
    session.dialog = Dialog(heading(tour), text, [(tr("Start"), nothing)], large=True)


def points_so_far(theme: Theme, tour: Tour) -> Part:
    tags: list[Part] = []
    for player, points in enumerate(tour.totals):
        tag = name_tag(theme, tour.match.names[player], player)
        tag.text = f"{tag.text}: {points}"
        tags.append(tag)
    return Padded(Row(*tags, gap=12), 4)


def level_header(theme: Theme, tour: Tour) -> Part:
    return Row(Note(heading(tour)), Space(), points_so_far(theme, tour), gap=4)
