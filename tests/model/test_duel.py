import csv

import numpy as np
import pytest
from pytest import approx

from game.hosts.desktop.host import DesktopHost
from game.maths.line import best_line, mse
from game.maths.ruler import Spot
from game.model.play.saving import round_files
from scripts.standard import make_match
from tests.support import AWKWARD, LEVEL, play_out


def test_verdicts_compare_with_the_players_own_last_guess():
    duel = make_match().duel()
    w0, w1 = duel.puzzles[0].landscape.best.weights
    for miss in (3, 0.1, 2, 1, 2, 0.5):
        duel = duel.guess(Spot(w0, w1 + miss))
    assert [g.verdict for g in duel.guesses] == [None, None, "Warmer", "Colder", "Same", "Warmer"]
    assert [g.player for g in duel.guesses] == [0, 1] * 3
    assert (duel.winner, duel.best(1).number) == (1, 1)
    assert duel.guesses[0].mse == mse(duel.guesses[0].spot.line, duel.puzzles[0].points)


def test_scores_that_differ_only_by_rounding_tie():
    match = make_match(LEVEL, turns=2)
    ties = [
        match.duel().guess(Spot(0.3 + d, 0)).guess(Spot(0.3 - d, 0)) for d in (0.01, 0.02, 0.03)
    ]
    assert [duel.winner for duel in ties] == [None] * 3
    assert match.duel().guess(Spot(0.31, 0)).guess(Spot(0.309, 0)).winner == 1


def test_the_next_round_swaps_the_opener_and_keeps_the_score():
    match = make_match(turns=7)
    duel = play_out(match.duel())
    assert [len(duel.guesses_of(player)) for player in (0, 1)] == [4, 3]
    again = match.after(duel)
    assert (again.round_number, again.wins[duel.winner], sum(again.wins)) == (4822, 1, 1)
    assert again.duel().player == 1


def test_a_round_number_always_gives_the_same_data():
    data = make_match().puzzle().dataset.points
    assert (data.x[-1], data.y[-1]) == approx((3.310616075545272, -12.825976024878274), rel=1e-14)


@pytest.mark.parametrize(
    "changes",
    [{}, {"noise": 0}, {"noise": 50, "points": 2}, {"w0_range": (0, 1), "w1_range": (0, 1)},
     {"w1_range": (-500, 500), "x_range": (100, 101)}, {"points": 5000, "noise": 1e6}],
)  # fmt: skip
def test_the_optimum_is_always_well_inside_the_board(changes):
    for seed in range(40):
        puzzle = make_match(seed=seed, **changes).puzzle()
        w0, w1 = best_line(puzzle.points)
        assert 0.099 < puzzle.board.w0.fraction(w0) < 0.901
        assert 0.099 < puzzle.board.w1.fraction(w1) < 0.901


@pytest.mark.parametrize("data", [None, "galton", "houses", *AWKWARD.values()])
def test_a_quarter_of_any_board_is_hot(data):
    puzzle = make_match(data).puzzle()
    bowl = puzzle.landscape
    board, spots = puzzle.board, np.random.RandomState(0).uniform(size=(500, 2))
    heats = np.array([board.heat_at(bowl, bowl.distance(board.at(*spot))) for spot in spots])
    assert np.mean(heats > 0.5) == approx(0.25, abs=0.05)
    assert board.heat_at(bowl, bowl.distance(board.nearest(*bowl.best.weights))) > 0.99


def test_separate_data_is_the_same_bowl_somewhere_else():
    duels = [make_match(seed=seed, separate_data=True).duel() for seed in range(200)]
    first, second = (puzzle.landscape for puzzle in duels[0].puzzles)
    assert (first.lowest, first.x_mean, first.x_spread) == approx(
        (second.lowest, second.x_mean, second.x_spread)
    )
    slopes = np.array([[puzzle.landscape.best.w1 for puzzle in duel.puzzles] for duel in duels])
    assert abs(np.corrcoef(slopes.T)[0, 1]) < 0.2


def test_each_player_is_scored_on_their_own_data():
    duel = play_out(make_match(separate_data=True).duel())
    for guess in duel.guesses:
        data, (w0, w1) = duel.puzzles[guess.player].dataset.points, guess.spot.line
        assert guess.mse == approx(np.mean((data.y - w0 - w1 * data.x) ** 2))


def read(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


def test_saved_files_hold_ordinary_weights_and_safe_names(tmp_path):
    duel = play_out(make_match("galton", names=("Zoë, Jr", "=1+1")).duel())
    DesktopHost().save("round-4821", round_files(duel), tmp_path / "new")
    guesses = tmp_path / "new" / "round-4821-guesses.csv"
    assert guesses.read_bytes().startswith(b"\xef\xbb\xbfturn,player,w0,w1,mse,verdict")
    assert [row["player"] for row in read(guesses)[:2]] == ["Zoë, Jr", "'=1+1"]
    x, y = np.loadtxt(tmp_path / "new" / "round-4821-data.csv", delimiter=",", skiprows=1).T
    for row in read(guesses):
        error = np.mean((y - float(row["w0"]) - float(row["w1"]) * x) ** 2)
        assert float(row["mse"]) == approx(error, rel=1e-12)


def test_separate_data_is_saved_for_each_player():
    duel = play_out(make_match(separate_data=True).duel())
    saved = np.loadtxt(round_files(duel)["-data-2.csv"].splitlines(), delimiter=",", skiprows=1)
    assert saved[:, 1].tolist() == duel.puzzles[1].points.y.tolist()


def test_a_bot_goes_by_its_own_name_unless_it_was_given_one():
    usual = ("Player 1", "Player 2")
    assert make_match(names=usual, players=("human", "Hard bot")).names == ("Player 1", "Hard bot")
    assert make_match(names=usual, players=("easy", "easy")).names == ("Easy bot 1", "Easy bot 2")
    assert make_match(players=("easy", "easy")).names == ("Ada", "Carl")
