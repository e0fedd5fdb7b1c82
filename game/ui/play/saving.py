"""Saving a finished round: its spreadsheets, and a picture of the reveal."""

from functools import partial

from game import Problem
from game.model import work
from game.model.play.match import Round
from game.model.play.saving import round_files
from game.ui.kit.dialog import Answer, Dialog
from game.ui.kit.marks import Picture
from game.ui.kit.part import nothing
from game.ui.play.reveal_view import still_picture
from game.ui.session import Session
from game.words.language import tr
from game.words.problems import explain


def save_round(session: Session, round_: Round) -> None:
    files: dict[str, bytes | Picture] = {**round_files(round_.duel)}
    try:
        files[".png"] = still_picture(session.view.theme, round_.match, round_.duel)
    finally:  # a fault in the picture must not cost the numbers
        _write(session, round_, files, None)


def _write(
    session: Session, round_: Round, files: dict[str, bytes | Picture], folder: str | None
) -> None:
    number = round_.duel.round_number
    usual_folder = round_.match.settings.save
    try:
        where = session.host.save(f"round-{number}", files, folder or usual_folder)
    except Problem as problem:
        if usual_folder is not None:
            session.round_files.failures[number] = f"Round {number} was not saved. {problem}"
        at_home = partial(_write, session, round_, files, "~")
        answers: list[Answer] = [(tr("OK"), nothing), (tr("Save in my home folder"), at_home)]
        text = tr("{why} The round is still here.", why=explain(problem))
        session.dialog = Dialog(tr("The round was not saved"), text, answers)
        return
    session.round_files.where = where
    session.round_files.failures.pop(number, None)
    score = work.Score(round_.match.after(round_.duel).wins)  # which the picture shows
    session.change(session.record.having_saved(score))
