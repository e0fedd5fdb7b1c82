import csv
import os
import shutil
import time

import pytest
from pytest import approx

from game.maths.ruler import Spot
from scripts.desktop import desktop, real_window
from scripts.puppet import Puppet
from scripts.standard import LAUNCH, make_match

MISSING = not (shutil.which("Xvfb") and shutil.which("xdotool"))


@pytest.mark.skipif(MISSING and not os.environ.get("CI"), reason="needs Xvfb and xdotool")
def test_a_whole_round_with_real_clicks_and_a_resize(tmp_path):
    lines = [Spot(-4.5 + turn, 4 - 0.8 * turn) for turn in range(10)]
    twin = Puppet(make_match())  # knows where things are on the real screen
    with (
        desktop() as environment,
        real_window([*LAUNCH, "--save", tmp_path], environment) as window,
    ):
        time.sleep(0.5)
        window.click(*twin.place("Play"), "--repeat", 2, "--delay", 60, 1)
        twin.click("Play")
        for turn, line in enumerate(lines):
            if turn == 4:
                size = (1024, 768)
                window.xdotool("windowsize", "--sync", window.id, *size)
                twin.resize(size)
                time.sleep(0.5)
            x, y = twin.in_pixels(twin.aim(line))
            window.click(x, y, 5)  # the wheel, which must not spend the turn
            window.click(x, y)
            twin.drag(twin.aim(line))

        deadline = time.monotonic() + 30
        while not (tmp_path / "round-4821-data.csv").exists() and time.monotonic() < deadline:
            time.sleep(0.1)
        window.xdotool("sleep", 3, "key", "space", "Escape", "Escape", "Tab", "keydown", "Return")
        assert window.process.wait(30) == 0

    saved = (tmp_path / "round-4821-guesses.csv").read_text(encoding="utf-8-sig").splitlines()
    for row, line in zip(csv.DictReader(saved), lines, strict=True):
        assert (float(row["w0"]), float(row["w1"])) == approx(line.weights, abs=0.04)
