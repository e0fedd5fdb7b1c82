"""A language for tests, as long-winded as German and French, in letters that English never has."""

import math
import re
import string
from functools import cache
from gettext import NullTranslations

from game.words.language import Language

LETTERS = "áƀçđéƒğĥíĵķĺṁñóṕɋŕšţúṽŵẋýž"  # each is as wide as the plain one, and can be read as it
LONGEST_WORD = 22  # as in "Korrelationskoeffizient"
_ACCENTED = str.maketrans(string.ascii_letters, LETTERS + LETTERS.upper())
_BLANK_OR_WORD = re.compile(r"{[^}]*}|[A-Za-z]{2,}")  # one letter alone is a variable


class MadeUpLanguage(NullTranslations):
    def gettext(self, message):
        return made_up(message)

    def ngettext(self, one, many, amount):
        return made_up(one if amount == 1 else many)


def speak_it(monkeypatch):
    """For the rest of this test, whichever language a game asks for."""
    language = Language.of("xx", MadeUpLanguage())
    monkeypatch.setattr("game.words.language.load_language", lambda code: language)


@cache
def made_up(message):
    words_in_all = len(message.split())

    def translate(found):
        word = found.group()
        if word.startswith("{"):
            return word
        length = _length_of(word, words_in_all)
        return (word + word.lower() * length)[:length].translate(_ACCENTED)

    return _BLANK_OR_WORD.sub(translate, message)


def _length_of(word, words_in_all):
    letters = len(word)
    if word.isupper():  # MSE is EQM in French
        return letters
    if letters >= 9:  # "intercept" is "y-Achsenabschnitt"
        return min(2 * letters, LONGEST_WORD)
    if words_in_all == 1:  # "Undo" is "Rückgängig"
        return max(round(1.7 * letters), min(letters + 6, 10))
    if words_in_all <= 4:  # "Play again" is "Nochmal spielen"
        return math.ceil(1.7 * letters)
    return math.ceil(1.3 * letters)
