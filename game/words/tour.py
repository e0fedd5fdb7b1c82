"""The tour's words. Each level has a rule, a closing from closings.py, and a question."""

from collections.abc import Callable
from typing import NamedTuple

from game.model.play import contest as games
from game.model.play.contest import Contest
from game.model.play.duel import Duel
from game.model.play.tour import LEVELS, Tour
from game.words import closings
from game.words.language import tr


class LevelWords(NamedTuple):
    title: str
    rule: str
    closing: Callable[[Duel | None, Contest | None], str]
    question: str
    options: tuple[str, str, str]  # the right one first
    reason: str


# In English, with any blanks still empty. `words_for` makes a level's words ready to show.
WORDS = {
    "dots": LevelWords(
        title="A dot is a line",
        rule="Choose a spot on your board, and see the line that it makes through your points.",
        closing=closings.residuals,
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
        closing=closings.loss,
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
        closing=closings.gradient,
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
        closing=closings.learning_rate,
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
        closing=closings.regression,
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
        closing=closings.overfitting,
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
