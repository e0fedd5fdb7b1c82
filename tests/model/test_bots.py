import contextlib
import inspect
import itertools
import json
import time
from dataclasses import astuple, replace
from unittest.mock import Mock

import pytest
from pytest import approx

from game.maths.line import Line, gradient
from game.maths.ruler import Spot
from game.model import bots, tinkering
from game.model.play import players
from game.model.play.players import ask, view_of
from game.reports import arena
from scripts.standard import SETTINGS, make_match
from tests.support import AWKWARD, play_out, refused


def after_turns(turns):
    duel = play_out(make_match().duel())
    return replace(duel, guesses=duel.guesses[:turns])


@pytest.mark.parametrize("bot", ["easy", "gradient", "hard"])
def test_every_bot_beats_random(bot):
    assert arena.play(make_match(players=(bot, "random")), 100).wins[0] >= 70


def test_hard_beats_easy_and_going_second_is_no_edge_on_separate_data():
    assert arena.play(make_match(players=("hard", "easy"), separate_data=True), 100).wins[0] >= 85
    results = arena.play(make_match(players=("hard", "hard"), separate_data=True), 300)
    assert results.second_mover_wins == approx(150, abs=25)


@pytest.mark.parametrize("data", AWKWARD.values(), ids=AWKWARD)
@pytest.mark.parametrize("pair", [("easy", "hard"), ("gradient", "random")])
def test_bots_finish_long_rounds_on_awkward_data(data, pair):
    duel = make_match(data, turns=31).duel()
    while not duel.over:
        line = ask(bots.BOTS[pair[duel.player]], duel).spot
        assert duel.puzzles[0].board.holds(line)
        duel = duel.guess(line)
    assert duel.best_of_all.heat > 0.85


def test_a_view_holds_only_plain_numbers_and_only_gradient_is_told_the_slope():
    duel = after_turns(4)
    for name, bot in bots.BOTS.items():
        view = view_of(bot, duel)
        assert (view.slope is not None) == (name == "gradient")
        assert "array" not in repr(astuple(view))


def test_easy_is_deaf_to_scores():
    duel = after_turns(6)
    view = view_of(bots.easy, duel)
    scrambled = replace(view, theirs=(), mine=tuple(dot._replace(mse=0.0) for dot in view.mine))
    assert bots.easy(scrambled) == bots.easy(view_of(bots.easy, duel))


def test_gradient_takes_the_lessons_step():
    duel = make_match().duel().guess(Spot(1, 1)).guess(Spot(0, 0))
    rate, slopes = view_of(bots.gradient, duel).rate, gradient(Line(1, 1), duel.puzzles[0].points)
    assert ask(bots.gradient, duel).spot.weights == approx(
        [1 - rate * slope for slope in slopes], abs=0.005
    )


def test_hard_uses_both_panels_when_the_data_is_shared():
    duel = after_turns(5)
    assert ask(bots.hard, duel).spot.weights == approx(
        duel.puzzles[0].landscape.best.weights, abs=0.005
    )


def test_a_bot_that_raises_is_shown_its_line():
    def clumsy(view):
        last = view.mine[-1]
        return last.w0, last.w1

    line = inspect.getsourcelines(clumsy)[1] + 1
    with refused(rf"clumsy \(test_bots.py, line {line}\) raised IndexError"):
        ask(clumsy, make_match().duel())


@pytest.mark.parametrize("move", [None, "hi", 3, (1,), (1, float("nan")), (1, 2, 3), (1e9, 0)])
def test_a_bot_that_returns_nonsense_is_shown_its_return(move):
    def muddled(view):
        assert view.shared
        return move

    line = inspect.getsourcelines(muddled)[1] + 2
    with refused(rf"line {line}\) returned"):
        ask(muddled, make_match().duel())


def spins(view):
    while True:
        pass


def swallows(view):
    while True:
        try:
            view.random.random()
        except BaseException:
            continue


def swallows_twice(view):
    while True:
        try:
            while True:
                with contextlib.suppress(BaseException):
                    spins(view)
        except BaseException as error:
            str(error)


def sleeps(view):
    while True:
        time.sleep(0)


@pytest.mark.parametrize("bot", [spins, swallows, swallows_twice, sleeps])
def test_a_bot_that_never_answers_is_stopped_wherever_its_time_runs_out(monkeypatch, bot):
    duel = make_match().duel()
    lines = set()
    for function in (bot, spins):
        source, first = inspect.getsourcelines(function)
        lines |= {str(first + offset) for offset in range(len(source))}
    for ticks in range(3, 20):
        monkeypatch.setattr(tinkering, "time", Mock(monotonic=itertools.count().__next__))
        monkeypatch.setattr(players, "PATIENCE", ticks)
        with refused(
            rf"{bot.__name__} \(test_bots.py, line ({'|'.join(lines)})\) was still running"
        ):
            ask(bot, duel)


def test_clearing_away_an_earlier_time_out_does_not_disturb_the_next(monkeypatch):
    earlier = [tinkering._OutOfTime(tinkering._Watchdog("", 0, 0)) for _ in range(50)]

    def tidies(view):
        while True:
            del earlier[-1:]

    monkeypatch.setattr(tinkering, "time", Mock(monotonic=itertools.count().__next__))
    for ticks in range(3, 9):
        monkeypatch.setattr(players, "PATIENCE", ticks)
        with refused("was still running"):
            ask(tidies, make_match().duel())


def test_a_bots_prints_stay_out_of_the_json(command):
    def chatty(view):
        print("thinking")
        return 0, 0

    settings = replace(SETTINGS, my_bots=[chatty])
    _, output, errors = command(
        "arena", "chatty", "hard", "--rounds", 1, "--json", settings=settings
    )
    assert json.loads(output)["wins"] == [0, 1] and errors == "thinking\n" * 5
