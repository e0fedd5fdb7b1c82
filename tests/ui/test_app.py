import pygame
import pytest

from game.ui import app
from game.ui.session import Session
from game.ui.theme import DARK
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
    monkeypatch.setattr(app, "_open_window", lambda size: DoubleDensityWindow())
    pygame.display.init()
    pygame.font.init()
    session = Session(make_match(), DARK)
    session.start_round()
    yield app.App(session)
    pygame.display.quit()


def test_a_click_lands_where_it_was_aimed_and_shows_in_the_same_frame(game):
    game.frame(1)
    middle = game.scene.controls()[0].rect.center
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=middle, button=1, clicks=1))
    game.frame(0)
    assert (game.session.duel.guesses[0].line, game.window.flips) == ((0, 0), 2)


def test_a_waiting_game_draws_nothing(game):
    for _ in range(10):
        game.frame(1)
    assert game.window.flips == 1
