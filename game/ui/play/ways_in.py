"""The start screen's ways into a match, a tour and the lab. Each carries on where it was."""

from functools import partial

from game.ui.actions import lab, rounds, touring
from game.ui.kit.host import Link
from game.ui.places import AtReveal
from game.ui.session import Session


def ways_to_play(session: Session) -> list[Link]:
    record = session.record
    unfinished = record.unfinished
    first, second = record.match.wins
    label = f"Next round: {first} – {second}" if first or second else "Play"
    play = partial(rounds.play, session)
    ways: list[Link] = [("play", label, play)]
    if unfinished:
        carry_on = partial(rounds.carry_on, session, unfinished)
        if unfinished.match == record.match:
            ways = [("play", f"Carry on: turn {len(unfinished.duel.guesses) + 1}", carry_on)]
        else:  # another round has been set up since
            ways = [("play", "New round", play), ("carry on", "Carry on", carry_on)]
    elif record.round and record.round.duel.over:
        ways.append(("result", "Last result", partial(session.open_over, AtReveal(record.round))))
    if first or second or (unfinished and len(ways) == 1):
        ways.append(("new match", "New match", partial(rounds.new_match, session)))
    return ways


def way_to_lab(session: Session) -> Link:
    record = session.record
    if record.lab and record.lab.match.same_source(record.match):
        return "lab", "Back to the lab", partial(lab.open_lab, session, record.lab.step)
    return "lab", "The lab", partial(lab.open_lab, session)


def ways_to_tour(session: Session) -> list[Link]:
    tour = session.record.tour
    start = partial(touring.start_tour, session)
    if tour is None or (tour.level == 1 and not tour.moves):
        return [("tour", "The tour: six levels", start)]
    label = "See the champion" if tour.over else f"Carry on: level {tour.level}"
    return [
        ("tour", label, partial(touring.carry_on, session, tour)),
        ("afresh", "New tour", start),
    ]
