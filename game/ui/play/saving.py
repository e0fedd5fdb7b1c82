"""Saving a finished round: its spreadsheets, and a picture of the reveal."""

from functools import partial

from game import Problem
from game.model.play.duel import Duel
from game.model.play.match import Match
from game.model.play.saving import round_files
from game.ui.kit.dialog import Dialog
from game.ui.kit.marks import Picture
from game.ui.kit.widgets import nothing
from game.ui.play.reveal_view import still_picture
from game.ui.session import Session


def save_round(session: Session, match: Match, duel: Duel, folder: str | None = None) -> None:
    files: dict[str, bytes | Picture] = {**round_files(duel)}
    number = duel.round_number
    try:
        files[".png"] = still_picture(session.view.theme, match, duel)
    finally:  # a fault in the picture must not cost the numbers
        try:
            session.saved = session.host.save(
                f"round-{number}", files, folder or match.settings.save
            )
            session.not_saved.pop(number, None)
        except Problem as problem:
            if match.settings.save is not None:
                session.not_saved[number] = f"Round {number} was not saved. {problem}"
            at_home = partial(save_round, session, match, duel, "~")
            answers = (("OK", nothing), ("Save in my home folder", at_home))
            text = f"{problem} The round is still here."
            session.dialog = Dialog("The round was not saved", text, answers)
