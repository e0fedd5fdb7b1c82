"""Every language has every message, with the right blanks, and is compiled as it stands."""

import ast
import gettext
import io

import pytest
from babel.messages import Catalog

from game import ASSETS
from game.words import language
from game.words.language import CATALOGUES, tr, tr_count, use_language
from scripts import languages

PATHS = sorted(CATALOGUES.glob("*.po"))


@pytest.fixture(scope="module")
def wanted():
    return languages.template()


def test_the_game_speaks_these_languages():
    assert {"en", "de", "es", "fr"} <= set(language.language_codes())
    assert language.language_codes()[1:] == [path.stem for path in PATHS]


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.name)
def test_no_message_is_missing_stale_or_has_other_blanks(path, wanted):
    assert languages.faults(languages.read(path), wanted) == [], "python -m scripts.languages"


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.name)
def test_what_is_compiled_is_what_is_written(path):
    def messages(content):
        return {key: text for key, text in gettext.GNUTranslations(content)._catalog.items() if key}

    with path.with_suffix(".mo").open("rb") as file:
        assert messages(file) == messages(io.BytesIO(languages.compiled(path)))


def test_the_extractor_misses_no_message_that_python_itself_can_find(wanted):
    found = set()
    for path in ASSETS.parent.glob("game/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in languages.KEYWORDS:
                assert not isinstance(node.args[0], ast.JoinedStr | ast.BinOp), path
                if isinstance(node.args[0], ast.Constant):
                    found.add(node.args[0].value)
    assert len(found) > 900
    assert [text for text in found if text not in wanted] == []


@pytest.mark.parametrize(
    ("message", "translation", "fault"),
    [
        ("{name} wins", "", "not translated"),
        ("{name} wins", "{Name} gewinnt", "blanks: {name}"),
        ("{name} wins", "Gewonnen", "blanks: {name}"),
        ("{name} wins", "{name gewinnt", "blanks: {name}"),
        ("{name} wins", "{name:d} gewinnt", "blanks: {name}"),
        ("Play", "{name} spielen", "blanks: none"),
        (("{n} row", "{n} rows"), ("{n} Zeile", ""), "not translated"),
        (("{n} row", "{n} rows"), ("{n} Zeile",), "2 forms"),
        ("12,345.6", "12345,6", "one mark"),
        ("12,345.6", "12,345,6", "one mark"),
    ],
)
def test_a_faulty_translation_is_named_and_never_compiled(message, translation, fault):
    catalogue = Catalog("de")
    catalogue.add(message, translation)
    (found,) = languages.faults(catalogue, catalogue)
    assert fault in found
    assert len(languages.without_faults(catalogue)) == 0


def test_missing_and_stale_messages_are_named():
    old = Catalog("de")
    old.add("Start", "Los")
    new = Catalog()
    new.add("Play")
    assert languages.faults(old, new) == ["'Play' is missing", "'Start' is no longer in the game"]


@pytest.fixture
def other_catalogues(monkeypatch, tmp_path):
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    monkeypatch.setattr(languages, "CATALOGUES", tmp_path)
    language.language_codes.cache_clear()
    yield tmp_path
    language.language_codes.cache_clear()


def test_one_file_adds_a_language_with_its_own_plurals_and_english_for_the_rest(
    other_catalogues, wanted
):
    languages.update("pl", wanted)
    path = other_catalogues / "pl.po"
    text = path.read_text("utf-8").replace('"Play"\nmsgstr ""', '"Play"\nmsgstr "Graj"')
    blank = '"{n} turns"\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""'
    filled = '"{n} turns"\nmsgstr[0] "{n} ruch"\nmsgstr[1] "{n} ruchy"\nmsgstr[2] "{n} ruchów"'
    path.write_text(text.replace(blank, filled), "utf-8")
    languages.compile_all()

    assert language.first_known(["xx", "pl-PL", "en"]) == "pl"
    use_language("pl")
    assert [tr("Play"), tr("Help")] == ["Graj", "Help"]
    turns = [tr_count("{n} turn", "{n} turns", n) for n in (1, 3, 5, 22)]
    assert turns == ["1 ruch", "3 ruchy", "5 ruchów", "22 ruchy"]


@pytest.mark.parametrize("code", language.language_codes())
def test_the_titles_two_coloured_words_are_in_it(code):
    use_language(code)
    assert {tr("Hot"), tr("Cold")} <= set(tr("Hot or Cold").split())
