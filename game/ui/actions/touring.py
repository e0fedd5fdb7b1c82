"""Going through the tour. Back goes a page at a time through a level, and then to the map."""

from dataclasses import replace

from game.model.play.match import Round
from game.model.tour.tour import Stage, Tour
from game.ui.places import AfterHunt, AtMap, AtStart, InContest, InHunt, Place, Trail
from game.ui.session import Session


def start_tour(session: Session, level: int | None = None) -> None:
    """At its map, or else in this level."""
    record = session.record
    if record.tour and record.tour.has_begun and _has_the_tours_number(session):
        record = replace(record, match=record.match.next_round())
    tour = Tour.starting(record.match)
    if level is None:
        session.change(replace(record, tour=tour), to=_to_map(tour))
        return
    stage = Stage.of(tour.match, level)
    tour = tour.with_stage(stage)
    session.change(replace(record, tour=tour), to=_to_level(tour, stage))


def _has_the_tours_number(session: Session) -> bool:
    tour = session.record.tour
    return tour is not None and tour.match.round_number == session.record.match.round_number


def open_tour(session: Session, level: int | None) -> None:
    """For a flag or a link. If it names the tour that is under way, that carries on."""
    tour = session.record.tour
    if tour is None or not _has_the_tours_number(session):
        start_tour(session, level)
    elif level is None:
        show_map(session, tour)
    else:
        open_level(session, tour, level)


def show_map(session: Session, tour: Tour) -> None:
    session.go(_to_map(tour))


def open_level(session: Session, tour: Tour, level: int) -> None:
    """Where it was left, or at its result once it has been played."""
    _enter(session, tour, tour.stage(level) or Stage.of(tour.match, level))


def replay(session: Session, tour: Tour, stage: Stage) -> None:
    """With another round number, so that it is not won by remembering."""
    _enter(session, tour, Stage.of(tour.match, stage.level, stage.replays + 1))


def _enter(session: Session, tour: Tour, stage: Stage) -> None:
    if not stage.answer:  # looking back at a finished level does not change what is next
        tour = tour.with_stage(stage)
    session.change(replace(session.record, tour=tour), to=_to_level(tour, stage))


def move(session: Session, tour: Tour, stage: Stage) -> None:
    """`stage` is the level after a guess, a pick or an answer."""
    session.change(replace(session.record, tour=tour.with_stage(stage)))


def turn_to(session: Session, page: Place) -> None:
    session.go((*session.trail, page))


def _to_map(tour: Tour) -> Trail:
    return AtStart(), AtMap(tour)


def _to_level(tour: Tour, stage: Stage) -> Trail:
    if not isinstance(stage.play, Round):
        return *_to_map(tour), InContest(tour, stage)
    if stage.over:
        return *_to_map(tour), AfterHunt(tour, stage)
    return *_to_map(tour), InHunt(tour, stage, stage.play)
