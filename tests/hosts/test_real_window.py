import csv
import os
import shutil
import subprocess

import pytest
from pytest import approx

from game.maths.ruler import Spot
from scripts.desktop import desktop, real_window
from scripts.puppet import Puppet
from scripts.standard import LAUNCH, make_match

MISSING = not (shutil.which("Xvfb") and shutil.which("xdotool"))
# The game as it is, but it prints its state whenever it has come to rest in a new one.
REPORT = """
import signal
from game.ui.app import App
signal.alarm(600)  # so that a state that never comes is a failure, and not a wait for ever
update, said = App.update, []
def reporting(app, *arguments):
    changed = update(app, *arguments)
    state = (type(app.screen).__name__, app.screen.phase(), app.session.view.pixels)
    if not app.moving() and [state] != said[-1:]:
        said.append(state)
        print(state, flush=True)
    return changed
App.update = reporting
"""
REPORTING = [*LAUNCH[:2], REPORT + LAUNCH[2]]


@pytest.mark.skipif(MISSING and not os.environ.get("CI"), reason="needs Xvfb and xdotool")
def test_a_whole_round_with_real_clicks_and_a_resize(tmp_path):
    lines = [Spot(-4.5 + turn, 4 - 0.8 * turn) for turn in range(10)]
    twin = Puppet(make_match())  # knows where things are on the real screen
    with (
        desktop() as environment,
        real_window([*REPORTING, "--save", tmp_path], environment, subprocess.PIPE) as window,
    ):

        def wait_for(*state):
            assert f"{state}\n".encode() in iter(window.process.stdout.readline, b"")

        size = (1280, 720)
        wait_for("StartScreen", None, size)
        window.click(*twin.place("Play"), "--repeat", 2, "--delay", 0, 1)
        twin.click("Play")
        for turn, line in enumerate(lines):
            if turn == 4:
                size = (1024, 768)
                window.xdotool("windowsize", "--sync", window.id, *size)
                twin.resize(size)
            wait_for("DuelScreen", turn, size)
            x, y = twin.in_pixels(twin.aim(line))
            window.click(x, y, 5)  # the wheel, which must not spend the turn
            window.click(x, y)
            twin.drag(twin.aim(line))

        wait_for("RevealScreen", (False, False), size)
        window.xdotool("key", "Escape")
        wait_for("StartScreen", None, size)
        window.xdotool("key", "Escape", "Tab", "keydown", "Return")
        assert window.process.wait(60) == 0

    saved = (tmp_path / "round-4821-guesses.csv").read_text(encoding="utf-8-sig").splitlines()
    for row, line in zip(csv.DictReader(saved), lines, strict=True):
        assert (float(row["w0"]), float(row["w1"])) == approx(line.weights, abs=0.04)
