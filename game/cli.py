"""Lays the flags over the settings from main.py, and runs the command."""

import gc
import io
import os
import sys
from argparse import Namespace
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any

from game import MAIN_FILE, NOT_INSTALLED, VERSION, Problem
from game.flags import parse, wanted_by
from game.misspelt import refuse_misspelt_settings
from game.model.data import datasets
from game.model.data.progress import finish
from game.model.data.reading import Undecided
from game.model.play.match import Match, first_round
from game.model.play.players import seated_bot
from game.settings import FOR_GENERATED_DATA, GENERATED, Settings
from game.words.data import tally
from game.words.problems import explain


def run(defaults: Settings, arguments: list[str] | None = None) -> int:
    """Returns the exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # Windows' default has no ŷ
    try:
        try:
            refuse_misspelt_settings(sys._getframe(1).f_code.co_filename)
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

        _print(fit.report(_settings(defaults, flags), flags, wanted_by(flags)))
    elif flags.command == "arena":
        from game.reports import arena

        settings = _settings(defaults, flags)
        match = Match(settings, _dataset(settings, flags), first_round(settings))
        if flags.level:
            match = arena.at_level(match, flags)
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
        for name in ("x", "y", "sheet", "table", "decimal", "dates", "missing", "mixed"):
            if getattr(flags, name, None):
                raise Problem(f"--{name} is for a table. Name one with --data, or leave it out.")
    return settings


def _dataset(settings: Settings, flags: Namespace) -> datasets.Dataset | None:
    if settings.data == GENERATED:
        return None
    if callable(settings.data):
        return datasets.from_function(settings.data)
    if len(flags.x) > 1:
        raise Problem("The game uses one --x. Add more columns in the lab's last step, or in fit.")
    from game.model.data.choosing import open_data

    return finish(open_data(settings.data, wanted_by(flags)))


def _open_window(settings: Settings, flags: Namespace) -> None:
    if sys.platform != "emscripten":  # where Run starts one game after another in one Python
        gc.freeze()  # all that is loaded stays loaded, so Python need not search it for garbage
    from game.ui.places import LAB
    from game.ui.session import Session, begin

    for seat in (0, 1):
        seated_bot(settings, seat)  # an unknown name stops here, before there is a window
    match, saved, question = Match(settings, None, first_round(settings)), None, None
    try:
        if flags.command == "tour":
            pass  # it brings its own data
        elif datasets.is_saved_lab(settings.data):
            from game.model.lab.files import read_lab

            saved = read_lab(str(settings.data), settings)
        else:
            match = replace(match, dataset=_dataset(settings, flags))
    except Undecided as undecided:
        if not undecided.is_question:  # a mistake in the flags is better told here
            raise
        print(explain(undecided), file=sys.stderr)
        question = undecided

    def first(session: Session) -> None:
        step = getattr(flags, "step", None)
        if saved:
            session.open_saved_lab(saved[0], step - 1 if step else saved[1])
        elif flags.command == "tour":
            session.start_tour(flags.level)
        elif flags.command == "lab":
            session.open_lab(LAB[(step or 1) - 1])
            session.notice = tally(match.dataset) if match.dataset else ""
        if question:
            session.open_sheet(question.draft)

    if sys.platform == "emscripten":
        from game.hosts.web.runner import play
    else:
        from game.hosts.desktop.window import play
    play(settings, partial(begin, match, first))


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
