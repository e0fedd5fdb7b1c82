"""All that a person has made. It is frozen all the way down, so a change makes a new one."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from game.model.data import datasets
from game.model.lab.record import Lab
from game.model.play.match import Match, Round
from game.model.tour.tour import Tour
from game.settings import GENERATED

if TYPE_CHECKING:  # the table reader is loaded late, and work.py imports this file
    from game.model.data.sheet import Sheet
    from game.model.work import Piece


@dataclass(frozen=True)
class Record:
    """Everything that must not be lost."""

    match: Match  # its score, and how its next round is set up
    round: Round | None = None  # the one being played, or else the last
    person_played: bool = False  # in this match. What two bots did is nobody's work.
    tour: Tour | None = None
    sheet: "Sheet | None" = None
    lab: Lab | None = None
    seen: frozenset[str] = frozenset()  # the real data whose best line has been shown
    saved: "tuple[Piece, ...]" = ()  # the work that is safe in a file

    @property
    def unfinished(self) -> Round | None:
        """A round that has begun and is not over."""
        if self.round and self.round.duel.guesses and not self.round.duel.over:
            return self.round
        return None

    def with_match(self, match: Match) -> "Record":
        """Set up in another way. The score stays, and its players take over what is unfinished."""
        if self.person_played:
            record = replace(
                self, match=replace(match, wins=self.match.wins, opener=self.match.opener)
            )
        else:
            record = replace(self, match=replace(match, wins=(0, 0), opener=0), round=None)
        if record.unfinished:
            record = replace(record, round=record.unfinished.played_by(match.settings))
        if self.tour and not self.tour.over:
            record = replace(record, tour=self.tour.played_by(match.settings))
        return record

    def with_data(self, dataset: datasets.Dataset | None) -> "Record":
        return replace(self, match=replace(self.match, dataset=dataset))

    def having_seen(self, dataset: datasets.Dataset | None) -> "Record":
        if dataset is None:
            return self
        return replace(self, seen=self.seen | {datasets.identity(dataset)})

    def having_saved(self, *pieces: "Piece") -> "Record":
        return replace(self, saved=(*self.saved, *pieces))

    def unseen_data(self) -> str:
        """The name of some data whose answer nobody here can remember."""
        for name, about in datasets.built_in().items():
            if about.answer and name not in self.seen:
                return name
        return GENERATED
