"""Starting, playing and coming back to a match's rounds."""

from dataclasses import replace
from functools import partial

from game.maths.ruler import Spot
from game.model import work
from game.model.data import datasets
from game.model.data.named import named
from game.model.play.match import Round
from game.model.record import Record
from game.settings import HUMAN
from game.ui.places import AtReveal, AtStart, InDuel
from game.ui.session import Session
from game.words import asking


def play(session: Session) -> None:
    """The match's next round."""
    _start_unless_seen(session, session.record)


def new_match(session: Session) -> None:
    record = session.record
    match = replace(record.match, opener=0, wins=(0, 0))
    saved = tuple(piece for piece in record.saved if not isinstance(piece, work.Score))
    _start_unless_seen(session, replace(record, match=match, person_played=False, saved=saved))


def play_again(session: Session) -> None:
    _start(session, session.record)


def play_on(session: Session, name: str) -> None:
    _start_on(session, session.record, name)


def _start_unless_seen(session: Session, record: Record) -> None:
    if datasets.identity(record.match.dataset) not in record.seen:
        return _start(session, record)
    fresh = record.unseen_data()
    anyway = partial(_start, session, record)
    session.ask(asking.answer_seen(fresh), anyway, partial(_start_on, session, record, fresh))


def _start_on(session: Session, record: Record, name: str) -> None:
    _start(session, record.with_data(named(name)))


def _start(session: Session, record: Record) -> None:
    round_ = Round(record.match, record.match.duel())
    session.change(replace(record, round=round_), to=(AtStart(), InDuel(round_)))


def carry_on(session: Session, round_: Round) -> None:
    """With the round's own set-up, whatever has been chosen since."""
    record = replace(session.record, match=round_.match)
    session.change(record, to=(AtStart(), InDuel(round_)))


def guess(session: Session, place: InDuel, spot: Spot) -> None:
    match = place.round.match
    duel = place.round.duel.guess(spot)
    record = session.record
    if duel.over:
        record = record.having_seen(match.dataset)
    is_person = match.settings.players[place.round.duel.player] == HUMAN
    record = replace(
        record, round=Round(match, duel), person_played=record.person_played or is_person
    )
    if duel.over:
        record = replace(record, match=match.after(duel))
        session.round_files.where = ""
        if match.settings.save is not None:
            session.round_files.owed = record.round
    session.change(record)


def reveal(session: Session, place: InDuel) -> None:
    session.go((AtStart(), AtReveal(place.round, staged=True)))
