"""A tour is the levels that have been begun, in any order. The points follow from those."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from game.model.play.duel import Duel
from game.model.play.match import Match, Round
from game.model.tour.contest import Contest, lower_of
from game.model.tour.hunts import Hunt
from game.model.tour.levels import LEVELS, OPTIONS
from game.settings import HUMAN, Settings, name_of


class Answer(NamedTuple):
    player: int
    option: int


@dataclass(frozen=True)
class Stage:
    """One level, as far as it has been played."""

    level: int
    replays: int
    play: Contest | Round
    answer: Answer | None = None

    @classmethod
    def of(cls, base: Match, level: int, replays: int = 0) -> "Stage":
        # Not the tour's own number, or a level would give away the classic round.
        round_number = base.far_off_round(level + 100 * replays)
        opener = (level + replays + 1) % 2  # the players take it in turns
        rules = LEVELS[level].play
        if isinstance(rules, Hunt):
            match = rules.match(base, round_number, opener)
            return cls(level, replays, Round(match, match.duel()))
        return cls(level, replays, Contest(rules, round_number, opener))

    @property
    def contest(self) -> Contest:
        assert isinstance(self.play, Contest)
        return self.play

    @property
    def duel(self) -> Duel:
        assert isinstance(self.play, Round)
        return self.play.duel

    @property
    def _either(self) -> Contest | Duel:
        return self.contest if isinstance(self.play, Contest) else self.duel

    @property
    def round_number(self) -> int:
        return self._either.round_number

    @property
    def over(self) -> bool:
        """Whether it has been played. Its question may still be waiting."""
        return self._either.over

    @cached_property  # every frame shows the points
    def winner(self) -> int | None:
        return self._either.winner if self.over else None

    @cached_property
    def right_option(self) -> int:
        return LEVELS[self.level].quiz(self.round_number).right

    @property
    def answered_rightly_by(self) -> int | None:
        if self.answer and self.answer.option == self.right_option:
            return self.answer.player
        return None

    @property
    def moves(self) -> tuple[object, ...]:
        played = self.contest.picks if isinstance(self.play, Contest) else self.duel.guesses
        return (*played, self.answer) if self.answer else played

    def bots_answer(self, bot: str) -> int:
        """Hard knows, random guesses, and any other bot knows half of the time."""
        dice = Random(f"{self.round_number} answer")
        knows = bot == "hard" or (bot != "random" and dice.random() < 0.5)
        return self.right_option if knows else dice.choice(OPTIONS)


@dataclass(frozen=True)
class Tour:
    """How far the players have come."""

    match: Match  # for the players and the round number
    stages: tuple[Stage, ...] = ()  # one for each level at most. The last is the latest.

    @classmethod
    def starting(cls, match: Match) -> "Tour":
        return cls(replace(match, dataset=None))  # it brings its own data

    def stage(self, level: int) -> Stage | None:
        return next((stage for stage in self.stages if stage.level == level), None)

    def without(self, level: int) -> "Tour":
        return replace(self, stages=tuple(stage for stage in self.stages if stage.level != level))

    def with_stage(self, stage: Stage) -> "Tour":
        others = self.without(stage.level).stages
        return replace(self, stages=(*others, stage))

    def played_by(self, settings: Settings) -> "Tour":
        stages = []
        for stage in self.stages:
            play = stage.play.played_by(settings) if isinstance(stage.play, Round) else stage.play
            stages.append(replace(stage, play=play))
        return Tour(self.match.played_by(settings), tuple(stages))

    def bot(self, player: int) -> str | None:
        """The name of the bot in this seat, or None for a person."""
        name = name_of(self.match.settings.players[player])
        return None if name == HUMAN else name

    @property
    def has_begun(self) -> bool:
        return any(stage.moves for stage in self.stages)

    @property
    def up_next(self) -> int | None:
        """The first unfinished level, counting on from the latest. None once all are done."""
        latest = self.stages[-1].level if self.stages else 1
        finished = [stage.level for stage in self.stages if stage.answer]
        unfinished = [level for level in LEVELS if level not in finished]
        from_here = [level for level in unfinished if level >= latest]
        return min(from_here or unfinished, default=None)

    @property
    def over(self) -> bool:
        return self.up_next is None

    @property
    def levels_won(self) -> tuple[int, int]:
        winners = [stage.winner for stage in self.stages]
        return winners.count(0), winners.count(1)

    @property
    def totals(self) -> tuple[int, int]:
        """A point for each level won, and one for each right answer."""
        first, second = self.levels_won
        right = [stage.answered_rightly_by for stage in self.stages]
        return first + right.count(0), second + right.count(1)

    @property
    def behind(self) -> int | None:
        return lower_of(*self.totals)

    @property
    def answerer(self) -> int:
        """Whoever is behind. In a tie it is a person before a bot, and they take it in turns."""
        asked = [stage.answer.player for stage in self.stages if stage.answer]

        def claim(player: int) -> tuple[int, bool, int]:
            return self.totals[player], bool(self.bot(player)), asked.count(player)

        return min((0, 1), key=claim)

    @property
    def champion(self) -> int | None:
        """Levels settle a tie, since whoever won them had fewer questions to answer."""
        loser = self.behind
        if loser is None:
            loser = lower_of(*self.levels_won)
        return None if loser is None else 1 - loser
