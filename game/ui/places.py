"""Where a person can be. A place carries what it shows, so a screen never lacks it."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.model.data.datasets import Dataset
from game.model.lab.record import Lab
from game.model.play.match import Round
from game.model.record import Record
from game.model.tour.tour import Stage, Tour
from game.tables.progress import Work

if TYPE_CHECKING:  # the table reader is loaded late, to keep launch quick
    from game.model.data.sheet import Sheet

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
    """In a round."""

    round: Round


@dataclass(frozen=True, repr=False)
class AtReveal:
    """At the end of a round of the match."""

    round: Round
    staged: bool = False  # only straight after the duel


@dataclass(frozen=True, repr=False)
class AtMap:
    """Choosing a level of the tour."""

    tour: Tour


@dataclass(frozen=True, repr=False)
class InLevel:
    """What the places in a level have in common."""

    tour: Tour
    stage: Stage


class InContest(InLevel):
    """Making a choice, or seeing how it turned out."""


@dataclass(frozen=True, repr=False)
class InHunt(InDuel, InLevel):
    """In a level that is a round."""


class AfterHunt(InLevel):
    """Seeing how that round turned out."""


@dataclass(frozen=True, repr=False)
class AtIdea(InLevel):
    """At one of a level's cards."""

    card: int
    is_reopened: bool = False  # from the map, which it then leads back to


class AtQuestion(InLevel):
    """At the end of a level."""


@dataclass(frozen=True, repr=False)
class AtChampion:
    """At the tour's last card."""

    tour: Tour


@dataclass(frozen=True, repr=False)
class InLab:
    """At the step that the lab itself names."""

    lab: Lab


@dataclass(frozen=True, repr=False)
class InSheet:
    """Looking at a table, or mending it."""

    sheet: "Sheet"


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
    AtStart | AtOptions | InDuel | AtReveal | AtMap | InLevel | AtChampion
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
        case AtMap() | AtChampion():
            return replace(place, tour=record.tour) if record.tour else None
        case InLevel():
            return _in_level(place, record.tour) if record.tour else None
        case InDuel():
            return InDuel(record.round) if record.round else None
        case AtReveal():
            return AtReveal(record.round) if record.round and record.round.duel.over else None
        case InLab():
            return InLab(record.lab) if record.lab else None
        case InSheet():
            return InSheet(record.sheet) if record.sheet else None
    return place


def _in_level(place: InLevel, tour: Tour) -> Place | None:
    stage = tour.stage(place.stage.level)
    if stage is None or stage.round_number != place.stage.round_number:
        return None
    if isinstance(place, InHunt) and isinstance(stage.play, Round):
        return InHunt(tour, stage, stage.play)
    return replace(place, tour=tour, stage=stage)
