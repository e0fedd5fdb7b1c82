"""The tour: six short levels, each made of the duel's and the lab's own parts."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from game.model.data import datasets
from game.model.play.contest import BET, DEGREE, RATE, Contest, Game
from game.model.play.duel import Duel, Rules
from game.model.play.match import Match
from game.settings import GENERATED, MOST_ROUND

# Whatever main.py says, one round number gives a whole class the same tour.
_USUAL: dict[str, Any] = {
    "turns": 10, "noise": 0.9, "points": 30, "x_range": (-4.5, 4.5), "w0_range": (-5, 5),
    "w1_range": (-5, 5), "show_data": False, "separate_data": True, "data": GENERATED,
}  # fmt: skip


class Level(NamedTuple):
    """A contest, a duel, or one and then the other. words/tour.py has its words, by its name."""

    name: str
    contest: Game | None = None
    duel: dict[str, Any] | None = None  # how its settings differ from the usual
    rules: Rules = Rules()

    def match(self, base: Match, round_number: int, opener: int = 0) -> Match:
        settings = replace(base.settings, **_USUAL | (self.duel or {}))
        return Match(
            settings, datasets.named(str(settings.data)), round_number, opener, rules=self.rules
        )


_SMALL = {
    "points": 5,
    "noise": 0.7,
    "x_range": (-3, 3),
    "w0_range": (-4, 4),
    "w1_range": (-2.5, 2.5),
}
LEVELS = {
    1: Level("dots", duel={"turns": 6, "show_data": True, **_SMALL}, rules=Rules(preview=False)),
    2: Level("blind", duel={}),
    3: Level("gradient", duel={"x_range": (-1.5, 3)}, rules=Rules(arrows=True)),
    4: Level("step", contest=RATE),
    5: Level("galton", BET, {"turns": 8, "data": "galton"}, Rules(sealed_finish=True)),
    6: Level("unseen", contest=DEGREE),
}


@dataclass
class Tour:
    match: Match  # for the players and the round number
    level: int
    contest: Contest | None = None
    points: dict[int, tuple[int, int]] = field(default_factory=dict)  # for each finished level
    answers: dict[int, int] = field(default_factory=dict)  # to its question. 0 is the right one.

    @classmethod
    def starting(cls, match: Match, level: int) -> "Tour":
        tour = cls(match, level - 1)
        tour.next_level()
        return tour

    @property
    def over(self) -> bool:
        return self.level not in LEVELS

    @cached_property
    def level_match(self) -> Match:
        # Not the tour's own number, or a level would give away the classic round.
        number = (self.match.round_number + 100_000_007 * self.level) % (MOST_ROUND + 1)
        return LEVELS[self.level].match(self.match, number, opener=(self.level + 1) % 2)

    def next_level(self) -> None:
        self.level, self.contest = self.level + 1, None
        vars(self).pop("level_match", None)
        if not self.over and (game := LEVELS[self.level].contest):
            match = self.level_match
            self.contest = Contest(game, match.round_number, match.names, match.opener)

    def choose(self, option: float) -> None:
        assert self.contest
        self.contest = self.contest.choose(option)
        if self.contest.over and LEVELS[self.level].duel is None:
            self.finish(None)

    def finish(self, duel: Duel | None) -> None:
        """A point for winning a duel, and one for winning a contest."""
        winners = [play.winner for play in (self.contest, duel) if play]
        self.points[self.level] = (winners.count(0), winners.count(1))

    @property
    def totals(self) -> tuple[int, int]:
        return sum(p[0] for p in self.points.values()), sum(p[1] for p in self.points.values())

    @property
    def champion(self) -> int | None:
        first, second = self.totals
        return None if first == second else int(second > first)
