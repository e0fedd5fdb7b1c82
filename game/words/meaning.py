"""What a line or a model says about its data, and what it does not."""

import numpy as np

from game.maths.floats import Range, drop_residue, exponent, round_to_digits, spread
from game.maths.least_squares import Fit
from game.model.data.datasets import Dataset
from game.model.data.features import Feature
from game.model.lab.bends import Bends
from game.model.lab.held_fixed import HeldFixed
from game.model.lab.ridge import RIDGES, RidgeTrial
from game.words.labels import amount_of, difference_of, single_unit
from game.words.language import tr, tr_count
from game.words.numbers import as_a_percentage, exact, number


def slope_sentence(dataset: Dataset, slope: float) -> str:
    """It compares cases with each other. It never says that changing x would change y."""
    x = dataset.x
    y = dataset.y
    if slope == 0:
        return tr(
            "The best line is level: it predicts the same {y} for any {x}.", x=x.name, y=y.name
        )
    one = difference_of(x, "1")
    amount = difference_of(y, number(abs(slope)))
    blanks = {"x": x.name, "y": y.name, "one": one, "amount": amount}

    # A built-in data set may have a sentence of its own.
    if slope > 0:
        if dataset.about.rising:
            return tr(dataset.about.rising, **blanks)
        return tr("Where {x} is {one} higher, {y} is about {amount} higher, on average.", **blanks)
    if dataset.about.falling:
        return tr(dataset.about.falling, **blanks)
    return tr("Where {x} is {one} higher, {y} is about {amount} lower, on average.", **blanks)


def _range_of_x(dataset: Dataset) -> tuple[Range, int]:
    """The range of x, and enough digits to show it."""
    covered = Range.of(dataset.points.x)
    # Far from zero, both ends begin with the same digits.
    shared_digits = exponent(max(1.0, covered.reach / covered.span))
    return covered, 3 + shared_digits


def _as_on_screen(end: float, digits: int) -> float:
    whole_digits = exponent(end) + 1  # these are never rounded away
    return round_to_digits(end, max(digits, whole_digits))


def covers(dataset: Dataset, x: float) -> bool:
    """An end of the range counts as inside it, even as it is rounded on screen."""
    covered, digits = _range_of_x(dataset)
    low = _as_on_screen(covered.low, digits)
    high = _as_on_screen(covered.high, digits)
    return covered.including(low, high).holds(x)


def caution(dataset: Dataset, x: float, prediction: float) -> str:
    """What to say about a prediction at this x."""
    covered, digits = _range_of_x(dataset)
    low = amount_of(dataset.x, number(covered.low, digits, decimals=0))
    high = amount_of(dataset.x, number(covered.high, digits, decimals=0))
    if covers(dataset, x):
        text = tr(
            "This is inside the range that the data covers, {low} to {high}.", low=low, high=high
        )
    else:
        text = tr(
            "This is extrapolation: the data only covers {low} to {high}, and knows nothing here.",
            low=low,
            high=high,
        )
    if prediction < 0 and dataset.points.y.min() > 0:
        text += " " + tr("The prediction is negative, though no y in the data is.")
    return text


def why_no_more_bends(bends: Bends) -> str:
    if len(bends.test) == 0:
        return tr("It takes three points: two to train on, and one to test.")
    return tr(
        "From degree {degree} up there is no single best curve. The training points "
        "have too few well-separated values of x: {different} at most.",
        degree=len(bends.by_degree) + 1,
        different=len(np.unique(bends.training.x)),
    )


def about_bend(bends: Bends, degree: int) -> str:
    if degree not in bends.by_degree or degree == 1:
        return tr("More bends never fit the training points worse. Only the test points can judge.")
    best = bends.best_up_to(degree)
    test_mse = bends.by_degree[degree].test_mse
    best_test_mse = bends.by_degree[best].test_mse
    if test_mse > 1.05 * best_test_mse:
        return tr(
            "Overfitting: closer to the training points than degree {best}, "
            "but worse on the test points.",
            best=best,
        )
    return tr("So far no simpler curve does clearly better on the test points.")


def about_ridge(trial: RidgeTrial) -> str:
    if not trial.helps:
        return tr(
            "Typical errors, over many draws of the training points. "
            "Here ridge does not clearly help."
        )
    with_ridge = trial.test[trial.best]
    without_ridge = trial.test[0]
    return tr(
        "Typical errors over many draws. Ridge helps: at λ = {ridge} the test "
        "MSE is {gain} lower, though the training MSE is higher.",
        ridge=exact(RIDGES[trial.best]),
        gain=as_a_percentage(1 - with_ridge / without_ridge),
    )


def signed_amount(dataset: Dataset, weight: float) -> str:
    figure = number(weight)
    if weight > 0:
        figure = "+" + figure
    return amount_of(dataset.y, figure)


def per(dataset: Dataset, feature: Feature) -> str:
    """What a weight is the difference for."""
    if feature.against:
        return tr("compared with {group}", group=feature.against)
    label = feature.label
    if label.unit:
        return tr("per {unit}", unit=single_unit(label))
    if label.name in dataset.about.each:
        return tr("per {unit}", unit=dataset.about.each[label.name])
    return tr("per unit")


def what_holding_did(model: HeldFixed, fit: Fit, ridge: float) -> str:
    """What has happened to the first slope."""
    before = model.alone[0]
    after = float(fit.weights[0])
    if before is None or not (model.columns or ridge):
        return tr(
            "So far x is alone, and it gets the credit for everything that goes along with it."
        )

    sentences = [_how_the_slope_moved(model, before, after, ridge)]
    if not _moved_clearly(model, before, after):
        sentences.append(tr("So it changes little, if at all."))
        return " ".join(sentences)
    if before * after < 0:
        sentences.append(tr("It has changed sign."))
    if not ridge:  # ridge would have moved it anyway
        sentences.append(tr("The data shows this change, but not what causes what."))
    return " ".join(sentences)


def _moved_clearly(model: HeldFixed, before: float, after: float) -> bool:
    """By a tenth of itself, and by enough to see among the points."""
    change = abs(after - before)
    steepest = spread(model.points.y) / spread(model.points.x)
    return change > 0.1 * abs(before) and change > 0.05 * steepest


def _how_the_slope_moved(model: HeldFixed, before: float, after: float, ridge: float) -> str:
    dataset = model.dataset
    blanks = {
        "x": dataset.x.name,
        "before": signed_amount(dataset, before),
        "after": signed_amount(dataset, after),
        "per": per(dataset, model.features[0]),
    }
    if not model.columns:
        return tr("With ridge, the slope on {x} goes from {before} to {after} {per}.", **blanks)
    blanks["held"] = _held_columns(model)
    if ridge:
        return tr(
            "With {held} held fixed and ridge, the slope on {x} goes "
            "from {before} to {after} {per}.",
            **blanks,
        )
    return tr(
        "With {held} held fixed, the slope on {x} goes from {before} to {after} {per}.", **blanks
    )


def _held_columns(model: HeldFixed) -> str:
    # Translators: a column's name within a sentence, in quotation marks if it needs them.
    names = [tr("{column}", column=column.label.name) for column in model.columns]
    if len(names) == 1:
        return names[0]
    if len(names) == 2:
        return tr("{first} and {second}", first=names[0], second=names[1])
    return tr_count("{n} column", "{n} columns", len(names))


def r_squared(error: float, variance: float) -> str:
    if not variance:
        return ""
    share = drop_residue(1 - error / variance, 1)
    if share < 0:
        return tr("R² {share}: worse than ȳ", share=number(share, 2))
    digits = 6 if share > 0.999 else 3  # so that a near miss does not look perfect
    return tr("R² {share}", share=number(share, digits))
