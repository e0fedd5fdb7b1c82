"""The tour: six short levels, each made of the duel's and the lab's own parts."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from game.model.data import datasets
from game.model.play.contest import BET, DEGREE, RATE, Contest, Game
from game.model.play.duel import Duel, Rules
from game.model.play.match import Match
from game.settings import GENERATED, Settings

# Whatever main.py says, one round number gives a whole class the same tour.
_USUAL: dict[str, Any] = {
    "turns": 10,
    "noise": 0.9,
    "points": 30,
    "x_range": (-4.5, 4.5),
    "w0_range": (-5, 5),
    "w1_range": (-5, 5),
    "show_data": False,
    "separate_data": True,
    "data": GENERATED,
}


class Level(NamedTuple):
    """A contest, a duel, or one and then the other. words/tour.py has its words, by its name."""

    name: str
    contest: Game | None = None
    duel: dict[str, Any] | None = None  # how its settings differ from the usual
    rules: Rules = Rules()

    def match(self, base: Match, round_number: int, opener: int = 0) -> Match:
        settings = dict(_USUAL)
        if self.duel:
            settings.update(self.duel)
        return Match(
            settings=replace(base.settings, **settings),
            dataset=datasets.named(settings["data"]),
            round_number=round_number,
            opener=opener,
            rules=self.rules,
        )


_SMALL_AND_SHOWN = {
    "turns": 6,
    "show_data": True,
    "points": 5,
    "noise": 0.7,
    "x_range": (-3, 3),
    "w0_range": (-4, 4),
    "w1_range": (-2.5, 2.5),
}
LEVELS = {
    1: Level("dots", duel=_SMALL_AND_SHOWN, rules=Rules(preview=False)),
    2: Level("blind", duel={}),
    3: Level("gradient", duel={"x_range": (-1.5, 3)}, rules=Rules(arrows=True)),
    4: Level("step", contest=RATE),
    5: Level(
        "galton", contest=BET, duel={"turns": 8, "data": "galton"}, rules=Rules(sealed_finish=True)
    ),
    6: Level("unseen", contest=DEGREE),
}


@dataclass(frozen=True)
class Stage:
    """One level, as far as it has been played."""

    level: int
    match: Match
    contest: Contest | None
    duel: Duel | None
    answer: int | None = None  # to its question. 0 is the right one.

    @classmethod
    def of(cls, base: Match, level: int) -> "Stage":
        plan = LEVELS[level]
        # Not the tour's own number, or a level would give away the classic round.
        round_number = base.far_off_round(level)
        opener = (level + 1) % 2  # the players take it in turns
        match = plan.match(base, round_number, opener)
        contest = None
        if plan.contest is not None:
            contest = Contest(plan.contest, round_number, match.names, opener)
        duel = None
        if plan.duel is not None:
            duel = match.duel()
        return cls(level, match, contest, duel)

    @property
    def plays(self) -> list[Contest | Duel]:
        return [play for play in (self.contest, self.duel) if play]

    @property
    def over(self) -> bool:
        return all(play.over for play in self.plays)

    @property
    def points(self) -> tuple[int, int]:
        """A point for winning a duel, and one for winning a contest."""
        winners = [play.winner for play in self.plays]
        return winners.count(0), winners.count(1)

    @property
    def moves(self) -> list[object]:
        moves: list[object] = []
        if self.contest:
            moves += self.contest.picks
        if self.duel:
            moves += self.duel.guesses
        if self.answer is not None:
            moves.append(self.answer)
        return moves


@dataclass(frozen=True)
class Tour:
    """How far the players have come."""

    match: Match  # for the players and the round number
    stages: tuple[Stage, ...]  # the last is the current one
    over: bool = False

    @classmethod
    def starting(cls, match: Match, level: int) -> "Tour":
        match = replace(match, dataset=None)  # it brings its own data
        return cls(match, (Stage.of(match, level),))

    @property
    def stage(self) -> Stage:
        return self.stages[-1]

    @property
    def level(self) -> int:
        return self.stage.level

    def with_stage(self, stage: Stage) -> "Tour":
        earlier = self.stages[:-1]
        return replace(self, stages=(*earlier, stage))

    def next_level(self) -> "Tour":
        if self.level + 1 not in LEVELS:
            return replace(self, over=True)
        stage = Stage.of(self.match, self.level + 1)
        return replace(self, stages=(*self.stages, stage))

    def played_by(self, settings: Settings) -> "Tour":
        match = self.stage.match.played_by(settings)
        stage = replace(self.stage, match=match)
        if stage.contest:
            contest = replace(stage.contest, names=match.names)
            stage = replace(stage, contest=contest)
        if stage.duel:
            duel = replace(stage.duel, names=match.names)
            stage = replace(stage, duel=duel)
        tour = self.with_stage(stage)
        return replace(tour, match=self.match.played_by(settings))

    @property
    def moves(self) -> tuple[object, ...]:
        moves: list[object] = []
        for stage in self.stages:
            moves += stage.moves
        return tuple(moves)

    @property
    def points(self) -> dict[int, tuple[int, int]]:
        """For each finished level."""
        return {stage.level: stage.points for stage in self.stages if stage.over}

    @property
    def answers(self) -> dict[int, int]:
        """For each level whose question has been answered."""
        answers = {}
        for stage in self.stages:
            if stage.answer is not None:
                answers[stage.level] = stage.answer
        return answers

    @property
    def totals(self) -> tuple[int, int]:
        first_total = 0
        second_total = 0
        for first, second in self.points.values():
            first_total += first
            second_total += second
        return first_total, second_total

    @property
    def champion(self) -> int | None:
        """The player with more points, or None for a tie."""
        first, second = self.totals
        if first == second:
            return None
        if second > first:
            return 1
        return 0
