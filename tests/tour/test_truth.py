"""Every sentence that depends on the play, against numpy, after good, bad, idle and bot play."""

import re
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from game.hosts.desktop.host import DesktopHost
from game.model.tour import curves, galton, squares, steps
from game.model.tour.levels import LEVELS
from game.ui.kit.text import measure_with
from game.ui.tour.header import who_takes_the_point
from game.ui.tour.lesson import Chooser
from game.ui.tour.lessons import LESSONS
from tests.tour.plays import figures, moment_after, moments, named_in, said_in
from tests.tour.reference import CHILDREN, GALTON, PARENTS, descend, ending_of, errors, misses, mse

SHOWN = {"rel": 0.006}  # as near as three digits are


@pytest.fixture(autouse=True)
def _fonts():
    """A table measures its words as it is made."""
    measure_with(DesktopHost().text_width)


def idea(moment, term):
    return LESSONS[moment.stage.level].ideas[term](moment)


def look(moment):
    return LESSONS[moment.stage.level].view


def headline(moment):
    return [said.text for said in look(moment).headline(moment)]


def lower(scores):
    """As a list of the players that a sentence should name."""
    return [] if scores[0] == approx(scores[1], rel=1e-9) else [int(np.argmin(scores))]


@pytest.mark.parametrize("level", LEVELS)
def test_cards_have_two_sentences_and_no_sentence_is_over_fifteen_words(level):
    lesson = LESSONS[level]
    for moment in moments(level)[:50]:
        cards = [make(moment) for make in lesson.ideas.values()]
        question = lesson.question(moment)
        texts = [lesson.instruction.format(name="Ada L"), question.given, question.asked]
        texts += [question.why, *(card.caption for card in cards)]
        if lesson.view:
            texts += [*headline(moment), lesson.view.remark(moment)]
            texts.append(lesson.view.hint(after_try(moment, 0)))
        for card in cards:
            assert len(re.split(r"(?<=[.?]) ", " ".join(card.sentences))) == 2
            assert not card.caption.endswith(".")  # it is a label, and no third sentence
            texts += card.sentences
        for sentence in re.split(r"(?<=[.?])\s|\|", "|".join(texts)):
            assert len([word for word in sentence.split() if re.search(r"\w", word)]) <= 15


def test_level_1():
    for moment in moments(1):
        points = [squares.points_of(moment.stage.round_number, player) for player in (0, 1)]
        residuals = [misses(points[one], *moment.contest.pick_of(one, 0)) for one in (0, 1)]
        areas = [np.sum(each**2) for each in residuals]
        assert named_in(*headline(moment)) == lower(areas)
        assert named_in(who_takes_the_point(moment).text) == lower(areas)
        totals = [said for said in said_in(look(moment).result(moment)) if "Total area" in said]
        assert figures(" ".join(totals)) == approx(areas, **SHOWN)

        _, worst = idea(moment, "Residual").sentences
        (player,) = named_in(worst)
        (miss,) = figures(worst)
        assert abs(miss) == approx(abs(residuals[player]).max())
        assert miss in residuals[player].round(2)
        assert ("above" in worst) == (miss > 0)

        card = idea(moment, "MSE")
        (player,) = named_in(card.sentences[1])
        assert figures(card.sentences[1]) == approx([areas[player] / 5], **SHOWN)
        assert figures(said_in(card.picture)[1])[:5] == approx(residuals[player] ** 2, abs=0.0051)


def test_level_2():
    for moment in moments(2):
        duel = moment.stage.duel
        bests = []
        for player, puzzle in enumerate(duel.puzzles):
            bests.append(min(mse(puzzle.points, *g.spot.weights) for g in duel.guesses_of(player)))
        assert named_in(who_takes_the_point(moment).text) == lower(bests)
        card = idea(moment, "Closed form")
        (player,) = named_in(card.sentences[1])
        points = duel.puzzles[player].points
        slope, intercept = np.polyfit(points.x, points.y, 1)
        lowest = mse(points, intercept, slope)
        assert figures(card.sentences[1]) == approx([lowest, bests[player]], **SHOWN)
        assert named_in(card.caption) == [player]
        formula = said_in(card.picture)[-1].replace("− ", "−")
        assert figures(formula) == approx([intercept, slope], **SHOWN)


def after_try(moment, tries):
    contest = replace(moment.contest, picks=moment.contest.picks[: 2 * tries])
    return moment._replace(stage=replace(moment.stage, play=contest))


def test_level_4():
    endings = set()
    for last in moments(4):
        wins = [0, 0]
        for bowl, hill in enumerate(steps.hills(last.stage.round_number)):
            before = after_try(last, bowl)
            moment = after_try(last, bowl + 1)
            chooser = Chooser((0.1,), print, print, [])
            told, first_step = said_in(look(moment).choosing(before, chooser))
            steepness, *distances = figures(told)
            assert figures(look(moment).hint(before))[0] == bowl + 1
            shares, weights = descend(hill, 0.1)
            step = weights[1][1] - weights[0][1]
            assert figures(first_step) == approx([0.1, steepness, step][: 3 if bowl == 0 else 2])
            assert step == approx(0.1 * steepness)
            distance = step / (1 - shares[1])
            if bowl < 2:
                assert distances == approx([distance])
            else:
                assert distances[0] - 1e-6 < distance < distances[1] + 1e-6

            places = []
            sums = [said for said in said_in(look(moment).result(moment)) if "× (" in said]
            for player, sentence in enumerate(headline(moment)):
                (rate,) = moment.contest.pick_of(player, bowl)
                shares, weights = descend(hill, rate)
                words, place = ending_of(shares)
                assert words in sentence
                assert named_in(sentence) == [player]
                assert figures(sums[player]) == approx(
                    [weights[0][1], rate, -steepness, weights[1][1]]
                )
                endings.add(words[:7])
                places.append(place)
            for winner in lower(places):
                wins[winner] += 1
            remark = look(moment).remark(moment)
            assert (named_in(remark), figures(remark)) == (lower(places), wins)
            assert ("ended lower" in remark) == (min(places) > 6 and bool(lower(places)))
        assert named_in(who_takes_the_point(last).text) == lower([-wins[0], -wins[1]])
    assert len(endings) == 5


def test_level_4s_cards():
    for moment in moments(4):
        hills = steps.hills(moment.stage.round_number)
        card = idea(moment, "Gradient descent")
        bowl, rate, first, last = figures(card.caption)
        assert last < first
        in_try = int(bowl) - 1
        for player in named_in(card.caption):
            assert moment.contest.pick_of(player, in_try) == (rate,)
        losses = [mse(hills[in_try].points, *w) for w in descend(hills[in_try], rate)[1]]
        assert first == approx(losses[0], **SHOWN)
        assert any(last == approx(loss, **SHOWN) for loss in losses[1:])
        if not named_in(card.caption):  # then every ball did fail, by too large an α
            played = [(hills[i // 2], *pick) for i, pick in enumerate(moment.contest.picks)]
            assert all(abs(descend(*one)[0][1]) >= 1 for one in played)

        card = idea(moment, "Learning rate")
        in_try = int(*figures(card.caption)) - 1
        said = said_in(card.picture)
        assert said[::3] == ["Too small", "Good", "Too large"]
        (*small, bottom), (*good, _), (*large, _) = map(figures, said[2::3])
        assert max(small) < bottom - 0.09
        assert good[-1] == approx(bottom, abs=0.2) and max(good) <= bottom and len(good) <= 4
        assert large[1] - bottom >= 0.49 * (bottom - large[0])
        for label in said[1::3]:
            for player in named_in(label):
                assert tuple(figures(label)) == moment.contest.pick_of(player, in_try)


def test_level_5():
    for moment in moments(5):
        bets = [moment.contest.pick_of(player, 0)[0] for player in (0, 1)]
        (sentence,) = headline(moment)
        assert named_in(sentence) == lower([abs(bet - GALTON[0]) for bet in bets])
        assert ("the same" in sentence) == (bets[0] == bets[1])
        assert "Best slope: 0.646" in said_in(look(moment).result(moment))
    assert figures(idea(moment, "Regression to the mean").picture.spoken()) == [3, 1.9]
    assert len(CHILDREN) in figures(look(moment).hint(moment))
    for parents, average, children in galton.families().columns:
        column = CHILDREN[parents == PARENTS]
        assert (average, children) == approx((column.mean(), len(column)))


def rows_in(picture):
    """Whose curve, its degree, and its two errors."""
    said = said_in(picture)
    starts = [index for index, text in enumerate(said) if re.search(r", degree \d$", text)]
    return [(named_in(said[i]), *figures(" ".join(said[i : i + 3]))) for i in starts]


def check_rows(moment, picture, in_try):
    bends = curves.hidden_curve(moment.stage.round_number, in_try)
    for players, degree, training, test in rows_in(picture):
        assert training == approx(errors(bends, degree)[0], abs=0.0051)
        assert test == approx(errors(bends, degree)[1], abs=0.0051)
        for player in players:
            assert moment.contest.pick_of(player, in_try) == (degree,)


def test_level_6():
    for last in moments(6):
        totals = np.zeros(2)
        for in_try in range(2):
            moment = after_try(last, in_try + 1)
            bends = curves.hidden_curve(moment.stage.round_number, in_try)
            tests = [errors(bends, *moment.contest.pick_of(one, in_try))[1] for one in (0, 1)]
            tests = np.round(tests, 2)
            totals += tests
            assert named_in(*headline(moment)) == lower(tests)
            remark = look(moment).remark(moment)
            assert named_in(remark) == [0, 1]
            true, *shown = figures(remark)
            assert shown == approx(totals)
            assert true == curves.true_degree(moment.stage.round_number, in_try)
            check_rows(moment, look(moment).result(moment), in_try)
        assert named_in(who_takes_the_point(last).text) == lower(totals)
        assert (len(bends.training), len(bends.test)) == (10, 40)
        check_rows(last, idea(last, "Training and test points").picture, 1)


def test_the_overfitting_card_compares_the_degrees_that_were_chosen():
    for moment in moments(6):
        card = idea(moment, "Overfitting")
        bendy, stiff = figures(card.sentences[1])
        in_try = int(*figures(card.caption)) - 1
        bends = curves.hidden_curve(moment.stage.round_number, in_try)
        assert errors(bends, bendy)[0] < errors(bends, stiff)[0]
        assert errors(bends, bendy)[1] > errors(bends, stiff)[1]
        for player in named_in(card.sentences[1]):
            assert moment.contest.pick_of(player, in_try) == (bendy,)
        check_rows(moment, card.picture, in_try)
        rows = rows_in(card.picture)
        assert [row[0] for row in rows[:2]] == [[0], [1]]
        assert {bendy, stiff} <= {row[1] for row in rows}
    for seed in range(10):
        sentence = idea(moment_after(6, seed, (3, 8)), "Overfitting").sentences[1]
        assert sentence.startswith("Carl G's degree 8 beat degree 3")


def test_the_degree_that_is_said_to_be_true_fits_all_the_points_best():
    gains = np.zeros(3)
    for n in range(60):
        bends = curves.hidden_curve(n, 0)
        true = curves.true_degree(n, 0)
        x, y = bends.test.x, bends.test.y
        fits = [np.polyval(np.polyfit(x, y, degree), x) for degree in range(true - 1, true + 2)]
        gains += [np.mean((y - fit) ** 2) / 60 for fit in fits]
    one_less, at_true, one_more = gains
    assert one_less > 2 * at_true
    assert one_more == approx(at_true, rel=0.06)
