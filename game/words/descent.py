"""Words about how a descent is going."""

from game.maths.run import Run
from game.model.lab.descents import RACERS, Descents, Preset, Progress
from game.model.play.duel import Duel
from game.words.numbers import exact, n_steps, number

PRESETS = {Preset.SMALL: "Too small", Preset.GOOD: "Good", Preset.LARGE: "Too large"}
_METHODS = {"gd": "Gradient descent"}
_RULES = {
    "gd": "w ← w − α·∂L/∂w, for both weights together",
    "adam": "Adam sizes each move from recent gradients",
}
_IN_BRIEF = {
    "flat": "{name}: flat after {steps}, lowest + {above}",
    "steps": "{name}: limit of {steps}, lowest + {above}",
    "diverged": "{name}: diverged at {steps}, lowest + {above}",
    None: "{name}: {steps}, lowest + {above}",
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
        text = "\n".join(map(_in_brief, RACERS, descents.all)) + "\n"
    elif current.finished:
        text = why_it_stopped(current.run) + " "
    elif current.step:
        text = f"The MSE is {number(current.above_lowest)} above the closed form's. "
    else:
        text = "Press Step or Run. The arrow points against the gradient: downhill. "
    if duel and current.step:
        text += _against_the_duel(current, duel)
    return text.strip()


def _against_the_duel(current: Progress, duel: Duel) -> str:
    rate = exact(current.run.rate)
    steps = current.first_step_below(duel.above_lowest(duel.best_of_all))
    if steps is not None:
        return f"α = {rate} beat the duel's best in {n_steps(steps)}."
    if current.finished:
        return f"α = {rate} did not beat the duel's best."
    return f"α = {rate} has yet to beat the duel's best."


def _in_brief(preset: Preset, one: Progress) -> str:
    return _IN_BRIEF[one.run.stopped if one.finished else None].format(
        name=PRESETS[preset], steps=n_steps(one.step), above=number(one.above_lowest, 2, 0)
    )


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
