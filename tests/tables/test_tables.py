import datetime
import zipfile

import openpyxl
import pytest
from pytest import approx

from game.maths.line import best_line
from game.model.data import datasets
from game.tables import choosing, disk, workbooks
from game.words.data import skip_reasons, tally
from tests.support import load, refused, values

X, Y = [1.5, 2.0, -3.25], [1200.5, 30.0, 4.0]
ROWS = "1.5,1200.5\n2,30\n-3.25,4\n"
SAME_DATA = {
    "clean": "x,y\n" + ROWS,
    "no header": ROWS,
    "old Mac endings": ("x,y\n" + ROWS).replace("\n", "\r"),
    "doubled endings": ("x,y\n" + ROWS).replace("\n", "\r\r\n"),
    "UTF-16 tabs": ("x\ty\n" + ROWS.replace(",", "\t")).encode("utf-16"),
    "byte-order mark": ("x,y\n" + ROWS).encode("utf-8-sig"),
    "German": "Größe;Preis;\n1,5;1.200,50 €;\n2;30 €;\n-3,25;4 €;\n".encode("cp1252"),
    "French": "x;y\n1,5;1\u202f200,5\n2;30\n−3,25;4\n",
    "Swiss": "x;y\n1.5;1'200.5\n2;30\n-3.25;4\n",
    "a mark for each column": 'x,y\n"1,5",1200.5\n2,30\n"-3,25",4\n',
    "money and percents": 'x,y\n1.5%,"$1,200.50 "\n2%,$30\n(3.25%),$4\n',
    "sep line": "sep=;\nx;y\n" + ROWS.replace(",", ";"),
    "titles": "Class 7, spring\nYear:,2024\n\nx,y\n" + ROWS,
    "padded title": "Results,\n,\nx,y\n" + ROWS,
    "comments": '# a 5" ruler, 3, 4\nx,y\n# checked, twice\n' + ROWS,
    "one-word comments": "#x,y\n#checked\n" + ROWS + "#end\n",
    "header as a comment": "# made today\n# x y\n" + ROWS.replace(",", " "),
    "units": "x,y\ncm,kg\n" + ROWS,
    "units in cells": "x,y (kg)\n1.5 cm,1200.5\n2cm,30 kg\n-3.25 cm,4\n",
    "full-width digits": "x,y\n１．５,1200.5\n2,30\n-3.25,4\n",
    "a minus at the end": "x,y\n1.5,1200.5\n2,30\n3.25-,4\n",
    "aligned": "arm span   body mass\n   1.5     1200.5\n     2         30\n -3.25          4\n",
    "spaces and decimal commas": "x y\n1,5 1200,5\n2 30\n-3,25 4\n",
    "padded cells": "x , y\n" + ROWS.replace(",", " , "),
    "row index": ",x,y\n0,1.5,1200.5\n1,2,30\n2,-3.25,4\n",
    "R's row names": '"x" "y"\n"1" 1.5 1200.5\n"2" 2 30\n"3" -3.25 4\n',
    "years as headings": "Land,2019,2020\nA,1.5,1200.5\nB,2,30\nC,-3.25,4\n",
    "notes over two lines": 'x,y,note\n1.5,1200.5,"late,\nagain"\n2,30,\n-3.25,4,\n',
    "a rating called Average": "r,x,y\nAverage,1.5,1200.5\nGood,2,30\nAverage,-3.25,4\n",
    "ranks": "rank,x,y\n#1,1.5,1200.5\n#2,2,30\n#3,-3.25,4\n",
}


@pytest.mark.parametrize("content", SAME_DATA.values(), ids=SAME_DATA)
def test_ordinary_files_read_like_clean_ones(write, content):
    dataset = load(write(content))
    assert values(dataset) == (X, Y)
    assert tally(dataset) == "3 rows used, 0 skipped."


def test_every_skipped_row_is_counted_with_its_reason(write):
    rows = "a,NA,1\nb,1.5,1200.5\nc,2,30\nd,?,2\ne,5,\nf,6,six\ng,7,1,000\nh,-3.25,4\n"
    dataset = load(write(f"name,x,y\n{rows}Total,0.25,1234.5\nAverage,0.083,411.5\n"))
    assert values(dataset) == (X, Y)
    assert skip_reasons(dataset.source.report.counts) == {
        "with no x": 2,
        "with no y": 1,
        "where y is not a number": 1,
        "with more cells than the table": 1,
        "labelled as a total or an average": 2,
    }


def test_headers_that_look_like_units_or_data_that_looks_like_a_header(write):
    assert load(write("Results,\nhours,points\n" + ROWS)).y.name == "points"
    assert len(load(write("a,b\n1995,2010\n" + ROWS)).points) == 4


def test_spreadsheet_errors_are_gaps_and_not_comments(write):
    dataset = load(write(f"x,y\n#N/A,1\n#DIV/0!,2\n{ROWS}"))
    assert tally(dataset) == "3 rows used, 2 skipped (2 with no x)."


def test_columns_by_name_in_any_case_or_by_number(write):
    path = write("Name,Höhe,Mass,Age\n,(cm),(kg),\na,1,2,9\nb,2,5,7\nc,4,6,1\n")
    dataset = load(path, "HÖHE", "3")
    assert values(dataset) == ([1, 2, 4], [2, 5, 6])
    assert (dataset.x, dataset.y) == (("Höhe", "cm"), ("Mass", "kg"))
    with refused(r"2 Höhe \(cm\) \(numbers\)"):
        load(path)


@pytest.mark.parametrize(
    ("content", "y"),
    [
        ('x,y\n1.5,"1,234"\n2,"2,500"\n', [1234, 2500]),
        ("x;y\n1,5;1,234\n2;2,500\n", [1.234, 2.5]),
        ("x;y\n1,5;1.234\n2;2.500\n", [1234, 2500]),
        ('x,y\n"1,5",1.234\n2,2.500\n', [1.234, 2.5]),
        ('x,y\n1,"$1,234"\n2,"$2,500"\n', [1234, 2500]),
        ("x;y\n1;1,234\n2;0,500\n", [1.234, 0.5]),
        ('x,y\n1,"1,234"\n2,"2,500,000"\n', [1234, 2500000]),
        ("x\ty\n1\t1.234\n2\t2.500\n", [1.234, 2.5]),
    ],
)
def test_the_file_itself_can_settle_a_mark(write, content, y):
    assert values(load(write(content)))[1] == y


def test_otherwise_the_user_settles_it(write):
    path = write("x;y\n1;1,234\n2;2,500\n")
    with refused(r"could mean 1\.234 or 1234.*--decimal"):
        load(path)
    assert values(load(path, decimal=","))[1] == [1.234, 2.5]
    assert values(load(path, decimal="."))[1] == [1234, 2500]


@pytest.mark.parametrize(
    ("content", "x", "message"),
    [
        ("", None, "is empty"),
        (" \n\n", None, "is empty"),
        (bytes(range(256)) * 4, None, "binary"),
        (b"PK\x03\x04broken", None, "cannot be read as a workbook"),
        ("x,y\n", None, "no rows"),
        ("x,y\n1,2\n", None, "at least two usable rows"),
        ("x,y\n1,2\n1,3\n", None, "never varies"),
        ("x\n1\n2\n", None, "table.csv has 1"),
        ("x,y\n1,2\n2,3\n", "z", 'no column "z"'),
        ("x,x,y\n1,2,3\n2,3,5\n", "x", "could mean columns 1, 2"),
        ("d,y\nred,2\nblue,3\n", "d", "holds words"),
        ("x,y\n1,5,2,5\n2,5,3,5\n", None, "header of table.csv has 2 cells"),
        ('x,y,n\n1,2,a\n2,3,"b\n3,4,c\n4,5,d\n', None, "not closed"),
        ("x,y\n1,1e300\n2,3\n", None, "other units"),
    ],
)
def test_bad_files_get_their_own_message(write, content, x, message):
    with refused(message):
        load(write(content), x)


def test_missing_files_and_folders(tmp_path):
    for path, message in [
        (tmp_path / "no.csv", "No such file"),
        (tmp_path, "folder"),
        ("galtn", "galton"),
    ]:
        with refused(message):
            load(path)


def test_a_saved_rounds_zip_is_not_taken_for_a_workbook(write):
    with refused("Unpack it"):
        load(write(b"PK\x03\x04", "round-1.zip"))


def test_a_workbook_with_a_damaged_part_is_a_message(tmp_path):
    path = tmp_path / "book.xlsx"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/worksheets/sheet1.xml", "<worksheet/>")
    content = bytearray(path.read_bytes())
    content[content.index(b".xml") + 4] = 0xFF  # the first byte of the packed part
    path.write_bytes(content)
    with refused("cannot be read as a workbook"):
        load(path)


def test_limits(write, tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "MOST_BYTES", 5000)
    monkeypatch.setattr(workbooks, "MOST_UNPACKED_BYTES", 20_000)
    monkeypatch.setattr(choosing, "MOST_ROWS", 4)
    assert len(load(write("x,y\n" + "1,2\n2,3\n" * 2)).points) == 4
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("sheet.xml", " " * 30_000)
    for path, message in [
        (write("1,2\n" * 2000, "long.csv"), "larger than 50 MB"),
        (write("1,2\n" * 5), "more than 4 rows"),
        (tmp_path / "big.xlsx", "unpacks to more"),
    ]:
        with refused(message):
            load(path)


def test_a_workbooks_sheets(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me", 2024])
    book.create_sheet("Blank")
    for title, scale in (("Spring", 1), ("Autumn", 2)):
        sheet = book.create_sheet(title)
        sheet.append([])
        sheet.append([None, "day", "x", "y"])
        for day, x in enumerate((1.234, 2.345, 3.456), 1):
            sheet.append([None, datetime.date(2024, 1, day), x, day * scale])
    book.save(path := tmp_path / "book.xlsx")
    assert values(load(path, table=1)) == ([1.234, 2.345, 3.456], [1, 2, 3])
    assert values(load(path, sheet="autumn"))[1] == values(load(path, sheet="4"))[1] == [2, 4, 6]
    for options, message in [({"sheet": "May"}, "Its sheets are"), ({}, "2 is sheet Autumn")]:
        with refused(message):
            load(path, **options)


@pytest.mark.parametrize(
    ("name", "n", "weights", "within"),
    [
        ("galton", 928, (23.94153, 0.646291), 1e-6),
        ("cars", 50, (-17.57909, 3.932409), 1e-6),
        ("penguins", 342, (20.88547, -0.085021), 1e-5),
        ("houses", 2930, (13289.634, 111.694), 1e-6),
        ("deliveries", 24, (1.55, 1.03), 1e-12),
        *((f"anscombe-{i}", 11, (3, 0.5), 1e-3) for i in range(1, 5)),
    ],
)
def test_built_in_data_gives_the_published_lines(name, n, weights, within):
    dataset = load(name)
    assert len(dataset.points) == n
    assert best_line(dataset.points) == approx(weights, rel=within)
    assert dataset.about.story and dataset.about.credit


@pytest.mark.parametrize("result", [None, ([1, 2], [1]), (["a", "b"], [1, 2]), ([1, 2], [1, None])])
def test_a_data_function_that_returns_nonsense(result):
    with refused(r"line \d+\) returned"):
        datasets.from_function(lambda: result)
