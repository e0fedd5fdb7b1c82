"""One round. A duel is its set-up and a list of guesses, and all else follows from those."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.maths.careful import y_size
from game.maths.ruler import Spot
from game.model.play.puzzle import Puzzle

# Bots and saved rounds know the verdicts by these codes, whatever the screen calls them.
WARMER, COLDER, SAME = "Warmer", "Colder", "Same"


class Guess(NamedTuple):
    player: int  # 0 or 1
    number: int  # among that player's guesses, from 1
    spot: Spot
    mse: float
    heat: float
    verdict: str | None


class Rules(NamedTuple):
    """What the tour's levels change."""

    preview: bool = True  # whether a line can be seen before it is tried
    arrows: bool = False  # whether every dot shows its way downhill
    sealed_finish: bool = False  # whether the last two guesses are scored together


@dataclass(frozen=True, eq=False)
class Duel:
    round_number: int
    names: tuple[str, str]
    puzzles: tuple[Puzzle, Puzzle]  # the same one twice, unless the data is separate
    turns: int
    opener: int
    rules: Rules
    guesses: tuple[Guess, ...] = ()

    def guess(self, spot: Spot) -> "Duel":
        """The duel after the player whose turn it is has tried this line."""
        if self.over:
            raise ValueError("The round is over.")
        puzzle, earlier = self.puzzles[self.player], self.guesses_of(self.player)
        spot = puzzle.board.nearest(*spot.weights)
        error = self._tied_to_earlier(puzzle.mse(spot))
        heat = self.heat_at(puzzle.landscape.distance(spot))
        verdict = _verdict(error, earlier[-1].mse) if earlier else None
        guess = Guess(self.player, len(earlier) + 1, spot, error, heat, verdict)
        return replace(self, guesses=(*self.guesses, guess))

    def heat_at(self, distance: float) -> float:
        """Separate boards share one scale, so that the lower MSE is always the hotter."""
        boards = self.puzzles[: 1 if self.shared else 2]
        return sum(p.board.heat_at(p.landscape, distance) for p in boards) / len(boards)

    def _tied_to_earlier(self, error: float) -> float:
        """Scores that differ only by rounding become one score, so that they tie everywhere."""
        rounding = 2e-15 * y_size(self.puzzles[self.player].points)
        for guess in self.guesses:
            if math.isclose(error**0.5, guess.mse**0.5, rel_tol=4e-15, abs_tol=rounding):
                return guess.mse
        return error

    def player_on(self, turn: int) -> int:
        return (self.opener + turn) % 2

    @property
    def player(self) -> int:
        """Whose turn it is."""
        return self.player_on(len(self.guesses))

    @property
    def over(self) -> bool:
        return len(self.guesses) == self.turns

    @property
    def shared(self) -> bool:
        return self.puzzles[0] is self.puzzles[1]

    def turns_of(self, player: int) -> int:
        return (self.turns + (player == self.opener)) // 2

    def guesses_of(self, player: int) -> list[Guess]:
        return [guess for guess in self.guesses if guess.player == player]

    def best(self, player: int) -> Guess:
        return min(self.guesses_of(player), key=lambda guess: guess.mse)

    def above_lowest(self, guess: Guess) -> float:
        return self.puzzles[guess.player].landscape.above_lowest(guess.spot)

    @property
    def winner(self) -> int | None:
        """The player with the lowest MSE, or None for a tie."""
        first, second = self.best(0).mse, self.best(1).mse
        return None if first == second else int(second < first)

    @property
    def best_of_all(self) -> Guess:
        """The winner's best guess. In a tie, the first player's."""
        return self.best(self.winner or 0)

    @property
    def leader(self) -> int | None:
        return self.winner if len(self.guesses) > 1 else None

    @property
    def shown(self) -> "Duel":
        """What the players may see. A sealed guess waits for the one after it."""
        waiting = self.rules.sealed_finish and len(self.guesses) == self.turns - 1
        return self.replay(self.turns - 2) if waiting else self

    def replay(self, turns: int) -> "Duel":
        return replace(self, guesses=self.guesses[:turns])


def _verdict(error: float, previous: float) -> str:
    if error == previous:
        return SAME
    return WARMER if error < previous else COLDER
