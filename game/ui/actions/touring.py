"""Going through the tour."""

from dataclasses import replace

from game.model.play.match import Round
from game.model.play.tour import Tour
from game.ui.places import (
    AtChampion,
    AtQuestion,
    AtReveal,
    AtStart,
    InContest,
    InDuel,
    Trail,
)
from game.ui.session import Session


def start_tour(session: Session, level: int = 1) -> None:
    record = session.record
    earlier = record.tour
    if earlier and earlier.over and earlier.match.round_number == record.match.round_number:
        record = replace(record, match=record.match.next_round())
    tour = Tour.starting(record.match, level)
    session.change(replace(record, tour=tour), to=_trail_to_next(tour))


def open_tour(session: Session, level: int) -> None:
    """For a flag or a link. If it names the tour that is under way, that carries on."""
    tour = session.record.tour
    is_same = tour and tour.match.round_number == session.record.match.round_number
    if tour and is_same and level in (stage.level for stage in tour.stages):
        carry_on(session, tour)
    else:
        start_tour(session, level)


def carry_on(session: Session, tour: Tour) -> None:
    session.go(_trail_to_next(tour))


def choose(session: Session, place: InContest, option: float) -> None:
    contest = place.contest.choose(option)
    tour = place.tour.with_stage(replace(place.tour.stage, contest=contest))
    session.change(replace(session.record, tour=tour))
    if contest.over and tour.stage.duel:
        carry_on(session, tour)


def answer(session: Session, tour: Tour, option: int) -> None:
    answered = tour.with_stage(replace(tour.stage, answer=option))
    session.change(replace(session.record, tour=answered))


def next_level(session: Session, tour: Tour) -> None:
    tour = tour.next_level()
    session.change(replace(session.record, tour=tour), to=_trail_to_next(tour))


def _trail_to_next(tour: Tour) -> Trail:
    """Back from a question leads to the result that it is about."""
    stage = tour.stage
    if tour.over:
        return AtStart(), AtChampion(tour)
    if stage.contest and not stage.contest.over:
        return AtStart(), InContest(stage.contest, tour)
    if stage.duel and not stage.duel.over:
        return AtStart(), InDuel(Round(stage.match, stage.duel), tour)
    if stage.duel:
        return AtStart(), AtReveal(Round(stage.match, stage.duel), tour), AtQuestion(tour)
    if stage.contest:
        return AtStart(), InContest(stage.contest, tour), AtQuestion(tour)
    return AtStart(), AtQuestion(tour)
