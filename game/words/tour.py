"""The tour's words. Each level has a rule, a sentence about what just happened, and a question."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from game.model.play import contest as games
from game.model.play.contest import Contest
from game.model.play.duel import WARMER, Duel
from game.model.play.tour import LEVELS, Tour
from game.words.numbers import exact, number
from game.words.play import shortened


class LevelWords(NamedTuple):
    title: str
    rule: str
    closing: Callable[[Duel | None, Contest | None], str]
    question: str
    options: tuple[str, str, str]  # the right one first
    reason: str


def _residuals(duel: Duel | None, _: Contest | None) -> str:
    assert duel
    best = duel.best_of_all
    points, name = duel.puzzles[best.player].dataset.points, shortened(duel.names[best.player])
    squares = ((points.y - best.spot.line.predict(points.x)) ** 2)[points.x.argsort()].round(2)
    total = " + ".join(f"{square:.2f}" for square in squares)
    return (
        f"{name}'s line, with intercept {exact(best.spot.w0)} and slope "
        f"{exact(best.spot.w1)}, misses each "
        "point by a residual, and the mean of their squares is its MSE: "
        f"({total}) / {len(points)} ≈ {best.mse:.2f}."
    )


def _loss(duel: Duel | None, _: Contest | None) -> str:
    assert duel
    return (
        "The MSE is the loss, and you felt your way down its landscape to "
        f"{number(duel.best_of_all.mse)}: "
        "squared misses make a bowl with one bottom, and a formula, the closed form, goes straight "
        f"there, to {number(duel.puzzles[0].landscape.lowest)}."
    )


def _gradient(duel: Duel | None, _: Contest | None) -> str:
    assert duel
    verdicts = []
    for player, puzzle in enumerate(duel.puzzles):
        for before, after in pairwise(duel.guesses_of(player)):
            rise0, rise1 = puzzle.gradient(before.spot)
            if (
                rise0 * (after.spot.w0 - before.spot.w0) + rise1 * (after.spot.w1 - before.spot.w1)
                < 0
            ):
                verdicts.append(after.verdict)
    idea = "The gradient points straight uphill, so each arrow points the opposite way, downhill"
    if not verdicts:
        return f"{idea}, though none of your moves went its way."
    return (
        f"{idea}: {len(verdicts)} of your moves went the arrow's way, "
        f"and {verdicts.count(WARMER)} of those got warmer."
    )


def _learning_rate(_: Duel | None, contest: Contest | None) -> str:
    assert contest
    rates = sorted(
        set(contest.picks), key=lambda rate: contest.game.score(contest.round_number, 0, rate)
    )
    best, worst = rates[0], rates[-1]
    limit = games.hillside(contest.round_number)[0].landscape.rate_limit
    idea = "Stepping downhill again and again is gradient descent, and α is its learning rate"
    if best > limit:
        return f"{idea}: all of yours overshot, since here it must be below {number(limit, 2)}."
    if worst == best:
        return (
            f"{idea}: you only tried {exact(best)}, "
            f"and above {number(limit, 2)} it would overshoot more and more."
        )
    if worst > limit:
        return (
            f"{idea}: {exact(best)} got lowest, "
            f"while {exact(worst)} overshot by more at every step."
        )
    if worst > best:
        return f"{idea}: {exact(best)} got lowest, while {exact(worst)} overshot from side to side."
    return f"{idea}: {exact(best)} got lowest, while the steps of {exact(worst)} were too short."


def _regression(_: Duel | None, bet: Contest | None) -> str:
    assert bet
    idea = (
        f"The best slope is {number(games.galton_slope(), 2)}, less than 1: tall parents have tall "
        "children, but nearer to average, which is called regression to the mean."
    )
    if bet.winner is None:
        return f"{idea} Your bets were equally near."
    slope = exact(bet.picks_of(bet.winner)[0])
    return (
        f"{idea} {shortened(bet.names[bet.winner])}'s bet of {slope} was the nearer, for a point."
    )


def _overfitting(_: Duel | None, contest: Contest | None) -> str:
    assert contest
    tried = games.hidden_curve(contest.round_number, contest.turn - 1)
    bends, best = tried.by_degree, tried.best_up_to(games.MOST_BENDY)
    wild = max(range(best, games.MOST_BENDY + 1), key=lambda degree: bends[degree].test_mse)
    if number(bends[wild].test_mse) == number(bends[best].test_mse):
        return (
            f"More bends always fit the training data better, and this time degree {best} also did "
            "best on the test data, but often they follow the noise and do worse: "
            "that is overfitting."
        )
    return (
        f"The chart shows degree {wild} fitting the training data better than degree {best}, "
        "yet on the test data "
        f"its MSE is {number(bends[wild].test_mse)} against {number(bends[best].test_mse)}: "
        "it has followed the noise, and that is overfitting."
    )


WORDS = {
    "dots": LevelWords(
        "A dot is a line",
        "Choose a spot in your tall panel, and see the line that it makes through your points.",
        _residuals,
        "A line misses three points by 1, −2 and 2. What is its MSE?",
        ("3", "1/3", "9"),
        "Square each residual, then take the mean: (1 + 4 + 4) / 3 = 3. Squaring stops a miss "
        "above the line from cancelling one below it.",
    ),
    "blind": LevelWords(
        "Hot or cold",
        "You each have new points, and they are hidden. Find their line from the heat alone.",
        _loss,
        "You test a line and are told its loss. What does that one number say?",
        (
            "How badly that line fits",
            "Which way you should move next",
            "How steep the best line is",
        ),
        "The loss is the line's height on the landscape. It took a second guess to learn which "
        "way was down. The next level gives you that for free.",
    ),
    "gradient": LevelWords(
        "Feel the gradient",
        "Every dot now shows an arrow that points downhill. Follow it, but not too far.",
        _gradient,
        "In a long, tilted valley, where does the downhill arrow point?",
        (
            "The steepest way down, right here",
            "Always straight at the best line",
            "Sideways, where the loss stays the same",
        ),
        "The gradient only knows the ground under your feet. In a long valley the steepest way "
        "down is mostly across the valley, not along it, so the best line is several steps away.",
    ),
    "step": LevelWords(
        "Choose the step",
        (
            f"Choose a step size α, and your ball takes {games.STEPS} steps downhill. "
            "The lowest of three tries wins."
        ),
        _learning_rate,
        "A machine cannot see the star. How does it know when to stop stepping?",
        (
            "The loss has stopped falling",
            "The loss has reached zero",
            "The steps have started to grow",
        ),
        "Near the bottom the ground is level, so the steps shrink and the loss stops falling. "
        "With noisy data it never reaches zero, and growing steps mean that α is too large.",
    ),
    "galton": LevelWords(
        "Galton's question",
        "Bet on the slope, then hunt for it in real heights. The bet and the hunt score one each.",
        _regression,
        (
            "Two parents are 3 inches shorter than average. "
            "What is the best guess for their grown child?"
        ),
        (
            "About 2 inches shorter than average",
            "3 inches shorter than average",
            "About 4 inches shorter than average",
        ),
        "3 × 0.65 is about 2. Regression to the mean works at both ends: part of an extreme "
        "height is chance, and chance is not handed down.",
    ),
    "unseen": LevelWords(
        "Unseen points",
        (
            "Choose how bendy your curve is. The lowest average MSE on unseen points, "
            "over three tries, wins."
        ),
        _overfitting,
        "A curve passes exactly through every training point. Is it a good model?",
        (
            "Only new points can tell",
            "Yes, because its MSE is zero",
            "Yes, and outside the data's range too",
        ),
        "Any curve with enough bends can do that, by following the noise. Test data is the fair "
        "judge. And outside the data's range even a good curve is guessing: that is extrapolation.",
    ),
}


def words_for(tour: Tour) -> LevelWords:
    return WORDS[LEVELS[tour.level].name]


def heading(tour: Tour) -> str:
    return f"Level {tour.level}: {words_for(tour).title}"


def standing(tour: Tour) -> str:
    first, second = tour.totals
    return f"Points {first} – {second}     Tour {tour.match.round_number}"
