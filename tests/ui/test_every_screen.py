"""Checks that hold on every screen: legible text, and no crash whatever is pressed."""

import itertools
import random
import re

import pygame
import pytest

from game.hosts.desktop.painter import Painter, painted
from game.ui.actions.touring import start_tour
from game.ui.kit.events import Dropped
from game.ui.kit.rect import Rect
from game.ui.kit.theme import brightness
from game.ui.places import (
    LAB_STEPS,
    AtCatalogue,
    AtChampion,
    AtQuestion,
    AtReveal,
    AtStart,
    InContest,
    InDuel,
    InFolder,
    InLab,
    InSheet,
)
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import AWKWARD, click, play_to_the_question, take_the_tour

BAD_NUMBER = re.compile(r"\b(nan|inf)\b|−0(\.0+)?(?![.\d])|\+ [-−]|\de[-+]\d", re.IGNORECASE)


def visit_everything(puppet):
    """Stops at each state of each screen."""
    for control in (
        "options",
        "options",
        "data",
        *["sheet"] * bool(puppet.record.match.dataset and puppet.record.match.dataset.source),
    ):
        puppet.click(control)
        yield
    puppet.session.menu()
    puppet.key("Enter")
    for turn in range(puppet.duel.turns):
        yield
        puppet.click("board", 0.15 + turn * 0.37 % 0.7, 0.15 + turn * 0.23 % 0.7)
        puppet.wait(0.7)
    puppet.wait(8)
    for control in (
        "line 2", "zoom", "lab", "more", "residuals", "absolute", "sample", "tab 1", *["next"] * 6,
        "tab 2", "step", "race", "more", "Standardised x", "run", "Raw x", "step", "Adam", "run",
        "tab 3", "far", "mode 1", "degree", "split", "tab 4",
    ):  # fmt: skip
        puppet.click(control, 0.7)
        puppet.wait(9 if control in ("race", "run") else 0)
        yield
    for control in (
        *(f"column {column.place}" for column in puppet.screen.columns),
        "mode 1",
        "ridge",
    ):
        puppet.click(control)
        yield


def contrast(piece, behind):
    spot = [
        min(max(round(v), 0), side - 1)
        for v, side in zip(piece.rect.centre, behind.size, strict=True)
    ]
    darker, lighter = sorted(map(brightness, (piece.ink, behind.get_at(spot)[:3])))
    return (lighter + 0.05) / (darker + 0.05)


def shortened(puppet, piece):
    return piece.text.endswith("…") and piece.text not in [c.label for c in puppet.screen.usable()]


@pytest.mark.parametrize(
    ("data", "theme", "size", "changes"),
    [
        (None, "dark", (1280, 720), {}),
        (None, "light", (1024, 768), {"separate_data": True, "show_data": True, "turns": 7}),
        ("houses", "light", (1024, 600), {}),
        ("houses", "dark", (1920, 1080), {"show_data": True}),
        ("penguins", "light", (1280, 720), {}),
        ("deliveries", "dark", (1024, 600), {}),
        (None, "dark", (1024, 600), {"noise": 50, "w1_range": (-500, 500), "turns": 2}),
        (AWKWARD["timestamps"], "dark", (1280, 720), {}),
        (AWKWARD["millions"], "light", (1280, 720), {}),
        (AWKWARD["years"], "dark", (1280, 720), {}),
        (AWKWARD["gentle"], "dark", (1280, 720), {}),
        ("galton", "light", (1024, 768), {"large_text": True}),
        (None, "dark", (1280, 720), {"large_text": True}),
    ],
)
def test_text_is_whole_apart_and_legible(written, backdrop, data, theme, size, changes):
    puppet = Puppet(make_match(data, theme=theme, **changes), size=size)
    assert not {
        fault for _ in visit_everything(puppet) for fault in faults(puppet, written, backdrop)
    }


@pytest.mark.parametrize(
    ("size", "finger", "changes"),
    [
        ((1280, 720), 0, {"theme": "light", "names": ("Maximiliana-Jo", "Bo")}),
        ((1024, 768), 44, {"large_text": True}),
        ((1366, 650), 44, {}),
    ],
)
def test_so_is_the_tours(monkeypatch, written, backdrop, size, finger, changes):
    puppet = Puppet(make_match(**changes), size=size)
    puppet.session.view.finger = finger
    monkeypatch.setattr("game.ui.play.duel.draw_preview", lambda *_: None)  # it lies over the dots
    assert not {
        fault
        for _ in take_the_tour(puppet)
        if not puppet.session.dialog
        for fault in faults(puppet, written, backdrop)
    }


def faults(puppet, written, backdrop):
    pieces, behind = [piece for piece in written(puppet) if piece.text.strip()], backdrop(puppet)
    window = Rect(0, 0, *puppet.session.view.pixels)
    yield from (("shortened", p.text) for p in pieces if shortened(puppet, p))
    yield from (("outside", p.text) for p in pieces if not window.contains(p.rect))
    yield from (("faint", p.text) for p in pieces if contrast(p, behind) < 4.5)
    yield from (("number", p.text) for p in pieces if BAD_NUMBER.search(p.text))
    for a, b in itertools.combinations(pieces, 2):
        if a.rect.inset(1, 0).overlaps(b.rect.inset(1, 0)):
            yield "overlap", a.text, b.text


@pytest.mark.parametrize("place", [AtStart, AtCatalogue, *LAB_STEPS])
def test_tab_reaches_every_control_and_help_fits(written, place):
    puppet = arrive(place, make_match("penguins"), None)
    names, reached = [control.name for control in puppet.app.scene.tab_order()], []
    for _ in names:
        puppet.key("Tab")
        reached.append(puppet.screen.focused().name)
    assert sorted(reached) == sorted(set(names))
    puppet.key("F1")
    assert not any(shortened(puppet, piece) for piece in written(puppet))


KEYS = [
    *["Enter", "Tab", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"] * 3,
    " ", "Escape", "F1", "F2", "Backspace", "F3", "PageDown", "PageUp", "Undo",
]  # fmt: skip
PLACES = [
    AtStart, InDuel, AtReveal, InContest, AtQuestion, AtChampion, *LAB_STEPS, AtCatalogue, InFolder,
    InSheet,
]  # fmt: skip
SIZES = [(640, 360), (1024, 600), (700, 900), (1500, 400), (1, 1)]


def monkey(puppet, dice, table):
    def somewhere():
        rect = dice.choice(puppet.app.scene.usable()).rect
        return rect.x + dice.uniform(-0.1, 1.1) * rect.w, rect.y + dice.uniform(-0.1, 1.1) * rect.h

    roll = dice.random()
    if roll < 0.45:
        path = [somewhere() for _ in range(dice.choice([1, 1, 3]))]
        puppet.drag(*path, again=dice.random() < 0.1)
    elif roll < 0.8:
        puppet.key(dice.choice(KEYS), shift=dice.random() < 0.2)
    elif roll < 0.85:
        puppet.type(dice.choice(["3", "0", "-", ".", "é", "99"]))
    elif roll < 0.87:
        puppet.resize(dice.choice(SIZES))
    elif roll < 0.873:
        puppet.send(Dropped(str(table)))
    else:
        puppet.wait(dice.choice([0.05, 2]))


@pytest.mark.parametrize("place", PLACES)
def test_random_input_never_crashes_or_shows_a_bad_number(written, write, playpen, place):
    table = write("a,b,c,kind\n1,5,2,p\n2,7,4,q\n4,8,8,\n5,,10,q\n")
    for seed, data in enumerate([None, "anscombe-4", "penguins", *AWKWARD.values()]):
        dice, puppet = random.Random(f"{place} {seed}"), None
        for step in range(100):
            if puppet is None or (not is_at(puppet, place) and dice.random() < 0.3):
                puppet = arrive(place, make_match(data, turns=4, seed=step), table)
            monkey(puppet, dice, table)
            if step % 3 == 0:
                assert not [p.text for p in written(puppet) if BAD_NUMBER.search(p.text)]


def is_at(puppet, place):
    if place in LAB_STEPS:
        return puppet.is_at(InLab) and puppet.record.lab.step == place
    return puppet.is_at(place)


def arrive(place, match, table):
    """`place` is a kind of place, or a step of the lab."""
    puppet = Puppet(match, place if place in LAB_STEPS else None, SIZES[0])
    if place is InSheet:
        puppet.send(Dropped(str(table)))
    elif place is AtCatalogue:
        puppet.click("data")
    elif place is InFolder:
        click(puppet, "data", "file")
    elif place is InContest:
        start_tour(puppet.session, 4 + match.round_number % 3)
    elif place in (AtQuestion, AtChampion):
        start_tour(puppet.session, 6 if place is AtChampion else 1 + match.round_number % 6)
        play_to_the_question(puppet)
    puppet.key(*["Enter"] * {InDuel: 1, AtReveal: 5, AtChampion: 2}.get(place, 0))
    puppet.wait(2 * (place is AtReveal))
    assert is_at(puppet, place)
    return puppet


@pytest.mark.parametrize("place", PLACES)
def test_painting_only_the_changes_gives_the_whole_picture(write, playpen, place):
    table, dice = write("1,2,3\n2,3,5\n4,4,1\n"), random.Random(str(place))
    puppet = arrive(place, make_match(turns=4), table)
    painter, patched = Painter(), pygame.Surface((0, 0))
    for _ in range(40):
        monkey(puppet, dice, table)
        picture = puppet.app.draw()
        if patched.size != picture.size:
            patched = pygame.Surface(picture.size, depth=32)
        painter.paint(patched, picture)
        assert (patched.get_buffer().raw == painted(picture).get_buffer().raw) is True


@pytest.mark.parametrize("size", [(100, 60), (640, 360)])
def test_cramped_plots_still_draw(written, size):
    puppet = Puppet(make_match(noise=1e6, separate_data=True, turns=2), size=size)
    for _ in visit_everything(puppet):
        texts = [piece.text for piece in written(puppet)]
        assert texts and not any(map(BAD_NUMBER.search, texts))
