"""Every sentence goes through `tr`, whole and with named blanks, so that it can be translated.

Each language but English has a catalogue in assets/languages/, which scripts/languages.py keeps.
"""

import re
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from typing import NamedTuple

from game import ASSETS
from game.phrase import Phrase

ENGLISH = "en"
CATALOGUES = ASSETS / "languages"

# Translators: the name of your own language, in that language.
OWN_NAME = Phrase("English")
# Translators: write this number with your marks for thousands and for decimals.
SAMPLE_NUMBER = Phrase("12,345.6")


class Language(NamedTuple):
    code: str
    catalogue: NullTranslations
    thousands: str
    decimal: str

    @classmethod
    def of(cls, code: str, catalogue: NullTranslations) -> "Language":
        thousands, decimal = re.findall(r"\D", catalogue.gettext(SAMPLE_NUMBER))
        return cls(code, catalogue, thousands, decimal)

    @property
    def name(self) -> str:
        return self.catalogue.gettext(OWN_NAME)


@cache
def language_codes() -> list[str]:
    compiled = sorted(path.stem for path in CATALOGUES.glob("*.mo"))
    return [ENGLISH, *compiled]


@cache
def load_language(code: str) -> Language:
    if code == ENGLISH:
        return Language.of(code, NullTranslations())
    with (CATALOGUES / f"{code}.mo").open("rb") as file:
        return Language.of(code, GNUTranslations(file))


def first_known(wanted: Iterable[str]) -> str | None:
    """Of the languages that someone asks for, best first. de-AT and DE both count as de."""
    for tag in wanted:
        code = re.split("[-_]", tag.strip().lower())[0]
        if code in language_codes():
            return code
    return None


_in_use = load_language(ENGLISH)


def use_language(code: str) -> None:
    global _in_use
    _in_use = load_language(code)


def language() -> Language:
    return _in_use


def tr(message: str, /, **blanks: object) -> str:
    return _filled(_in_use.catalogue.gettext(message), blanks)


def tr_count(one: str, many: str, amount: int, /, **blanks: object) -> str:
    """The form that suits this amount, which fills the blank {n}."""
    blanks["n"] = count(amount)
    return _filled(_in_use.catalogue.ngettext(one, many, int(amount)), blanks)


def worded(text: str) -> str:
    """The game's own phrases are translated. A person's words stay as they are."""
    if isinstance(text, Phrase):
        return tr(text.message, **text.blanks)
    return text


def _filled(sentence: str, blanks: dict[str, object]) -> str:
    for name, value in blanks.items():
        if isinstance(value, Phrase):
            blanks[name] = worded(value)
    return sentence.format(**blanks)


def with_local_marks(figure: str) -> str:
    """From 12,345.6 to however this language writes it."""
    if _in_use.code == ENGLISH:  # most figures are written many times a second
        return figure
    marks = str.maketrans({",": _in_use.thousands, ".": _in_use.decimal})
    return figure.translate(marks)


def count(amount: int) -> str:
    return with_local_marks(f"{amount:,}")
