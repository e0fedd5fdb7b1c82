import re
from random import Random

import numpy as np
import pytest
from pytest import approx

from game.model.play import contest as games
from game.model.play.contest import Contest
from game.model.play.players import view_of
from game.model.play.tour import LEVELS
from game.ui.actions.touring import start_tour
from game.ui.kit.pictures import Chart
from game.ui.places import (
    AtQuestion,
)
from game.ui.play.contest_views import VIEWS
from game.words.tour import WORDS
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import at_level, play_out, take_the_tour


@pytest.mark.parametrize("players", [("human", "human"), ("human", "hard"), ("easy", "gradient")])
def test_the_whole_tour_by_keyboard_ends_on_a_card_that_can_be_saved(words, tmp_path, players):
    puppet = Puppet(make_match(players=players, save=tmp_path))
    places = [type(puppet.session.place) for _ in take_the_tour(puppet)]
    tour = puppet.record.tour
    assert places.count(AtQuestion) == 12 and list(tour.points) == list(LEVELS)
    right = sum(answer == 0 for answer in tour.answers.values())
    assert f"Questions right: {right} of 6" in words(puppet) and "neural network" in words(puppet)
    puppet.key("Enter")
    assert [path.name for path in tmp_path.iterdir()] == ["tour-4821.png"]


def test_one_number_gives_one_tour_whatever_the_settings_and_not_the_classic_round():
    def first_points(**changes):
        puppet = Puppet(make_match(**changes))
        start_tour(puppet.session, 2)
        return puppet.duel.puzzles[0].points.y.tolist()

    assert first_points() == first_points(noise=9, points=3, turns=2)
    assert first_points() not in (first_points(seed=1), make_match().puzzle().points.y.tolist())


@pytest.mark.parametrize("level", [4, 5, 6])
def test_the_first_choice_does_not_show_until_the_second_is_made(level):
    pictures = []
    for across in (0.2, 0.9):
        puppet = at_level(level)
        puppet.click("choice", across)
        puppet.click("lock")
        pictures.append(puppet.app.draw())
    assert pictures[0] == pictures[1]


def test_the_last_two_guesses_on_galton_are_scored_together():
    pictures = []
    for across in (0.2, 0.9):
        puppet = at_level(5)
        puppet.key(*["Enter"] * 8)
        puppet.click("board", across)
        puppet.move((0, 0))
        puppet.wait(1)
        pictures.append(puppet.app.draw())
    assert pictures[0] == pictures[1] and len(view_of(len, puppet.duel).theirs) == 3


def test_on_level_one_the_line_shows_only_after_a_click():
    puppet = at_level(1)
    charts = [part for part in puppet.screen.layout.scrolling if isinstance(part, Chart)]
    middle = charts[1].rect.union(charts[2].rect)

    def data_shown(across):
        puppet.move(puppet.place("board", across))
        return [m for m in puppet.app.draw().marks if middle.holds(m.area[:2])]

    assert data_shown(0.2) == data_shown(0.7)


def test_leaving_and_carrying_on_keeps_the_points():
    puppet = at_level(1)
    puppet.key(*["Enter"] * 6, "Escape", "Escape", "Escape")
    puppet.click("Tour")
    assert puppet.is_at(AtQuestion) and 1 in puppet.record.tour.points


def contest(game, round_number, *choosers):
    played = Contest(game, round_number, ("Ada", "Carl"), round_number % 2)
    while not played.over:
        chooser = choosers[played.player]
        played = played.choose(played.bots_choice(chooser) if isinstance(chooser, str) else chooser)
    return played


@pytest.mark.parametrize("game", [games.RATE, games.DEGREE], ids=["rate", "degree"])
def test_a_thoughtful_choice_usually_beats_any_fixed_one(game):
    for other in ("random", *game.options[:: 1 + len(game.options) // 10]):
        assert sum(contest(game, n, "hard", other).winner == 0 for n in range(30)) >= 17


def figures(sentence):
    return [
        float(n.replace("−", "-").replace(",", ""))
        for n in re.findall(r"−?\d[\d,]*(?:\.\d+)?", sentence)
    ]


def duels(level):
    return [play_out(LEVELS[level].match(make_match(), n).duel(), n) for n in range(60)]


def mse(points, w0, w1):
    return np.mean((points.y - w0 - w1 * points.x) ** 2)


def test_level_ones_sentence_adds_up():
    for duel in duels(1):
        w0, w1, *squares, n, error = figures(WORDS["dots"].closing(duel, None))
        points = duel.puzzles[duel.winner].points
        assert sorted(squares) == approx(sorted((points.y - w0 - w1 * points.x) ** 2), abs=0.0051)
        assert error == approx(sum(squares) / n, abs=0.011) and error == approx(
            duel.best_of_all.mse, abs=0.0051
        )


def test_level_twos_sentence_gives_the_best_guess_and_the_bottom():
    for duel in duels(2):
        points = duel.puzzles[1].points
        lowest = mse(points, *np.polyfit(points.x, points.y, 1)[::-1])
        assert figures(WORDS["blind"].closing(duel, None)) == approx(
            [min(g.mse for g in duel.guesses), lowest], rel=0.006
        )


def test_level_threes_sentence_counts_the_moves_that_set_off_downhill():
    for duel in duels(3):
        followed = []
        for before, after in zip(duel.guesses, duel.guesses[2:], strict=False):
            start, end, points = (
                np.array(before.spot.weights),
                np.array(after.spot.weights),
                duel.puzzles[before.player].points,
            )
            if mse(points, *(start + 1e-6 * (end - start))) < mse(points, *start):
                followed.append(after.mse < before.mse)
        assert figures(WORDS["gradient"].closing(duel, None)) == (
            [len(followed), sum(followed)] if followed else []
        )


def test_level_fours_sentence_matches_descent_done_by_hand():
    for n in range(150):
        played = contest(games.RATE, n, "random", Random(n).choice(["random", "easy"]))
        (puzzle, start), ends = games.hillside(n), {}
        design = np.column_stack([np.ones(20), puzzle.points.x])
        limit = 1 / np.linalg.eigvalsh(design.T @ design / 20)[-1]
        for rate in played.picks:
            w = np.array(start.weights)
            for _ in range(games.STEPS):
                w = w + rate * 2 / 20 * design.T @ (puzzle.points.y - design @ w)
            ends[rate] = mse(puzzle.points, *w)
        assert played.total_of(0) == approx(min(ends[rate] for rate in played.picks_of(0)))
        sentence = WORDS["step"].closing(None, played)
        if "got lowest" in sentence:
            best, worst = figures(sentence)
            assert ends[best] == min(ends.values())
            assert ("more at every step" in sentence) == (worst > limit)
            assert "side to side" not in sentence or worst > limit / 2
            assert "too short" not in sentence or worst < best
        else:
            assert min(ends, key=ends.get) > limit or len(ends) == 1


def test_level_fives_sentence_names_the_nearer_bet():
    for first in games.BET.options:
        sentence = WORDS["galton"].closing(None, contest(games.BET, 0, first, 0.9))
        nearer = min((first, 0.9), key=lambda slope: abs(slope - 0.646))
        assert figures(sentence) == [0.65, 1, *[nearer] * (first != 0.9)]


def test_level_sixs_sentence_matches_numpys_polynomials():
    for n in range(80):
        sentence, bends = (
            WORDS["unseen"].closing(None, contest(games.DEGREE, n, 1, 2)),
            games.hidden_curve(n, 2),
        )

        def errors(degree, bends=bends):
            curve = np.polynomial.Polynomial.fit(bends.training.x, bends.training.y, int(degree))
            return [np.mean((p.y - curve(p.x)) ** 2) for p in (bends.training, bends.test)]

        if sentence.startswith("The chart"):
            wild, best, worse, better = figures(sentence)
            assert errors(wild)[0] < errors(best)[0] and worse > better
            assert (worse, better) == approx((errors(wild)[1], errors(best)[1]), rel=0.006)
        else:
            assert figures(sentence) == [min(range(1, 10), key=lambda degree: errors(degree)[1])]


def test_a_poor_degree_is_called_stiff_or_bendy_by_which_side_of_the_best_it_is_on():
    said = " ".join(VIEWS["degree"].outcome(contest(games.DEGREE, n, 1, 9)) for n in range(20))
    assert "degree 1 was too stiff" in said and "degree 9 was too bendy" in said
    assert "degree 1 was too bendy" not in said and "degree 9 was too stiff" not in said


@pytest.mark.parametrize(("option", "verdict"), [(0, "Right."), (2, "Not quite.")])
def test_an_answer_is_marked_and_the_card_names_the_player_with_more_points(words, option, verdict):
    puppet = at_level(6)
    for choice in (0.3, 0.99) * 3:
        puppet.click("choice", choice)
        puppet.click("lock")
        puppet.wait(3)
        if puppet.screen.showing:
            puppet.click("on")
    winner = puppet.record.tour.stage.contest.winner
    puppet.click(f"option {option}")
    assert f"{verdict} Any curve" in words(puppet)
    puppet.click("on")
    assert f"{('Ada', 'Carl')[winner]} is the champion" in words(puppet)
    assert "1 to 0" in words(puppet)
