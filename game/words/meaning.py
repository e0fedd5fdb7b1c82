"""What a line or a model says about its data, and what it does not."""

import numpy as np

from game.maths.floats import Range, drop_residue, exponent, round_to_digits
from game.maths.least_squares import Fit
from game.model.data.datasets import Dataset
from game.model.data.features import Feature
from game.model.lab.bends import Bends
from game.model.lab.held_fixed import HeldFixed
from game.model.lab.ridge import RIDGES, RidgeTrial
from game.words.numbers import exact, number

_RISING = "Where {x} is {one} higher, {y} is about {amount} higher, on average."
_FALLING = "Where {x} is {one} higher, {y} is about {amount} lower, on average."


def slope_sentence(dataset: Dataset, slope: float) -> str:
    """It compares cases with each other. It never says that changing x would change y."""
    about, x, y = dataset.about, dataset.x, dataset.y
    if slope == 0:
        return f"The best line is level: it predicts the same {y.name} for any {x.name}."
    sentence = (about.rising or _RISING) if slope > 0 else (about.falling or _FALLING)
    amount = y.amount(number(abs(slope)))
    return sentence.format(
        x=x.name,
        y=y.name,
        one="1 day" if x.unit.startswith("days since") else x.amount("1"),
        amount=amount,
    )


def _ends(dataset: Dataset) -> tuple[Range, int]:
    """The range of x, and enough digits to show it."""
    covered = Range.of(dataset.points.x)
    return covered, 3 + exponent(max(1.0, covered.reach / covered.span))


def covers(dataset: Dataset, x: float) -> bool:
    """An end of the range counts as inside it, even as it is rounded on screen."""
    covered, digits = _ends(dataset)
    shown = (round_to_digits(end, max(digits, exponent(end) + 1)) for end in covered)
    return covered.including(*shown).holds(x)


def caution(dataset: Dataset, x: float, prediction: float) -> str:
    """What to say about a prediction at this x."""
    covered, digits = _ends(dataset)
    low, high = (dataset.x.amount(number(end, digits, 0)) for end in covered)
    if covers(dataset, x):
        text = f"This is inside the range that the data covers, {low} to {high}."
    else:
        text = (
            f"This is extrapolation: the data only covers {low} to {high}, and knows nothing here."
        )
    if prediction < 0 < dataset.points.y.min():
        text += " The prediction is negative, though no y in the data is."
    return text


def why_no_more_bends(bends: Bends) -> str:
    if not len(bends.test):
        return "It takes three points: two to train on, and one to test."
    degree, different = len(bends.by_degree) + 1, len(np.unique(bends.training.x))
    return (
        f"From degree {degree} up there is no single best curve. The training points "
        f"have too few well-separated values of x: {different} at most."
    )


def about_bend(bends: Bends, degree: int) -> str:
    if degree not in bends.by_degree or degree == 1:
        return "More bends always fit the training points better. Only the test points can judge."
    best = bends.best_up_to(degree)
    if bends.by_degree[degree].test_mse > 1.05 * bends.by_degree[best].test_mse:
        return (
            f"Overfitting: closer to the training points than degree {best}, "
            "but worse on the test points."
        )
    return "So far no simpler curve does clearly better on the test points."


def about_ridge(trial: RidgeTrial) -> str:
    if not trial.helps:
        return (
            "Typical errors, over many draws of the training points. "
            "Here ridge does not clearly help."
        )
    return (
        f"Typical errors over many draws. Ridge helps: at λ = {exact(RIDGES[trial.best])} the test "
        f"MSE is {1 - trial.test[trial.best] / trial.test[0]:.0%} lower, "
        "though the training MSE is higher."
    )


def signed_amount(dataset: Dataset, weight: float) -> str:
    return dataset.y.amount(("+" if weight > 0 else "") + number(weight))


def per(dataset: Dataset, feature: Feature, briefly: bool = False) -> str:
    """What a weight is the difference for."""
    if feature.against:
        return f"not {feature.against}" if briefly else f"compared with {feature.against}"
    name, unit = feature.label
    return f"per {unit or dataset.about.each.get(name, 'unit')}"


def what_holding_did(model: HeldFixed, fit: Fit, ridge: float) -> str:
    """What has happened to the first slope."""
    before, after, dataset = model.alone[0], float(fit.weights[0]), model.dataset
    if before is None or not (model.columns or ridge):
        return "So far x is alone, and it gets the credit for everything that goes along with it."
    names = [column.label.name for column in model.columns]
    if not names:
        sentence = "With ridge, the slope on {x} goes from {before} to {after} {per}."
    elif ridge:
        sentence = (
            "With {held} held fixed and ridge, the slope on {x} goes from {before} to {after} "
            "{per}."
        )
    else:
        sentence = "With {held} held fixed, the slope on {x} goes from {before} to {after} {per}."
    text = sentence.format(
        held=" and ".join(names) if len(names) < 3 else f"{len(names)} columns",
        x=dataset.x.name,
        before=signed_amount(dataset, before),
        after=signed_amount(dataset, after),
        per=per(dataset, model.features[0]),
    )
    if before * after < 0:
        text += " It has changed sign."
    if names and not ridge and abs(after - before) > 0.1 * abs(before):
        text += (
            " A column that goes with both x and y, and so distorts the slope, "
            "is called a confounder."
        )
    return text


def r_squared(error: float, variance: float) -> str:
    if not variance:
        return ""
    share = drop_residue(1 - error / variance, 1)
    if share < 0:
        return f"R² {number(share, 2)}: worse than ȳ"
    return f"R² {number(share, 6 if share > 0.999 else 3)}"
