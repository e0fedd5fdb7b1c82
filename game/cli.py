"""Lays the flags over the settings from main.py, and runs the command."""

import gc
import io
import os
import sys
from argparse import Namespace
from pathlib import Path

from game import MAIN_FILE, NOT_INSTALLED, VERSION, Problem
from game.flags import parse, wanted_by
from game.misspelt import refuse_misspelt_settings
from game.model.play.match import Match, first_round
from game.overrides import dataset_from, settings_from
from game.reports import arena
from game.settings import Settings
from game.words.language import ENGLISH, use_language
from game.words.notation import use_notation
from game.words.problems import explain


def run(defaults: Settings, arguments: list[str] | None = None) -> int:
    """Returns the exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # Windows' default has no ŷ
    use_language(ENGLISH)  # in the page, a game may already be running in another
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
    if flags.version:
        _print(f"Hot or Cold {VERSION}")
    elif flags.command == "init":
        _print(_write_main_file())
    elif flags.command == "fit":
        from game.reports import fit  # late, since it loads the table reader

        settings = settings_from(defaults, flags)
        use_notation(settings.notation)
        _print(fit.report(settings, flags, wanted_by(flags)))
    elif flags.command == "arena":
        settings = settings_from(defaults, flags)
        use_notation(settings.notation)
        match = Match(settings, dataset_from(settings, flags), first_round(settings))
        if flags.level:
            match = arena.at_level(match, flags)
        _print(arena.report(match, flags.rounds, flags.json))
    else:
        _open_window(settings_from(defaults, flags), flags)


def _open_window(settings: Settings, flags: Namespace) -> None:
    """A host is loaded late, since `fit` needs no pygame and the page has none."""
    if sys.platform == "emscripten":
        from game.hosts.web.runner import play
    else:
        from game.hosts.desktop.window import play

        gc.freeze()  # all that is loaded stays loaded, so Python need not search it for garbage
    play(settings, flags)


def _write_main_file() -> str:
    if sys.platform == "emscripten":
        raise Problem("This is main.py already. Press Download to keep a copy.")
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
