"""docs/one_page.py is played through its own event loop, and checked against separate sums."""

import importlib.util
import re
from typing import NamedTuple

import numpy as np
import pygame
import pytest

from scripts.desktop import ROOT

X = np.linspace(-2, 3, 30)
Y = 1.5 - 2 * X + np.sin(7 * X)
GOOD = (1.5, -2.0)
BAD = (-4.0, 4.0)
# The closest guess is neither the last nor the first, and each verdict comes up.
WINNING = [BAD, (0.0, 0.0), GOOD, (3.0, 1.0), (2.0, -1.0)]
LOSING = [(1.0, -1.0), (-3.0, 2.0), (-3.0, 2.0), (4.0, -4.0), (1.0, -1.5)]


class Frame(NamedTuple):
    texts: dict[tuple[float, float], str]  # by where each is written
    picture: pygame.Surface

    @property
    def words(self):
        return " ".join(self.texts.values())

    def reports(self, panel):
        """The verdict and MSE of each guess that is listed under this panel."""
        found = []
        for (across, _), text in self.texts.items():
            match = re.fullmatch(r"(.+): MSE ([\d.]+)", text)
            if match and across == panel.centerx:
                found.append((match[1], float(match[2])))
        return found


@pytest.fixture
def page(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    spec = importlib.util.spec_from_file_location("one_page", ROOT / "docs" / "one_page.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.x = X
    module.y = Y
    yield module
    pygame.display.quit()


@pytest.fixture
def play(page, monkeypatch):
    """Posts each event when the loop next waits, and returns the last frame that was drawn."""
    real_wait = pygame.event.wait
    real_write = page.write

    def play(events):
        waiting = [*events, pygame.event.Event(pygame.QUIT)]
        texts = {}
        frames = []

        def write(screen, text, centre, **style):
            texts[centre] = text
            real_write(screen, text, centre, **style)

        def wait():
            frames.append(Frame(dict(texts), pygame.display.get_surface().copy()))
            texts.clear()
            pygame.event.clear()
            pygame.event.post(waiting.pop(0))
            return real_wait()

        monkeypatch.setattr(page, "write", write)
        monkeypatch.setattr(pygame.event, "wait", wait)
        page.main()
        return frames[-1]

    return play


def pixel(panel, line):
    w0, w1 = line
    across = np.interp(w0, (-5, 5), (panel.left, panel.right))
    down = np.interp(w1, (-5, 5), (panel.bottom, panel.top))
    return round(across), round(down)


def click(panel, line, button=pygame.BUTTON_LEFT):
    return pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=pixel(panel, line), button=button)


def whole_round(page, first_lines, second_lines):
    clicks = []
    for first, second in zip(first_lines, second_lines, strict=True):
        clicks.append(click(page.PANELS[0], first))
        clicks.append(click(page.PANELS[1], second))
    return clicks


def error_of(line):
    w0, w1 = line
    return np.linalg.norm(np.polyval([w1, w0], X) - Y) ** 2 / len(X)


def test_each_guess_gets_its_mse_and_is_compared_with_that_players_last(page, play):
    frame = play(whole_round(page, WINNING, LOSING))
    verdicts = set()
    for panel, lines in zip(page.PANELS, (WINNING, LOSING), strict=True):
        errors = [error_of(line) for line in lines]
        expected = ["First guess"]
        for change in np.sign(np.diff(errors)):
            expected.append({-1: "Warmer", 0: "Same", 1: "Colder"}[change])
        reports = frame.reports(panel)
        assert [verdict for verdict, _ in reports] == expected
        assert [error for _, error in reports] == pytest.approx(errors, abs=0.005)
        verdicts.update(expected)
    assert len(verdicts) == 4


@pytest.mark.parametrize(
    ("first", "second", "result"),
    [
        (WINNING, LOSING, "Player 1 wins."),
        (LOSING, WINNING, "Player 2 wins."),
        (WINNING, WINNING, "It's a tie."),
    ],
)
def test_the_lowest_mse_of_the_round_wins(page, play, first, second, result):
    assert min(map(error_of, WINNING)) < min(map(error_of, LOSING))
    assert result in play(whole_round(page, first, second)).words


def test_the_optimum_is_revealed_after_ten_turns_and_no_sooner(page, play):
    clicks = whole_round(page, WINNING, LOSING)
    assert "best line" not in play(clicks[:9]).words

    frame = play(clicks)
    w1, w0 = np.polyfit(X, Y, 1)
    assert f"y = {w0:.2f} - {-w1:.2f}x, MSE {error_of((w0, w1)):.2f}" in frame.words
    assert frame.words.isascii()
    is_gold = (pygame.surfarray.array3d(frame.picture) == (255, 215, 0)).all(axis=2)
    for panel in page.PANELS:
        ring = [spot for spot in np.argwhere(is_gold).tolist() if panel.collidepoint(spot)]
        assert np.mean(ring, axis=0) == pytest.approx(pixel(panel, (w0, w1)), abs=2)


def test_only_a_left_click_in_your_own_panel_takes_a_turn(page, play):
    mine, theirs = page.PANELS
    frame = play([click(theirs, GOOD), click(mine, GOOD, pygame.BUTTON_WHEELUP), click(mine, BAD)])
    assert frame.reports(mine) == [("First guess", pytest.approx(error_of(BAD), abs=0.005))]
    assert frame.reports(theirs) == []
    assert "Player 2, click" in frame.words


def test_a_click_after_the_last_turn_changes_nothing(page, play):
    clicks = whole_round(page, LOSING, WINNING)
    assert play([*clicks, click(page.PANELS[0], GOOD)]).texts == play(clicks).texts


def test_a_good_dot_is_red_and_a_bad_one_is_blue(page, play):
    first, second = page.PANELS
    picture = play([click(first, GOOD), click(second, BAD)]).picture
    good = picture.get_at(pixel(first, GOOD))
    bad = picture.get_at(pixel(second, BAD))
    assert good.r > 200 > 100 > good.b
    assert bad.b > 200 > 100 > bad.r
