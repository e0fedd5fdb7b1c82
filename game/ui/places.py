"""Where a person can be. A place carries what it shows, so a screen never lacks it."""

from dataclasses import dataclass
from pathlib import Path

from game.model.data.datasets import Dataset
from game.model.data.progress import Work
from game.model.data.sheet import Sheet
from game.model.lab.record import Lab
from game.model.play.contest import Contest
from game.model.play.match import Round
from game.model.play.tour import Tour
from game.model.record import Record

LAB_STEPS = range(5)
EXPLORE, FORMULA, DESCENT, PREDICT, HELD_FIXED = LAB_STEPS


@dataclass(frozen=True, repr=False)
class AtStart:
    """The start screen."""


@dataclass(frozen=True, repr=False)
class AtOptions:
    """Choosing the players and the rules."""

    typed: str = ""  # on the way here, as the start of a round number


@dataclass(frozen=True, repr=False)
class InDuel:
    """In a round of the match, or of the tour."""

    round: Round
    tour: Tour | None = None


@dataclass(frozen=True, repr=False)
class AtReveal:
    """At the end of a round."""

    round: Round
    tour: Tour | None = None
    staged: bool = False  # only straight after the duel


@dataclass(frozen=True, repr=False)
class InContest:
    """In a level where the players choose a number."""

    contest: Contest
    tour: Tour


@dataclass(frozen=True, repr=False)
class AtQuestion:
    """After a level."""

    tour: Tour


@dataclass(frozen=True, repr=False)
class AtChampion:
    """After the last level."""

    tour: Tour


@dataclass(frozen=True, repr=False)
class InLab:
    """At the step that the lab itself names."""

    lab: Lab


@dataclass(frozen=True, repr=False)
class InSheet:
    """Looking at a table, or mending it."""

    sheet: Sheet


@dataclass(frozen=True, repr=False)
class AtCatalogue:
    """Choosing the data."""


@dataclass(frozen=True, repr=False)
class InFolder:
    """Choosing a file."""

    folder: Path


@dataclass(frozen=True, repr=False)
class ReadingFile:
    """Waiting for a large file."""

    name: str
    work: Work[Dataset]


Place = (
    AtStart | AtOptions | InDuel | AtReveal | InContest | AtQuestion | AtChampion
    | InLab | InSheet | AtCatalogue | InFolder | ReadingFile
)  # fmt: skip
Trail = tuple[Place, ...]  # from the start screen to where the person is now


def following(trail: Trail, record: Record) -> Trail:
    """The same places, showing what this record holds. One with nothing to show drops out."""
    places = (_following(place, record) for place in trail)
    return tuple(place for place in places if place)


def _following(place: Place, record: Record) -> Place | None:
    match place:
        case AtOptions():
            return AtOptions()
        case InDuel(tour=None):
            return InDuel(record.round) if record.round else None
        case AtReveal(tour=None):
            return AtReveal(record.round) if record.round and record.round.duel.over else None
        case InDuel() | AtReveal() | InContest() | AtQuestion() | AtChampion():
            return _in_tour(place, record.tour) if record.tour else None
        case InLab():
            return InLab(record.lab) if record.lab else None
        case InSheet():
            return InSheet(record.sheet) if record.sheet else None
    return place


def _in_tour(place: Place, tour: Tour) -> Place | None:
    stage = tour.stage
    match place:
        case InDuel() if stage.duel:
            return InDuel(Round(stage.match, stage.duel), tour)
        case AtReveal() if stage.duel and stage.over:
            return AtReveal(Round(stage.match, stage.duel), tour)
        case InContest() if stage.contest:
            return InContest(stage.contest, tour)
        case AtQuestion() if stage.over:
            return AtQuestion(tour)
        case AtChampion() if tour.over:
            return AtChampion(tour)
    return None
