"""Each kind of awkward table, in several forms. All hold the same five points unless they say."""

import datetime
import zipfile

import numpy as np
import openpyxl
import pytest
from pytest import approx

from game.model.data.opening import from_draft
from game.tables.choosing import Draft
from game.tables.editing import Cell, line_of, with_cells, without_lines
from game.tables.grid import BATCH
from game.tables.plain import read_plain
from tests.support import load, refused, values

X, Y = [1, 2, 4, 5, 8], [52, 61, 68, 83, 96]
PAIRS = list(zip(X, Y, strict=True))


def rows(form, pairs=PAIRS):
    return "".join(
        form.format(x=x, y=y, i=i, name="ABCDEFG"[i]) + "\n" for i, (x, y) in enumerate(pairs)
    )


PLAIN, NAMED = "x,y\n" + rows("{x},{y}"), "name,x,y\n" + rows("{name},{x},{y}")
SAME = {
    "numbered labels": "Pupil\tx\ty\n" + rows("Pupil {i}\t{x}\t{y}"),
    "numbered labels and semicolons": "Plot no;x;y\n" + rows("Plot {i} b;{x},0;{y},0"),
    "commas in labels": "name\tx\ty\n" + rows("Lee, {name}, {i}\t{x}\t{y}"),
    "class names": "class,x,y\n" + rows("7{name},{x},{y}"),
    "a title with numbers": "Class,7,2024\nname,x,y\n" + rows("{name},{x},{y}"),
    "a spaced title with numbers": "Run 3 on 12 May\n" + rows("{x} {y}"),
    "a blank row among like rows": "x,y\n1,52\n2,61\n\n4,68\n5,83\n\n8,96\n",
    "double spacing": PLAIN.replace("\n", "\n\n"),
    "a blank row under the header": "x,y\n\n" + rows("{x},{y}"),
    "notes below": PLAIN + "\nMeasured by 7B on 3 May\nslope,6.3\nintercept,46.8\n",
    "working below": PLAIN + "\nWorking\nsum of xy,1628\nsum of squares,110\n",
    "a side note": "x,y,,,\n1,52,,mean,4\n2,61,,sd,2.7\n4,68,,,\n5,83,,,\n8,96,,,\n",
    "a spacer column": "x,,y\n" + rows("{x},,{y}"),
    "labels beyond a spacer": "name,,x,y\n" + rows("{name},,{x},{y}"),
    "y before x": "Y (kg),X (cm)\n" + rows("{y},{x}"),
    "footnotes": "x,y\n1*,52[a]\n2†,61 (est.)\n4,68²\n~5,83 p\n8,96 unchecked\n",
    "remarks after the last column": "x y\n1 52\n2 61 late\n4 68\n5 83 not checked\n8 96\n",
    "units in every cell": "x,y\n" + rows("{x} hrs,{y} Punkte").replace("1 hrs", "1 hour"),
    "percent signs on some": "x,y\n1,52%\n2,61\n4,68 %\n5,83\n8,96%\n",
    "a total": NAMED + "Total hours,20,360\n",
    "a total in Finnish": NAMED + "Yhteensä,20,360\n",
    "a stale total": NAMED + "Total,19,355\n",
    "a total on top": "name,x,y\nWorld,20,360\n" + rows("{name},{x},{y}"),
    "unlabelled sums after a blank": PLAIN + "\n20,360\n",
    "unlabelled means after a blank": PLAIN + "\n4,72\n",
    "a mean in Polish": NAMED + "Średnia,4,72\n",
    "several statistics": NAMED + "Sum,20,360\nMean,4,72\nS.D.,2.74,17.56\nMax,8,96\n",
    "a spread": NAMED + "Écart type,2.74,17.6\n",
    "subtotals": (
        "name,x,y\nA,1,52\nB,2,61\nSubtotal,3,113\nC,4,68\nD,5,83\nE,8,96\nSubtotal,17,247\n"
        "Total,20,360\n"
    ),
    "unlabelled sums of many rows": PLAIN + "20,360\n",
    "a label that begins with a digit": NAMED + "7B average,4,72\n",
    "a stale spread under a mean": NAMED + "F,,\nMean,4,72\nSt Dev,2,11\n",
    "a gradebook's top rows": "name,x,y\nOut of,10,100\nWeighting,3,7\nClass average,4,72\n"
    + rows("{name},{x},{y}"),
    "an absent pupil with a long name": NAMED.replace("C,", "Maria de los Santos,,\nC,"),
    "a mean that counts a row with a gap": NAMED + "F,10,\nMean,5,72\n",
    "Max and Min": NAMED + "Max,8,96\nMin,1,52\n",
    "a total that counts a row with a gap": NAMED + "F,10,\nTotal,30,360\n",
    "sums under numbered pupils": "who,x,y\n" + rows("P{i},{x},{y}") + "Kokku,20,360\n",
    "full marks": "name,x,y\nOut of,10,100\n" + rows("{name},{x},{y}"),
    "full marks over numbered pupils": "who,x,y\nTop,10,100\n" + rows("P{i},{x},{y}"),
    "an example": "name,x,y\ne.g. Sam,3,70\n" + rows("{name},{x},{y}"),
    "working with no gap": PLAIN + "Squares,\n1²,1\n2²,4\n4²,16\n",
    "words that could change a number": PLAIN + "3,60 or so\n6,7 dozen\n7,50 (and a half)\n",
    "a declared code": "-99.9 = missing\nx,y\n3,-99.9\n" + rows("{x},{y}"),
    "a code declared below": PLAIN + "3,-1\n\nMissing values are coded -1\n",
    "a count of missing pupils": "4 pupils missing\n" + PLAIN,
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_each_gives_the_same_points(write, content):
    assert values(load(write(content))) == (X, Y)


@pytest.mark.parametrize(
    "content",
    [
        "x,y,rating\n1,50,Poor\n2,60,Good\n3,70,Good\n4,65,Average\n",
        "x,y,rating\n1,50,Average\n3,66,Good\n2,70,Poor\n2,62,Average\n",
        "name,x,y\nAl,1,10\nBo,3,30\nCy,5,50\nDi,3,30\n",
        "x,y\n1,2\n2,4\n3,6\n6,12\n",
        "x,y\n1,2\n2,4\n\n3,6\n4,8\n",
        "name,x,y\nAl,1,50\nBo,3,70\nCy,5,63\nMax,3,66\n",
        "firm,x,y\nBP,3,50\nShell,5,70\nEni,1,20\nTotal,4,55\n",
        "x,y\n1,5\n2,9\n3,4\n2,6\n",
        "name,x,y,comment\nAl,1,50,\nBo,3,70,good\nCy,5,90,\nDi,3,70,average\n",
        "x,y\n151,150\n172,173\n184,178\n169,167\n",
        "name,x,y\nAl,1,50\nBo,3,70\nCy,5,90\nMax,5,90\n",
        "name,x,y\nAl,1,50\nBo,5,70\nMax,3,60\nDi,3,60\n",
        "name,x,y\nMax,9,99\nAl,1,50\nBo,3,70\nCy,5,63\n",
        "name,x,y\nAl,1,5\nBo,2,3\nCy,1,2\nChristopher,4,10\n",
    ],
)
def test_real_rows_stay(write, content):
    assert len(load(write(content)).points) == 4


@pytest.mark.parametrize(
    "header", ["land,1850,1900", "land,2020,2010", "Population,,\nland,1990,2000", "dose,0 mg,5 mg"]
)
def test_numbers_can_be_headings(write, header):
    dataset = load(write(header + "\n" + rows("{name},{x},{y}")))
    assert values(dataset) == (X, Y) and dataset.x.name == header.split(",")[-2]


def test_a_coincidence_alone_is_kept_and_named_and_full_marks_are_skipped_and_named(command, write):
    output = command("fit", write("x,y\n1,5\n2,3\n1,2\n4,10\n"))[1]
    assert "Kept, that may be a summary: row 5." in output
    output = command("fit", write(NAMED + "F,3,66\n\nGirls,3,60\nBoys,5,80\n"))[1]
    assert "Kept, that may be a summary: rows 9, 10." in output
    output = command("fit", write(SAME["full marks"]))[1]
    assert "Skipped, that looks like full marks, an example or a summary: row 2." in output


@pytest.mark.parametrize(
    ("header", "names"),
    [
        (",Bikes,\nTown,2005,2015", ("Bikes 2005", "Bikes 2015")),
        (",Bikes,\nTown,,\n,2015,2005\n,,", ("Bikes 2015", "Bikes 2005")),
        (",Height,\nPot,7 April,14 April", ("Height 7 April", "Height 14 April")),
        ("Pot,2025-04-07,2025-04-14", ("2025-04-07", "2025-04-14")),
        (",Jump,\nPupil,1,2", ("Jump 1", "Jump 2")),
        (",Jump,\nPupil,1st try,2nd try", ("Jump 1st try", "Jump 2nd try")),
        (",Before,After\nPupil,pulse,pulse", ("Before", "After")),
    ],
)
def test_a_merged_heading_is_part_of_those_under_it(write, header, names):
    dataset = load(write(header + "\n" + rows("{name},{x},{y}")))
    assert values(dataset) == (X, Y) and (dataset.x.name, dataset.y.name) == names


def test_years_that_repeat_under_two_merged_headings(write):
    path = write(",A,,B,\nTown,2005,2015,2005,2015\n" + rows("{name},{x},7{i},3{i},{y}"))
    assert values(load(path, "A 2005", "b 2015")) == (X, Y)
    assert values(load(write(",A,\nTown,2005,2015\n" + rows("{name},{x},{y}")), "2015"))[0] == Y


def test_lined_up_columns_may_come_within_one_space_of_each_other(write):
    text = "Place name  Low High\nSt Ives     -14 -13\nBath          6   5\nNew Mills    10   8\n"
    dataset = load(write(text), "low", "high")
    assert values(dataset) == ([-14, 6, 10], [-13, 5, 8])
    text = text.replace("Low High", "Low  Top")
    assert values(load(write(text), "low", "top")) == ([-14, 6, 10], [-13, 5, 8])


@pytest.mark.parametrize(
    "between", ["Now do it all again,\n", "\nStiff\nx,y\n", "x,y\n", "\nSecond class\n", "\na,b\n"]
)
def test_stacked_tables_are_asked_about(write, between):
    path = write(PLAIN + between + "1,1\n2,3\n3,4\n")
    with refused("several tables.*--table N: 1 is rows 2 to 6"):
        load(path)
    assert values(load(path, table=1)) == (X, Y) and values(load(path, table=2))[1] == [1, 3, 4]


def test_named_columns_find_their_block_and_their_sheet(tmp_path):
    book = openpyxl.Workbook()
    for title, headings in (("Old", "xy"), ("Report", "ab"), ("Data", "xy")):
        sheet = book.create_sheet(title)
        sheet.append([*headings, None, "p", "q"] if title == "Data" else [*headings])
        for index, (x, y) in enumerate(PAIRS):
            sheet.append(
                [x, y, None, *([index, 7 - index**2] if index < 3 else [])]
                if title == "Data"
                else [y, x]
            )
    book["Old"].sheet_state = "hidden"
    book.save(path := tmp_path / "book.xlsx")
    assert values(load(path, "x", "y")) == (X, Y)
    assert values(load(path, "p", "q")) == ([0, 1, 2], [7, 6, 3])
    assert values(load(path, sheet="old")) == (Y, X)


@pytest.mark.parametrize(
    ("cells", "question", "answer", "y"),
    [
        ("10% 0.2 30%", "mixes units: 10% with 0.2", {"mixed": "skip"}, [10, 30]),
        ("$5 €6 $7", "mixes units", {"mixed": "keep"}, [5, 6, 7]),
        ("170cm 1.8m 160cm", "mixes units", {"mixed": "skip"}, [170, 160]),
        ("900 1.2k 800", "mixes units", {"mixed": "skip"}, [900, 800]),
        ("950 1.240 1.500", "could mean 1.240 or 1240", {"decimal": ","}, [950, 1240, 1500]),
        ("3 -999 4 6", "--missing -999", {"missing": (-999,)}, [3, 4, 6]),
        ("0.3 0.4 -9.99 0.6", "--missing -9.99", {"missing": (-9.99,)}, [0.3, 0.4, 0.6]),
        ("30 9999 40 60", "--missing none", {"no_other_codes": True}, [30, 9999, 40, 60]),
    ],
)
def test_doubts_are_asked_about_and_can_be_settled(write, cells, question, answer, y):
    path = write("x,y\n" + "".join(f"{i},{cell}\n" for i, cell in enumerate(cells.split())))
    with refused(question):
        load(path)
    assert values(load(path, **answer))[1] == y


def test_a_mark_of_99_is_no_code(write):
    assert values(load(write("x,y\n1,60\n2,75\n3,81\n4,99\n")))[1][-1] == 99


@pytest.mark.parametrize(
    "dates",
    [
        "2024-02-28|2024-03-01|2024-03-13",
        "28/02/2024|01/03/2024|13/03/2024",
        "2/28/24|3/1/24|3/13/24",
        "28 Feb 2024|1 March 2024|13-Mar-24",
        "Feb 28, 2024|March 1, 2024|Mar 13 2024",
        "28.2.2024|1.3.2024|13.3.2024",
    ],
)
def test_dates_are_days_from_the_first(write, dates):
    dataset = load(
        write("when;y\n" + "".join(f"{d};{i}\n" for i, d in enumerate(dates.split("|"))))
    )
    assert (values(dataset)[0], str(dataset.x)) == ([0, 2, 14], "when (days since 2024-02-28)")


def test_a_long_span_is_in_years_and_an_unclear_order_is_asked(write, tmp_path):
    book = openpyxl.Workbook()
    for row in [("when", "y"), (datetime.date(2000, 1, 1), 1), (datetime.datetime(2004, 7, 2), 2)]:
        book.active.append(row)
    book.save(tmp_path / "dates.xlsx")
    assert values(load(tmp_path / "dates.xlsx"))[0] == approx([2000, 2004.5])
    path = write("when,y\n01/02/2024,1\n03/02/2024,2\n")
    with refused("--dates day-first"):
        load(path)
    assert [values(load(path, dates=order))[0][1] for order in ("day-first", "month-first")] == [
        2,
        60,
    ]


def test_a_units_row_with_a_gap_keeps_to_its_columns(write):
    dataset = load(
        write(
            "  year   high   rain\n         degC     mm\n  2001    8.1     50\n  2002        "
            "    53\n  2003    8.4     56\n"
        ),
        "year",
        "high",
    )
    assert (str(dataset.x), str(dataset.y), values(dataset)[1]) == (
        "year",
        "high (degC)",
        [8.1, 8.4],
    )


def test_messages_name_the_cause(write, tmp_path):
    with zipfile.ZipFile(tmp_path / "locked.ods", "w") as package:
        package.writestr("META-INF/manifest.xml", "<manifest:encryption-data/>")
    for path, cause in [
        (tmp_path / "locked.ods", "password"),
        (
            write(b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "locked.xlsx"),
            "password",
        ),
        (write(b"x", "~$class.xlsx"), "while it has a file open"),
        (write(PLAIN + "3,4," + "a" * 200_000), "cell of over 131,072 characters in row 7"),
    ]:
        with refused(cause):
            load(path)
    with refused("save the file as CSV UTF-8"):
        load(write(("Рост,Вес\n" + rows("{x},{y}")).encode("cp1251")), "Рост")


def test_an_accent_far_down_a_file_is_seen_and_batches_join_up(write):
    lines = "".join(f"{i},{i % 7},plain\n" for i in range(30_000))
    dataset = load(write(f'x,y,who\n{lines}1,2,"José,\nJr"\n'.encode("cp1252")))
    assert len(dataset.points) == 30_001 and dataset.points.x[4000] == 4000
    assert dataset.source.table.columns[2].cells(30_000, 30_001) == ["José, Jr"]


def test_fit_names_skipped_and_far_rows_by_number(command, write):
    output = command("fit", write("Heights\nx,y\n150,1\n162,\n1.64,3\n171,4\n166,5\n180,6\n"))[1]
    assert (
        "Skipped, with no y: row 4." in output
        and "Kept, where x is far from the rest: row 5." in output
    )


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("form", ["{:.0f}", "{:.5f}", "{:.12g}", "{!r}", "{:+.3e}"])
def test_a_clean_body_is_read_to_the_last_bit(separator, form):
    numbers = np.random.RandomState(0).normal(size=(300, 2)) * [1e3, 0.7]
    rows = [[form.format(value) for value in row] for row in numbers.tolist()]
    plain = read_plain([*map(separator.join, rows)], separator)
    assert plain.numbers.tolist() == [[*map(float, row)] for row in rows]


@pytest.mark.parametrize("cell", ["", "-", ".", "-.", "1-2", ".-5", "1.2.3", "e", "1e999", "3,4"])
def test_a_body_with_one_odd_cell_is_not_clean(cell):
    assert read_plain(["1,2", f"3,{cell}", "5,6"], ",") is None


def test_what_comes_late_in_a_long_file_still_counts(write):
    def long_file(last, separator=","):
        rows = [f"{n}{separator}{100 + n * n % 800}" for n in range(3 * BATCH)]
        rows[BATCH + 7] = f"{BATCH + 7}{separator}{last}"
        return write("\n".join([f"x{separator}y", *rows]))

    assert load(long_file("12.5")).points.y[BATCH + 7] == 12.5
    assert load(long_file("12,5", ";")).points.y[BATCH + 7] == 12.5
    assert len(load(long_file("n/a")).points) == 3 * BATCH - 1
    with refused("1.240"):
        load(long_file("1.240"))
    with refused("2.000"):
        load(long_file("2.000"))
    assert load(long_file("1.240"), decimal=",").points.y[BATCH + 7] == 1240


def test_mends_count_far_down_a_long_file_too(write):
    table = load(write("".join(f"{n},{n % 7}\n" for n in range(3 * BATCH)))).source.table
    table = without_lines(with_cells(table, {Cell(BATCH + 9, 1): "55"}), [5, BATCH + 1])
    dataset = from_draft(Draft(table, 1, 2))
    assert len(dataset.points) == 3 * BATCH - 2 and dataset.points.y[BATCH + 7] == 55
    assert (line_of(table, BATCH + 9), table.row_number(BATCH + 9)) == (BATCH + 7, BATCH + 8)


def test_a_deleted_rows_words_are_no_longer_a_kind(write):
    table = load(write("x,y,kind\n1,2,red\n2,3,blue\n3,5,rde\n4,6,red\n")).source.table
    assert without_lines(table, [2]).column(3).categories == ["blue", "red"]


@pytest.mark.parametrize("slip", ["16o", "1OO", "17I"])
def test_a_letter_typed_for_a_digit_is_no_number(write, slip):
    dataset = load(write(f"x,y\n150,1\n{slip},2\n170,3\n180,5\n"))
    assert values(dataset) == ([150, 170, 180], [1, 3, 5])
