"""Each question has one right answer, and its reason is true."""

import numpy as np
from pytest import approx

from game.model.tour import hunts
from game.model.tour.levels import LEVELS
from game.ui.tour.lesson import LETTERS
from game.ui.tour.lessons import LESSONS
from tests.tour.plays import figures, moment_after, said_in
from tests.tour.reference import CHILDREN, GALTON, PARENTS, descend, ending_of, errors, mse


def questions(level):
    for seed in range(60):
        moment = moment_after(level, seed, ("idle", "idle"), option=seed % 3)
        quiz = LEVELS[level].quiz(moment.stage.round_number)
        yield quiz, LESSONS[level].question(moment)


def test_question_1():
    for quiz, question in questions(1):
        residuals = np.array(figures(question.given))
        options = figures(" ".join(question.options))
        assert len(set(options)) == 3
        assert options[quiz.right] == np.mean(residuals**2)
        total = np.sum(residuals**2)
        assert figures(question.why) == [total, total, len(residuals), np.mean(residuals**2)]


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


def test_question_4():
    for quiz, question in questions(4):
        words = [ending_of(descend(roll.hill, roll.rate)[0])[0][:7] for roll in quiz.rolls]
        assert sorted(words) == ["arrived", "ran out", "zigzagg"]
        is_large = "too large" in question.asked
        assert words[quiz.right] == ("zigzagg" if is_large else "ran out")
        assert ("so long" in question.why) == is_large
        assert f"Ball {LETTERS[quiz.right]}'s" in question.why
        assert said_in(*question.panels[quiz.right].notes)[1] in question.asked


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


def test_question_6():
    for quiz, question in questions(6):
        both = [errors(quiz.bends, *figures(meaning)) for meaning in question.meanings]
        assert np.argmin([test for _, test in both]) == quiz.right
        assert f"Curve {LETTERS[quiz.right]} " in question.why
        for panel, expected in zip(question.panels, both, strict=True):
            assert figures(" ".join(said_in(*panel.notes)[1:])) == approx(expected, abs=0.0051)
