"""One round. A duel is its set-up and a list of guesses, and all else follows from those."""

import math
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from game.maths.line import Line, mse
from game.model.puzzle import Puzzle

Verdict = Literal["Warmer", "Colder", "Same"]


class Guess(NamedTuple):
    player: int  # 0 or 1
    number: int  # among that player's guesses, from 1
    line: Line
    mse: float
    heat: float
    verdict: Verdict | None


@dataclass(frozen=True)
class Duel:
    round_number: int
    names: tuple[str, str]
    puzzles: tuple[Puzzle, Puzzle]  # the same one twice, unless the data is separate
    turns: int
    opener: int
    guesses: tuple[Guess, ...] = ()

    def guess(self, line: Line) -> "Duel":
        """The duel after the player whose turn it is has tried this line."""
        if self.over:
            raise ValueError("The round is over.")
        puzzle, earlier = self.puzzles[self.player], self.guesses_of(self.player)
        line = puzzle.board.nearest(line)
        error = self._tied_to_earlier(mse(line, puzzle.points))
        heat = puzzle.board.heat(puzzle.landscape, line)
        verdict = _verdict(error, earlier[-1].mse) if earlier else None
        guess = Guess(self.player, len(earlier) + 1, line, error, heat, verdict)
        return replace(self, guesses=(*self.guesses, guess))

    def _tied_to_earlier(self, error: float) -> float:
        """Scores that differ only by rounding become one score, so that they tie everywhere."""
        rounding = 2e-15 * self.puzzles[self.player].points.y_size
        for guess in self.guesses:
            if math.isclose(error**0.5, guess.mse**0.5, rel_tol=4e-15, abs_tol=rounding):
                return guess.mse
        return error

    def short_name(self, player: int) -> str:
        """For use in a sentence, which a very long name would push off the screen."""
        name = self.names[player]
        return name if len(name) <= 24 else name[:23].rstrip() + "…"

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
        return self.puzzles[guess.player].landscape.above_lowest(guess.line)

    @property
    def winner(self) -> int | None:
        """The player with the lowest MSE, or None for a tie."""
        first, second = self.best(0).mse, self.best(1).mse
        return None if first == second else int(second < first)

    @property
    def best_of_all(self) -> Guess:
        """The winner's best guess. In a tie, the first player's."""
        return self.best(self.winner or 0)

    def replay(self, turns: int) -> "Duel":
        return replace(self, guesses=self.guesses[:turns])


def _verdict(error: float, previous: float) -> Verdict:
    if error == previous:
        return "Same"
    return "Warmer" if error < previous else "Colder"
