"""Words about how a descent is going."""

import math

from game.maths.floats import exponent
from game.maths.landscape import Landscape
from game.maths.run import TOO_THIN, Run, thinness
from game.model.lab.descents import RACERS, Descents, Preset, Progress
from game.model.play.duel import Duel
from game.words.language import tr, tr_count
from game.words.numbers import exact, listed, number


def method_name(method: str) -> str:
    return method.capitalize()


def x_name(run: Run) -> str:
    return tr("standardised x") if run.standardised else tr("raw x")


def stable_below(landscape: Landscape) -> str:
    """Rounded down, so that every rate below what is shown really is stable."""
    last_digit = 10.0 ** (exponent(landscape.rate_limit) - 2)
    return number(math.floor(landscape.rate_limit / last_digit + 1e-9) * last_digit)


def cure_for_diverging(run: Run) -> str:
    if run.method == "gd":  # the limit is known only for plain gradient descent
        return tr("Rates below {limit} are stable here.", limit=stable_below(run.landscape))
    return tr("Use a smaller rate.")


def commentary(descents: Descents, duel: Duel | None) -> str:
    """How the current run, or each run in a race, is doing."""
    if descents.plan.racing:
        return _about_the_race(descents)

    current = descents.current
    if current.finished:
        text = _ending(descents)
    elif current.step > 0:
        text = _about_last_step(current)
    else:
        text = tr("Press Step or Run. Each step goes against the gradient: downhill.")
    if duel and current.step > 0:
        return f"{text} {_against_the_duel(current, duel)}"
    return text


def _about_last_step(current: Progress) -> str:
    before = current.run.above_lowest_at(current.step - 1)
    after = current.run.above_lowest_at(current.step)
    if math.isclose(after, before, rel_tol=1e-12):
        return tr("That step left the loss as it was.")
    if after > before:
        return tr("That step overshot: the loss went up.")
    if current.run.method == "gd" and not current.run.unstable:
        return tr("The loss is falling. Steps shrink as the ground levels out.")
    return tr("The loss is falling.")


def _ending(descents: Descents) -> str:
    current = descents.current
    run = current.run
    if run.stopped == "diverged":
        diverged = tr("It diverged: each step overshot by more than the last.")
        return f"{diverged} {cure_for_diverging(run)}"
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
    trouble = tr_count(
        "After {n} step it was still short of the best line.",
        "After {n} steps it was still short of the best line.",
        current.step,
    )
    return f"{trouble} {_cure_for_falling_short(descents)}"


def _cure_for_falling_short(descents: Descents) -> str:
    """A change after which the run arrives. Unless the valley is too thin, the good rate does."""
    if thinness(descents.landscape) > TOO_THIN:
        return tr("Descent crawls along so thin a valley. Untick Raw x, under More.")
    good = descents.rate(Preset.GOOD)
    if descents.current.run.rate > good:
        return tr("It keeps overshooting. Try a smaller rate, such as {rate}.", rate=exact(good))
    return tr("It is only crawling. Try a larger rate, such as {rate}.", rate=exact(good))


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


def _about_the_race(descents: Descents) -> str:
    """The names say how large a rate is. How good it is, the race will tell."""
    names = {Preset.SMALL: tr("Small α"), Preset.GOOD: tr("Medium α"), Preset.LARGE: tr("Large α")}
    racers = dict(zip(RACERS, descents.all, strict=True))
    reports = [_about_racer(name, racers[preset]) for preset, name in names.items()]
    if descents.finished and descents.current.run.tolerance and not descents.current.arrived:
        reports.append(_cure_for_falling_short(descents))
    return "   ".join(reports)


def _about_racer(name: str, racer: Progress) -> str:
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


def key_to(one: Progress, descents: Descents) -> str:
    """A run's entry in a chart's key. It names its x if the bowl on show is for the other."""
    labels = []
    if one.run.method != "gd":
        labels.append(method_name(one.run.method))
    if one.run.standardised != descents.current.run.standardised:
        labels.append(x_name(one.run))
    labels.append(_rate_and_outcome(one))
    return listed(labels)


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
