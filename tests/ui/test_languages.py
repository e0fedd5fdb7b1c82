"""Every screen in each real language and notation, and changing either in mid-game."""

import re

import pytest

from game.hosts.desktop.host import DesktopHost
from game.ui.actions.touring import start_tour
from game.ui.kit.events import Dropped, Pasted
from game.ui.places import PREDICT
from game.words.language import language, language_codes
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.inspection import faults, word_faults, written_by
from tests.support import click
from tests.walks import every_state, take_the_tour, visit_everything

DECIMAL_POINT = re.compile(r"\d\.\d")


def said_on(puppet):
    """All that is drawn or spoken."""
    layout = puppet.app.scene.layout
    said = [*puppet.app.spoken()]
    for part in layout.scrolling + layout.pinned:
        said.append(part.spoken())
        said += [piece.text for piece in written_by(puppet.session.view, part)]
    return said


@pytest.mark.parametrize("size", [(390, 750), (1024, 768)])
@pytest.mark.parametrize("code", language_codes()[1:])
def test_nothing_is_clipped(playpen, tmp_path, code, size):
    found = set()
    names = ("Player 1", "Player 2")
    for puppet in every_state(tmp_path, size, language=code, names=names):
        for fault in (*faults(puppet), *word_faults(puppet)):
            found.add((type(puppet.screen).__name__, *fault))
    assert not found


@pytest.mark.parametrize(
    ("data", "walk"),
    [("penguins", visit_everything), (None, visit_everything), (None, take_the_tour)],
)
def test_a_change_leaves_no_old_word_letter_or_decimal_point_on_any_screen(data, walk):
    """Each state is shown in English first, so that whatever is kept would be stale."""
    puppet = Puppet(make_match(data, turns=4, players=("human", "human")))
    for _ in walk(puppet):
        if puppet.session.dialog or puppet.session.notice:  # the menu cannot open over these
            continue
        record = puppet.record
        english = {text for text in said_on(puppet) if len(re.findall(r"[a-z]{3}\w*", text)) > 1}
        puppet.app.draw()
        puppet.session.choose_language("de")
        puppet.session.choose_notation("mx+b")
        puppet.app.draw()
        german = said_on(puppet)
        assert [text for text in german if text in english] == []
        assert [text for text in german if DECIMAL_POINT.search(text) or "w₀" in text] == []
        assert [text for text in german if re.search(r"w₁|ŷ = −?[\d,]+ [+−] [\d,]+x", text)] == []
        assert [text for text in german if " × " in text or "÷" in text] == []
        assert puppet.record is record
        puppet.session.choose_language("en")
        puppet.session.choose_notation("w0+w1x")


def test_the_menu_changes_both_in_mid_round_and_keeps_the_guesses_the_aim_and_the_bots_reason(
    words,
):
    puppet = Puppet(make_match(names=("Player 1", "Player 2"), players=("human", "hard")))
    click(puppet, "play", "board")
    puppet.wait(3)
    click(puppet, "zoom", "intercept")
    puppet.type("0.2")
    guesses = puppet.duel.guesses
    assert "I need more dots" in words(puppet)

    click(puppet, "menu", "Français", "notation")
    assert puppet.app.scene.layout.page.heading == "Menu" and "Fermer" in words(puppet)
    puppet.key("Escape")
    shown = words(puppet)
    assert "Joueur 1" in shown and "pente m" in shown and "I need" not in shown
    assert puppet.duel.guesses == guesses and len(guesses) == 2
    assert puppet.screen.aim.zoomed and puppet.screen.aim.spot.w0 == 0.2


@pytest.mark.parametrize(("name", "weights"), [("a+bx", (1, 2)), ("mx+b", (2, 1))])
def test_a_guess_is_typed_in_the_order_of_the_equation(name, weights):
    puppet = Puppet(make_match(notation=name))
    puppet.click("play")
    for number in ("1", "2"):
        puppet.type(number)
        puppet.key("Enter")
    assert puppet.duel.guesses[0].spot.weights == weights


@pytest.mark.parametrize(("name", "first"), [("a+bx", "Intercept a"), ("mx+b", "Slope m")])
def test_the_tours_sliders_stand_in_that_order_too(name, first):
    puppet = Puppet(make_match(notation=name))
    start_tour(puppet.session, 1)
    puppet.wait(1)
    label = puppet.screen.control("dial 0").label
    puppet.key("ArrowRight")
    assert label.startswith(first) and puppet.screen.control("dial 0").label != label


@pytest.mark.parametrize(
    ("system", "setting", "spoken"),
    [
        (["de"], None, "de"),
        (["tr", "fr", "en"], None, "fr"),
        (["tr"], None, "en"),
        (["de"], "es", "es"),
    ],
)
def test_the_setting_wins_and_then_the_systems_first_known_language(system, setting, spoken):
    host = DesktopHost()
    host.languages = system
    Puppet(make_match(language=setting), host=host)
    assert language().code == spoken


def test_a_persons_own_words_are_never_translated(words, write):
    table = write("speed,species,Play\n1,male,3\n2,female,5\n4,male,6\n")
    puppet = Puppet(make_match(language="de", names=("Help", "Play")))
    assert "Help" in words(puppet)
    puppet.send(Dropped(str(table)))
    click(puppet, "data", "sheet")
    assert {"speed", "species", "Play", "male"} <= set(words(puppet).split())


def test_saved_files_are_the_same_in_any_language_and_notation(tmp_path):
    def files_saved(folder, **wording):
        names = ("Player 1", "Player 2")
        match = make_match("cars", turns=2, names=names, save=tmp_path / folder, **wording)
        puppet = Puppet(match)
        click(puppet, "play", "board", "board")
        puppet.wait(8)
        click(puppet, "menu", "lab", "menu", "save")
        paths = (tmp_path / folder).iterdir()
        return {path.name: path.read_bytes() for path in paths if path.suffix != ".png"}

    english = files_saved("en")
    assert len(english) == 3
    assert files_saved("de", language="de", notation="mx+b") == english


@pytest.mark.parametrize("code", language_codes()[1:])
@pytest.mark.parametrize("cell", ["1,250", "1.250"])
def test_the_readers_question_writes_its_answers_with_the_languages_mark(code, cell):
    puppet = Puppet(make_match(language=code))
    puppet.send(Pasted(f"p\tq\n{cell}\t3\n950\t4\n2,5\t5\n3.5\t6\n"))
    labels = [label for label, _ in puppet.screen.verdict.answers]
    assert [label.split()[-1] for label in labels] == ["1,250", "1250"]
    puppet.click("answer 0")
    assert puppet.screen.verdict.dataset.points.x[0] == 1.25


def test_use_this_table_leads_to_a_question_that_is_out_of_sight():
    puppet = Puppet(make_match(language="de"), size=(390, 750))
    click(puppet, "data", "blank")
    puppet.send(Pasted("p\tq\n1,250\t3\n2,500\t4\n3,750\t8\n"))
    puppet.click("use")
    window = puppet.screen.layout.window
    assert window.holds(puppet.screen.control("answer 0").rect.centre)


def test_a_typed_x_is_rewritten_when_its_comma_would_mean_another_number():
    puppet = Puppet(make_match("houses", language="de"), PREDICT)
    puppet.click("x")
    puppet.type("1,500")
    click(puppet, "menu", "English", "answer 0")
    assert (puppet.screen.control("x").text, puppet.record.lab.x) == ("1.5", 1.5)
