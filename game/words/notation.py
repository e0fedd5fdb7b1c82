"""The letters that a school book gives to a line's two numbers."""

from typing import NamedTuple

from game.words.language import tr


class Notation(NamedTuple):
    intercept: str
    slope: str
    slope_first: bool = False  # whether an equation begins with its x

    @property
    def order(self) -> tuple[int, int]:
        """In which the two are written and typed. 0 is the intercept, and 1 the slope."""
        return (1, 0) if self.slope_first else (0, 1)

    @property
    def line(self) -> str:
        if self.slope_first:
            return f"{self.slope}x + {self.intercept}"
        return f"{self.intercept} + {self.slope}x"


NOTATIONS = {
    "w0+w1x": Notation(intercept="w₀", slope="w₁"),
    "mx+b": Notation(intercept="b", slope="m", slope_first=True),
    "a+bx": Notation(intercept="a", slope="b"),
    "ax+b": Notation(intercept="b", slope="a", slope_first=True),
    "b0+b1x": Notation(intercept="b₀", slope="b₁"),
}

_in_use = NOTATIONS["w0+w1x"]


def use_notation(name: str) -> None:
    global _in_use
    _in_use = NOTATIONS[name]


def notation() -> Notation:
    return _in_use


def intercept_name() -> str:
    return tr("intercept {letter}", letter=_in_use.intercept)


def slope_name() -> str:
    return tr("slope {letter}", letter=_in_use.slope)
