"""The sentence that closes each level of the tour, from what the players did in it."""

from itertools import pairwise

from game.model.play import contest as games
from game.model.play.contest import Contest
from game.model.play.duel import WARMER, Duel, Guess
from game.model.play.puzzle import Puzzle
from game.words.language import tr
from game.words.numbers import exact, number
from game.words.play import shortened


def residuals(duel: Duel | None, _contest: Contest | None) -> str:
    assert duel
    best = duel.best_of_all
    points = duel.puzzles[best.player].dataset.points
    misses = points.y - best.spot.line.predict(points.x)
    left_to_right = points.x.argsort()
    squares = misses[left_to_right] ** 2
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


def loss(duel: Duel | None, _contest: Contest | None) -> str:
    assert duel
    return tr(
        "The MSE is the loss, and you felt your way down its landscape to {reached}: "
        "squared misses make a bowl with one bottom, and a formula, the closed form, "
        "goes straight there, to {lowest}.",
        reached=number(duel.best_of_all.mse),
        lowest=number(duel.puzzles[0].landscape.lowest),
    )


def gradient(duel: Duel | None, _contest: Contest | None) -> str:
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


def learning_rate(_duel: Duel | None, contest: Contest | None) -> str:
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


def regression(_duel: Duel | None, bet: Contest | None) -> str:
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


def overfitting(_duel: Duel | None, contest: Contest | None) -> str:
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
