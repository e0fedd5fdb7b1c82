"""Lays the flags over the settings from main.py, and runs the command."""

import io
import os
import sys
from argparse import Namespace
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any

from game import MAIN_FILE, NOT_INSTALLED, VERSION, Problem
from game.flags import parse
from game.model.data import datasets
from game.model.play.match import Match, first_round
from game.model.play.players import seated_bot
from game.settings import FOR_GENERATED_DATA, GENERATED, Settings
from game.words.problems import explain


def run(defaults: Settings, arguments: list[str] | None = None) -> int:
    """Returns the exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # Windows' default has no ŷ
    try:
        try:
            _run_command(defaults, parse(sys.argv[1:] if arguments is None else arguments))
        finally:
            _print("", end="")  # --help has printed too, and may not have got through
    except Problem as problem:
        print(explain(problem), file=sys.stderr)
        return 1
    except ModuleNotFoundError as missing:
        print(NOT_INSTALLED.format(package=missing.name), file=sys.stderr)
        return 1
    except BrokenPipeError:
        return 141  # whoever was reading has seen enough
    except KeyboardInterrupt:
        return 130
    return 0


def _print(text: str, end: str = "\n") -> None:
    try:
        print(text, end=end, flush=True)
    except OSError as error:
        # Python would try again as it exits, and print a traceback of its own.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise
        raise Problem(f"Could not write the output: {error.strerror}.") from None


def _run_command(defaults: Settings, flags: Namespace) -> None:
    # Each command imports only what it needs: the game starts sooner, and `fit` needs no pygame.
    if flags.version:
        _print(f"Hot or Cold {VERSION}")
    elif flags.command == "init":
        _print(_write_main_file())
    elif flags.command == "fit":
        from game.reports import fit

        _print(fit.report(_settings(defaults, flags), flags))
    elif flags.command == "arena":
        from game.reports import arena

        settings = _settings(defaults, flags)
        match = Match(settings, _dataset(settings, flags), first_round(settings))
        _print(arena.report(match, flags.rounds, flags.json))
    else:
        _open_window(_settings(defaults, flags), flags)


def _settings(defaults: Settings, flags: Namespace) -> Settings:
    given: dict[str, Any] = {
        field.name: tuple(value) if isinstance(value, list) else value
        for field in fields(Settings)
        if (value := getattr(flags, field.name, None)) is not None
    }

    def called(name: str) -> str:
        return "--" + name.replace("_", "-") if name in given else f"{name.upper()} in main.py"

    settings = replace(defaults, **given).checked(called)
    for name in FOR_GENERATED_DATA:
        if settings.data != GENERATED and given.get(name, False) is not False:
            raise Problem(
                f"{called(name)} is for generated data, and does not apply to real data. "
                f"Leave it out, or use --data {GENERATED}."
            )
    if settings.data == GENERATED or callable(settings.data):
        for name in ("x", "y", "sheet", "decimal"):
            if getattr(flags, name):
                raise Problem(f"--{name} is for a table. Name one with --data, or leave it out.")
    return settings


def _dataset(settings: Settings, flags: Namespace) -> datasets.Dataset | None:
    if settings.data == GENERATED:
        return None
    if callable(settings.data):
        return datasets.from_function(settings.data)
    if len(flags.x) > 1:
        raise Problem("The game uses one --x. Add more columns in the lab's last step, or in fit.")
    table = datasets.open_table(settings.data, flags.sheet, flags.decimal)
    return datasets.choose(table, flags.x, flags.y)


def _open_window(settings: Settings, flags: Namespace) -> None:
    for seat in (0, 1):
        seated_bot(settings, seat)  # an unknown name stops here, before there is a window
    dataset, question = None, None
    try:
        dataset = _dataset(settings, flags)
    except datasets.Undecided as undecided:
        print(explain(undecided), file=sys.stderr)
        question = undecided

    from game.ui.session import LAB, Place, begin

    if sys.platform == "emscripten":
        from game.hosts.web.runner import play
    else:
        from game.hosts.desktop.window import play

    place = LAB[flags.step - 1] if flags.command == "lab" else Place.START
    play(settings, partial(begin, Match(settings, dataset, first_round(settings)), place, question))


def _write_main_file() -> str:
    source = MAIN_FILE.read_bytes()
    try:
        with Path("main.py").open("xb") as file:
            file.write(source)
    except FileExistsError:
        raise Problem(
            "This folder already has a main.py. Move it, or use another folder."
        ) from None
    except OSError as error:
        raise Problem(f"Could not write main.py here: {error.strerror}.") from None
    # Only the Python that the game was installed into can find it.
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f"Wrote {Path('main.py').resolve()}. Edit it, then run it with:\n\n    {python} main.py"
