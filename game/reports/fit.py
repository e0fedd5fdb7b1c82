"""`fit`: the best line for a data set, or a descent towards it."""

import json
from argparse import Namespace
from typing import Any, NamedTuple

from game import Problem, Refusal
from game.maths.floats import Array, drop_residue, spread
from game.maths.landscape import Landscape
from game.maths.least_squares import fit_curve, solve
from game.maths.line import Points
from game.maths.ruler import Spot
from game.maths.run import (
    TOO_THIN,
    USUAL_STEPS,
    Run,
    good_rate,
    landscape_for,
    thinness,
    usual_tolerance,
)
from game.model.data.datasets import check_size
from game.model.data.features import Feature, features_of, matrix
from game.model.data.opening import from_table, open_tables
from game.model.play import puzzle
from game.model.play.match import first_round
from game.reports.rows import rows_by_number, rows_for_json
from game.settings import GENERATED, Settings
from game.tables import choosing
from game.tables.label import Label
from game.tables.progress import finish
from game.tables.reading import Wanted
from game.tables.rows import NO_ROWS
from game.words.data import (
    conversions,
    rows_tally,
    table_title,
)
from game.words.descent import cure_for_diverging
from game.words.equations import curve_equation, working_equation
from game.words.numbers import exact, n_points, number


class Chosen(NamedTuple):
    """It does not hold on to the table, whose memory a wide fit needs."""

    title: str
    features: list[Feature]
    y: Array
    y_label: Label
    about_rows: list[str]
    marked_rows: dict[str, Any]  # for the JSON


class Fitted(NamedTuple):
    weights: list[float] | None
    mse: float
    lines: list[str]  # the equation, which a calculator can check
    extra: dict[str, Any]
    note: str = ""


def report(settings: Settings, flags: Namespace, wanted: Wanted) -> str:
    _check_flags_agree(flags)
    data = _choose(settings, wanted)
    if len(data.features) > 1 and (flags.method or flags.degree > 1):
        raise Problem("--method and --degree work with one --x. Leave out the others.")
    fitted = _fit(data, flags)
    variance = spread(data.y) ** 2
    r_squared = drop_residue(1 - min(fitted.mse / variance, 1e300), 1.0) if variance else None
    r = None
    if len(data.features) == 1:
        r = Landscape.of(Points(data.features[0].values, data.y)).correlation
    if flags.json:
        answer = {"weights": fitted.weights, "mse": fitted.mse, "r2": r_squared, "r": r}
        names = [str(feature.label) for feature in data.features]
        about = {"n": len(data.y), "x": names, "y": str(data.y_label)}
        return json.dumps(about | data.marked_rows | answer | fitted.extra, allow_nan=False)

    x_labels = ", ".join(str(feature.label) for feature in data.features)
    lines = [f"{data.title}: x is {x_labels}; y is {data.y_label}", *fitted.lines]
    lines.append(f"MSE = {number(fitted.mse, 6)}")
    if r_squared is None:
        lines.append("R² is not defined: y never varies.")
    else:
        lines.append(f"R² = {number(r_squared, 6)}")
        if r is not None:
            lines.append(f"r = {number(r, 6)}")
    lines += data.about_rows
    return "\n".join(filter(None, [*lines, fitted.note]))


def _check_flags_agree(flags: Namespace) -> None:
    if flags.method and (flags.ridge or flags.degree > 1):
        raise Problem("--method fits a plain line. Leave out --degree and --ridge, or --method.")
    for name in ("rate", "start", "steps", "tolerance", "standardise"):
        if getattr(flags, name) is not None and not flags.method:
            flag = f"no-{name}" if getattr(flags, name) is False else name
            raise Problem(f"--{flag} is for descent. Add --method gd or --method adam.")


def _choose(settings: Settings, wanted: Wanted) -> Chosen:
    if settings.data == GENERATED:
        round_number = first_round(settings)
        made = puzzle.generated(settings, round_number).dataset
        features = [Feature(made.x, made.points.x)]
        count = [f"{n_points(len(made.points))}."]
        marked = rows_for_json(NO_ROWS, int)
        return Chosen(f"Round {round_number}", features, made.points.y, made.y, count, marked)

    table = choosing.pick_table(finish(open_tables(str(settings.data), wanted)), wanted)
    xs, y = choosing.pick_columns(table, wanted)
    if y in xs:
        raise Refusal("both_x_and_y", name=y.title)
    ys = table.read(y)
    if len(xs) == 1:
        dataset = from_table(table, xs[0], y)
        assert dataset.source
        rows = dataset.source.report
        features = [Feature(dataset.x, dataset.points.x)]
    else:
        rows = choosing.usable_rows(table, [*xs, y])
        check_size(ys.numbers[rows.used], y.title)
        features = [feature for x in xs for feature in features_of(table, x, rows.used)]
    about = [
        rows_tally(len(rows.used), rows.counts),
        *rows_by_number(rows, table.row_number),
        *conversions(table, [*xs, y], int(rows.used[-1])),
    ]
    marked = rows_for_json(rows, table.row_number)
    return Chosen(table_title(table), features, ys.numbers[rows.used], ys.label, about, marked)


def _fit(data: Chosen, flags: Namespace) -> Fitted:
    points = Points(data.features[0].values, data.y)
    several = len(data.features) > 1
    if flags.degree > 1:
        curve = fit_curve(points, flags.degree, flags.ridge)
        lines, weights, ruler, scaled = curve_equation(curve, points)
        extra = {"centre": ruler.centre, "scale": ruler.unit, "scaled_weights": scaled}
        return Fitted(weights, curve.fit.mse, lines, extra)

    features = matrix(data.features)
    extra = {}
    note = ""
    if flags.method:
        weights, error, extra, note = _descend(points, flags)
    elif several or flags.ridge:
        fit = solve(features, data.y, [f.label.name for f in data.features], flags.ridge)
        weights = [fit.intercept, *fit.weights.tolist()]
        error = fit.mse
    else:
        landscape = Landscape.of(points)
        weights = list(landscape.best.line)
        error = landscape.lowest
    names = [f" × {feature.label.name}" for feature in data.features] if several else ["x"]
    equation = working_equation(weights, names, features, data.y, error)
    plain = {"centre": 0.0, "scale": 1.0, "scaled_weights": weights}
    return Fitted(weights, error, [equation], plain | extra, note)


def _descend(points: Points, flags: Namespace) -> tuple[list[float], float, dict[str, Any], str]:
    standardised = flags.standardise
    if flags.rate and standardised is None:
        standardised = False  # a rate suits only one scale of x, so x must be as the person has it
    landscape = landscape_for(points, standardised)
    start = Spot(*(flags.start or (0.0, 0.0)))
    run = Run(
        points,
        landscape,
        start,
        flags.method,
        flags.rate or good_rate(landscape, flags.method, start),
        USUAL_STEPS if flags.steps is None else flags.steps,
        usual_tolerance(landscape) if flags.tolerance is None else flags.tolerance,
    )
    run.advance_to(run.most_steps)
    end = run.spot_at(run.steps)
    extra = {
        "steps": run.steps,
        "above_optimum": landscape.above_lowest(end),
        "stopped": run.stopped,
        "rate": run.rate,
        "rate_limit": landscape.rate_limit if flags.method == "gd" else None,
        "standardised": run.standardised,
    }
    scale = "standardised" if run.standardised else "raw"
    note = f"α = {exact(run.rate)}, on {scale} x. {_why_it_stopped(run)}"
    if thinness(landscape) > TOO_THIN and not run.arrived():
        note += "\nRaw x makes a long thin valley. Try --standardise, with no --rate."
    return list(end.line), landscape.mse(end), extra, note


def _why_it_stopped(run: Run) -> str:
    """Why, after how many steps, and how far from the best it ended."""
    steps = "1 step" if run.steps == 1 else f"{run.steps:,} steps"
    how_far = f"Its MSE is {number(run.above_lowest_at(run.steps))} above the closed form's"
    if run.stopped == "diverged":
        why = f"Diverged after {steps}: it overshoots more and more."
        return f"{why} {how_far}. {cure_for_diverging(run)}"
    if run.stopped == "flat":
        tolerance = number(run.tolerance, digits=1, decimals=0)
        why = f"Stopped after {steps}: the loss changed by less than {tolerance}."
    else:
        why = f"Stopped at the limit of {steps}."
    if run.arrived():
        return f"{why} {how_far}: it has arrived."
    return f"{why} {how_far}: this is not the optimum."
