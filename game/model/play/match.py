"""A match is one round after another, with a score."""

import random
from dataclasses import dataclass, replace

from game.model.data.datasets import Dataset
from game.model.play import puzzle
from game.model.play.duel import Duel
from game.phrase import Phrase
from game.settings import FOR_GENERATED_DATA, HUMAN, MOST_ROUND, Settings, name_of

_BOT_NAMES = {
    "easy": Phrase("Easy bot"),
    "gradient": Phrase("Gradient bot"),
    "hard": Phrase("Hard bot"),
    "random": Phrase("Random bot"),
}


@dataclass(frozen=True)
class Match:
    """The score so far, and how the next round is set up."""

    settings: Settings
    dataset: Dataset | None  # None for generated data
    round_number: int
    opener: int = 0
    wins: tuple[int, int] = (0, 0)  # before this round
    arrows: bool = False  # whether every dot shows its way downhill

    def puzzle(self) -> puzzle.Puzzle:
        if self.dataset:
            return puzzle.from_dataset(self.dataset, self.round_number)
        return puzzle.generated(self.settings, self.round_number)

    @property
    def separate(self) -> bool:
        return self.settings.separate_data and self.dataset is None

    @property
    def names(self) -> tuple[str, str]:
        return self._name_in(0), self._name_in(1)

    def _name_in(self, seat: int) -> str:
        """A bot goes by its own name, unless it has been given another."""
        given = self.settings.names[seat]
        kind = name_of(self.settings.players[seat])
        usual = Phrase("Player {n}", n=seat + 1)
        if given != usual:
            return given
        if kind == HUMAN:
            return usual
        other_kind = name_of(self.settings.players[1 - seat])
        if kind == other_kind:
            return Phrase("{bot} {n}", bot=bot_name(kind), n=seat + 1)
        return bot_name(kind)

    def next_round(self) -> "Match":
        round_number = (self.round_number + 1) % (MOST_ROUND + 1)
        return replace(self, round_number=round_number)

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
        second = first
        if self.separate:
            second = puzzle.generated(self.settings, self.round_number, player=1)
        return Duel(
            round_number=self.round_number,
            names=self.names,
            puzzles=(first, second),
            turns=self.settings.turns,
            opener=self.opener,
            arrows=self.arrows,
        )

    def same_source(self, other: "Match") -> bool:
        """Whether its data is chosen in the same way, even if rounds have been played since."""
        if self.dataset or other.dataset:
            return self.dataset is other.dataset
        for name in ("seed", *FOR_GENERATED_DATA):
            if getattr(self.settings, name) != getattr(other.settings, name):
                return False
        return True

    def after(self, duel: Duel) -> "Match":
        """Ready for the next round. The other player opens, because going second is an edge."""
        first_wins, second_wins = self.wins
        if duel.winner == 0:
            first_wins += 1
        elif duel.winner == 1:
            second_wins += 1
        return replace(self.next_round(), opener=1 - self.opener, wins=(first_wins, second_wins))


@dataclass(frozen=True)
class Round:
    """A duel, in its match."""

    match: Match  # as it stood when the round began
    duel: Duel

    def played_by(self, settings: Settings) -> "Round":
        match = self.match.played_by(settings)
        return Round(match, replace(self.duel, names=match.names))


def bot_name(kind: str) -> str:
    capitalised = kind[:1].upper() + kind[1:]
    # Translators: a bot that someone has written in main.py, such as Copycat.
    return _BOT_NAMES.get(kind) or Phrase("{name} bot", name=capitalised)


def first_round(settings: Settings) -> int:
    """The chosen round number, or one that is short enough to call out."""
    if settings.seed is None:
        return random.randint(1000, 9999)
    return settings.seed
