import os
from pathlib import Path

import pygame
import pytest

from game import Problem
from game.hosts.desktop import window
from game.hosts.desktop.events import Input
from game.hosts.desktop.host import DesktopHost
from game.ui.actions import lab, rounds
from scripts.standard import make_match


class DoubleDensityWindow:
    """As on a 2× screen: two pixels to each point that the mouse reports."""

    size = (1280, 720)

    def __init__(self):
        self.surface, self.flips = pygame.Surface((2560, 1440)), 0

    def get_surface(self):
        return self.surface

    def flip(self):
        self.flips += 1


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(window, "_open_window", lambda size: DoubleDensityWindow())
    pygame.display.init()
    opened = window.Window(make_match())
    rounds.play(opened.app.session)
    opened.app.forgiving = False
    opened.frame(1)
    yield opened
    pygame.display.quit()


def post(game, kind, **details):
    pygame.event.post(pygame.Event(kind, details))
    game.frame(0)


def test_a_click_lands_where_it_was_aimed_and_shows_in_the_same_frame(game):
    middle = game.app.screen.focused().rect.centre
    for other_button in (2, 3, 4, 5):
        post(game, pygame.MOUSEBUTTONDOWN, pos=middle, button=other_button)
    post(game, pygame.MOUSEBUTTONDOWN, pos=middle, button=1, clicks=1)
    assert [guess.spot.weights for guess in game.app.screen.duel.guesses] == [(0, 0)]
    assert game.window.flips == 2


def test_a_finger_taps_while_a_thumb_rests_and_its_mouse_twin_is_ignored(game):
    x, y = game.app.screen.focused().rect.centre
    post(game, pygame.FINGERDOWN, finger_id=1, x=0.002, y=0.5)
    post(game, pygame.MOUSEBUTTONDOWN, pos=(x + 99, y), button=1, touch=True)
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        post(game, kind, finger_id=2, x=x / 1280, y=y / 720)
    assert [guess.spot.weights for guess in game.app.screen.duel.guesses] == [(0, 0)]


@pytest.mark.parametrize(
    ("letter", "place", "shift", "meaning"),
    [
        ("z", pygame.KSCAN_Y, 0, ["Undo"]),  # German
        ("y", pygame.KSCAN_Z, 0, ["Redo"]),
        ("z", pygame.KSCAN_W, pygame.KMOD_SHIFT, ["Redo"]),  # French
        ("w", pygame.KSCAN_Z, 0, []),
        ("k", pygame.KSCAN_V, 0, []),  # Dvorak
        ("я", pygame.KSCAN_Z, 0, ["Undo"]),
    ],
)
def test_shortcuts_go_by_the_letter_typed(letter, place, shift, meaning):
    modifiers = pygame.KMOD_CTRL | shift
    event = pygame.Event(pygame.KEYDOWN, key=ord(letter), scancode=place, mod=modifiers)
    assert [key.name for key in Input().translate([event], 0, (1, 1), 1)] == meaning


def test_ctrl_and_shift_come_with_a_key():
    event = pygame.Event(pygame.KEYDOWN, key=pygame.K_END, mod=pygame.KMOD_CTRL | pygame.KMOD_SHIFT)
    (key,) = Input().translate([event], 0, (1, 1), 1)
    assert (key.name, key.shift, key.command) == ("End", True, True)


def test_a_waiting_game_draws_nothing_until_it_is_uncovered(game):
    for _ in range(10):
        game.frame(1)
    assert game.window.flips == 1
    post(game, pygame.WINDOWEXPOSED)
    assert game.window.flips == 2


@pytest.mark.parametrize("interruption", [pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST])
def test_minimising_ends_a_drag(game, interruption):
    session = game.app.session
    lab.open_lab(session)
    game.frame(1)
    x, y = game.app.screen.focused().rect.centre
    post(game, pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    post(game, interruption)
    post(game, pygame.MOUSEMOTION, pos=(x + 50, y))
    assert session.record.lab.spot.weights == (0, 0)


@pytest.mark.parametrize(
    ("desktop", "scale", "size"),
    [
        ((1366, 768), 1.25, (1120, 630)),
        ((1920, 1080), 1.5, (1280, 720)),
        ((3840, 2160), 2, (2560, 1440)),
    ],
)
def test_the_window_fits_scaled_windows_screens(desktop, scale, size):
    assert window.size_on(desktop, (1280, 720), windows=True) == size
    assert (desktop[1] - size[1]) / 2 > 48 * scale  # room for the title bar, and for the taskbar


def test_closing_on_the_last_guess_tells_of_a_failed_save(command, write, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("game.ui.pace.PAUSE", 0)
    enter = pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN)
    monkeypatch.setattr(pygame.event, "get", lambda: [*[enter] * 3, pygame.Event(pygame.QUIT)])
    blocked = write("in the way")
    status, _, errors = command("--turns", 2, "--save", blocked)
    assert status == 1 and "Round 4821 was not saved" in errors and "not a folder" in errors
    assert command("--turns", 2, "--save", blocked.parent)[0] == 0
    assert (blocked.parent / "round-4821-guesses.csv").exists()


FILES = {"-data.csv": b"numbers", ".png": b"picture"}


def test_saving_never_overwrites(tmp_path):
    (tmp_path / "Round-1-data.csv").write_text("mine")
    assert "round-1-v2.png" in DesktopHost().save("round-1", FILES, tmp_path)
    assert (tmp_path / "Round-1-data.csv").read_text() == "mine"
    assert (tmp_path / "round-1-v2-data.csv").read_text() == "numbers"


def test_a_failed_save_says_why_and_leaves_nothing(tmp_path, monkeypatch):
    really_open = Path.open

    def fills_up(path, *arguments):
        if path.suffix == ".png":
            raise OSError(28, "No space left on device")
        return really_open(path, *arguments)

    monkeypatch.setattr(Path, "open", fills_up)
    with pytest.raises(Problem, match="No space left"):
        DesktopHost().save("round-1", FILES, tmp_path)
    assert not os.listdir(tmp_path)
