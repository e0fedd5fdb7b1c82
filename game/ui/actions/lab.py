"""Ways into the lab. What was done there stays for as long as its points do."""

from dataclasses import replace
from functools import partial

from game.model import work
from game.model.data.datasets import Dataset
from game.model.lab.carrying import carried_over
from game.model.lab.record import Lab
from game.model.play.match import Round
from game.model.record import Record
from game.model.tour.levels import LEVELS
from game.ui.places import EXPLORE, AtChampion, AtReveal, AtStart, InLab, Trail
from game.ui.session import Session
from game.words.data import tally


def open_lab(session: Session, step: int = EXPLORE, notice: str = "") -> None:
    """On the data that is chosen on the start screen."""
    record = session.record
    if record.lab and record.lab.match.same_source(record.match):
        lab = replace(record.lab, step=step)
    else:
        record, lab = _on_chosen_data(record, step)
    _enter(session, record, lab, _way_in(session), notice)


def open_after(session: Session, round_: Round, player: int, step: int) -> None:
    lab = _at_step(session.record, Lab.of(round_.match, round_.duel, player), step)
    _enter(session, session.record, lab, (AtStart(), AtReveal(round_)))


def change_data(
    session: Session, dataset: Dataset | None, step: int, ridge_on: tuple[int, ...] = ()
) -> None:
    """`ridge_on` is columns to tick and shrink."""
    record, lab = _on_chosen_data(session.record.with_data(dataset), step)
    if ridge_on:
        lab = replace(lab, held=ridge_on, shrinking=True)
    _enter(session, record, lab, (AtStart(),), tally(dataset) if dataset else "")


def open_saved_lab(session: Session, lab: Lab) -> None:
    record = session.record.with_match(lab.match).having_saved(*work.in_lab(lab))
    if source := lab.original.dataset.source:
        record = record.having_saved(work.TableCells.of(source.table))
    if lab.original.recipe:
        record = replace(record, match=record.match.next_round())
    _enter(session, record, lab, (AtStart(),))


def _way_in(session: Session) -> Trail:
    return session.trail if isinstance(session.place, AtChampion) else (AtStart(),)


def _on_chosen_data(record: Record, step: int) -> tuple[Record, Lab]:
    """The lab shows a round's answer, so it must not be one that is still to be played."""
    match = record.match
    if match.dataset is None and record.unfinished:
        match = replace(match, round_number=match.far_off_round(len(LEVELS) + 1))
    elif match.dataset is None:
        record = replace(record, match=match.next_round())
    return record, _at_step(record, Lab.of(match), step)


def _at_step(record: Record, fresh: Lab, step: int) -> Lab:
    return replace(carried_over(record.lab, fresh), step=step)


def _enter(session: Session, record: Record, lab: Lab, way: Trail, notice: str = "") -> None:
    record = replace(record.having_seen(lab.match.dataset), lab=lab)
    session.change(record, (*way, InLab(lab)), notice, partial(_return_to_earlier, session, way))


def _return_to_earlier(session: Session, way: Trail) -> None:
    """Whoever keeps their work is taken to it, where they can save it."""
    if session.record.lab:
        session.go((*way, InLab(session.record.lab)))
