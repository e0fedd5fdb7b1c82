"""Measures speed and memory, in real windows under Xvfb: python -m scripts.benchmark [PART...]

docs/speed.md has the method and the figures. Linux only.
"""

import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import median

import numpy as np
import openpyxl
import pygame

from game.hosts.desktop.window import Window
from game.ui.actions.lab import open_lab
from game.ui.kit.rect import Position, Rect
from game.ui.lab.explore import ExploreStep
from game.ui.pace import SLOW_PAUSE
from game.ui.places import (
    DESCENT,
    EXPLORE,
    AtChampion,
    AtReveal,
)
from scripts.desktop import ROOT, desktop, real_window
from scripts.standard import LAUNCH, make_match

FIRST_RELEASE = "1a7b687"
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
WITH_PANDAS = """
import sys, numpy, pandas
table = pandas.read_csv(sys.argv[1]); print(numpy.polyfit(table.x, table.y, 1))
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


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def waiting() -> None:
    with real_window([*LAUNCH, "--size", "1920x1080"], dict(os.environ)) as window:
        window.xdotool("sleep", 1, "key", "--delay", 500, *["Return"] * 3, "sleep", 2)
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
        book = openpyxl.Workbook()
        for row in random.normal(size=(10_000, 5)).round(5).tolist():
            book.active.append(row)
        book.save(f"{folder}/table.xlsx")
        seconds, memory = run([*LAUNCH, "fit", f"{folder}/table.xlsx", "--x", "1", "--y", "5"])
        show("`fit`, a workbook of 10,000 rows and 5 columns", f"{seconds:.2f} s, {memory:.0f} MB")
    seconds, _ = run([*LAUNCH, "arena", "easy", "hard", "--separate-data"])
    show("`arena easy hard --separate-data`, 1,000 rounds", f"{seconds:.1f} s")


def against_pandas() -> None:
    for rows in (30, 1_000_000):
        with tempfile.TemporaryDirectory() as folder:
            path = f"{folder}/table.csv"
            table = np.random.RandomState(0).normal(size=(rows, 2))
            np.savetxt(path, table, fmt="%.5f", delimiter=",", header="x,y", comments="")
            pandas = [sys.executable, "-c", WITH_PANDAS, path]
            pairs = [(run(pandas)[0], run([*LAUNCH, "fit", path])[0]) for _ in range(6)][1:]
        theirs, ours = (median(times) for times in zip(*pairs, strict=True))
        show(f"`fit` on a plain CSV of {rows:,} rows", f"{ours:.2f} s, {ours / theirs:.2f}× pandas")


def moving_pointer() -> None:
    """Against the first release, which painted the whole window in every frame."""
    with tempfile.TemporaryDirectory() as released:
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", released], input=archive, check=True)
        pairs = [[_pointer_load(folder) for folder in (released, ROOT)] for _ in range(3)]
    before, now = (median(loads) for loads in zip(*pairs, strict=True))
    show("Moving the pointer over a duel", f"{now:.1%} of a core, {now / before:.2f}× version 1's")


def _pointer_load(folder: str | Path) -> float:
    command = [sys.executable, f"{folder}/main.py", "--seed", "4821"]
    with real_window(command, os.environ | {"PYTHONPATH": str(folder)}) as window:
        window.xdotool(
            "sleep", 1, "key", "Return", *["Right", "Up", "Up", "Return"] * 4, "sleep", 1
        )
        path = [(280 + 150 * math.cos(i / 19), 330 + 130 * math.sin(i / 13)) for i in range(600)]
        moves = [
            ["mousemove", "--window", window.id, int(x), int(y), "sleep", 0.016] for x, y in path
        ]
        before, began = cpu_seconds(window.process.pid), time.perf_counter()
        window.xdotool(*(word for move in moves for word in move))
        return (cpu_seconds(window.process.pid) - before) / (time.perf_counter() - began)


def round_starts() -> None:
    for points in (100_000, 1_000_000):
        times = []
        for _ in range(5):
            game = open_game(None, None, points=points)
            press(game, "play")
            began = time.perf_counter()
            game.frame(0)
            times.append(time.perf_counter() - began)
            game.window.destroy()
        show(f"Play to first frame, {points:,} points", f"{median(times) * 1000:.0f} ms")


def open_game(step: int | None, data: str | None, **changes: object) -> Window:
    match = make_match(data, size=FULL_HD, **changes)
    game = Window(match)
    if step is not None:
        open_lab(game.app.session, step)
    game.app.forgiving = False
    for _ in range(5):
        game.frame(0)
    return game


def mouse(game: Window, kind: int, at: Position) -> None:
    place = tuple(value * game.app.session.view.scale for value in at)
    pygame.event.post(pygame.Event(kind, pos=place, button=1, clicks=1))


def rect_of(game: Window, name: str) -> Rect:
    return next(control.rect for control in game.app.scene.usable() if control.name == name)


def press(game: Window, name: str, across: float = 0.5, down: float = 0.5) -> None:
    rect = rect_of(game, name)
    game.app.pace.advance(SLOW_PAUSE)
    mouse(game, pygame.MOUSEBUTTONDOWN, (rect.x + across * rect.w, rect.y + down * rect.h))


def circling(game: Window, name: str, frames: int) -> Iterator[None]:
    rect = rect_of(game, name)
    for frame in range(frames):
        across, down = 0.45 * math.cos(frame / 19), 0.45 * math.sin(frame / 13)
        mouse(game, pygame.MOUSEMOTION, (rect.mid_x + across * rect.w, rect.mid_y + down * rect.h))
        yield


def duelling(game: Window) -> Iterator[None]:
    press(game, "play")
    game.frame(0)
    for turn in range(10):
        yield from circling(game, "board", 40)
        press(game, "board", 0.1 + turn * 0.37 % 0.8, 0.1 + turn * 0.23 % 0.8)
        yield


def revealing(game: Window) -> Iterator[None]:
    for _ in duelling(game):
        game.frame(1 / 60)
    while not isinstance(game.app.session.place, AtReveal):
        game.frame(1 / 60)
    for name in ("", "zoom", "zoom", "view 1", "zoom", "zoom"):  # its own tilt, and each switch
        if name:
            press(game, name)
            yield
        while game.app.screen.moving():
            yield
    yield from circling(game, "landscape", 200)


def dragging_a_point(game: Window) -> Iterator[None]:
    screen = game.app.screen
    assert isinstance(screen, ExploreStep)
    screen.choose(shown=True)
    points = screen.lab.dataset.points
    mouse(game, pygame.MOUSEBUTTONDOWN, screen.plot("points").place(points.x[0], points.y[0]))
    yield from circling(game, "points", 1000)
    assert screen.lab.edited


def racing(game: Window) -> Iterator[None]:
    press(game, "race")
    yield
    while game.app.screen.moving():
        yield


def touring(game: Window) -> Iterator[None]:
    """Through every level, with each line and slider dragged about."""
    press(game, "tour")
    yield
    while not isinstance(game.app.session.place, AtChampion):
        names = [control.name for control in game.app.scene.usable()]
        dragged = [name for name in ("line", "dial 0", "board") if name in names]
        if dragged:
            if dragged[0] != "board":
                press(game, dragged[0])
            yield from circling(game, dragged[0], 60)
            mouse(game, pygame.MOUSEBUTTONUP, (0, 0))
            yield
        press(game, next(name for name in ("lock", "board", "on", "option 0") if name in names))
        yield
        mouse(game, pygame.MOUSEBUTTONUP, (0, 0))
        yield
        while game.app.screen.moving():
            yield


def frames(what: str, game: Window, script: Callable[[Window], Iterator[None]]) -> None:
    def cpu_ms(action: Callable[[], object]) -> float:
        began = time.process_time()
        action()
        return 1000 * (time.process_time() - began)

    def fill_and_flip() -> None:
        game.window.get_surface().fill("navy")
        game.window.flip()

    times = [cpu_ms(partial(game.frame, 1 / 60)) for _ in script(game)]
    bare, slow = median(cpu_ms(fill_and_flip) for _ in range(200)), np.percentile(times, 99)
    game.window.destroy()
    show(
        f"Frame: {what}", f"{slow:.1f} ms, {slow / bare:.1f}× bare (median {median(times):.1f} ms)"
    )


def all_frames() -> None:
    for points in (30, 1_000_000):
        for what, script in (("duel", duelling), ("reveal", revealing)):
            frames(f"{what}, {points:,} points", open_game(None, None, points=points), script)
    frames("the whole tour", open_game(None, None), touring)
    for data in (None, "houses"):
        name = data or "generated"
        frames(f"dragging a point, {name}", open_game(EXPLORE, data), dragging_a_point)
        frames(f"racing three descents, {name}", open_game(DESCENT, data), racing)


def the_page() -> None:
    from scripts.benchmark_web import measure

    measure(show)


PARTS = {
    "launch": launch,
    "waiting": waiting,
    "pointer": moving_pointer,
    "commands": commands,
    "pandas": against_pandas,
    "starts": round_starts,
    "frames": all_frames,
    "page": the_page,
}
TOOLS = {"pandas": "pandas", "page": "playwright"}


def main() -> None:
    with desktop() as environment, tempfile.TemporaryDirectory() as bytecode:
        # Measure launches as users have them from the second time on: with bytecode cached.
        os.environ.update(environment, PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=bytecode)
        for part in sys.argv[1:] or PARTS:
            if part in TOOLS and not find_spec(TOOLS[part]):
                show(part, "skipped: it needs uv run --group tools")
            else:
                PARTS[part]()
        pygame.display.quit()


if __name__ == "__main__":
    main()
