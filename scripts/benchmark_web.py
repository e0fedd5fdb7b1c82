"""The page's part of the benchmark. Build the page first."""

import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from game.ui.kit.rect import Position
from game.ui.lab.explore import ExploreStep
from game.ui.places import (
    EXPLORE,
)
from scripts.browser import chromium, click, open_page, press, wait_until_ready, wait_until_resting
from scripts.build_web import OUTPUT
from scripts.desktop import ROOT
from scripts.puppet import Puppet
from scripts.standard import make_match

Show = Callable[[str, str], None]
SIZE = (1366, 768)
SECOND_RELEASE = "aca3891"
RELEASED_PAGE = OUTPUT.with_name("version-2.0.0.html")
# The page keeps the time itself, because Playwright looks only twice a second.
TIME_FIRST_FRAME = """
new MutationObserver(() => (window.readyAt ??= performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""
# Times each frame from the request to the reply, and then its painting, forced to finish.
TIME_FRAMES = """() => {
window.times = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (...message) {
  const began = performance.now();
  this.addEventListener("message", () => setTimeout(() => {
    game.getContext("2d").getImageData(0, 0, 1, 1);
    times.push(performance.now() - began);
  }), { once: true });
  post.apply(this, message);
};
}"""


def _build_released_page() -> None:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", SECOND_RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        build = [sys.executable, "-m", "scripts.build_web"]
        subprocess.check_output(build, cwd=folder, env=os.environ | {"PYTHONPATH": folder})
        RELEASED_PAGE.write_bytes(Path(folder, "dist", OUTPUT.name).read_bytes())


def _seconds_to_first_frame(browser: Browser, file: Path) -> float:
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.add_init_script(TIME_FIRST_FRAME)
        page.goto(file.as_uri(), wait_until="commit")
        wait_until_ready(page)
        return float(page.evaluate("readyAt")) / 1000


def _first_frames(browser: Browser, show: Show) -> None:
    if not RELEASED_PAGE.exists():
        _build_released_page()
    files = (RELEASED_PAGE, OUTPUT)
    pairs = [[_seconds_to_first_frame(browser, file) for file in files] for _ in range(12)][1:]
    before, now = (median(times) for times in zip(*pairs, strict=True))
    show("Page: first frame", f"{now:.2f} s, {now / before:.2f}× version 2.0.0's")


def _circle(page: Page, centre: tuple[int, int], drag: Position | None = None) -> float:
    page.mouse.move(*drag or centre)
    if drag:
        page.mouse.down()
    page.evaluate("times.length = 0")
    for frame in range(300):
        page.mouse.move(
            centre[0] + 150 * math.cos(frame / 19), centre[1] + 120 * math.sin(frame / 13)
        )
        page.wait_for_timeout(16)
    if drag:
        page.mouse.up()
    return float(median(page.evaluate("times")))


def _tour_frames(browser: Browser, show: Show) -> None:
    for level in (1, 5):
        page = open_page(browser, f"#tour&seed=4821&level={level}", SIZE)
        page.evaluate(TIME_FRAMES)
        dragging = _circle(page, (700, 380), (700, 380))
        show(f"Page frame: dragging level {level}'s line", f"{dragging:.1f} ms")
        page.context.close()
    page = open_page(browser, "#tour&seed=4821&level=4", SIZE)
    page.evaluate(TIME_FRAMES)
    press(page, "ArrowRight", "Enter", "Enter")
    page.evaluate("times.length = 0")
    page.wait_for_timeout(2000)
    show("Page frame: level 4's race", f"{median(page.evaluate('times')):.1f} ms")
    page.context.close()


def _cpu_seconds(browser: Browser) -> float:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(process["cpuTime"] for process in processes))


def measure(show: Show) -> None:
    show("Page: size", f"{OUTPUT.stat().st_size / 1e6:.1f} MB")
    with chromium() as browser:
        _first_frames(browser, show)
        _tour_frames(browser, show)
        page = open_page(browser, "#seed=4821&turns=10", SIZE)
        page.evaluate(TIME_FRAMES)
        press(page, "Enter", *["ArrowUp", "ArrowUp", "ArrowLeft", "Enter"] * 6)
        page.wait_for_timeout(8000)
        before = _cpu_seconds(browser)
        time.sleep(10)
        show("Page: waiting in a duel", f"{(_cpu_seconds(browser) - before) / 10:.1%} of a core")
        show("Page frame: duel", f"{_circle(page, (350, 350)):.1f} ms")
        press(page, *["ArrowDown", "Enter"] * 4)
        page.wait_for_timeout(2800)  # until the board begins to tilt
        page.evaluate("times.length = 0")
        page.wait_for_timeout(1500)
        show("Page frame: the bowl in motion", f"{median(page.evaluate('times')):.1f} ms")
        click(page, "Map")
        wait_until_resting(page)
        show("Page frame: reveal", f"{_circle(page, (350, 300)):.1f} ms")
        for data in ("generated", "houses"):
            page.context.close()
            page = open_page(browser, f"#lab&seed=4821&data={data}", SIZE)
            page.evaluate(TIME_FRAMES)
            twin = Puppet(make_match(data), EXPLORE, SIZE)  # knows where things are
            click(page, "Show the best line")
            twin.click("show")
            assert isinstance(twin.screen, ExploreStep)
            points, plot = twin.screen.lab.dataset.points, twin.plot("points")
            top = points.y.argmax()
            point = twin.in_pixels(plot.place(points.x[top], points.y[top]))
            for what, start in (("the dot", (350, 300)), ("a point", point)):
                centre = (350, 300) if what == "the dot" else (1050, 300)
                show(
                    f"Page frame: dragging {what}, {data}", f"{_circle(page, centre, start):.1f} ms"
                )

        for name in ("Menu", "Edit main.py"):
            click(page, name)
        page.fill("#command", "--turns 8")
        began = time.perf_counter()
        page.click("#run")
        page.wait_for_function("speech.textContent.startsWith('Hot or Cold')")
        show("Page: Run to first frame", f"{time.perf_counter() - began:.2f} s")
