"""`arena`: two bots play many rounds."""

import json
from argparse import Namespace
from typing import NamedTuple

import numpy as np

from game import Problem
from game.model.play.match import Match
from game.model.play.players import all_bots, ask, seated_bot
from game.model.tour.hunts import Hunt
from game.model.tour.levels import LEVELS
from game.settings import FOR_GENERATED_DATA, name_of
from game.words.data import tally
from game.words.numbers import number
from game.words.play import conditions


class Results(NamedTuple):
    wins: tuple[int, int]
    ties: int
    second_mover_wins: int
    median_above_optimum: list[float]


def at_level(match: Match, flags: Namespace) -> Match:
    for name in ("data", "turns", "show_data", *FOR_GENERATED_DATA):
        if getattr(flags, name) is not None:
            raise Problem(f"--level sets --{name.replace('_', '-')} itself. Leave one of them out.")
    hunt = LEVELS[flags.level].play
    if not isinstance(hunt, Hunt):
        raise Problem(f"Level {flags.level} is not a round, so the arena cannot play it.")
    return hunt.match(match, match.round_number)


def play(match: Match, rounds: int) -> Results:
    bots = [bot for seat in (0, 1) if (bot := seated_bot(match.settings, seat))]
    if len(bots) < 2:
        raise Problem(f"The arena is for bots. Choose from: {', '.join(all_bots(match.settings))}.")
    second_mover_wins = 0
    above: tuple[list[float], list[float]] = ([], [])
    for _ in range(rounds):
        duel = match.duel()
        while not duel.over:
            duel = duel.guess(ask(bots[duel.player], duel).spot)
        second_mover_wins += duel.winner == 1 - duel.opener
        for player in (0, 1):
            above[player].append(duel.above_lowest(duel.best(player)))
        match = match.after(duel)
    medians = [float(np.median(heights)) for heights in above]
    return Results(match.wins, rounds - sum(match.wins), second_mover_wins, medians)


def report(match: Match, rounds: int, as_json: bool) -> str:
    results = play(match, rounds)
    names = [name_of(player) for player in match.settings.players]
    if as_json:
        about = {"players": names, "rounds": rounds, "seed": match.round_number}
        return json.dumps(about | results._asdict())

    rules = ", ".join(conditions(match))
    played = "1 round" if rounds == 1 else f"{rounds:,} rounds"
    width = max(map(len, [*names, "second mover"]))
    lines = [
        f"{played} from round {match.round_number}: {rules}",
        f"{'':{width}}     won  best guess above the lowest MSE (median)",
    ]
    for name, wins, above in zip(names, results.wins, results.median_above_optimum, strict=True):
        lines.append(f"{name:{width}}  {wins / rounds:6.1%}  {number(above)}")
    lines.append(f"{'ties':{width}}  {results.ties / rounds:6.1%}")
    lines.append(f"{'second mover':{width}}  {results.second_mover_wins / rounds:6.1%}")
    if match.dataset:
        lines.append(tally(match.dataset))
    return "\n".join(lines)
