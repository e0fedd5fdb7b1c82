"""Checks that hold on every screen: legible text, and no crash whatever is pressed."""

import random

import numpy as np
import pygame
import pytest

from game.hosts.desktop.painter import Painter, painted
from game.ui.actions.touring import start_tour
from game.ui.kit.events import Dropped, Scroll
from game.ui.places import (
    LAB_STEPS,
    AfterHunt,
    AtCatalogue,
    AtChampion,
    AtIdea,
    AtMap,
    AtOptions,
    AtQuestion,
    AtReveal,
    AtStart,
    InContest,
    InDuel,
    InFolder,
    InHunt,
    InLab,
    InSheet,
)
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.inspection import BAD_NUMBER, faults_in
from tests.support import AWKWARD, click, focus, play_to
from tests.walks import take_the_tour, visit_everything

LONG_NAMES = ("Wolfgang-Maximilian Wunderwald", "Ms Featherstonehaugh and all of 7B")


@pytest.mark.parametrize(
    ("data", "size", "changes"),
    [
        (None, (1280, 720), {}),
        (None, (360, 640), {"names": LONG_NAMES}),
        (None, (390, 750), {"turns": 200, "theme": "light"}),
        (None, (3840, 2160), {"names": LONG_NAMES, "turns": 2}),
        (None, (1024, 768), {"separate_data": True, "show_data": True, "turns": 7}),
        (None, (390, 750), {"separate_data": True, "show_data": True, "names": LONG_NAMES}),
        (None, (1024, 600), {"noise": 50, "w1_range": (-500, 500), "turns": 2}),
        (None, (640, 360), {"x_range": (0, 10)}),
        ("houses", (360, 640), {"theme": "light"}),
        ("houses", (1920, 1080), {"show_data": True, "names": LONG_NAMES}),
        ("penguins", (768, 1024), {"theme": "light"}),
        ("deliveries", (900, 600), {"names": LONG_NAMES}),
        (AWKWARD["timestamps"], (390, 750), {}),
        (AWKWARD["millions"], (1280, 720), {"theme": "light"}),
        (AWKWARD["years"], (1024, 768), {}),
        (AWKWARD["gentle"], (1280, 720), {}),
        ("galton", (360, 640), {"large_text": True}),
        (None, (1280, 720), {"large_text": True}),
    ],
)
def test_nothing_overlaps_is_clipped_or_is_too_small(data, size, changes):
    puppet = Puppet(make_match(data, **changes), size=size)
    assert not faults_in(puppet, visit_everything(puppet))


@pytest.mark.parametrize(
    ("size", "changes"),
    [
        ((1280, 720), {"theme": "light", "names": LONG_NAMES}),
        ((1024, 768), {"large_text": True}),
        ((360, 640), {"names": LONG_NAMES}),
        ((390, 750), {"theme": "light", "large_text": True}),
        ((750, 340), {"players": ("human", "easy")}),
    ],
)
def test_nor_in_the_tour(size, changes):
    puppet = Puppet(make_match(**changes), size=size)
    assert not faults_in(puppet, take_the_tour(puppet))


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (1366, 650), (390, 750), (360, 640)])
def test_the_start_and_the_duel_need_no_scrolling(size):
    puppet = Puppet(make_match(), size=size)
    assert not puppet.screen.layout.reach
    puppet.key("Enter")
    for turn in range(9):
        puppet.click("board", turn / 10, 0.3)
        assert not puppet.screen.layout.reach


@pytest.mark.parametrize("size", [(1280, 720), (360, 640)])
@pytest.mark.parametrize("place", [AtStart, AtOptions, InDuel, AtCatalogue, InSheet, *LAB_STEPS])
def test_tab_reaches_every_control_and_brings_it_into_view(write, place, size):
    puppet = arrive(place, make_match("penguins"), write("a,b,c\n1,5,2\n2,7,4\n"))
    puppet.resize(size)
    names = [control.name for control in puppet.screen.tab_order()]
    reached = []
    for _ in range(len(names) + 3 * (place is InSheet)):  # there it crosses the columns too
        puppet.key("Tab")
        reached.append(focus(puppet))
        control = puppet.screen.focused()
        assert puppet.screen.layout.shows(control, control.rect.centre)
    assert sorted(set(reached)) == sorted(names)


KEYS = [
    *["Enter", "Tab", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"] * 3,
    " ", "Escape", "F1", "F2", "Backspace", "F3", "PageDown", "PageUp", "Undo",
]  # fmt: skip
PLACES = [
    AtStart, AtOptions, InDuel, AtReveal, *LAB_STEPS,
    AtMap, InContest, InHunt, AfterHunt, AtIdea, AtQuestion, AtChampion,
    AtCatalogue, InFolder, InSheet,
]  # fmt: skip
TOUR_LEVELS = {
    AtMap: [5], InContest: [1, 4, 5, 6], InHunt: [2, 3], AfterHunt: [2, 3],
    AtIdea: range(1, 7), AtQuestion: range(1, 7), AtChampion: range(1, 7),
}  # fmt: skip
SIZES = [(640, 360), (1024, 600), (360, 640), (1500, 400), (1, 1)]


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
    elif roll < 0.86:
        puppet.send(Scroll(dice.choice([-3, 3])))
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
    elif place is AtOptions:
        puppet.click("options")
    elif place is AtCatalogue:
        puppet.click("data")
    elif place is InFolder:
        click(puppet, "data", "file")
    elif place in TOUR_LEVELS:
        levels = TOUR_LEVELS[place]
        start_tour(puppet.session, levels[match.round_number % len(levels)])
        play_to(puppet, AtMap if place is AtChampion else place)
    if place is AtChampion:
        puppet.click("finish")
    puppet.key(*["Enter"] * {InDuel: 1, AtReveal: 5}.get(place, 0))
    puppet.wait(2 if place is AtReveal else 0)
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
        ours = np.frombuffer(patched.get_buffer(), np.uint8).astype(np.int16)
        whole = np.frombuffer(painted(picture).get_buffer(), np.uint8)
        assert abs(ours - whole).max() <= 8  # pygame's smooth lines vary a little between runs


@pytest.mark.parametrize("size", [(300, 300), (640, 360)])
def test_cramped_plots_still_draw(written, size):
    puppet = Puppet(make_match(noise=1e6, separate_data=True, turns=2), size=size)
    for _ in visit_everything(puppet):
        texts = [piece.text for piece in written(puppet)]
        assert texts and not any(map(BAD_NUMBER.search, texts))
