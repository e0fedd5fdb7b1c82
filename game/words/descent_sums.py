"""One step of descent as sums, with the digits for a calculator to agree."""

from itertools import product

from game.maths.floats import drop_residue
from game.maths.run import Run
from game.model.lab.descents import Progress
from game.words.descent import method_name
from game.words.language import tr
from game.words.notation import notation
from game.words.numbers import as_shown, exact, number, times


def weight_name(run: Run, which: int) -> str:
    """On standardised x the weights are other numbers than w₀ and w₁, so they go by words."""
    if run.standardised:
        return (tr("Height at x̄"), tr("Rise per SD of x"))[which]
    if which == 0:
        return tr("Intercept {letter}", letter=notation().intercept)
    return tr("Slope {letter}", letter=notation().slope)


def rule(run: Run) -> str:
    if run.method == "gd":
        return tr("Each step takes α × its gradient away from each weight.")
    return tr("{method} sizes each move itself.", method=method_name(run.method))


def gradient_formula(run: Run, which: int) -> str:
    if which == 0:
        return tr("gradient: −(2/n) Σ (y − ŷ)")
    if run.standardised:
        return tr("gradient: −(2/n) Σ (standardised x)(y − ŷ)")
    return tr("gradient: −(2/n) Σ x(y − ŷ)")


def arithmetic(one: Progress, which: int) -> tuple[str, str]:
    """One weight's gradient and its update: the weight − α × the gradient."""
    run = one.run
    weight = one.spot.weights[which]
    gradient = run.gradient_at(one.step)[which]
    if one.finished:
        return number(gradient), tr("ended at {weight}", weight=number(weight, 4))

    next_weight = run.spot_at(one.step + 1).weights[which]
    # Try more and more digits, until the sum as it is shown gives the next weight.
    for weight_digits, change_digits in product((4, 5, 6), (3, 4, 5)):
        if run.method == "gd":
            shown_gradient = number(gradient, change_digits)
            change, working = _rate_times_gradient(run.rate, gradient, change_digits)
        else:
            shown_gradient = number(gradient)
            change, working = _plain_change(next_weight - weight, change_digits)
        before = as_shown(weight, weight_digits)
        after = before + change
        if as_shown(after, 4) == as_shown(next_weight, 4):
            break
    result = number(drop_residue(after, abs(before)), 4)
    update = f"{number(weight, weight_digits)} {working} ≈ {result}"
    return shown_gradient, tr("next: {sum}", sum=update)


def _rate_times_gradient(rate: float, gradient: float, digits: int) -> tuple[float, str]:
    """The change that a calculator would get, and how it is written."""
    change = -rate * as_shown(gradient, digits)
    factor = number(gradient, digits)
    if gradient < 0:
        factor = f"({factor})"
    return change, "− " + times(exact(rate), factor)


def _plain_change(true_change: float, digits: int) -> tuple[float, str]:
    """The same, for a method whose own sums are too long to show."""
    change = as_shown(true_change, digits)
    sign = "−" if change < 0 else "+"
    return change, f"{sign} {number(abs(change), digits)}"
