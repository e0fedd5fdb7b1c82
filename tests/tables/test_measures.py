"""What classes measure: times, feet and inches, halves, marks and dates with no year."""

import pytest
from pytest import approx

from tests.support import load, refused, values


def table(write, heading, cells):
    return write(f"n\t{heading}\n" + "".join(f"{i}\t{c}\n" for i, c in enumerate(cells.split("|"))))


@pytest.mark.parametrize(
    ("heading", "cells", "numbers", "unit"),
    [
        ("Mile", "5:45|6:30|12:06", [5.75, 6.5, 12.1], "min"),
        ("Swim (s)", "1:02.5|0:58,25", [62.5, 58.25], "s"),
        ("Run", "0:36:30|1:02:15", [36.5, 62.25], "min"),
        ("Run", "59:30|1:02:15", [59.5, 62.25], "min"),
        ("Run", "23:15|25:30:00|22:45", [23.25, 25.5, 22.75], "min"),
        ("Marathon", "3:15:00|4:30:00", [3.25, 4.5], "h"),
        ("Sleep", "7:30|8:15", [7.5, 8.25], "h"),
        ("Sleep (min)", "7:30|8:15", [450, 495], "min"),
        ("Left home", "7:30 am|12:15 PM|1pm", [7.5, 12.25, 13], "h"),
        ("Revision", "1h 30m|45m|2 hours", [1.5, 0.75, 2], "h"),
        ("Plank", "1 min 30 s|45 s", [1.5, 0.75], "min"),
        ("Height", "5'2\"|5’ 10”|6'|5 ft 3 in|4'11½", [62, 70, 72, 63, 59.5], "in"),
        ("Ht", "5-2|5-10", [62, 70], "in"),
        ("Mile", "6'45\"|7'06\"|7'30", [6.75, 7.1, 7.5], "min"),
        ("Mile (min.sec)", "6.45|7.3|8", [6.75, 7.5, 8], "min"),
        ("5k (mm:ss)", "22:15:00|25:30:00", [22.25, 25.5], "min"),
        ("Swim (s)", "58.2|52.4|1:01.3", [58.2, 52.4, 61.3], "s"),
        ("Time", "11:00|12:30|1:00|2:15", [11, 12.5, 13, 14.25], "h"),
        ("Bedtime", "22:30|0:15|21:00", [22.5, 24.25, 21], "h"),
        ("Bedtime", "10:30|1:15|9:00", [10.5, 13.25, 9], "h"),
        ("Sleep", "9:30|4:15|7:00", [9.5, 4.25, 7], "h"),
        ("Quiz", "7/10|10/10|4.5/10", [7, 10, 4.5], "/10"),
        ("Shoe", "6½|7 1/2|8|5 and a half", [6.5, 7.5, 8, 5.5], ""),
        ("Nap", "2 hours and a half|1 and a quarter hours", [2.5, 1.25], "hours"),
        ("Day", "9/22|9/29|10/2", [0, 7, 10], "days since 22 Sep"),
        ("Day", "22.9.|29.9.|2.10.", [0, 7, 10], "days since 22 Sep"),
        ("Day", "Sept 22|Mon 29 September|2-Oct", [0, 7, 10], "days since 22 Sep"),
        ("Day", "20 Dec|30 Dec|4 Jan", [0, 10, 15], "days since 20 Dec"),
        ("Day", "4 Jan|20 Dec|6 Jan|30 Dec", [15, 0, 17, 10], "days since 20 Dec"),
        ("Day", "1 Jan|1 Feb|1 Dec", [0, 31, 334], "days since 1 Jan"),
        ("Day", "31 Dec|1 Jan|29 Feb", [0, 1, 60], "days since 31 Dec"),
        ("Day", "28 Feb|29 Feb|1 Mar", [0, 1, 2], "days since 28 Feb"),
    ],
)
def test_each_is_read_in_a_unit_that_is_named(write, heading, cells, numbers, unit):
    dataset = load(table(write, heading, cells), "n", "2")
    assert values(dataset)[1] == approx(numbers) and dataset.y.unit == unit


@pytest.mark.parametrize("cells", ["Maya 7|Mark 12|Marc 3", "Gen-2|2-Set", "15/20|18/25"])
def test_what_only_looks_like_one_is_words(write, cells):
    with refused("holds words"):
        load(table(write, "thing", cells), "n", "2")


def test_days_and_months_that_read_both_ways_are_asked_about(write):
    with refused("--dates"):
        load(table(write, "Day", "3/4|5/6|7/8"))


def test_fit_says_what_became_of_a_time_and_names_a_cell_that_is_none(command, write):
    output = command("fit", table(write, "Mile", "5:45|58|7:10|6:30"))[1]
    assert "6:30 is read as 6.5 min." in output and "where Mile is not a time: row 3." in output


def test_two_columns_of_plain_numbers_are_still_x_and_y_beside_a_time(write):
    assert values(load(write("at,x,y\n9:00,1,5\n9:05,2,7\n"))) == ([1, 2], [5, 7])
