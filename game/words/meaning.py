"""What a line or a model says about its data, and what it does not."""

import numpy as np

from game.maths.floats import Range, exponent
from game.maths.least_squares import Fit
from game.model.data.datasets import Dataset
from game.model.data.features import Feature
from game.model.lab.bends import Bends
from game.model.lab.held_fixed import HeldFixed
from game.words.numbers import number

_RISING = "Where {x} is {one} higher, {y} is about {amount} higher, on average."
_FALLING = "Where {x} is {one} higher, {y} is about {amount} lower, on average."


def slope_sentence(dataset: Dataset, slope: float) -> str:
    """It compares cases with each other. It never says that changing x would change y."""
    about, x, y = dataset.about, dataset.x, dataset.y
    if slope == 0:
        return f"The best line is level: it predicts the same {y.name} for any {x.name}."
    sentence = (about.rising or _RISING) if slope > 0 else (about.falling or _FALLING)
    amount = y.amount(number(abs(slope)))
    return sentence.format(x=x.name, y=y.name, one=x.amount("1"), amount=amount)


def caution(dataset: Dataset, x: float, prediction: float) -> str:
    """What to say about a prediction at this x."""
    covered = Range.of(dataset.points.x)
    digits = 3 + exponent(max(1.0, covered.reach / covered.span))
    low, high = (dataset.x.amount(number(end, digits, 0)) for end in covered)
    if covered.holds(x):
        text = f"This is inside the range that the data covers, {low} to {high}."
    else:
        text = f"The data knows nothing here. It only covers {low} to {high}."
    if prediction < 0 < dataset.points.y.min():
        text += f" The prediction is negative, though no {dataset.y.name} in the data is."
    return text


def why_no_more_bends(bends: Bends) -> str:
    if not len(bends.held_out):
        return "It takes three points: two to fit, and one to hold out."
    degree, different = len(bends.by_degree) + 1, len(np.unique(bends.fitted.x))
    return (
        f"From degree {degree} up there is no single best curve. The fitted points "
        f"have too few well-separated values of x: {different} at most."
    )


def signed_amount(dataset: Dataset, weight: float) -> str:
    return dataset.y.amount(("+" if weight > 0 else "") + number(weight))


def per(dataset: Dataset, feature: Feature) -> str:
    """What a weight is the difference for."""
    if feature.against:
        return f"compared with {feature.against}"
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
    return f"{text} It has changed sign." if before * after < 0 else text
