"""`fit`: the best line for a data set, or a descent towards it."""

import json
from argparse import Namespace
from collections import Counter
from typing import Any, NamedTuple

from game import Problem, Refusal
from game.maths.floats import Array, drop_residue, exponent, largest, spread
from game.maths.landscape import Landscape
from game.maths.least_squares import fit_curve, solve
from game.maths.line import Points
from game.maths.ruler import ORDINARY, Spot, standardising
from game.maths.run import USUAL_STEPS, Run, good_rate, usual_tolerance
from game.model.data import datasets
from game.model.data.features import Feature, features_of, matrix
from game.model.data.label import Label
from game.model.data.layout import Skip
from game.model.play import puzzle
from game.model.play.match import first_round
from game.settings import GENERATED, Settings
from game.words.data import rows_tally, skip_reasons, table_title, tally
from game.words.descent import why_it_stopped
from game.words.equations import sum_of_terms
from game.words.numbers import exact, number, raised


class Chosen(NamedTuple):
    title: str
    features: list[Feature]
    y: Array
    y_label: Label
    skipped: Counter[Skip]
    tally: str


def report(settings: Settings, flags: Namespace) -> str:
    _check_flags_agree(flags)
    data = _choose(settings, flags)
    first, several = data.features[0], len(data.features) > 1
    if several and (flags.method or flags.degree > 1):
        raise Problem("--method and --degree work with one --x. Leave out the others.")

    points = Points(first.values, data.y)
    names = [f" × {feature.label.name}" for feature in data.features] if several else ["x"]
    extra: dict[str, Any] = {}
    notes: list[str] = []
    if flags.method:
        weights, error, extra, notes = _descend(points, flags)
    elif flags.degree > 1:
        curve = fit_curve(points, flags.degree, flags.ridge)
        weights, error = curve.ordinary_weights(), curve.fit.mse
        names += [f"x{raised(power)}" for power in range(2, flags.degree + 1)]
    elif several or flags.ridge:
        labels = [feature.label.name for feature in data.features]
        fit = solve(matrix(data.features), data.y, labels, flags.ridge)
        weights, error = [fit.intercept, *fit.weights.tolist()], fit.mse
    else:
        landscape = Landscape.of(points)
        weights, error = list(landscape.best.line), landscape.lowest

    variance = spread(data.y) ** 2
    r_squared = drop_residue(1 - min(error / variance, 1e300), 1.0) if variance else None
    if flags.json:
        return json.dumps(
            {
                "n": len(data.y),
                "skipped": data.skipped.total(),
                "weights": weights,
                "mse": error,
                "r2": r_squared,
                "x": [str(feature.label) for feature in data.features],
                "y": str(data.y_label),
                "skipped_why": skip_reasons(data.skipped),
                **extra,
            },
            allow_nan=False,
        )

    # Far from zero the terms nearly cancel, so the equation needs more digits to be usable.
    far = max(largest(feature.values) / spread(feature.values) for feature in data.features)
    digits = min(16, 6 + flags.degree * exponent(far))
    x_labels = ", ".join(str(feature.label) for feature in data.features)
    return "\n".join(
        [
            f"{data.title}: x is {x_labels}; y is {data.y_label}",
            sum_of_terms(weights, names, digits),
            f"MSE = {number(error, 6)}",
            "R² is not defined: y never varies."
            if r_squared is None
            else f"R² = {number(r_squared, 6)}",
            data.tally,
            *notes,
        ]
    )


def _check_flags_agree(flags: Namespace) -> None:
    if flags.method and (flags.ridge or flags.degree > 1):
        raise Problem("--method fits a plain line. Leave out --degree and --ridge, or --method.")
    for name in ("rate", "start", "steps", "tolerance", "standardise"):
        if getattr(flags, name) is not None and not flags.method:
            raise Problem(f"--{name} is for descent. Add --method gd or --method adam.")


def _choose(settings: Settings, flags: Namespace) -> Chosen:
    if settings.data == GENERATED:
        round_number = first_round(settings)
        return _with_one_x(
            f"Round {round_number}", puzzle.generated(settings, round_number).dataset
        )

    table = datasets.open_table(str(settings.data), flags.sheet, flags.decimal)
    xs, y = datasets.pick_columns(table, flags.x, flags.y)
    if y in xs:
        raise Refusal("both_x_and_y", name=y.title)
    if len(xs) == 1:
        return _with_one_x(table_title(table), datasets.from_table(table, xs[0], y))
    ys = table.numbers(y)
    rows, skipped = table.usable_rows([*xs, y])
    datasets.check_size(ys[rows], y.title)
    features = [feature for x in xs for feature in features_of(table, x, rows)]
    return Chosen(
        table_title(table), features, ys[rows], y.label, skipped, rows_tally(len(rows), skipped)
    )


def _with_one_x(title: str, dataset: datasets.Dataset) -> Chosen:
    skipped = dataset.source.skipped if dataset.source else Counter()
    features = [Feature(dataset.x, dataset.points.x)]
    return Chosen(title, features, dataset.points.y, dataset.y, skipped, tally(dataset))


def _descend(
    points: Points, flags: Namespace
) -> tuple[list[float], float, dict[str, Any], list[str]]:
    ruler = standardising(points.x) if flags.standardise else ORDINARY
    landscape = Landscape.of(points, ruler)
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
    }
    notes = [f"α = {exact(run.rate)}. {why_it_stopped(run)}"]
    return list(end.line), landscape.mse(end), extra, notes
