"""The tour's words. Each level has a rule, a sentence about what just happened, and a question."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from game.model.play import contest as games
from game.model.play.contest import Contest
from game.model.play.duel import WARMER, Duel, Guess
from game.model.play.puzzle import Puzzle
from game.model.play.tour import LEVELS, Tour
from game.words.language import tr
from game.words.numbers import exact, number
from game.words.play import shortened


class LevelWords(NamedTuple):
    title: str
    rule: str
    closing: Callable[[Duel | None, Contest | None], str]
    question: str
    options: tuple[str, str, str]  # the right one first
    reason: str


def _residuals(duel: Duel | None, _contest: Contest | None) -> str:
    assert duel
    best = duel.best_of_all
    points = duel.puzzles[best.player].dataset.points
    residuals = points.y - best.spot.line.predict(points.x)
    left_to_right = points.x.argsort()
    squares = residuals[left_to_right] ** 2
    terms = [f"{square:.2f}" for square in squares.round(2)]
    return tr(
        "{name}'s line, with intercept {w0} and slope {w1}, misses each point by a residual, "
        "and the mean of their squares is its MSE: ({squares}) / {n} ≈ {mse}.",
        name=shortened(duel.names[best.player]),
        w0=exact(best.spot.w0),
        w1=exact(best.spot.w1),
        squares=" + ".join(terms),
        n=len(points),
        mse=f"{best.mse:.2f}",
    )


def _loss(duel: Duel | None, _contest: Contest | None) -> str:
    assert duel
    return tr(
        "The MSE is the loss, and you felt your way down its landscape to {reached}: "
        "squared misses make a bowl with one bottom, and a formula, the closed form, "
        "goes straight there, to {lowest}.",
        reached=number(duel.best_of_all.mse),
        lowest=number(duel.puzzles[0].landscape.lowest),
    )


def _gradient(duel: Duel | None, _contest: Contest | None) -> str:
    assert duel
    verdicts = []
    for player, puzzle in enumerate(duel.puzzles):
        for before, after in pairwise(duel.guesses_of(player)):
            if _followed_the_arrow(puzzle, before, after):
                verdicts.append(after.verdict)
    if not verdicts:
        return tr(
            "The gradient points straight uphill, so each arrow points the opposite way, "
            "downhill, though none of your moves went its way."
        )
    return tr(
        "The gradient points straight uphill, so each arrow points the opposite way, downhill: "
        "{followed} of your moves went the arrow's way, and {warmer} of those got warmer.",
        followed=len(verdicts),
        warmer=verdicts.count(WARMER),
    )


def _followed_the_arrow(puzzle: Puzzle, before: Guess, after: Guess) -> bool:
    """Whether the move set off downhill, even if it then went too far."""
    rise_with_w0, rise_with_w1 = puzzle.gradient(before.spot)
    w0_change = after.spot.w0 - before.spot.w0
    w1_change = after.spot.w1 - before.spot.w1
    return rise_with_w0 * w0_change + rise_with_w1 * w1_change < 0


def _learning_rate(_duel: Duel | None, contest: Contest | None) -> str:
    assert contest

    def score(rate: float) -> float:
        return contest.game.score(contest.round_number, 0, rate)

    rates = sorted(set(contest.picks), key=score)
    best = rates[0]
    worst = rates[-1]
    puzzle, _start = games.hillside(contest.round_number)
    limit = puzzle.landscape.rate_limit
    blanks = {"best": exact(best), "worst": exact(worst), "limit": number(limit, 2)}
    if best > limit:
        return tr(
            "Stepping downhill again and again is gradient descent, and α is its learning rate: "
            "all of yours overshot, since here it must be below {limit}.",
            **blanks,
        )
    if worst == best:
        return tr(
            "Stepping downhill again and again is gradient descent, and α is its learning rate: "
            "you only tried {best}, and above {limit} it would overshoot more and more.",
            **blanks,
        )
    if worst > limit:
        return tr(
            "Stepping downhill again and again is gradient descent, and α is its learning rate: "
            "{best} got lowest, while {worst} overshot by more at every step.",
            **blanks,
        )
    if worst > best:
        return tr(
            "Stepping downhill again and again is gradient descent, and α is its learning rate: "
            "{best} got lowest, while {worst} overshot from side to side.",
            **blanks,
        )
    return tr(
        "Stepping downhill again and again is gradient descent, and α is its learning rate: "
        "{best} got lowest, while the steps of {worst} were too short.",
        **blanks,
    )


def _regression(_duel: Duel | None, bet: Contest | None) -> str:
    assert bet
    lesson = tr(
        "The best slope is {slope}, less than 1: tall parents have tall children, "
        "but nearer to average, which is called regression to the mean.",
        slope=number(games.galton_slope(), 2),
    )
    if bet.winner is None:
        result = tr("Your bets were equally near.")
    else:
        result = tr(
            "{name}'s bet of {slope} was the nearer, for a point.",
            name=shortened(bet.names[bet.winner]),
            slope=exact(bet.picks_of(bet.winner)[0]),
        )
    return f"{lesson} {result}"


def _overfitting(_duel: Duel | None, contest: Contest | None) -> str:
    assert contest
    bends = games.hidden_curve(contest.round_number, contest.turn - 1)

    def test_mse(degree: int) -> float:
        return bends.by_degree[degree].test_mse

    best = bends.best_up_to(games.MOST_BENDY)
    wildest = max(range(best, games.MOST_BENDY + 1), key=test_mse)
    best_mse = number(test_mse(best))
    wildest_mse = number(test_mse(wildest))
    if wildest_mse == best_mse:
        return tr(
            "More bends always fit the training data better, and this time degree {best} also did "
            "best on the test data, but often they follow the noise and do worse: "
            "that is overfitting.",
            best=best,
        )
    return tr(
        "The chart shows degree {wildest} fitting the training data better than degree {best}, "
        "yet on the test data its MSE is {wildest_mse} against {best_mse}: "
        "it has followed the noise, and that is overfitting.",
        wildest=wildest,
        best=best,
        wildest_mse=wildest_mse,
        best_mse=best_mse,
    )


# In English, with any blanks still empty. `words_for` makes a level's words ready to show.
WORDS = {
    "dots": LevelWords(
        title="A dot is a line",
        rule=("Choose a spot on your board, and see the line that it makes through your points."),
        closing=_residuals,
        question="A line misses three points by 1, −2 and 2. What is its MSE?",
        options=("3", "1/3", "9"),
        reason=(
            "Square each residual, then take the mean: (1 + 4 + 4) / 3 = 3. Squaring stops a miss "
            "above the line from cancelling one below it."
        ),
    ),
    "blind": LevelWords(
        title="Hot or cold",
        rule="You each have new points, and they are hidden. Find their line from the heat alone.",
        closing=_loss,
        question="You test a line and are told its loss. What does that one number say?",
        options=(
            "How badly that line fits",
            "Which way you should move next",
            "How steep the best line is",
        ),
        reason=(
            "The loss is the line's height on the landscape. It took a second guess to learn which "
            "way was down. The next level gives you that for free."
        ),
    ),
    "gradient": LevelWords(
        title="Feel the gradient",
        rule="Every dot now shows an arrow that points downhill. Follow it, but not too far.",
        closing=_gradient,
        question="In a long, tilted valley, where does the downhill arrow point?",
        options=(
            "The steepest way down, right here",
            "Always straight at the best line",
            "Sideways, where the loss stays the same",
        ),
        reason=(
            "The gradient only knows the ground under your feet. In a long valley the steepest way "
            "down is mostly across the valley, not along it, "
            "so the best line is several steps away."
        ),
    ),
    "step": LevelWords(
        title="Choose the step",
        rule=(
            "Choose a step size α, and your ball takes {steps} steps downhill. "
            "The lowest of three tries wins."
        ),
        closing=_learning_rate,
        question="A machine cannot see the star. How does it know when to stop stepping?",
        options=(
            "The loss has stopped falling",
            "The loss has reached zero",
            "The steps have started to grow",
        ),
        reason=(
            "Near the bottom the ground is level, so the steps shrink and the loss stops falling. "
            "With noisy data it never reaches zero, and growing steps mean that α is too large."
        ),
    ),
    "galton": LevelWords(
        title="Galton's question",
        rule=(
            "Bet on the slope, then hunt for it in real heights. "
            "The bet and the hunt score one each."
        ),
        closing=_regression,
        question=(
            "Two parents are 3 inches shorter than average. "
            "What is the best guess for their grown child?"
        ),
        options=(
            "About 2 inches shorter than average",
            "3 inches shorter than average",
            "About 4 inches shorter than average",
        ),
        reason=(
            "3 × 0.65 is about 2. Regression to the mean works at both ends: part of an extreme "
            "height is chance, and chance is not handed down."
        ),
    ),
    "unseen": LevelWords(
        title="Unseen points",
        rule=(
            "Choose how bendy your curve is. The lowest average MSE on unseen points, "
            "over three tries, wins."
        ),
        closing=_overfitting,
        question="A curve passes exactly through every training point. Is it a good model?",
        options=(
            "Only new points can tell",
            "Yes, because its MSE is zero",
            "Yes, and outside the data's range too",
        ),
        reason=(
            "Any curve with enough bends can do that, by following the noise. "
            "Test data is the fair judge. "
            "And outside the data's range even a good curve is guessing: that is extrapolation."
        ),
    ),
}


def words_for(tour: Tour) -> LevelWords:
    words = WORDS[LEVELS[tour.level].name]
    right, wrong, also_wrong = words.options
    return LevelWords(
        title=tr(words.title),
        rule=tr(words.rule, steps=games.STEPS),
        closing=words.closing,
        question=tr(words.question),
        options=(tr(right), tr(wrong), tr(also_wrong)),
        reason=tr(words.reason),
    )


def heading(tour: Tour) -> str:
    return tr("Level {level}: {title}", level=tour.level, title=words_for(tour).title)


def standing(tour: Tour) -> str:
    first, second = tour.totals
    points = tr("Points {first} – {second}", first=first, second=second)
    which_tour = tr("Tour {number}", number=tour.match.round_number)
    return f"{which_tour} · {points}"
