"""Words about how a descent is going."""

from itertools import product

from game.maths.floats import drop_residue
from game.maths.run import Run
from game.model.lab.descents import RACERS, Descents, Preset, Progress
from game.model.play.duel import Duel
from game.words.numbers import as_shown, exact, n_steps, number

PRESETS = {Preset.SMALL: "Too small", Preset.GOOD: "Good", Preset.LARGE: "Too large"}
_METHODS = {"gd": "Gradient descent"}
_RULES = {
    "gd": "w ← w − α·∂L/∂w",
    "adam": "Adam sizes each move itself",
}


def method_name(method: str) -> str:
    return _METHODS.get(method, method.capitalize())


def rule(method: str) -> str:
    return _RULES.get(method, method_name(method))


def why_it_stopped(run: Run) -> str:
    """Why, after how many steps, and how far from the best it ended."""
    steps, above = n_steps(run.steps), number(run.history.item(-1, 2))
    if run.stopped == "diverged":
        stable = f"Rates below {number(run.landscape.rate_limit)} are stable here."
        sentences = [
            f"Diverged after {steps}: it overshoots more and more.",
            f"Its MSE is {above} above the closed form's.",
            stable if run.method == "gd" else "Use a smaller rate.",
        ]
        return " ".join(sentences)
    why = f"Stopped at the limit of {steps}."
    if run.stopped == "flat":
        why = f"Stopped after {steps}: the loss changed by less than {number(run.tolerance, 1, 0)}."
    if run.arrived():
        return f"{why} Its MSE is {above} above the closed form's: it has arrived."
    return f"{why} Its MSE is {above} above the closed form's: this is not the optimum."


def commentary(descents: Descents, duel: Duel | None) -> str:
    """How the current run, or each run in a race, is doing."""
    current = descents.current
    if descents.plan.racing:
        return "   ".join(
            f"{PRESETS[preset]}: {_in_brief(one)}"
            for preset, one in zip(RACERS, descents.all, strict=True)
        )
    text = "Press Step or Run. Each step goes against the gradient: downhill."
    if current.finished:
        text = _ending(current)
    elif current.step:
        rose = current.run.history[current.step, 2] > current.run.history[current.step - 1, 2]
        text = (
            "That step overshot: the loss went up."
            if rose
            else "The loss is falling. Steps shrink as the ground levels out."
        )
        text = text if rose or current.run.method == "gd" else "The loss is falling."
    return f"{text} {_against_the_duel(current, duel)}" if duel and current.step else text


def _ending(one: Progress) -> str:
    run, steps = one.run, n_steps(one.step)
    if run.stopped == "diverged":
        stable = f"Rates below {number(run.landscape.rate_limit)} are stable here."
        return (
            "It diverged: each step overshot by more than the last. "
            f"{stable if run.method == 'gd' else 'Use a smaller rate.'}"
        )
    if run.arrived():
        return f"It arrived in {steps}: this is the best line, as near as the eye can tell."
    if not run.tolerance:
        return f"It was told to stop after {steps}, and has not reached the best line."
    if run.rate > 0.9 * run.landscape.rate_limit:
        return (
            f"After {steps} it was still swinging from side to side, short of the best line. "
            "Try a smaller rate."
        )
    if not one.standardised:
        return (
            f"After {steps} it was only crawling, short of the best line. Try a larger rate, "
            "or standardised x."
        )
    return f"After {steps} it was only crawling, short of the best line. Try a larger rate."


def _against_the_duel(current: Progress, duel: Duel) -> str:
    steps = current.first_step_below(duel.above_lowest(duel.best_of_all))
    if steps is not None:
        return f"It beat the duel's best in {n_steps(steps)}."
    return (
        "It did not beat the duel's best."
        if current.finished
        else "It has yet to beat the duel's best."
    )


def _in_brief(one: Progress) -> str:
    if not one.finished:
        return "on its way."
    if one.run.stopped == "diverged":
        return "diverged."
    return (
        f"arrived in {n_steps(one.step)}."
        if one.run.arrived()
        else f"still short after {n_steps(one.step)}."
    )


def arithmetic(one: Progress, which: int) -> tuple[str, str]:
    """One weight's gradient and its update, with the digits for a calculator to agree."""
    name, weight, gradient = (
        ("w₀", "w₁")[which],
        one.spot.weights[which],
        one.run.gradient_at(one.step)[which],
    )
    if one.finished:
        return number(gradient), f"{name} = {number(weight, 4)}"
    after, rate = one.run.spot_at(one.step + 1).weights[which], one.run.rate
    for digits, extra in product(range(4, 7), range(3)):
        before = as_shown(weight, digits)
        if one.run.method == "gd":
            shown = number(gradient, 3 + extra)
            change, text = (
                -rate * as_shown(gradient, 3 + extra),
                f"− {exact(rate)} × " + (f"({shown})" if gradient < 0 else shown),
            )
        else:
            shown, change = number(gradient), as_shown(after - weight, 3 + extra)
            text = f"{'−' if change < 0 else '+'} {number(abs(change), 3 + extra)}"
        result = number(drop_residue(before + change, abs(before)), 4)
        if as_shown(before + change, 4) == as_shown(after, 4):
            break
    return shown, f"{name} ← {number(weight, digits)} {text} ≈ {result}"


def key_to(one: Progress) -> str:
    """A run's entry in a chart's key."""
    run = one.run
    kind = [method_name(run.method)] * (run.method != "gd") + ["std."] * one.standardised
    facts = [n_steps(one.step)]
    if one.finished and run.stopped == "diverged":
        facts.append("diverged")
    elif one.finished:
        facts.append("arrived" if run.arrived() else "fell short")
    return " ".join([*kind, f"α = {exact(run.rate)}:", ", ".join(facts)])
