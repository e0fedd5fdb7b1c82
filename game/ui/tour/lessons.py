"""What each level shows. model/tour/levels.py has how each is played."""

from game.phrase import Phrase
from game.ui.tour import icons
from game.ui.tour.lesson import Lesson
from game.ui.tour.levels import (
    arrows_ideas,
    blind_ideas,
    curves_ideas,
    curves_play,
    galton_ideas,
    galton_play,
    squares_ideas,
    squares_play,
    steps_ideas,
    steps_play,
)

LESSONS = {
    1: Lesson(
        title=Phrase("A dot is a line"),
        instruction=Phrase("{name}, drag the line to shrink the squares."),
        icon=icons.draw_squares,
        ideas={
            Phrase("Residual"): squares_ideas.residual,
            Phrase("MSE"): squares_ideas.mean_square,
        },
        question=squares_ideas.question,
        view=squares_play.SquaresView(),
    ),
    2: Lesson(
        title=Phrase("Hot or cold"),
        instruction=Phrase(
            "You each have your own hidden points. Try dots to find your hottest line."
        ),
        icon=icons.draw_guesses,
        ideas={Phrase("Loss"): blind_ideas.loss, Phrase("Closed form"): blind_ideas.closed_form},
        question=blind_ideas.question,
    ),
    3: Lesson(
        title=Phrase("Follow the arrows"),
        instruction=Phrase(
            "Each guess gets an arrow downhill. The longer it is, the steeper the ground."
        ),
        icon=icons.draw_arrows,
        ideas={Phrase("Gradient"): arrows_ideas.gradient},
        question=arrows_ideas.question,
    ),
    4: Lesson(
        title=Phrase("Choose the step"),
        instruction=Phrase("{name}, choose α (alpha) to reach the bottom in the fewest steps."),
        icon=icons.draw_bowl,
        ideas={
            Phrase("Gradient descent"): steps_ideas.descent,
            Phrase("Learning rate"): steps_ideas.learning_rate,
        },
        question=steps_ideas.question,
        view=steps_play.StepsView(),
    ),
    5: Lesson(
        title=Phrase("Galton's question"),
        instruction=Phrase("{name}, tilt the line to predict each child's height."),
        icon=icons.draw_families,
        ideas={Phrase("Regression to the mean"): galton_ideas.regression},
        question=galton_ideas.question,
        view=galton_play.GaltonView(),
    ),
    6: Lesson(
        title=Phrase("Unseen points"),
        instruction=Phrase("{name}, how bendy a curve will predict unseen points best?"),
        icon=icons.draw_curve,
        ideas={
            Phrase("Training and test points"): curves_ideas.training_and_test,
            Phrase("Overfitting"): curves_ideas.overfitting,
        },
        question=curves_ideas.question,
        view=curves_play.CurvesView(),
    ),
}
