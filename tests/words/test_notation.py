"""Equations in each school book's notation, and numbers with each language's marks."""

import json
import random
import re

import pytest

from game.maths.floats import Range
from game.maths.ruler import Ruler, Spot
from game.words.equations import equation
from game.words.language import count, use_language
from game.words.notation import NOTATIONS, use_notation
from game.words.numbers import as_shown, fixed, listed, number, temperature, typed_amount
from scripts.standard import make_match

THIN = "\N{NARROW NO-BREAK SPACE}"


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("w0+w1x", "ŷ = −3.88 − 2.65x"),
        ("mx+b", "ŷ = −2.65x − 3.88"),
        ("a+bx", "ŷ = −3.88 − 2.65x"),
        ("ax+b", "ŷ = −2.65x − 3.88"),
        ("b0+b1x", "ŷ = −3.88 − 2.65x"),
    ],
)
def test_round_4821(name, written):
    use_notation(name)
    assert equation(make_match().puzzle().landscape.best) == written


@pytest.mark.parametrize("name", NOTATIONS)
def test_a_notation_is_written_as_it_is_named(name):
    plain = NOTATIONS[name].line.translate(str.maketrans("₀₁", "01", " "))
    assert plain == name


def value_of(written, x):
    """Python's own arithmetic on what is shown."""
    text = written.removeprefix("ŷ = ").replace("−", "-").replace(",", "").replace("×", "*")
    return eval(re.sub(r"(\d)([x(])", r"\1*\2", text), {"x": x})


def test_any_line_has_the_same_value_in_every_notation():
    dice = random.Random(1)
    for _ in range(200):
        w0, w1 = (dice.choice([0, 1, -1]) * dice.uniform(0.001, 90_000) for _ in range(2))
        centre = dice.choice([0, 68, -20])
        for name in NOTATIONS:
            use_notation(name)
            written = equation(Spot(w0, w1, Ruler(centre, 1)))
            assert value_of(written, 3) == pytest.approx(as_shown(w0) + as_shown(w1) * (3 - centre))
            assert not re.search(r"\+ −|−0\.00\b", written)


@pytest.mark.parametrize(
    ("flags", "shape"),
    [
        (["cars"], r"ŷ = [\d.]+x − [\d.]+$"),
        (["cars", "--degree", 2], r"ŷ = [\d.]+x² \+ [\d.]+x \+ [\d.]+$"),
    ],
)
def test_fit_prints_the_notation_but_its_json_does_not_change(command, flags, shape):
    _, printed, _ = command("fit", *flags, "--notation", "mx + b")
    assert re.search(shape, printed, re.MULTILINE)
    _, usual, _ = command("fit", *flags, "--json")
    _, chosen, _ = command("fit", *flags, "--json", "--notation", "mx+b")
    assert json.loads(chosen) == json.loads(usual)


@pytest.mark.parametrize(
    ("flag", "known"), [("--notation", "w0+w1x, mx+b, a+bx"), ("--language", "en, de, es, fr")]
)
def test_an_unknown_choice_is_refused_with_the_known_ones(command, flag, known):
    status, _, error = command(flag, "zz")
    assert status == 1 and error.startswith(f"{flag} is 'zz'. Choose from: {known}")


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_numbers_have_a_decimal_comma(code):
    assert number(-12345.678, 7) == "−12,345.68"  # so that a cache could go stale
    use_language(code)
    assert number(-12345.678, 7) == f"−12{THIN}345,68"
    assert [number(1.5e-9), fixed(-0.5, 2), temperature(0.955)] == ["1,50×10⁻⁹", "−0,50", "95,5°"]
    assert count(1_000_000) == f"1{THIN}000{THIN}000"
    assert listed([number(1.5), number(2)]).replace("\xa0", "") == "1,50; 2,00"
    assert as_shown(1234.5678, 6) == 1234.57


@pytest.mark.parametrize(
    ("code", "typed", "likely", "meant"),
    [
        ("en", "1,5", None, 1.5),
        ("en", "1,500", None, 1500),
        ("en", "-3,875", Range(-5, 5), -3.875),
        ("en", "1.500", Range(300, 6000), 1.5),
        ("en", "1,500.25", None, 1500.25),
        ("de", "1.5", None, 1.5),
        ("de", "1,500", Range(300, 6000), 1.5),
        ("de", "1.500", Range(300, 6000), 1500),
        ("de", "1.500,25", None, 1500.25),
        ("fr", "-3.875", Range(-5, 5), -3.875),
        ("fr", "3.875", None, 3.875),
        ("es", "12 500", None, 12500),
    ],
)
def test_either_mark_can_be_typed(code, typed, likely, meant):
    use_language(code)
    assert typed_amount(typed, likely) == meant


@pytest.mark.parametrize("code", ["en", "de", "es", "fr"])
def test_what_the_screen_writes_can_be_typed_back(code):
    use_language(code)
    dice = random.Random(2)
    for _ in range(300):
        value = dice.uniform(-1, 1) * 10 ** dice.randint(-3, 6)
        assert typed_amount(number(value, 4)) == as_shown(value, 4)
