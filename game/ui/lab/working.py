"""The closed form written out with one data set's numbers: as sums, and with matrices."""

from game.model.lab.worked_formula import WorkedFormula, simple_fraction
from game.ui.lab.typeset import Answer, Matrix, Over, Piece
from game.words.language import tr
from game.words.numbers import exact


def _in_brackets(value: float) -> str:
    return f"({exact(value)})" if value < 0 else exact(value)


def _is_rounded(shown: float, true: float) -> bool:
    return abs(shown - true) > 1e-12 * abs(true)


def _result(shown: float, true: float) -> list[Piece]:
    return ["≈" if _is_rounded(shown, true) else "=", Answer(exact(shown))]


def _as_fraction(shown: float, true: float) -> list[Piece]:
    """Where that is tidy."""
    fraction = simple_fraction(true)
    if not fraction:
        return []
    over = Over(exact(fraction.numerator), exact(fraction.denominator))
    return [tr("or exactly") if _is_rounded(shown, true) else "=", over]


def sum_lines(worked: WorkedFormula) -> list[list[Piece]]:
    n = exact(worked.n)
    w0, w1 = worked.line
    true_w0, true_w1 = worked.true_line
    x_mean = _result(worked.x_mean, worked.sum_x / worked.n)
    y_mean = _result(worked.y_mean, worked.sum_y / worked.n)
    ratio = Over(exact(worked.together), exact(worked.x_alone))
    slope = _result(w1, true_w1)
    if ratio not in _as_fraction(w1, true_w1):
        slope += _as_fraction(w1, true_w1)
    intercept = _result(w0, true_w0) + _as_fraction(w0, true_w0)
    sliding = f"{exact(worked.y_mean)} − {_in_brackets(w1)} × {_in_brackets(worked.x_mean)}"
    return [
        ["x̄ =", Over("Σx", "n"), "=", Over(exact(worked.sum_x), n), *x_mean],
        ["ȳ =", Over("Σy", "n"), "=", Over(exact(worked.sum_y), n), *y_mean],
        ["Σ(x − x̄)(y − ȳ) =", Answer(exact(worked.together))],
        ["Σ(x − x̄)² =", Answer(exact(worked.x_alone))],
        ["w₁ =", Over("Σ(x − x̄)(y − ȳ)", "Σ(x − x̄)²"), "=", ratio, *slope],
        ["w₀ = ȳ − w₁x̄ =", sliding, *intercept],
    ]


def question_only(line: list[Piece]) -> list[Piece]:
    """For a line that is still to come."""
    if isinstance(line[1], Over):
        return [line[0], line[1], "= ?"]
    return [line[0], "?"]


def matrix_lines(worked: WorkedFormula) -> list[list[Piece]]:
    n = exact(worked.n)
    sum_x = exact(worked.sum_x)
    sum_xx = exact(worked.sum_xx)
    minus = exact(-worked.sum_x)
    moments = Matrix([exact(worked.sum_y)], [exact(worked.sum_xy)])
    determinant = _result(worked.determinant, worked.n * worked.sum_xx - worked.sum_x**2)
    w0, w1 = worked.matrix_line
    weights = Matrix([exact(w0)], [exact(w1)])
    equals = "=" if worked.matrix_line == worked.true_line else "≈"
    return [
        ["XᵀX =", Matrix(["n", "Σx"], ["Σx", "Σx²"]), "=", Matrix([n, sum_x], [sum_x, sum_xx])],
        ["Xᵀy =", Matrix(["Σy"], ["Σxy"]), "=", moments],
        ["det XᵀX =", f"{n} × {sum_xx} − {_in_brackets(worked.sum_x)}²", *determinant],
        [
            "(XᵀX)⁻¹ =",
            Over("1", exact(worked.determinant)),
            Matrix([sum_xx, minus], [minus, n]),
        ],
        [Matrix(["w₀"], ["w₁"]), "=", Answer("(XᵀX)⁻¹Xᵀy"), equals, weights],
    ]
