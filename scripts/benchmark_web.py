"""The page's part of the benchmark. Build the page first."""

import math
import threading
import time
from collections.abc import Callable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page

from game.ui.kit.rect import Position
from game.ui.lab.explore import ExploreStep
from game.ui.places import (
    EXPLORE,
)
from scripts.browser import chromium, click, open_page, press, wait_until_ready, wait_until_resting
from scripts.build_web import MODULES, OUTPUT, WHEELS
from scripts.desktop import ROOT
from scripts.puppet import Puppet
from scripts.standard import make_match

Show = Callable[[str, str], None]
SIZE = (1366, 768)
BARE_PAGE = """<body><script type="module">
import {{ loadPyodide }} from "/{pyodide}/pyodide.mjs";
const [pyodide, wheel] = await Promise.all([loadPyodide(), fetch("/{wheel}")]);
pyodide.unpackArchive(await wheel.arrayBuffer(), "wheel");
pyodide.runPython("import numpy");
document.body.dataset.ready = "";
</script>"""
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


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None: ...


def _first_frames(browser: Browser, show: Show) -> None:
    paths = {"pyodide": MODULES / "pyodide", "wheel": next(WHEELS.glob("numpy*"))}
    bare = OUTPUT.with_name("bare.html")
    bare.write_text(BARE_PAGE.format(**{k: p.relative_to(ROOT) for k, p in paths.items()}))

    def seconds(address: str) -> float:
        with browser.new_context() as context:
            page, began = context.new_page(), time.perf_counter()
            page.goto(address, wait_until="commit")
            wait_until_ready(page)
            return time.perf_counter() - began

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=str(ROOT))) as server:
        threading.Thread(target=server.serve_forever).start()
        address = f"http://127.0.0.1:{server.server_port}/dist/bare.html"
        try:
            pairs = [(seconds(address), seconds(OUTPUT.as_uri())) for _ in range(5)]
        finally:
            server.shutdown()
            bare.unlink()
    theirs, ours = (median(times) for times in zip(*pairs, strict=True))
    show("Page: first frame", f"{ours:.1f} s, {ours / theirs:.2f}× bare Pyodide with numpy")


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
