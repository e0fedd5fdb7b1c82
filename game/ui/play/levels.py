"""What the tour's screens share."""

from game.model.play.tour import Tour
from game.ui.kit.dialog import Dialog
from game.ui.kit.widgets import nothing
from game.ui.session import Session
from game.words.play import shortened
from game.words.tour import heading, words_for


def introduce(session: Session, tour: Tour) -> None:
    match = tour.stage.match
    text = f"{words_for(tour).rule}\n\n{shortened(match.names[match.opener])} goes first."
    session.dialog = Dialog(heading(tour), text, (("Start", nothing),), large=True)
