"""Levels in which each player makes a choice. Both choose before either result shows."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

Pick = tuple[float, ...]  # a number from each of a game's dials


class Turn(NamedTuple):
    """It decides what a player is up against."""

    round_number: int
    number: int  # of the try, from 0
    player: int


class Game(NamedTuple):
    dials: tuple[Sequence[float], ...]  # the numbers that each can be set to
    first: Pick  # where the dials start
    tries: int
    score: Callable[[Turn, Pick], float]  # low is good
    thoughtful: Callable[[Turn], Pick]  # from only what a player can see
    adds_up: bool = False  # whether the lower total wins, rather than the most tries

    def nearest(self, *wanted: float) -> Pick:
        return tuple(map(_nearest_on, self.dials, wanted))


def _nearest_on(dial: Sequence[float], wanted: float) -> float:
    return min(dial, key=lambda value: abs(value - wanted))


def notches(low: float, high: float, step: float) -> tuple[float, ...]:
    """A dial, with both of its ends."""
    count = round((high - low) / step) + 1
    return tuple(round(low + step * notch, 6) + 0.0 for notch in range(count))


def lower_of(first: float, second: float) -> int | None:
    """The player whose number is lower, or None for a tie."""
    if math.isclose(first, second, rel_tol=1e-9):
        return None
    if second < first:
        return 1
    return 0


@dataclass(frozen=True)
class Contest:
    """One such level, and what has been picked so far."""

    game: Game
    round_number: int
    opener: int
    picks: tuple[Pick, ...] = ()

    def choose(self, pick: Pick) -> "Contest":
        return replace(self, picks=(*self.picks, pick))

    @property
    def tries_done(self) -> int:
        return len(self.picks) // 2

    @property
    def player(self) -> int:
        """Whose turn it is."""
        return (self.opener + len(self.picks)) % 2

    @property
    def is_between_tries(self) -> bool:
        """Whether no choice is waiting for the other player's."""
        return self.player == self.opener

    @property
    def turn(self) -> Turn:
        return Turn(self.round_number, self.tries_done, self.player)

    @property
    def over(self) -> bool:
        return self.tries_done == self.game.tries

    def pick_of(self, player: int, in_try: int) -> Pick:
        first_of_the_try = 2 * in_try
        if player == self.opener:
            return self.picks[first_of_the_try]
        return self.picks[first_of_the_try + 1]

    def score_of(self, player: int, in_try: int) -> float:
        turn = Turn(self.round_number, in_try, player)
        return self.game.score(turn, self.pick_of(player, in_try))

    def winner_of(self, in_try: int) -> int | None:
        return lower_of(self.score_of(0, in_try), self.score_of(1, in_try))

    @property
    def wins(self) -> tuple[int, int]:
        winners = [self.winner_of(in_try) for in_try in range(self.tries_done)]
        return winners.count(0), winners.count(1)

    def total_of(self, player: int) -> float:
        return sum(self.score_of(player, in_try) for in_try in range(self.tries_done))

    @property
    def winner(self) -> int | None:
        """None for a tie."""
        if self.game.adds_up:
            return lower_of(self.total_of(0), self.total_of(1))
        first, second = self.wins
        return lower_of(-first, -second)

    def bots_pick(self, bot: str) -> Pick:
        """Hard thinks, random does not, and any other bot thinks and then fumbles a little."""
        dice = Random(f"{self.round_number} {len(self.picks)}")
        if bot == "random":
            return tuple(dice.choice(dial) for dial in self.game.dials)
        thought = self.game.thoughtful(self.turn)
        if bot == "hard":
            return thought
        fumbled = []
        for dial, value in zip(self.game.dials, thought, strict=True):
            reach = (dial[-1] - dial[0]) / 7
            fumbled.append(value + dice.uniform(-reach, reach))
        return self.game.nearest(*fumbled)
