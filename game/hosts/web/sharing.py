"""The link to what is on screen, and what it has to leave out."""

import runpy
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import quote

from game import MAIN_FILE, Problem
from game.model.bots import BOTS
from game.model.data.datasets import Dataset
from game.model.data.sheet import Sheet
from game.model.lab.carrying import carried_over
from game.model.lab.record import Lab
from game.model.play.match import Match
from game.model.tour.tour import Tour
from game.settings import FOR_GENERATED_DATA, GENERATED, HUMAN, Settings, name_of
from game.ui import places
from game.ui.data.verdict import verdict_on
from game.ui.session import Session
from game.words.language import tr


class Shared(NamedTuple):
    fragment: str  # all but the table
    round_number: int
    left_out: list[str]  # a sentence about each thing
    own: Lab | None = None  # on a person's own data, whose table has to travel too


def link_to(session: Session) -> Shared:
    if isinstance(session.place, places.InSheet):
        return _link_to_sheet(session, session.place.sheet)
    for place in reversed(session.trail):
        match place:
            case places.InLab(lab):
                return _link_to_lab(session, lab)
            case places.InLevel(tour, stage):
                return _link_to_tour(session, tour, ["tour", f"level={stage.level}"])
            case places.AtMap(tour) | places.AtChampion(tour):
                return _link_to_tour(session, tour, ["tour"])
            case places.InDuel(round_) | places.AtReveal(round_):
                return _link_to_round(session, round_.match, bool(round_.duel.guesses))
    return _link_to_round(session, session.record.match)


def _link_to_sheet(session: Session, sheet: Sheet) -> Shared:
    """It leads where "Use this table" would."""
    verdict = verdict_on(sheet.draft)
    if verdict.dataset is None:
        raise Problem(tr("The table is not ready to share.") + "\n\n" + verdict.text)
    match = replace(session.record.match, dataset=verdict.dataset)
    for place in session.trail:
        if isinstance(place, places.InLab):
            lab = carried_over(place.lab, Lab.of(match))
            return _link_to_lab(session, replace(lab, step=place.lab.step))
    return _link_to_round(session, match)


def _link_to_round(session: Session, match: Match, has_guesses: bool = False) -> Shared:
    left_out = []
    if has_guesses:
        left_out.append(tr("The guesses are left out."))
    if any(match.wins) or match.opener:
        left_out.append(tr("The score is left out, and the first player begins."))
    shared = _link(session, match, [], left_out)
    return shared._replace(own=Lab.of(match)) if _has_own_data(match) else shared


def _link_to_tour(session: Session, tour: Tour, parts: list[str]) -> Shared:
    left_out = []
    if tour.has_begun:
        left_out.append(tr("Your moves and your score are left out."))
    if any(stage.replays for stage in tour.stages):
        left_out.append(tr("A level that you replayed opens with the points it had at first."))
    return _link(session, tour.match, parts, left_out)


def _link_to_lab(session: Session, lab: Lab) -> Shared:
    parts = ["lab", f"step={lab.step + 1}"]
    shared = _link(session, lab.match, parts, list(_left_in_lab(lab)))
    return shared._replace(own=lab) if _has_own_data(lab.match) else shared


def _left_in_lab(lab: Lab) -> Iterator[str]:
    has_table = _has_own_data(lab.match)  # which travels as it was edited, and with its ticks
    if lab.edited and not has_table:
        yield tr("Your changes to the points are left out.")
    if lab.player:
        yield tr("The link opens the first player's data, not the second's.")
    if lab.duel:
        yield tr("The guesses are left out.")
    if has_table and lab.held:
        if replace(lab, held=()).has_choices:
            yield tr("Apart from the ticks, your choices in the steps are left out.")
    elif lab.has_choices:
        yield tr("Your choices in the steps are left out.")


def _link(session: Session, match: Match, parts: list[str], left_out: list[str]) -> Shared:
    settings = match.settings
    # Large text stays out: what suits a projector would crowd a phone.
    chosen: dict[str, object] = {
        "names": settings.names,
        "theme": session.view.theme.name,
        "notation": session.notation,
    }
    if session.language:  # unless one has been chosen, each device speaks its own
        chosen["language"] = session.language
    known = [HUMAN, *BOTS, *map(name_of, _usual().get("MY_BOTS", []))]
    players = [name_of(player) for player in settings.players]
    chosen["players"] = tuple(player if player in known else HUMAN for player in players)
    if not set(players) <= set(known):
        left_out.append(tr("Your own bots are left out."))
    if "tour" not in parts:
        chosen["turns"] = settings.turns
        chosen["show_data"] = settings.show_data
        if match.dataset is None:
            chosen["data"] = GENERATED
            chosen |= {name: getattr(settings, name) for name in FOR_GENERATED_DATA}
        else:
            chosen |= _built_in(match.dataset)
    parts.append(f"seed={match.round_number}")
    for name, value in chosen.items():
        if value != _usual().get(name.upper(), getattr(Settings, name, None)):
            parts.append(f"{name.replace('_', '-')}={_written(value)}")
    return Shared("&".join(parts), match.round_number, left_out)


def _has_own_data(match: Match) -> bool:
    """Whether it is data that whoever opens the link does not have."""
    dataset = match.dataset
    if dataset is None or _built_in(dataset):
        return False
    function = match.settings.data
    if dataset.source is None and callable(function):
        return name_of(function) != name_of(_usual().get("DATA", GENERATED))
    return True


def _built_in(dataset: Dataset) -> dict[str, object]:
    source = dataset.source
    if source is None or not source.table.built_in or source.table.mends:
        return {}
    if (source.x, source.y) == (1, 2):
        return {"data": source.table.built_in}
    return {"data": source.table.built_in, "x": source.x, "y": source.y}


@cache
def _usual() -> dict[str, Any]:
    """The settings that whoever opens the link starts from."""
    return runpy.run_path(str(MAIN_FILE))


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(_written, value))
    if isinstance(value, bool | float):
        return str(value).lower().removesuffix(".0").replace("+", "")
    return quote(str(value), safe="")
