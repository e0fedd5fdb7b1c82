"""Measures speed and memory, in real windows under Xvfb: python -m scripts.benchmark

docs/speed.md has the method and the figures. Linux only.
"""

import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import numpy as np
import pygame

from game.ui.app import App
from game.ui.canvas import Position, scale_for
from game.ui.session import Session
from game.ui.theme import DARK
from scripts.desktop import desktop, real_window
from scripts.standard import LAUNCH, make_match

FULL_HD = (1920, 1080)
# Both launches end the moment that their first frame is on screen.
UNTIL_FIRST_FRAME = """
import os, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
"""
BARE_WINDOW = """
import numpy
pygame.display.init(); pygame.font.init()
window = pygame.Window(size=(1280, 720)); window.get_surface().fill("black"); window.flip()
"""


def show(what: str, figure: str) -> None:
    print(f"| {what} | {figure} |", flush=True)


def run(command: list[str]) -> tuple[float, float]:
    """Seconds and peak MB."""
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    assert process.returncode == 0, command
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def launch() -> None:
    bare = [sys.executable, "-c", UNTIL_FIRST_FRAME + BARE_WINDOW]
    game = [sys.executable, "-c", UNTIL_FIRST_FRAME + "import main; main.main()"]
    pairs = [(run(bare)[0], run(game)[0]) for _ in range(16)][1:]
    theirs, ours = (median(times) for times in zip(*pairs, strict=True))
    show("Launch to first frame", f"{ours * 1000:.0f} ms, {ours / theirs:.2f}× a bare window")


def waiting() -> None:
    def cpu_seconds(pid: int) -> float:
        fields = Path(f"/proc/{pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    with real_window([*LAUNCH, "--size", "1920x1080"], dict(os.environ)) as window:
        window.xdotool("sleep", 1, "key", "Return", "Return", "Return", "sleep", 2)
        before = cpu_seconds(window.process.pid)
        time.sleep(10)
        used = (cpu_seconds(window.process.pid) - before) / 10
        pages = int(Path(f"/proc/{window.process.pid}/statm").read_text().split()[1])
    show(
        "Waiting in a duel",
        f"{used:.1%} of a core, {pages * os.sysconf('SC_PAGESIZE') / 1e6:.0f} MB",
    )


def commands() -> None:
    random = np.random.RandomState(0)
    with tempfile.TemporaryDirectory() as folder:
        for rows, columns in ((100_000, 2), (1_000_000, 2), (5000, 1001)):
            path = f"{folder}/table.csv"
            np.savetxt(path, random.normal(size=(rows, columns)), fmt="%.5f", delimiter=",")
            chosen = [flag for column in range(1, columns) for flag in ("--x", str(column))]
            seconds, memory = run([*LAUNCH, "fit", path, *chosen, "--y", str(columns)])
            show(
                f"`fit`, {rows:,} rows of {columns:,} columns", f"{seconds:.2f} s, {memory:.0f} MB"
            )
    seconds, _ = run([*LAUNCH, "arena", "easy", "hard", "--separate-data"])
    show("`arena easy hard --separate-data`, 1,000 rounds", f"{seconds:.1f} s")


def round_starts() -> None:
    for points in (100_000, 1_000_000):
        times = []
        for _ in range(5):
            app = open_app("start", None, points=points)
            press(app, "Play")
            began = time.perf_counter()
            app.frame(0)
            times.append(time.perf_counter() - began)
            app.window.destroy()
        show(f"Play to first frame, {points:,} points", f"{median(times) * 1000:.0f} ms")


def open_app(scene: str, data: str | None, **changes: object) -> App:
    app = App(Session(make_match(data, size=FULL_HD, **changes), DARK, next_scene=scene))
    for _ in range(5):
        app.frame(0)
    return app


def mouse(kind: int, at: Position) -> None:
    place = tuple(value * scale_for(FULL_HD) for value in at)
    pygame.event.post(pygame.Event(kind, pos=place, button=1, clicks=1))


def press(app: App, name: str, across: float = 0.5, down: float = 0.5) -> None:
    rect = next(control.rect for control in app.scene.usable() if control.name == name)
    mouse(pygame.MOUSEBUTTONDOWN, (rect.x + across * rect.w, rect.y + down * rect.h))


def circling(app: App, name: str, frames: int) -> Iterator[None]:
    rect = next(control.rect for control in app.scene.usable() if control.name == name)
    for frame in range(frames):
        across, down = 0.45 * math.cos(frame / 19), 0.45 * math.sin(frame / 13)
        mouse(pygame.MOUSEMOTION, (rect.centerx + across * rect.w, rect.centery + down * rect.h))
        yield


def duelling(app: App) -> Iterator[None]:
    press(app, "Play")
    app.frame(0)
    for turn in range(10):
        yield from circling(app, "board", 40)
        press(app, "board", 0.1 + turn * 0.37 % 0.8, 0.1 + turn * 0.23 % 0.8)
        yield


def revealing(app: App) -> Iterator[None]:
    for _ in duelling(app):
        app.frame(1 / 60)
    while not app.session.revealed:
        app.frame(1 / 60)
    yield from [None] * 100
    yield from circling(app, "landscape 0", 500)


def dragging_a_point(app: App) -> Iterator[None]:
    assert app.session.lab
    points, plot = app.session.lab.dataset.points, app.scene.layout()[2]  # type: ignore[attr-defined]
    mouse(pygame.MOUSEBUTTONDOWN, plot.place(points.x[0], points.y[0]))
    yield from circling(app, "data", 1000)
    assert app.session.lab.edited


def racing(app: App) -> Iterator[None]:
    press(app, "Race")
    yield
    while app.scene.moving():
        yield


def frames(what: str, app: App, script: Callable[[App], Iterator[None]]) -> None:
    times = []
    for _ in script(app):
        began = time.process_time()
        app.frame(1 / 60)
        times.append(1000 * (time.process_time() - began))
    app.window.destroy()
    show(f"Frame: {what}", f"{np.percentile(times, 99):.1f} ms (median {median(times):.1f})")


def main() -> None:
    with desktop() as environment, tempfile.TemporaryDirectory() as bytecode:
        # Measure launches as users have them from the second time on: with bytecode cached.
        os.environ.update(environment, PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=bytecode)
        launch()
        waiting()
        commands()
        round_starts()
        for points in (30, 1_000_000):
            for what, script in (("duel", duelling), ("reveal", revealing)):
                frames(f"{what}, {points:,} points", open_app("start", None, points=points), script)
        for data in (None, "houses"):
            frames(
                f"dragging a point, {data or 'generated'}",
                open_app("explore", data),
                dragging_a_point,
            )
            frames(
                f"racing three descents, {data or 'generated'}", open_app("descent", data), racing
            )
        pygame.display.quit()


if __name__ == "__main__":
    main()
