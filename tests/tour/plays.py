"""Levels played in many ways, with no screen."""

import re
from dataclasses import replace
from functools import cache
from itertools import product

from game.model.bots import BOTS
from game.model.play.players import ask
from game.model.tour.contest import Contest
from game.model.tour.tour import Answer, Stage, Tour
from game.ui.kit.theme import DARK
from game.ui.kit.viewport import Viewport
from game.ui.tour.lesson import Moment
from scripts.standard import make_match

# Two words each, as the usual names are, and with no digits to be taken for a sentence's numbers.
NAMES = ("Ada L", "Carl G")
WAYS = ("hard", "easy", "random", "idle", "corner")


def pick_by(way, contest):
    if way == "idle":
        return contest.game.first
    if way == "corner":
        return tuple(dial[-1] for dial in contest.game.dials)
    if isinstance(way, str):
        return contest.bots_pick(way)
    return way(contest) if callable(way) else (way,)


def contest_between(game, round_number, *ways):
    contest = Contest(game, round_number, round_number % 2)
    while not contest.over:
        contest = contest.choose(pick_by(ways[contest.player], contest))
    return contest


def guess_by(way, duel):
    board = duel.puzzles[duel.player].board
    if way in BOTS:
        return ask(BOTS[way], duel).spot
    return board.at(0.5, 0.5) if way == "idle" else board.at(1, 1)


def played(stage, ways):
    play = stage.play
    if isinstance(play, Contest):
        while not play.over:
            play = play.choose(pick_by(ways[play.player], play))
    else:
        while not play.duel.over:
            play = replace(play, duel=play.duel.guess(guess_by(ways[play.duel.player], play.duel)))
    return replace(stage, play=play)


def moment_after(level, seed, ways=("hard", "random"), option=None):
    tour = Tour.starting(make_match(seed=seed, names=NAMES))
    stage = played(Stage.of(tour.match, level), ways)
    if option is not None:
        stage = replace(stage, answer=Answer(0, option))
    return Moment(Viewport(DARK), tour.with_stage(stage), stage)


@cache
def moments(level):
    """After every pairing of good, bad, idle and bot play, in several rounds each."""
    pairings = [*product(WAYS, WAYS)] * 6
    return [moment_after(level, seed, ways) for seed, ways in enumerate(pairings)]


def figures(sentence):
    found = re.findall(r"−?\d+(?:,\d{3})*(?:\.\d+)?", sentence)
    return [float(figure.replace("−", "-").replace(",", "")) for figure in found]


def named_in(sentence):
    """The players, in the order in which it names them."""
    return [NAMES.index(name) for name in re.findall("|".join(NAMES), sentence)]


def said_in(*parts):
    return [said for part in parts for inner in part.walk() if (said := inner.spoken())]
