"""Every sentence that depends on the play, against numpy, after good, bad, idle and bot play."""

import re
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from game.hosts.desktop.host import DesktopHost
from game.model.tour import curves, galton, hunts, squares, steps
from game.model.tour.levels import LEVELS
from game.ui.kit.text import measure_with
from game.ui.tour.header import who_takes_the_point
from game.ui.tour.lesson import LETTERS
from game.ui.tour.lessons import LESSONS
from scripts.desktop import ROOT
from tests.tour.plays import figures, moment_after, moments, named_in, said_in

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


def questions(level):
    for seed in range(60):
        moment = moment_after(level, seed, ("idle", "idle"), option=seed % 3)
        quiz = LEVELS[level].quiz(moment.stage.round_number)
        yield quiz, LESSONS[level].question(moment)


def misses(points, w0, w1):
    return points.y - np.polyval([w1, w0], points.x)


def mse(points, w0, w1):
    return np.mean(misses(points, w0, w1) ** 2)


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


def test_question_1():
    for quiz, question in questions(1):
        residuals = np.array(figures(question.given))
        options = figures(" ".join(question.options))
        assert len(set(options)) == 3
        assert options[quiz.right] == np.mean(residuals**2)
        total = np.sum(residuals**2)
        assert figures(question.why) == [total, total, len(residuals), np.mean(residuals**2)]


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


def test_question_2():
    for quiz, question in questions(2):
        _, first, _, second = figures(question.pictures[0].spoken())
        fitting = [figures(meaning) == [first, second - first] for meaning in question.meanings]
        assert fitting == [option == quiz.right for option in range(3)]
        assert figures(question.why) == [0, first, second - first]


def test_question_3():
    for seed in range(300):
        quiz = hunts.arrow_quiz(seed)
        points = quiz.landscape.stand_ins()
        dot = np.array(quiz.dot.weights)
        arrows = np.array(quiz.arrows)
        rises = [(mse(points, *(dot + 1e-6 * way)) - mse(points, *dot)) / 1e-6 for way in arrows]
        assert [quiz.rise(option) for option in range(3)] == approx(rises, rel=1e-4)
        turns = np.linspace(0, 2 * np.pi, 720)
        around = [mse(points, *(dot + 1e-4 * np.array([np.cos(t), np.sin(t)]))) for t in turns]
        steepest = turns[np.argmin(around)]
        assert arrows[quiz.right] == approx([np.cos(steepest), np.sin(steepest)], abs=0.01)
        assert arrows[quiz.at_the_star] == approx(-dot / np.linalg.norm(dot))
        assert arrows[quiz.right] @ arrows[quiz.at_the_star] < np.cos(np.radians(30))
        # As drawn, too, the right arrow's tip is the lowest.
        assert np.argmin([mse(points, *(dot + quiz.length * way)) for way in arrows]) == quiz.right
    for quiz, question in questions(3):
        assert f"Arrow {LETTERS[quiz.right]} crosses" in question.why
        most, less = figures(question.why)
        assert most > less
        assert question.meanings[quiz.at_the_star] == "at the star"


def descend(hill, rate):
    """The miss of the slope at the start and after each of six steps, and the weights too."""
    design = np.column_stack([np.ones(12), hill.points.x])
    best = np.linalg.lstsq(design, hill.points.y, rcond=None)[0]
    weights = [np.array(hill.start)]
    for _ in range(6):
        weights.append(
            weights[-1] + rate * 2 / 12 * design.T @ (hill.points.y - design @ weights[-1])
        )
    shares = [(w[1] - best[1]) / (weights[0][1] - best[1]) for w in weights]
    return np.round(shares, 9), weights


def ending_of(shares):
    """The words for it, and its place in the race."""
    for step, share in enumerate(shares):
        if abs(share) <= 0.05:
            return f"arrived in {step} step", step
        if abs(share) > steps.RIM:
            return "flew out", 1e9
    if shares[1] > 0:
        return "ran out of steps", 6 + abs(shares[-1])
    return "zigzagged too long" if abs(shares[-1]) < 1 else "only bounced", 6 + abs(shares[-1])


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
            number, _, steepness, distance = figures(look(moment).hint(before))
            shares, weights = descend(hill, distance / steepness)
            assert (number, shares[1]) == (bowl + 1, 0)
            assert weights[1][1] - weights[0][1] == approx(distance)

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


def test_question_4():
    for quiz, question in questions(4):
        words = [ending_of(descend(roll.hill, roll.rate)[0])[0][:7] for roll in quiz.rolls]
        assert sorted(words) == ["arrived", "ran out", "zigzagg"]
        is_large = "too large" in question.asked
        assert words[quiz.right] == ("zigzagg" if is_large else "ran out")
        assert ("so long" in question.why) == is_large
        assert f"Ball {LETTERS[quiz.right]}'s" in question.why
        assert said_in(*question.panels[quiz.right].notes)[1] in question.asked


PARENTS, CHILDREN = np.loadtxt(ROOT / "assets/data/galton.csv", delimiter=",", skiprows=1).T
GALTON = np.polyfit(PARENTS, CHILDREN, 1)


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


def test_question_5():
    for quiz, question in questions(5):
        parents, average = figures(question.given)
        likely = np.polyval(GALTON, parents)
        options = figures(" ".join(question.options))
        assert [abs(option - likely) < 0.5 for option in options] == [
            i == quiz.right for i in range(3)
        ]
        assert figures(question.why) == approx([likely], abs=0.05)
        assert parents < likely < average == round(PARENTS.mean()) == round(CHILDREN.mean())


def errors(bends, degree):
    """On training points, and on test points."""
    curve = np.polynomial.Polynomial.fit(bends.training.x, bends.training.y, int(degree))
    return [np.mean((some.y - curve(some.x)) ** 2) for some in (bends.training, bends.test)]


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
        for in_try in range(3):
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
        check_rows(last, idea(last, "Training and test points").picture, 2)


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
    sentence = idea(moment_after(6, 1, (3, 9)), "Overfitting").sentences[1]
    assert sentence.startswith("Carl G's degree 9 beat degree 3")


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


def test_question_6():
    for quiz, question in questions(6):
        both = [errors(quiz.bends, *figures(meaning)) for meaning in question.meanings]
        assert np.argmin([test for _, test in both]) == quiz.right
        assert f"Curve {LETTERS[quiz.right]} " in question.why
        for panel, expected in zip(question.panels, both, strict=True):
            assert figures(" ".join(said_in(*panel.notes)[1:])) == approx(expected, abs=0.0051)
