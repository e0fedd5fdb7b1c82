"""Words about how a descent is going."""

from itertools import product

from game.maths.floats import drop_residue
from game.maths.run import Run
from game.model.lab.descents import RACERS, Descents, Preset, Progress
from game.model.play.duel import Duel
from game.words.language import tr, tr_count
from game.words.numbers import as_shown, exact, number

PRESETS = {Preset.SMALL: "Too small", Preset.GOOD: "Good", Preset.LARGE: "Too large"}
_METHODS = {"gd": "Gradient descent"}
_RULES = {
    "gd": "w ← w − α·∂L/∂w",
    "adam": "Adam sizes each move itself",
}
_WEIGHT_NAMES = ("w₀", "w₁")


def method_name(method: str) -> str:
    if method in _METHODS:
        return tr(_METHODS[method])
    return method.capitalize()


def rule(method: str) -> str:
    if method in _RULES:
        return tr(_RULES[method])
    return method_name(method)


def _above_lowest(run: Run, step: int) -> float:
    """How far the MSE was above the closed form's, at this step."""
    _w0, _w1, above = run.history[step]
    return float(above)


def why_it_stopped(run: Run) -> str:
    """Why, after how many steps, and how far from the best it ended."""
    above = number(_above_lowest(run, run.steps))
    if run.stopped == "diverged":
        why = tr_count(
            "Diverged after {n} step: it overshoots more and more.",
            "Diverged after {n} steps: it overshoots more and more.",
            run.steps,
        )
        how_far = tr("Its MSE is {above} above the closed form's.", above=above)
        return f"{why} {how_far} {_cure_for_diverging(run)}"

    if run.stopped == "flat":
        why = tr_count(
            "Stopped after {n} step: the loss changed by less than {tolerance}.",
            "Stopped after {n} steps: the loss changed by less than {tolerance}.",
            run.steps,
            tolerance=number(run.tolerance, digits=1, decimals=0),
        )
    else:
        why = tr_count(
            "Stopped at the limit of {n} step.", "Stopped at the limit of {n} steps.", run.steps
        )
    if run.arrived():
        how_far = tr("Its MSE is {above} above the closed form's: it has arrived.", above=above)
    else:
        how_far = tr(
            "Its MSE is {above} above the closed form's: this is not the optimum.", above=above
        )
    return f"{why} {how_far}"


def _cure_for_diverging(run: Run) -> str:
    if run.method == "gd":  # the limit is known only for plain gradient descent
        return tr("Rates below {limit} are stable here.", limit=number(run.landscape.rate_limit))
    return tr("Use a smaller rate.")


def commentary(descents: Descents, duel: Duel | None) -> str:
    """How the current run, or each run in a race, is doing."""
    if descents.plan.racing:
        reports = []
        for preset, racer in zip(RACERS, descents.all, strict=True):
            reports.append(_about_racer(preset, racer))
        return "   ".join(reports)

    current = descents.current
    if current.finished:
        text = _ending(current)
    elif current.step > 0:
        text = _about_last_step(current)
    else:
        text = tr("Press Step or Run. Each step goes against the gradient: downhill.")
    if duel and current.step > 0:
        return f"{text} {_against_the_duel(current, duel)}"
    return text


def _about_last_step(current: Progress) -> str:
    before = _above_lowest(current.run, current.step - 1)
    after = _above_lowest(current.run, current.step)
    if after > before:
        return tr("That step overshot: the loss went up.")
    if current.run.method == "gd":
        return tr("The loss is falling. Steps shrink as the ground levels out.")
    return tr("The loss is falling.")


def _ending(current: Progress) -> str:
    run = current.run
    if run.stopped == "diverged":
        diverged = tr("It diverged: each step overshot by more than the last.")
        return f"{diverged} {_cure_for_diverging(run)}"
    if run.arrived():
        return tr_count(
            "It arrived in {n} step: this is the best line, as near as the eye can tell.",
            "It arrived in {n} steps: this is the best line, as near as the eye can tell.",
            current.step,
        )
    if not run.tolerance:
        return tr_count(
            "It was told to stop after {n} step, and has not reached the best line.",
            "It was told to stop after {n} steps, and has not reached the best line.",
            current.step,
        )
    if run.rate > 0.9 * run.landscape.rate_limit:
        trouble = tr_count(
            "After {n} step it was still swinging from side to side, short of the best line.",
            "After {n} steps it was still swinging from side to side, short of the best line.",
            current.step,
        )
        advice = tr("Try a smaller rate.")
        return f"{trouble} {advice}"

    trouble = tr_count(
        "After {n} step it was only crawling, short of the best line.",
        "After {n} steps it was only crawling, short of the best line.",
        current.step,
    )
    if current.standardised:
        advice = tr("Try a larger rate.")
    else:
        advice = tr("Try a larger rate, or standardised x.")
    return f"{trouble} {advice}"


def _against_the_duel(current: Progress, duel: Duel) -> str:
    to_beat = duel.above_lowest(duel.best_of_all)
    steps = current.first_step_below(to_beat)
    if steps is not None:
        return tr_count(
            "It beat the duel's best in {n} step.", "It beat the duel's best in {n} steps.", steps
        )
    if current.finished:
        return tr("It did not beat the duel's best.")
    return tr("It has yet to beat the duel's best.")


def _about_racer(preset: Preset, racer: Progress) -> str:
    name = tr(PRESETS[preset])
    if not racer.finished:
        return tr("{name}: on its way.", name=name)
    if racer.run.stopped == "diverged":
        return tr("{name}: diverged.", name=name)
    if racer.run.arrived():
        return tr_count(
            "{name}: arrived in {n} step.", "{name}: arrived in {n} steps.", racer.step, name=name
        )
    return tr_count(
        "{name}: still short after {n} step.",
        "{name}: still short after {n} steps.",
        racer.step,
        name=name,
    )


def arithmetic(one: Progress, which: int) -> tuple[str, str]:
    """One weight's gradient and its update, with the digits for a calculator to agree."""
    run = one.run
    name = _WEIGHT_NAMES[which]
    weight = one.spot.weights[which]
    gradient = run.gradient_at(one.step)[which]
    if one.finished:
        return number(gradient), f"{name} = {number(weight, 4)}"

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
    return shown_gradient, f"{name} ← {number(weight, weight_digits)} {working} ≈ {result}"


def _rate_times_gradient(rate: float, gradient: float, digits: int) -> tuple[float, str]:
    """The change that a calculator would get, and how it is written."""
    change = -rate * as_shown(gradient, digits)
    factor = number(gradient, digits)
    if gradient < 0:
        factor = f"({factor})"
    return change, f"− {exact(rate)} × {factor}"


def _plain_change(true_change: float, digits: int) -> tuple[float, str]:
    """The same, for a method whose own sums are too long to show."""
    change = as_shown(true_change, digits)
    sign = "−" if change < 0 else "+"
    return change, f"{sign} {number(abs(change), digits)}"


def key_to(one: Progress) -> str:
    """A run's entry in a chart's key."""
    labels = []
    if one.run.method != "gd":
        labels.append(method_name(one.run.method))
    if one.standardised:
        labels.append(tr("std."))
    labels.append(_rate_and_outcome(one))
    return " ".join(labels)


def _rate_and_outcome(one: Progress) -> str:
    rate = exact(one.run.rate)
    if not one.finished:
        return tr_count("α = {rate}: {n} step", "α = {rate}: {n} steps", one.step, rate=rate)
    if one.run.stopped == "diverged":
        return tr_count(
            "α = {rate}: {n} step, diverged", "α = {rate}: {n} steps, diverged", one.step, rate=rate
        )
    if one.run.arrived():
        return tr_count(
            "α = {rate}: {n} step, arrived", "α = {rate}: {n} steps, arrived", one.step, rate=rate
        )
    return tr_count(
        "α = {rate}: {n} step, fell short", "α = {rate}: {n} steps, fell short", one.step, rate=rate
    )
