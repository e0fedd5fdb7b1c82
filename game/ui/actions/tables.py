"""Choosing data: opening a file, pasting, and going to and from the sheet.

The table reader is imported only where it is used, since a classic round needs none of it.
"""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.model.data import datasets
from game.model.data.datasets import Dataset, Source
from game.tables.reading import Undecided
from game.ui.actions import lab
from game.ui.places import AtStart, InFolder, InLab, InSheet, ReadingFile
from game.ui.session import Session
from game.words.language import tr

if TYPE_CHECKING:
    from game.tables.choosing import Draft

STEPS_AT_ONCE = 8  # a read that needs more goes on behind a progress bar


def choose_file(session: Session) -> None:
    if not session.host.choose_file():
        session.open_over(InFolder(Path.cwd()))


def open_file(session: Session, path: str) -> None:
    """A file that cannot be used raises a Problem, and the screen carries on."""
    from game.model.data.opening import open_data
    from game.model.lab.files import read_lab

    _stop_reading(session)
    if datasets.is_saved_lab(path):
        return lab.open_saved_lab(session, read_lab(path, session.record.match.settings))
    reading = ReadingFile(Path(path).name, open_data(path))
    for _ in range(STEPS_AT_ONCE):
        if read_on(session, reading) is None:
            return
    session.open_over(reading)


def read_on(session: Session, reading: ReadingFile) -> float | None:
    """One more step. Returns how far the read has got, or None once it is over."""
    try:
        return next(reading.work)
    except StopIteration as done:
        _stop_reading(session)
        _take(session, done.value)
    except Undecided as question:
        _stop_reading(session)
        open_sheet(session, question.draft)
    except Exception:
        _stop_reading(session)
        raise
    return None


def _stop_reading(session: Session) -> None:
    if isinstance(session.place, ReadingFile):
        session.back()


def _take(session: Session, dataset: Dataset) -> None:
    """Straight into use, unless it has doubtful rows or has been mended in the sheet."""
    source = dataset.source
    sheet = session.record.sheet
    if source and not source.table.built_in:
        is_mended = sheet and sheet.is_from_file_of(source.table) and sheet.is_made_here
        if source.report.doubted or source.report.to_ask_about or is_mended:
            return open_source(session, source)
    use(session, dataset)


def paste(session: Session, text: str) -> None:
    from game.tables.choosing import Draft, pasted

    _stop_reading(session)
    open_sheet(session, Draft.of(pasted(tr("Pasted table"), text)))


def blank_sheet(session: Session) -> None:
    from game.tables.choosing import Draft, blank_table

    open_sheet(session, Draft(blank_table(tr("Our table")), 1, 2))


def open_source(session: Session, source: Source) -> None:
    from game.model.data.opening import draft_of

    open_sheet(session, draft_of(source))


def open_sheet(session: Session, draft: "Draft") -> None:
    """A table that is already there comes back as it was left."""
    from game.model.data.sheet import Sheet

    sheet = session.record.sheet
    if sheet and sheet.is_from_file_of(draft.table):
        sheet = sheet.with_whole(draft.table).showing(draft)
    else:
        sheet = Sheet(draft)
    record = replace(session.record, sheet=sheet)
    session.change(record, session.over_here(InSheet(sheet)), otherwise=partial(_return, session))


def _return(session: Session) -> None:
    """Whoever keeps their table is taken to it, where they can save it."""
    if session.record.sheet:
        session.open_over(InSheet(session.record.sheet))


def data_in_use(session: Session) -> Dataset | None:
    """What `use` would take the place of."""
    under = _lab_under(session)
    return under.lab.match.dataset if under else session.record.match.dataset


def use(session: Session, dataset: Dataset | None) -> None:
    if under := _lab_under(session):
        lab.change_data(session, dataset, under.lab.step)
    else:
        session.change(session.record.with_data(dataset), to=(AtStart(),))


def _lab_under(session: Session) -> InLab | None:
    for place in session.trail:
        if isinstance(place, InLab):
            return place
    return None
