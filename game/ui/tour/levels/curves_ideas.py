"""Level 6's cards, on test points and overfitting, and its question."""

from game.model.tour import curves
from game.ui.kit.groups import Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.theme import SMALL, TICK
from game.ui.tour.lesson import LETTERS, IdeaCard, Moment, Panel, QuestionCard
from game.ui.tour.levels.curves_play import (
    Drawn,
    chosen_curves,
    curves_chart,
    scores,
    test_mse,
    training_mse,
)
from game.words.language import tr


def training_and_test(moment: Moment) -> IdeaCard:
    bends = curves.hidden_curve(moment.stage.round_number, moment.last_try)
    drawn = [chosen_curves(moment, moment.last_try)[moment.featured]._replace(dash=0)]
    table = scores(moment, bends, drawn, are_known=True, named=True)
    return IdeaCard(
        (
            tr("A curve learns from the points that it is shown: the training points."),
            tr("Test points are kept hidden, to check how well it predicts."),
        ),
        Stack(curves_chart(bends, drawn, moment.progress), table, gap=6),
        tr(
            "{name}'s last curve, with ten training points and forty test points",
            name=moment.name(moment.featured),
        ),
        seconds=1.2,
    )


def overfitting(moment: Moment) -> IdeaCard:
    """An example stands in for a degree that nobody chose."""
    case = curves.clearest_overfit(moment.contest)
    bends = curves.hidden_curve(moment.stage.round_number, case.in_try)
    drawn = chosen_curves(moment, case.in_try)
    chosen = [curve.degree for curve in drawn]
    for degree in (case.stiff, case.bendy):
        if degree not in chosen:
            drawn.append(Drawn(degree, moment.theme.accent, 3, tr("Example"), "···"))
    if case.bendy in chosen:
        evidence = tr(
            "{name}'s degree {bendy} beat degree {stiff} on training points, "
            "but lost on test points.",
            name=moment.name(chosen.index(case.bendy)),
            bendy=case.bendy,
            stiff=case.stiff,
        )
    else:
        evidence = tr(
            "Degree {bendy} would beat degree {stiff} on training points, but lose on test points.",
            bendy=case.bendy,
            stiff=case.stiff,
        )
    table = scores(moment, bends, drawn, are_known=True, named=True)
    return IdeaCard(
        (tr("A curve that bends too much copies chance bumps, and then predicts badly."), evidence),
        Stack(curves_chart(bends, drawn, 1), table, gap=6),
        tr("Your curves on set {set}", set=case.in_try + 1),
    )


def question(moment: Moment) -> QuestionCard:
    quiz = curves.quiz(moment.stage.round_number)
    is_answered = moment.answer is not None
    size = TICK if moment.view.narrow else SMALL
    panels = []
    for degree in quiz.degrees:
        chart = curves_chart(quiz.bends, [Drawn(degree, moment.theme.accent)], float(is_answered))
        chart.axes = chart.axes._replace(ticked=False)
        chart.least = (120, 76)
        training = tr("Training MSE {error}", error=training_mse(quiz.bends, degree))
        test = tr("Test MSE {error}", error=test_mse(quiz.bends, degree))
        told = Text(test, size, moment.theme.warm, bold=True, hidden=not is_answered)
        panels.append(
            Panel(
                chart,
                [Note(tr("Degree {degree}", degree=degree), size), Note(training, size), told],
            )
        )
    return QuestionCard(
        given=tr("Three curves were fitted to the same training points."),
        asked=tr("Which curve will predict new points best?"),
        options=LETTERS,
        meanings=[tr("degree {degree}", degree=degree) for degree in quiz.degrees],
        panels=panels,
        why=tr(
            "Curve {letter} follows the trend, but not the chance bumps. "
            "It has the lowest test MSE.",
            letter=LETTERS[quiz.right],
        ),
    )
