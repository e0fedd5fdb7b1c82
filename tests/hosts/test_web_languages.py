"""The page's language and notation: from the browser, a link or the menu, and across a reload."""

import pytest

from game.hosts.web.sharing import link_to
from game.words.language import language
from game.words.notation import NOTATIONS, notation
from tests.page import MAIN, PagePuppet
from tests.support import click

AS_THE_BROWSER = MAIN.replace("replace(SETTINGS,", "replace(SETTINGS, language=None,")


def page(link="", languages=("es-MX", "en")):
    return PagePuppet(link, AS_THE_BROWSER, languages=languages)


@pytest.mark.parametrize(
    ("link", "code"), [("", "es"), ("#language=de", "de"), ("#language=FR-ca", "fr")]
)
def test_a_link_wins_over_the_browser_and_the_page_is_told(link, code):
    assert page(link).frame()["state"]["language"] == code


@pytest.mark.parametrize("written", ["mx+b", "mx%2Bb", "mx%20+%20b", "MX+B"])
def test_a_plus_sign_can_be_written_either_way(written):
    puppet = page(f"#notation={written}")
    assert notation() == NOTATIONS["mx+b"] and puppet.session.dialog is None


def test_what_the_menu_chose_outlasts_a_reload_and_a_command_that_prints_english(capsys):
    puppet = page()
    click(puppet, "menu", "Deutsch", "notation", "answer 0")
    puppet.reload()
    assert (language().code, notation()) == ("de", NOTATIONS["mx+b"])
    puppet.run(command="fit cars")
    assert "ŷ = −17.5791 + 3.93241x" in capsys.readouterr().out
    assert (language().code, notation()) == ("de", NOTATIONS["mx+b"])


def test_taking_the_language_out_of_main_py_goes_back_to_the_browsers():
    puppet = page()
    puppet.run(AS_THE_BROWSER.replace("language=None", "language='de'"))
    assert language().code == "de"
    puppet.run(AS_THE_BROWSER)
    assert language().code == "es"


def test_a_link_names_a_language_only_once_one_was_chosen():
    puppet = page()
    assert "language" not in link_to(puppet.session).fragment
    click(puppet, "menu", "Français", "notation", "answer 0")
    page("#" + link_to(puppet.session).fragment, languages=["de"])
    assert (language().code, notation()) == ("fr", NOTATIONS["mx+b"])


@pytest.mark.parametrize(
    "flaw",
    [
        "turns=0", "noise=-1", "names=A,A", "names=A", "players=human,zz", "theme=zz", "zz=1",
        "notation=zz", "lab&step=9", "level=2", "data=cars&noise=2", "x=1", "data=zz", "table=ZZ",
        "data=cars&x=zz", "x-range=5,1", "noise=1e12", "show-data=zz", "data=cars&x=1&x=2",
    ],
)  # fmt: skip
def test_a_links_flaws_are_told_in_the_language_that_it_chooses(flaw):
    def sentences(code):
        return page(f"#{flaw}&language={code}").session.dialog.text.split("\n")[1].split(". ")

    english = sentences("en")
    assert not any("--" in sentence for sentence in english)
    assert not set(english) & set(sentences("de"))
