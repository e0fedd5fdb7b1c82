"""One round. A duel is its set-up and a list of guesses, and all else follows from those."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.maths.careful import y_size
from game.maths.ruler import Spot
from game.model.play.puzzle import Puzzle

# Bots and saved rounds know the verdicts by these codes, whatever the screen calls them.
WARMER = "Warmer"
COLDER = "Colder"
SAME = "Same"


class Guess(NamedTuple):
    player: int  # 0 or 1
    number: int  # among that player's guesses, from 1
    spot: Spot
    mse: float
    heat: float
    verdict: str | None


@dataclass(frozen=True, eq=False)
class Duel:
    """It never changes: a guess makes a new one."""

    round_number: int
    names: tuple[str, str]
    puzzles: tuple[Puzzle, Puzzle]  # the same one twice, unless the data is separate
    turns: int
    opener: int
    arrows: bool  # whether every dot shows its way downhill
    guesses: tuple[Guess, ...] = ()

    def guess(self, spot: Spot) -> "Duel":
        """The duel after the player whose turn it is has tried this line."""
        if self.over:
            raise ValueError("The round is over.")
        puzzle = self.puzzles[self.player]
        spot = puzzle.board.nearest(spot.w0, spot.w1)
        error = self._tied_to_earlier(puzzle.mse(spot))
        heat = self.heat_at(puzzle.landscape.distance(spot))
        earlier = self.guesses_of(self.player)
        verdict = _verdict(error, earlier)
        guess = Guess(self.player, len(earlier) + 1, spot, error, heat, verdict)
        return replace(self, guesses=(*self.guesses, guess))

    def heat_at(self, distance: float) -> float:
        """Separate boards share one scale, so that the lower MSE is always the hotter."""
        first, second = self.puzzles
        first_heat = first.board.heat_at(first.landscape, distance)
        if self.shared:
            return first_heat
        second_heat = second.board.heat_at(second.landscape, distance)
        return (first_heat + second_heat) / 2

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

    def guesses_of(self, player: int) -> list[Guess]:
        return [guess for guess in self.guesses if guess.player == player]

    def best(self, player: int) -> Guess:
        return min(self.guesses_of(player), key=lambda guess: guess.mse)

    def above_lowest(self, guess: Guess) -> float:
        landscape = self.puzzles[guess.player].landscape
        return landscape.above_lowest(guess.spot)

    @property
    def winner(self) -> int | None:
        """The player with the lowest MSE, or None for a tie."""
        first = self.best(0).mse
        second = self.best(1).mse
        if first == second:
            return None
        if second < first:
            return 1
        return 0

    @property
    def best_of_all(self) -> Guess:
        """The winner's best guess. In a tie, the first player's."""
        winner = self.winner
        if winner is None:
            return self.best(0)
        return self.best(winner)

    @property
    def leader(self) -> int | None:
        """Who is winning so far. Nobody is, until both have guessed."""
        if len(self.guesses) < 2:
            return None
        return self.winner


def _verdict(error: float, earlier: list[Guess]) -> str | None:
    """How a score compares with the same player's last. A first guess has no verdict."""
    if not earlier:
        return None
    previous = earlier[-1].mse
    if error == previous:
        return SAME
    if error < previous:
        return WARMER
    return COLDER
