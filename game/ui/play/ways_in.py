"""The start screen's ways into a match, a tour and the lab. Each carries on where it was."""

from functools import partial

from game.ui.actions import lab, rounds, touring
from game.ui.kit.buttons import Button, primary
from game.ui.kit.theme import BODY
from game.ui.places import AtReveal
from game.ui.session import Session
from game.words.language import tr


def way_to_play(session: Session) -> Button:
    """What Enter does."""
    record = session.record
    unfinished = record.unfinished
    first, second = record.match.wins
    play = partial(rounds.play, session)
    if unfinished and unfinished.match == record.match:
        label = tr("Carry on: turn {turn}", turn=len(unfinished.duel.guesses) + 1)
        return primary("play", label, partial(rounds.carry_on, session, unfinished))
    if unfinished:  # another round has been set up since
        return primary("play", tr("New round"), play)
    if first or second:
        return primary("play", tr("Next round: {a} – {b}", a=first, b=second), play)
    return primary("play", tr("Play"), play)


def other_ways(session: Session) -> list[Button]:
    record = session.record
    unfinished = record.unfinished
    is_set_aside = unfinished and unfinished.match != record.match
    ways = []
    if unfinished and is_set_aside:
        ways.append(
            Button("carry on", tr("Carry on"), partial(rounds.carry_on, session, unfinished))
        )
    if record.round and record.round.duel.over:
        show_result = partial(session.open_over, AtReveal(record.round))
        ways.append(Button("result", tr("Last result"), show_result))
    if any(record.match.wins) or (unfinished and not is_set_aside):
        ways.append(Button("new match", tr("New match"), partial(rounds.new_match, session)))
    if record.tour and record.tour.has_begun:
        ways.append(Button("afresh", tr("New tour"), partial(touring.start_tour, session)))
    return ways


def way_to_tour(session: Session) -> Button:
    tour = session.record.tour
    if tour is None or not tour.has_begun:
        start = partial(touring.start_tour, session)
        return Button("tour", tr("Tour"), start, size=BODY, detail=tr("Learn it in six levels"))
    detail = tr("All six are done") if tour.over else tr("Carry on: level {n}", n=tour.up_next)
    carry_on = partial(touring.show_map, session, tour)
    return Button("tour", tr("Tour"), carry_on, size=BODY, detail=detail)


def way_to_lab(session: Session) -> Button:
    record = session.record
    if record.lab and record.lab.match.same_source(record.match):
        go_back = partial(lab.open_lab, session, record.lab.step)
        return Button("lab", tr("Lab"), go_back, size=BODY, detail=tr("Back to your work"))
    enter = partial(lab.open_lab, session)
    return Button("lab", tr("Lab"), enter, size=BODY, detail=tr("Try your own data"))
