"""Checks that hold on every screen: legible text, and no crash whatever is pressed."""

import itertools
import random
import re

import pygame
import pytest

from game.ui.canvas import Canvas
from game.ui.lab_scene import STEPS
from game.ui.theme import brightness
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import AWKWARD

BAD_NUMBER = re.compile(r"\b(nan|inf)\b|−0(\.0+)?(?![.\d])|\+ [-−]|\de[-+]\d", re.IGNORECASE)


def tour(puppet):
    """Stops at each state of each screen."""
    yield
    puppet.click("Data")
    yield
    puppet.key(pygame.K_ESCAPE, pygame.K_RETURN)
    for turn in range(puppet.session.duel.turns):
        puppet.click("board", 0.15 + turn * 0.37 % 0.7, 0.15 + turn * 0.23 % 0.7)
        puppet.wait(0.7)
    yield
    puppet.wait(3)
    for control in (
        "line 2", "Open in the lab", "2  The formula", "Together", "Intercept", "Matrices",
        "3  Gradient descent", "Step", "Race", "Standardised x", "Too large", "Run", "Adam", "Run",
        "4  Predict", "Far", "Degree", "5  Hold others fixed", "Ridge",
    ):  # fmt: skip
        puppet.click(control, 0.7)
        puppet.wait(12 if control in ("Race", "Run") else 0)
        yield
    for column in puppet.scene.columns:
        puppet.click(f"column {column.place}")
        yield


def contrast(piece):
    darker, lighter = sorted(map(brightness, (piece.ink, piece.background)))
    return (lighter + 0.05) / (darker + 0.05)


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
    ],
)
def test_text_is_whole_apart_and_legible(written, data, theme, size, changes):
    puppet = Puppet(make_match(data, theme=theme, **changes), size=size)
    window, faults = pygame.FRect((0, 0), puppet.session.size), set()
    for _ in tour(puppet):
        pieces = [piece for piece in written(puppet) if piece.text.strip()]
        faults |= {("shortened", p.text) for p in pieces if p.shortened}
        faults |= {("outside", p.text) for p in pieces if not window.contains(p.rect)}
        faults |= {("faint", p.text) for p in pieces if contrast(p) < 4.5}
        faults |= {("number", p.text) for p in pieces if BAD_NUMBER.search(p.text)}
        for a, b in itertools.combinations(pieces, 2):
            if a.rect.inflate(-2, -5).colliderect(b.rect.inflate(-2, -5)):
                faults.add(("overlap", a.text, b.text))
    assert not faults


@pytest.mark.parametrize("scene", ["start", "data", *STEPS])
def test_tab_reaches_every_control_and_help_fits(written, scene):
    puppet = Puppet(make_match("penguins"), scene)
    names, reached = [control.name for control in puppet.scene.usable()], []
    for _ in names:
        puppet.key(pygame.K_TAB)
        reached.append(puppet.scene.focused().name)
    assert sorted(reached) == sorted(set(names))
    puppet.key(pygame.K_F1)
    assert not any(piece.shortened for piece in written(puppet))


KEYS = [
    *[pygame.K_RETURN, pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN] * 3,
    pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_F1, pygame.K_F2, pygame.K_BACKSPACE,
]  # fmt: skip
SIZES = [(640, 360), (1024, 600), (700, 900), (1500, 400), (1, 1)]


def monkey(puppet, dice, table):
    def somewhere():
        rect = dice.choice(puppet.scene.usable()).rect
        return rect.x + dice.uniform(-0.1, 1.1) * rect.w, rect.y + dice.uniform(-0.1, 1.1) * rect.h

    roll = dice.random()
    if roll < 0.45:
        path = [somewhere() for _ in range(dice.choice([1, 1, 3]))]
        puppet.drag(*path, button=dice.choice([1] * 9 + [3]), clicks=dice.choice([1] * 9 + [2]))
    elif roll < 0.8:
        puppet.key(dice.choice(KEYS), shift=dice.random() < 0.2)
    elif roll < 0.85:
        puppet.type(dice.choice(["3", "0", "-", ".", "é", "99"]))
    elif roll < 0.87:
        puppet.resize(dice.choice(SIZES))
    elif roll < 0.873:
        puppet.send(pygame.DROPFILE, file=str(table))
    else:
        puppet.wait(dice.choice([0.05, 2]))


@pytest.mark.parametrize("scene", ["start", "duel", "reveal", "data", "columns", *STEPS])
def test_random_input_never_crashes_or_shows_a_bad_number(
    written, write, monkeypatch, tmp_path, scene
):
    monkeypatch.chdir(tmp_path)
    table = write("a,b,c,kind\n1,5,2,p\n2,7,4,q\n4,8,8,\n5,,10,q\n")
    for seed, data in enumerate([None, "anscombe-4", "penguins", *AWKWARD.values()]):
        dice, puppet = random.Random(f"{scene} {seed}"), None
        for step in range(100):
            if puppet is None or (puppet.name != scene and dice.random() < 0.3):
                puppet = arrive(scene, make_match(data, turns=4, seed=step), table)
            monkey(puppet, dice, table)
            if step % 3 == 0:
                assert not [p.text for p in written(puppet) if BAD_NUMBER.search(p.text)]


def arrive(scene, match, table):
    puppet = Puppet(match, "start" if scene in ("duel", "reveal", "columns") else scene, SIZES[0])
    if scene == "columns":
        puppet.send(pygame.DROPFILE, file=str(table))
    puppet.key(*[pygame.K_RETURN] * {"duel": 1, "reveal": 5}.get(scene, 0))
    puppet.wait(2 * (scene == "reveal"))
    assert puppet.name == scene
    return puppet


@pytest.mark.parametrize("scene", ["explore", "descent"])
def test_remembered_parts_are_never_stale(write, monkeypatch, scene):
    table, dice = write("1,2\n2,3\n4,4\n"), random.Random(scene)
    puppet = arrive(scene, make_match(), table)
    for _ in range(200):
        monkey(puppet, dice, table)
        if puppet.name != scene:
            puppet.go(scene)
        copied = pygame.image.tobytes(puppet.draw(), "RGB")
        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "remembered", lambda canvas, rect, key, draw: draw())
            assert (pygame.image.tobytes(puppet.draw(), "RGB") == copied) is True


@pytest.mark.parametrize("size", [(1, 1), (640, 360)])
def test_cramped_plots_still_draw(written, size):
    puppet = Puppet(make_match(noise=1e6, separate_data=True, turns=2), size=size)
    for _ in tour(puppet):
        texts = [piece.text for piece in written(puppet)]
        assert "F1 Help" in texts and not any(map(BAD_NUMBER.search, texts))
