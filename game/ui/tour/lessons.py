"""What each level shows. model/tour/levels.py has how each is played."""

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
        title="A dot is a line",
        instruction="{name}, drag the line to shrink the squares.",
        icon=icons.draw_squares,
        ideas={"Residual": squares_ideas.residual, "MSE": squares_ideas.mean_square},
        question=squares_ideas.question,
        view=squares_play.SquaresView(),
    ),
    2: Lesson(
        title="Hot or cold",
        instruction="You each have your own hidden points. Try dots to find your hottest line.",
        icon=icons.draw_guesses,
        ideas={"Loss": blind_ideas.loss, "Closed form": blind_ideas.closed_form},
        question=blind_ideas.question,
    ),
    3: Lesson(
        title="Follow the arrows",
        instruction="Each guess gets an arrow downhill. The longer it is, the steeper the ground.",
        icon=icons.draw_arrows,
        ideas={"Gradient": arrows_ideas.gradient},
        question=arrows_ideas.question,
    ),
    4: Lesson(
        title="Choose the step",
        instruction="{name}, choose α (alpha) to reach the bottom in the fewest steps.",
        icon=icons.draw_bowl,
        ideas={"Gradient descent": steps_ideas.descent, "Learning rate": steps_ideas.learning_rate},
        question=steps_ideas.question,
        view=steps_play.StepsView(),
    ),
    5: Lesson(
        title="Galton's question",
        instruction="{name}, tilt the line to predict each child's height.",
        icon=icons.draw_families,
        ideas={"Regression to the mean": galton_ideas.regression},
        question=galton_ideas.question,
        view=galton_play.GaltonView(),
    ),
    6: Lesson(
        title="Unseen points",
        instruction="{name}, how bendy a curve will predict unseen points best?",
        icon=icons.draw_curve,
        ideas={
            "Training and test points": curves_ideas.training_and_test,
            "Overfitting": curves_ideas.overfitting,
        },
        question=curves_ideas.question,
        view=curves_play.CurvesView(),
    ),
}
