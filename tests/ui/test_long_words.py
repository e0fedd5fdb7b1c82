"""In a language with long words, nothing is clipped and no English is left."""

import string

import pygame
import pytest

from game import ASSETS
from game.ui.kit.buttons import Button
from game.words.language import language_codes, load_language
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.inspection import english_on, faults, word_faults
from tests.made_up_language import LETTERS, made_up, speak_it
from tests.support import click
from tests.walks import every_state, take_the_tour

PHONE = (390, 750)
USERS_OWN = ["penguins.csv", "csv", "lambda", "Out of"]  # in the walk's files, data and cells
SYMBOLS = ["mx", "ax", "bx", "xy", "det", "mm", "Adam"]  # the same in every language


@pytest.fixture(autouse=True)
def made_up_language(monkeypatch):
    speak_it(monkeypatch)


def test_the_language_keeps_blanks_and_symbols_and_lengthens_words():
    assert made_up("{name}: ŷ = w₀ + 2x, {most:,}") == "{name}: ŷ = w₀ + 2x, {most:,}"
    assert len(made_up("Undo")) >= len("Rückgängig")
    assert len(made_up("Play again")) >= len("Nochmal spielen")
    assert len(made_up("intercept w₀")) >= len("y-Achsenabschnitt w₀")
    assert len(made_up("Overfitting")) >= len("Gradientenverfahren")
    sentence = "The points are hidden. The better your line fits them, the hotter it is."
    assert len(made_up(sentence)) >= 1.3 * len(sentence)
    assert not set(made_up(sentence)) & set(string.ascii_letters)


def test_the_font_has_its_letters():
    pygame.font.init()
    font = pygame.font.Font(ASSETS / "fonts" / "Inter-Regular.otf", 20)

    def shape(letter):
        return pygame.image.tobytes(font.render(letter, True, "white"), "RGBA")

    assert shape("♛") == shape("⋮")  # the box that stands for a letter that it lacks
    assert shape("♛") not in map(shape, LETTERS + LETTERS.upper())


@pytest.mark.parametrize("size", [(360, 640), PHONE, (1024, 768), (1280, 720), (1920, 1080)])
def test_nothing_is_clipped_broken_or_cut_short(playpen, tmp_path, size):
    found = set()
    for puppet in every_state(tmp_path, size):
        for fault in (*faults(puppet), *word_faults(puppet)):
            found.add((type(puppet.screen).__name__, *fault))
    assert not found


def test_on_a_phone_the_words_leave_room_for_the_board():
    puppet = Puppet(make_match(), size=PHONE)
    heights = []
    for _ in take_the_tour(puppet):
        board = puppet.screen.control("board")
        if board:
            assert not puppet.screen.layout.reach
            heights.append(board.rect.h)
    assert min(heights) >= 170


def test_labels_take_two_lines_before_the_tools_take_two_rows():
    puppet = Puppet(make_match("penguins"))
    click(puppet, "data", "sheet")
    tools = [part for part in puppet.screen.layout.pinned if isinstance(part, Button)]
    assert len({round(tool.rect.mid_y) for tool in tools}) == 1


def test_no_english_is_left(playpen, tmp_path):
    languages = [load_language(code).name for code in language_codes()]
    excused = [str(tmp_path), *USERS_OWN, *SYMBOLS, *languages]
    found = set()
    for puppet in every_state(tmp_path, names=("A", "C")):
        found |= english_on(puppet, but=excused)
    assert not found
