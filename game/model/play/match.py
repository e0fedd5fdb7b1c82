"""A match is one round after another, with a score."""

import random
from dataclasses import dataclass, field, replace

from game.model.data.datasets import Dataset
from game.model.play import puzzle
from game.model.play.duel import Duel, Rules
from game.settings import FOR_GENERATED_DATA, HUMAN, MOST_ROUND, Settings, name_of


@dataclass(frozen=True)
class Match:
    settings: Settings
    dataset: Dataset | None  # None for generated data
    round_number: int
    opener: int = 0
    wins: tuple[int, int] = (0, 0)  # before this round
    rules: Rules = field(default_factory=Rules)

    def puzzle(self) -> puzzle.Puzzle:
        if self.dataset:
            return puzzle.from_dataset(self.dataset, self.round_number)
        return puzzle.generated(self.settings, self.round_number)

    @property
    def separate(self) -> bool:
        return self.settings.separate_data and self.dataset is None

    @property
    def names(self) -> tuple[str, str]:
        """A bot goes by its own name, unless it has been given another."""
        names = list(self.settings.names)
        kinds = [name_of(player) for player in self.settings.players]
        for seat, kind in enumerate(kinds):
            if kind != HUMAN and names[seat] == f"Player {seat + 1}":
                names[seat] = f"{kind[:1].upper()}{kind[1:]} bot" + f" {seat + 1}" * (
                    kinds[0] == kinds[1]
                )
        return names[0], names[1]

    def next_round(self) -> "Match":
        return replace(self, round_number=(self.round_number + 1) % (MOST_ROUND + 1))

    def far_off_round(self, which: int) -> int:
        """A round number that this match will not come to, so its data gives nothing away."""
        return (self.round_number + 100_000_007 * which) % (MOST_ROUND + 1)

    def played_by(self, other: Settings) -> "Match":
        """With the names and the players of other settings."""
        settings = replace(
            self.settings, names=other.names, players=other.players, my_bots=other.my_bots
        )
        return replace(self, settings=settings)

    def duel(self) -> Duel:
        first = self.puzzle()
        second = puzzle.generated(self.settings, self.round_number, 1) if self.separate else first
        turns = self.settings.turns
        return Duel(self.round_number, self.names, (first, second), turns, self.opener, self.rules)

    def same_source(self, other: "Match") -> bool:
        """Whether its data is chosen in the same way, even if rounds have been played since."""
        if self.dataset or other.dataset:
            return self.dataset is other.dataset
        names = ("seed", *FOR_GENERATED_DATA)
        return all(getattr(self.settings, n) == getattr(other.settings, n) for n in names)

    def after(self, duel: Duel) -> "Match":
        """Ready for the next round. The other player opens, because going second is an edge."""
        return replace(
            self.next_round(),
            opener=1 - self.opener,
            wins=(self.wins[0] + (duel.winner == 0), self.wins[1] + (duel.winner == 1)),
        )


@dataclass(frozen=True)
class Round:
    match: Match  # as it stood when the round began
    duel: Duel

    def played_by(self, settings: Settings) -> "Round":
        match = self.match.played_by(settings)
        return Round(match, replace(self.duel, names=match.names))


def first_round(settings: Settings) -> int:
    """The chosen round number, or one that is short enough to call out."""
    return random.randint(1000, 9999) if settings.seed is None else settings.seed
