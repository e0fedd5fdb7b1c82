"""A match is one round after another, with a score."""

import random
from dataclasses import dataclass, replace

from game.model import puzzle
from game.model.datasets import Dataset
from game.model.duel import Duel
from game.model.text import count, exact
from game.settings import MOST_ROUND, Settings


@dataclass(frozen=True)
class Match:
    settings: Settings
    dataset: Dataset | None  # None for generated data
    round_number: int
    opener: int = 0
    wins: tuple[int, int] = (0, 0)  # before this round

    def puzzle(self) -> puzzle.Puzzle:
        if self.dataset:
            return puzzle.from_dataset(self.dataset, self.round_number)
        return puzzle.generated(self.settings, self.round_number)

    @property
    def separate(self) -> bool:
        return self.settings.separate_data and self.dataset is None

    def duel(self) -> Duel:
        first = self.puzzle()
        second = puzzle.generated(self.settings, self.round_number, 1) if self.separate else first
        names, turns = self.settings.names, self.settings.turns
        return Duel(self.round_number, names, (first, second), turns, self.opener)

    def after(self, duel: Duel) -> "Match":
        """Ready for the next round. The other player opens, because going second is an edge."""
        return replace(
            self,
            round_number=(self.round_number + 1) % (MOST_ROUND + 1),
            opener=1 - self.opener,
            wins=(self.wins[0] + (duel.winner == 0), self.wins[1] + (duel.winner == 1)),
        )

    def conditions(self) -> list[str]:
        """What two laptops must have in common, besides the round number, to compare results."""
        settings = self.settings
        parts = [count(settings.turns, "turn")]
        if self.dataset:
            parts += [self.dataset.about.title, f"{self.dataset.x.name} → {self.dataset.y.name}"]
        else:
            ranges = {"w₀": settings.w0_range, "w₁": settings.w1_range, "x": settings.x_range}
            parts += [f"noise {exact(settings.noise)}", count(settings.points, "point")]
            parts += [
                f"{name} {exact(low)} to {exact(high)}" for name, (low, high) in ranges.items()
            ]
        return parts + ["separate data"] * self.separate + ["data shown"] * settings.show_data


def first_round(settings: Settings) -> int:
    """The chosen round number, or one that is short enough to call out."""
    return random.randint(1000, 9999) if settings.seed is None else settings.seed
