"""Fixed settings for tests, pictures and benchmarks, so that editing main.py breaks none."""

import sys
from dataclasses import replace
from typing import Any

from game.model.data import datasets
from game.model.data.named import named
from game.model.play.match import Match, first_round
from game.settings import Settings

SETTINGS = Settings(
    turns=10, noise=0.9, points=30, w0_range=(-5, 5), w1_range=(-5, 5), x_range=(-4.5, 4.5),
    seed=4821, names=("Ada", "Carl"), data="generated", players=("human", "human"), my_bots=[],
    separate_data=False, show_data=False, theme="dark", size=(1280, 720), fullscreen=False,
    save=None, language="en",
)  # fmt: skip
LAUNCH = [
    sys.executable,
    "-c",
    "import sys; from game.cli import run; from scripts.standard import SETTINGS; "
    "sys.exit(run(SETTINGS))",
]


def make_match(data: str | tuple[Any, Any] | None = None, **changes: Any) -> Match:
    """`data` is a built-in name, a pair of x and y, or None for generated data."""
    settings = replace(SETTINGS, **changes).checked(str)
    dataset = None
    if isinstance(data, tuple):
        dataset = datasets.from_function(lambda: data)
    elif data:
        dataset = named(data)
    return Match(settings, dataset, first_round(settings))
