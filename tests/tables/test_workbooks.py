"""A workbook's cells read as they show, in each of the three formats."""

import datetime
import random
import zipfile

import openpyxl
import pytest
import xlwt
from pytest import approx

from game import Problem
from game.model.data.opening import open_data
from tests.support import load, refused, values


def xlsx(path, cells):
    book = openpyxl.Workbook()
    for (row, column), (value, number_format) in cells.items():
        book.active.cell(row + 1, column + 1, value).number_format = number_format
    book.save(path)
    return path


def xls(path, cells):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet")
    for (row, column), (value, number_format) in cells.items():
        sheet.write(row, column, value, xlwt.easyxf(num_format_str=number_format))
    book.save(path)
    return path


def two_columns(ys, number_format="General"):
    cells = {(0, 0): ("x", "General"), (0, 1): ("y", "General")}
    for row, y in enumerate(ys, 1):
        cells[row, 0] = (row, "General")
        cells[row, 1] = (y, number_format)
    return cells


def ods(path, *sheets):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "style", "table", "text")
    )
    hiding = '<style:style style:name="off"><style:p table:display="false"/></style:style>'
    with zipfile.ZipFile(path, "w") as package:
        package.writestr("content.xml", f"<all {spaces}>{hiding}{''.join(sheets)}</all>")
    return path


def ods_sheet(name, cells, style="on", more=""):
    number = '<table:table-cell office:value-type="float" office:value="{}"/>'
    rows = [
        f"<table:table-row>{number.format(x)}{y}</table:table-row>" for x, y in enumerate(cells)
    ]
    start = f'<table:table table:name="{name}" table:style-name="{style}">'
    return f"{start}{''.join(rows)}{more}</table:table>"


def ods_cell(kind, value, shown):
    attributes = f'office:value-type="{kind}" office:value="{value}"'
    return f"<table:table-cell {attributes}><text:p>{shown}</text:p></table:table-cell>"


WRITERS = pytest.mark.parametrize("writer", [xlsx, xls])


@WRITERS
@pytest.mark.parametrize(
    ("ys", "number_format", "numbers", "unit"),
    [
        ([0.95, 0.07, 1.234], "0%", [95, 7, 123.4], "%"),
        ([95, 7], '0"%"', [95, 7], ""),
        ([datetime.time(0, 5, 45), datetime.time(0, 6, 30)], "mm:ss", [5.75, 6.5], "min"),
        ([datetime.time(5, 45), datetime.time(6, 30)], "h:mm", [5.75, 6.5], "min"),
        ([datetime.time(0, 36, 30), datetime.time(1, 2, 15)], "h:mm:ss", [36.5, 62.25], "min"),
        ([datetime.time(7, 30), datetime.time(13, 15)], "h:mm AM/PM", [7.5, 13.25], "h"),
        ([1.0625, 1.25], "[h]:mm:ss", [25.5, 30], "h"),
    ],
)
def test_a_cell_is_what_it_shows(tmp_path, writer, ys, number_format, numbers, unit):
    dataset = load(writer(tmp_path / "book", two_columns(ys, number_format)))
    assert values(dataset)[1] == approx(numbers) and dataset.y.unit == unit


@WRITERS
def test_dates_and_a_stray_cell_far_away(tmp_path, writer):
    cells = two_columns([datetime.date(2024, 2, day) for day in (1, 2, 12)], "dd/mm/yy")
    cells[65_000, 250] = ("oops", "General")
    dataset = load(writer(tmp_path / "book", cells), "x", "y")
    assert values(dataset) == ([1, 2, 3], [0, 1, 11])
    assert dataset.source.table.block.grid.height == 4


@WRITERS
def test_damage_anywhere_is_a_message_or_harmless(tmp_path, writer):
    path = writer(tmp_path / "book", two_columns([5, 7, 8]))
    whole = path.read_bytes()
    dice = random.Random(0)
    refusals = 0
    for _ in range(30):
        start = dice.randrange(8, len(whole))
        path.write_bytes(
            whole[:start] + dice.randbytes(40) + whole[start + dice.choice([40, 9999]) :]
        )
        try:
            load(path)
        except Problem:
            refusals += 1
    assert refusals > 10


def test_an_open_document_has_percentages_times_and_hidden_sheets(tmp_path):
    percents = [ods_cell("percentage", value, "rounded") for value in (0.955, 0.8)]
    times = [ods_cell("time", "", shown) for shown in ("00:05:45", "00:06:30")]
    far_below = (
        '<table:table-row table:number-rows-repeated="900000">'
        '<table:table-cell table:number-columns-repeated="16384"/></table:table-row>'
        f"<table:table-row>{ods_cell('string', '', 'oops')}</table:table-row>"
    )
    sheets = ods_sheet("Old", times, "off"), ods_sheet("New", percents, more=far_below)
    path = ods(tmp_path / "book.ods", *sheets)
    assert values(load(path))[1] == [95.5, 80]
    assert values(load(path, sheet="old"))[1] == [5.75, 6.5]
    with refused("Its sheets are: Old, New"):
        load(path, sheet="3")


def test_a_long_workbook_reports_its_progress(tmp_path):
    path = xlsx(tmp_path / "book.xlsx", two_columns(range(6000)))
    progress = list(open_data(path))
    assert len(set(progress)) > 4 and progress == sorted(progress) and progress[-1] <= 1
