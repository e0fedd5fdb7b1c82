"""The manual's recipes and commands are run, and its links are followed."""

import doctest
import re
import runpy
import shlex
import sys
from dataclasses import fields

import pytest

from game import MAIN_FILE
from game.hosts.desktop import window
from game.opening import Opening
from game.ui.places import (
    AtReveal,
    InDuel,
    InSheet,
)
from scripts.puppet import Puppet
from scripts.standard import SETTINGS
from tests.support import PAGES, RECIPES

COMMANDS = sorted(
    {
        found
        for text in PAGES.values()
        for found in re.findall(r"uv run main\.py ([-\w][^`\n#]*)", text)
    }
)


@pytest.fixture
def run_main(monkeypatch, tmp_path):
    """Runs main.py with standard settings and a recipe. Returns the window's puppet, if any."""
    opened = []

    def play(settings, flags):
        opening = Opening.of(settings, flags)
        puppet = Puppet(opening.match)
        opening.enter(puppet.session)
        assert not puppet.is_at(InSheet)
        opened.append(puppet)

    def run(arguments, recipe=""):
        names = runpy.run_path(str(MAIN_FILE))["main"].__globals__
        names.update(
            {field.name.upper(): getattr(SETTINGS, field.name) for field in fields(SETTINGS)}
        )
        names["MY_BOTS"] = [names["copycat"]]
        exec(recipe, names)
        monkeypatch.setattr(sys, "argv", ["main.py", *arguments])
        with pytest.raises(SystemExit) as stopped:
            names["main"]()
        assert stopped.value.code == 0
        return opened[0] if opened else None

    monkeypatch.setattr(window, "play", play)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.csv").write_text("Name,Height,Arm span\nA,150,151\nB,162,160\nC,171,174\n")
    return run


@pytest.mark.parametrize("recipe", RECIPES)
def test_each_recipe_gives_a_round_that_can_be_finished(run_main, recipe):
    puppet = run_main([], recipe)
    puppet.click("play")
    for turn in range(200):
        if puppet.is_at(InDuel):
            if not puppet.duel.over:
                puppet.click("board", 0.1 + turn * 0.37 % 0.8)
            puppet.wait(1.2)
            assert puppet.session.dialog is None
    assert puppet.is_at(AtReveal) and puppet.draw()


@pytest.mark.parametrize("line", COMMANDS)
def test_each_command_works(run_main, capsys, line):
    arguments = shlex.split(line)
    puppet = run_main([*arguments, *["--rounds", "5"] * (arguments[0] == "arena")])
    assert puppet.draw() if puppet else capsys.readouterr().out


def anchors_in(text):
    headings = re.findall(r"^#+ (.+)", text, re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", PAGES[page]):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            assert anchor in anchors_in(target.read_text("utf-8"))


def test_the_session_at_a_prompt_is_what_python_prints():
    page = str(MAIN_FILE.parent / "docs" / "tinkering.md")
    failed, tried = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_the_files_that_the_manual_names_exist():
    named = {p for text in PAGES.values() for p in re.findall(r"`((?:game|tests)/[\w/.]+)`", text)}
    assert named and [path for path in named if not (MAIN_FILE.parent / path).exists()] == []
