"""Level 4's cards, on gradient descent and the learning rate, and its question."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.maths.line import mse
from game.model.tour import steps
from game.model.tour.steps import Ending, Roll
from game.ui.kit.groups import Beside, Card, Stack
from game.ui.kit.labels import Text
from game.ui.kit.pictures import Picture
from game.ui.kit.theme import BODY, PLAYER_SHAPES, SMALL, TICK
from game.ui.tour.lesson import LETTERS, IdeaCard, Moment, Panel, QuestionCard
from game.ui.tour.levels.hill import Ball, draw_hill, draw_race
from game.ui.tour.levels.steps_play import STEP_TAKES, roll_of
from game.words.language import tr, tr_count
from game.words.numbers import exact, listed, number

# An example of each kind of α, as a share of the one that lands in a single step.
_TOO_SMALL = 0.15
_GOOD = 0.8
_TOO_LARGE = 1.85


class Whose(NamedTuple):
    roll: Roll
    bowl: int  # its number, from 1
    player: int | None  # None for an example

    def ball(self, moment: Moment) -> Ball:
        if self.player is None:
            return Ball(self.roll, moment.theme.accent, "diamond")
        return Ball(self.roll, moment.theme.players[self.player], PLAYER_SHAPES[self.player])

    def label(self, moment: Moment) -> str:
        rate = f"α = {exact(self.roll.rate)}".replace(" ", "\N{NO-BREAK SPACE}")
        if self.player is None:
            return tr("Example {rate}", rate=rate)
        return tr("{name}'s {rate}", name=moment.name(self.player), rate=rate)


def _played(moment: Moment, in_try: int) -> list[Whose]:
    return [Whose(roll_of(moment, player, in_try), in_try + 1, player) for player in (0, 1)]


def _example(beside: Whose, share: float) -> Whose:
    hill = beside.roll.hill
    return Whose(steps.roll(hill, round(share * hill.best_rate, 2)), beside.bowl, None)


def descent(moment: Moment) -> IdeaCard:
    """It shows the players' clearest way down: a long one, in several steps."""
    played = [one for in_try in range(steps.GAME.tries) for one in _played(moment, in_try)]
    went_down = [one for one in played if one.roll.away < 1]

    def clearness(one: Whose) -> tuple[bool, bool, float]:
        return one.roll.away < 0.5, one.roll.steps > 2, -one.roll.rate / one.roll.hill.best_rate

    shown = max(went_down, key=clearness, default=_example(played[0], 0.4))
    roll = shown.roll
    first = number(mse(roll.lines[0], roll.hill.points))
    last = number(mse(roll.lines[-1], roll.hill.points))
    fell = tr(
        "Bowl {bowl} · {whose} · loss {first} down to {last}",
        bowl=shown.bowl,
        whose=shown.label(moment),
        first=first,
        last=last,
    )
    about = tr("A ball steps down a bowl, from loss {first} to {last}.", first=first, last=last)
    ball = shown.ball(moment)._replace(shown=moment.progress * roll.steps)
    return IdeaCard(
        (
            tr("Find the gradient, step the opposite way, and repeat."),
            tr("Machines learn this way, because most problems have no closed form."),
        ),
        Picture(partial(draw_race, hill=roll.hill, balls=[ball]), about=about),
        fell,
        seconds=1.5 * STEP_TAKES * roll.steps,
    )


def _kind_of(roll: Roll) -> float | None:
    """Whether its α was plainly too small, good or too large. One in between is None."""
    if roll.ending is Ending.FELL_SHORT:
        return _TOO_SMALL
    if roll.rate >= 1.5 * roll.hill.best_rate:
        return _TOO_LARGE
    if roll.steps <= 3 and roll.rate <= roll.hill.best_rate:
        return _GOOD
    return None


def learning_rate(moment: Moment) -> IdeaCard:
    """Three rates on one bowl. The players' own come first, and examples fill the gaps."""
    tries = [_played(moment, in_try) for in_try in range(steps.GAME.tries)]
    played = max(tries, key=lambda pair: len({_kind_of(one.roll) for one in pair} - {None}))
    own = {_kind_of(one.roll): one for one in played}
    titles = {_TOO_SMALL: tr("Too small"), _GOOD: tr("Good"), _TOO_LARGE: tr("Too large")}
    three = [own.get(kind) or _example(played[0], kind) for kind in titles]
    balls = [shown.ball(moment) for shown in three]
    rows = []
    for title, shown, ball in zip(titles.values(), three, balls, strict=True):
        words = Stack(
            Text(title, SMALL if moment.view.narrow else BODY, bold=True),
            Text(shown.label(moment), TICK if moment.view.narrow else SMALL, ball.colour),
            gap=2,
            centred=True,
        )
        rows.append(Card(Beside(words, _small_bowl(ball, balls), shares=(1, 2)), 12, 2))
    return IdeaCard(
        (
            tr("The learning rate, α, makes every step longer or shorter."),
            tr("Too small only crawls, and too large jumps right over the bottom."),
        ),
        Stack(*rows, gap=6),
        tr("Three rates on bowl {bowl}", bowl=played[0].bowl),
    )


def _small_bowl(ball: Ball, beside: Sequence[Ball] = ()) -> Picture:
    slopes = listed(exact(round(line.w1, 2)) for line in ball.roll.lines)
    about = tr(
        "A ball steps through slopes {slopes}. The bottom is at {best}.",
        slopes=slopes,
        best=exact(ball.roll.hill.best_slope),
    )
    paint = partial(draw_hill, hill=ball.roll.hill, balls=[ball], beside=beside)
    return Picture(paint, about=about, least=(120, 76))


def question(moment: Moment) -> QuestionCard:
    quiz = steps.quiz(moment.stage.round_number)
    meanings = [f"α = {exact(roll.rate)}" for roll in quiz.rolls]
    verdicts = (tr("too small"), tr("good"), tr("too large"))
    rates = sorted(roll.rate for roll in quiz.rolls)
    panels = []
    for meaning, roll in zip(meanings, quiz.rolls, strict=True):
        verdict = verdicts[rates.index(roll.rate)]
        is_hidden = moment.answer is None
        notes = [
            Text(meaning, SMALL, hidden=is_hidden),
            Text(verdict, SMALL, bold=True, hidden=is_hidden),
        ]
        panels.append(Panel(_small_bowl(Ball(roll, moment.theme.accent)), notes))
    letter = LETTERS[quiz.right]
    asked = tr("Which ball's α was too small?")
    why = tr("Ball {letter}'s steps were so short that it never got there.", letter=letter)
    if quiz.asks_for_large:
        asked = tr("Which ball's α was too large?")
        why = tr(
            "Ball {letter}'s steps were so long that they jumped over the bottom.", letter=letter
        )
    given = tr_count(
        "Three balls had the same start, and up to {n} step each.",
        "Three balls had the same start, and up to {n} steps each.",
        steps.STEPS,
    )
    return QuestionCard(given, asked, LETTERS, meanings, why, panels=panels)
