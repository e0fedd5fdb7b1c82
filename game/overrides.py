"""The flags, laid over the settings from main.py."""

from argparse import Namespace
from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from typing import Any

from game import Problem
from game.flags import wanted_by
from game.model.data import datasets
from game.model.play.players import seated_bot
from game.phrase import Phrase
from game.settings import FOR_GENERATED_DATA, GENERATED, Settings, wrong_setting
from game.tables.progress import finish
from game.words.language import first_known, language_codes
from game.words.notation import NOTATIONS
from game.words.problems import explain


def settings_from(defaults: Settings, flags: Namespace) -> Settings:
    given: dict[str, Any] = {
        field.name: tuple(value) if isinstance(value, list) else value
        for field in fields(Settings)
        if (value := getattr(flags, field.name, None)) is not None
    }

    def called(name: str) -> str:
        return "--" + name.replace("_", "-") if name in given else f"{name.upper()} in main.py"

    settings = replace(defaults, **given).checked(called)
    settings = _with_known_wording(settings, called)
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
    if flags.command != "fit":
        try:
            seated_bot(settings, 0)
            seated_bot(settings, 1)
        except Problem as unknown:
            raise Problem(f"{called('players')}: {explain(unknown)}") from None
    return settings


def _with_known_wording(settings: Settings, called: Callable[[str], str]) -> Settings:
    if settings.notation not in NOTATIONS:
        raise wrong_setting(called("notation"), settings.notation, _one_of(NOTATIONS))
    if settings.language is None:
        return settings
    code = first_known([settings.language])
    if code is None:
        raise wrong_setting(called("language"), settings.language, _one_of(language_codes()))
    return replace(settings, language=code)


def _one_of(names: Iterable[str]) -> Phrase:
    return Phrase("Choose from: {known}.", known=", ".join(names))


def dataset_from(settings: Settings, flags: Namespace) -> datasets.Dataset | None:
    if settings.data == GENERATED:
        return None
    if callable(settings.data):
        return datasets.from_function(settings.data)
    if len(flags.x) > 1:
        raise Problem("The game uses one --x. Add more columns in the lab's last step, or in fit.")
    from game.model.data.opening import open_data  # late, since a classic round needs no reader

    return finish(open_data(settings.data, wanted_by(flags)))
