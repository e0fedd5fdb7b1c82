"""The closed form written out with one data set's numbers: as sums, and with matrices."""

from game.model.lab.worked_formula import Column, Matrices, Sums, simple_fraction
from game.ui.lab.typeset import Answer, Matrix, Over, Piece
from game.words.language import tr
from game.words.notation import notation
from game.words.numbers import exact, times


def _in_brackets(value: float) -> str:
    return f"({exact(value)})" if value < 0 else exact(value)


def _is_rounded(shown: float, true: float) -> bool:
    return abs(shown - true) > 1e-12 * abs(true)


def _result(shown: float, true: float) -> list[Piece]:
    sign = "≈" if _is_rounded(shown, true) else "="
    return [Answer(f"{sign} {exact(shown)}")]


def _as_fraction(shown: float, true: float) -> list[Piece]:
    """Where that is tidy."""
    fraction = simple_fraction(true)
    if not fraction:
        return []
    over = Over(exact(fraction.numerator), exact(fraction.denominator))
    return [tr("or exactly") if _is_rounded(shown, true) else "=", over]


def _sign_for(*columns: Column) -> str:
    """What stands before a fraction that is made of these columns' totals."""
    is_rounded = any(_is_rounded(column.total, column.true_total) for column in columns)
    return "≈" if is_rounded else "="


def _mean(letter: str, column: Column, n: int, shown: float) -> list[Piece]:
    working = Over(exact(column.total), exact(n))
    return [Over("Σ" + letter, "n"), _sign_for(column), working, *_result(shown, column.total / n)]


def _total(column: Column) -> list[Piece]:
    pieces = _result(column.total, column.true_total)
    if _is_rounded(column.total, column.true_total):
        pieces += _as_fraction(column.total, column.true_total)
    return pieces


def sum_lines(sums: Sums) -> list[list[Piece]]:
    w0, w1 = sums.line
    true_w0, true_w1 = sums.true_line
    ratio = Over(exact(sums.products.total), exact(sums.squares.total))
    sign = _sign_for(sums.products, sums.squares)
    slope = _result(w1, true_w1)
    if ratio not in _as_fraction(w1, true_w1):
        slope += _as_fraction(w1, true_w1)
    intercept = _result(w0, true_w0) + _as_fraction(w0, true_w0)
    rise = times(_in_brackets(w1), _in_brackets(sums.x_mean))
    sliding = f"{exact(sums.y_mean)} − {rise}"
    return [
        ["x̄ =", *_mean("x", sums.x, sums.n, sums.x_mean)],
        ["ȳ =", *_mean("y", sums.y, sums.n, sums.y_mean)],
        ["Σ(x − x̄)(y − ȳ)", *_total(sums.products)],
        ["Σ(x − x̄)²", *_total(sums.squares)],
        [f"{notation().slope} =", Over("Σ(x − x̄)(y − ȳ)", "Σ(x − x̄)²"), sign, ratio, *slope],
        [f"{notation().intercept} = ȳ − {notation().slope}x̄", "= " + sliding, *intercept],
    ]


def question_only(line: list[Piece]) -> list[Piece]:
    """For a line that is still to come."""
    if isinstance(line[1], Over):
        return [line[0], line[1], "= ?"]
    return [line[0], "= ?"]


def matrix_lines(worked: Matrices) -> list[list[Piece]]:
    n = exact(worked.n)
    sum_x = exact(worked.sum_x)
    sum_xx = exact(worked.sum_xx)
    minus = exact(-worked.sum_x)
    moments = Matrix([exact(worked.sum_y)], [exact(worked.sum_xy)])
    determinant = _result(worked.determinant, worked.n * worked.sum_xx - worked.sum_x**2)
    w0, w1 = worked.line
    weights = Matrix([exact(w0)], [exact(w1)])
    equals = "=" if worked.line == worked.true_line else "≈"
    products: list[Piece] = ["XᵀX =", Matrix(["n", "Σx"], ["Σx", "Σx²"]), "="]
    with_y: list[Piece] = ["Xᵀy =", Matrix(["Σy"], ["Σxy"]), "="]
    first = notation().intercept
    if worked.ruler.centre:  # these are not sums of x itself, and the first weight is not w₀
        products = ["XᵀX ="]
        with_y = ["Xᵀy ="]
        first = tr("height")
    return [
        [*products, Matrix([n, sum_x], [sum_x, sum_xx])],
        [*with_y, moments],
        ["det XᵀX =", f"{times(n, sum_xx)} − {_in_brackets(worked.sum_x)}²", *determinant],
        [
            "(XᵀX)⁻¹ =",
            Over("1", exact(worked.determinant)),
            Matrix([sum_xx, minus], [minus, n]),
        ],
        [Matrix([first], [notation().slope]), "=", Answer("(XᵀX)⁻¹Xᵀy"), equals, weights],
    ]
