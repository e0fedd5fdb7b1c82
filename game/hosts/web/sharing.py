"""The link to what is on screen, and what it has to leave out."""

import runpy
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import quote

from game import MAIN_FILE
from game.model.bots import BOTS
from game.model.data.datasets import Dataset
from game.model.lab.record import Lab
from game.model.play.match import Match
from game.model.tour.tour import Tour
from game.settings import FOR_GENERATED_DATA, GENERATED, HUMAN, name_of
from game.ui import places
from game.ui.session import Session


class Shared(NamedTuple):
    fragment: str
    left_out: list[str]


def link_to(session: Session) -> Shared:
    shared = _link_under_choosers(session)
    if isinstance(session.place, places.InSheet):
        return Shared(shared.fragment, ["this table", *shared.left_out])
    return shared


def _link_under_choosers(session: Session) -> Shared:
    for place in reversed(session.trail):
        match place:
            case places.InLab(lab):
                parts = ["lab", f"step={lab.step + 1}"]
                return _link(session, lab.match, parts, list(_left_in_lab(lab)))
            case places.InLevel(tour, stage):
                parts = ["tour", f"level={stage.level}"]
                return _link(session, tour.match, parts, _left_in_tour(tour))
            case places.AtMap(tour) | places.AtChampion(tour):
                return _link(session, tour.match, ["tour"], _left_in_tour(tour))
            case places.InDuel(round_) | places.AtReveal(round_):
                left_out = ["the guesses"] if round_.duel.guesses else []
                return _link(session, round_.match, [], left_out + _left_in_match(round_.match))
    match = session.record.match
    return _link(session, match, [], _left_in_match(match))


def _left_in_match(match: Match) -> list[str]:
    return ["the match's score, and who opens"] if any(match.wins) or match.opener else []


def _left_in_tour(tour: Tour) -> list[str]:
    if any(stage.replays for stage in tour.stages):
        return ["your moves, your score and the new points of replayed levels"]
    return ["your moves and your score"] if tour.has_begun else []


def _left_in_lab(lab: Lab) -> Iterator[str]:
    if lab.player:
        yield "the second player's data (it opens the first player's)"
    if lab.duel:
        yield "the round's guesses"
    if lab.edited:
        yield "your changes to the points"
    if lab.has_choices:
        yield "what you have chosen and moved in the steps"


def _link(session: Session, match: Match, parts: list[str], left_out: list[str]) -> Shared:
    settings = match.settings
    chosen: dict[str, object] = {
        "names": settings.names,
        "theme": session.view.theme.name,
        "large_text": session.view.large_text,
    }
    known = [HUMAN, *BOTS, *map(name_of, _usual().get("MY_BOTS", []))]
    players = [name_of(player) for player in settings.players]
    chosen["players"] = tuple(player if player in known else HUMAN for player in players)
    if not set(players) <= set(known):
        left_out.append("your own bots")
    if "tour" not in parts:
        chosen["turns"] = settings.turns
        chosen["show_data"] = settings.show_data
        if match.dataset is None:
            chosen["data"] = GENERATED
            chosen |= {name: getattr(settings, name) for name in FOR_GENERATED_DATA}
        elif by_name := _built_in(match.dataset):
            chosen |= by_name
        else:
            left_out.insert(0, "your own data")
    parts.append(f"seed={match.round_number}")
    for name, value in chosen.items():
        if value != _usual().get(name.upper(), False):
            parts.append(f"{name.replace('_', '-')}={_written(value)}")
    return Shared("&".join(parts), left_out)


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
