"""A private X display, and real clicks in a real window on it. Linux only."""

import os
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parent.parent


@contextmanager
def desktop(size: str = "1920x1080") -> Iterator[dict[str, str]]:
    """Yields the environment for programs that should open their windows there."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-noreset",
        "-screen",
        "0",
        f"{size}x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield os.environ | {
                "DISPLAY": f":{server.stdout.readline().decode().strip()}",
                "SDL_VIDEODRIVER": "x11",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",  # there is no graphics card
                "PYTHONPATH": str(ROOT),
            }
        finally:
            server.terminate()


class RealWindow:
    def __init__(self, process: "subprocess.Popen[bytes]", environment: dict[str, str]) -> None:
        self.process, self.environment = process, environment
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--pid", process.pid).split()[0]
        self.xdotool("windowfocus", "--sync", self.id)

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=30)

    def click(self, x: float, y: float, *options: object) -> None:
        self.xdotool("mousemove", "--window", self.id, round(x), round(y), "click", *options or [1])


@contextmanager
def real_window(
    command: Sequence[str], environment: dict[str, str], stdout: int | None = None
) -> Iterator[RealWindow]:
    with subprocess.Popen(command, env=environment, stdout=stdout) as process:
        try:
            yield RealWindow(process, environment)
        finally:
            process.kill()
