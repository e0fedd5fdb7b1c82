"""A sentence for each kind of Refusal: what is wrong, where, and what to do."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from game import Problem, Refusal
from game.words.data import listing, rows_tally, whereabouts
from game.words.language import tr
from game.words.numbers import exact

if TYPE_CHECKING:
    from game.tables.table import Table

SENTENCES = {
    # The maths
    "one_point": "With fewer than two points, many lines fit perfectly.",
    "one_x": "Every point has the same x, so any slope fits as well as any other.",
    "too_few_rows": (
        "{weights} weights need at least {weights} rows, and there are only {rows}. "
        "Use fewer columns or more rows."
    ),
    "constant_feature": "{name} never varies, so it has no single weight. Leave it out.",
    "repeated_features": (
        "These columns repeat each other, so there is no single answer: {names}. "
        "Leave one out, or add some ridge."
    ),
    "too_few_xs": (
        "Degree {degree} needs {needed} different values of x, and the fitted points "
        "have {different}, so there is no single best curve."
    ),
    "no_complete_point": "No point has a value in all of these columns.",
    # Tinkerers' functions
    "no_such_player": (
        'There is no player "{player}". Choose from: {known}. '
        "Your own bots go in MY_BOTS in main.py."
    ),
    "function_raised": "{name} ({file}, line {line}) raised {error}",
    "function_returned": "{name} ({file}, line {line}) returned {result}. {fix}",
    "function_hung": (
        "{name} ({file}, line {line}) was still running after {seconds} seconds, so "
        "it was stopped. Look there for a loop that never ends."
    ),
    "not_a_move": 'Return two numbers and, if you like, a reason: return w0, w1, "why"',
    "off_the_board": "That is far off the board. Stay inside view.w0_range and view.w1_range.",
    "not_two_lists": "Return two lists of numbers: return x, y",
    "unequal_lists": "Return x and y as two lists of equal length, from 2 to {most}.",
    "not_finite": "Some of those values are NaN or infinite. Return only ordinary numbers.",
    # Files
    "no_such_data": 'There is no file or data set called "{name}". The data sets are: {known}.',
    "folder": "{path} is a folder. Choose one file in it.",
    "unreadable": "Cannot read {path}: {why}.",
    "too_large": "{file} is larger than 50 MB. Use a part of it.",
    "too_large_unpacked": "{file} unpacks to more than 200 MB. Use a part of it.",
    "too_many_rows": "{file} has more than {most:,} rows. Use a part of it.",
    "too_many_cells": "{file} spans over {most:,} cells. Delete the far-off ones.",
    "binary": "{file} is a binary file, not a table. Save it as CSV or .xlsx.",
    "zip": "{file} is a zip of several files. Unpack it, and open a table from inside it.",
    "long_line": "{file} has a line of over {most:,} characters. Is it a table?",
    "empty": "{file} is empty.",
    "open_quote": (
        '{file} has a quote mark (") in row {row} that is not closed. Remove it or close it.'
    ),
    "long_cell": "{file} has a cell of over {most:,} characters in row {row}. Shorten that cell.",
    "lock_file": (
        "{file} is only the note that a spreadsheet leaves while it has a file open. "
        "Choose the workbook itself, without that start to its name."
    ),
    "held_open": "Cannot read {path}: permission denied. If it is open in Excel, close it there.",
    "broken_workbook": (
        "{file} cannot be read as a workbook: it is damaged, or it has a password. "
        "Open it in a spreadsheet, and save a copy as CSV."
    ),
    "no_sheets": "{file} is a text file, so it has no sheets. Leave out --sheet.",
    "no_such_sheet": '{file} has no sheet "{sheet}". Its sheets are: {known}.',
    # Tables
    "no_rows": "{file} has no rows of data with numbers in them. A line needs at least two.",
    "short_header": (
        "The header of {file} has {header} cells, but its rows have {rows}. "
        "Name every column, and put quotes around numbers that contain the separator."
    ),
    "two_columns": '"{name}" could mean columns {places}. Give the number instead.',
    "no_such_column": '{file} has no column "{name}". The columns are: {columns}.',
    "too_few_columns": (
        "A line needs two columns of numbers, and {file} has {found}. The columns are: {columns}."
    ),
    "which_columns": "Choose columns of {file} with --x and --y. The columns are: {columns}.",
    "garbled_columns": (
        '{file} has no column "{name}". The columns are: {columns}. '
        "If those look garbled, save the file as CSV UTF-8."
    ),
    "which_table": "{file} has several tables. Choose one with --table N: {tables}.",
    "no_such_table": "{file} has no table {number}. Its tables are: {tables}.",
    "not_a_table": "{file} is JSON, not a table. If it is a saved lab, open it in the window.",
    "not_a_lab": "{file} is not a saved lab. To use it as data, save it as CSV.",
    "damaged_lab": (
        "{file} is a saved lab, but it is damaged, so it cannot be opened. Ask for a fresh copy."
    ),
    "later_lab": (
        "{file} was saved by a later version of Hot or Cold, in format {version}. "
        "Update the game to open it."
    ),
    "lab_has_no_line": "A saved lab needs two points with different x. Add one, or press Undo.",
    "lab_too_large": "This lab would be larger than 50 MB. Untick a column, or use fewer rows.",
    "too_many_at_once": "The sheet changes or copies at most {most:,} cells at once. Take fewer.",
    "no_columns_yet": "Choose x and y, at the top of two columns of numbers.",
    "empty_column": (
        'Column "{name}" holds nothing, and a line needs numbers. Choose another column.'
    ),
    "column_of_words": (
        'Column "{name}" holds words such as "{example}", and a line needs numbers. '
        "Choose another column."
    ),
    "too_few_usable": "A line needs at least two usable rows. {file}: {tally}",
    "both_x_and_y": '"{name}" is both x and y. Choose two different columns.',
    "constant_x": (
        '"{name}" never varies: it is always {value}, so there is no slope to find. '
        "Choose another x."
    ),
    "out_of_range": (
        '"{name}" reaches {size}, outside the limits of 1e-40 to 1e40. Measure it in other units.'
    ),
}


class _QuestionWords(NamedTuple):
    doubt: str
    flags: str  # how to settle it in a terminal
    labels: tuple[str, str]  # for its answers in the sheet


QUESTIONS = {
    "which_decimal": _QuestionWords(
        doubt='In column "{name}", {cell} is ambiguous: it could mean {small} or {large}.',
        flags="Give the decimal mark: --decimal comma or --decimal point.",
        labels=("It means {small}", "It means {large}"),
    ),
    "which_dates": _QuestionWords(
        doubt='In column "{name}", {cell} could have the day or the month first.',
        flags="Say which: --dates day-first or --dates month-first.",
        labels=("Day first", "Month first"),
    ),
    "which_missing": _QuestionWords(
        doubt=(
            'In column "{name}", {value} (row {row}) lies far from the rest, '
            "like a code for missing."
        ),
        flags="If it is one, add --missing {value}. If it is real, add --missing none.",
        labels=("It means missing", "It is a real value"),
    ),
    "mixed_units": _QuestionWords(
        doubt='Column "{name}" mixes units: {first} with {other} (row {row}).',
        flags=(
            "Write them alike, or add --mixed skip to leave out the odd ones, "
            "or --mixed keep to take every number as written."
        ),
        labels=("Leave out the odd ones", "Take them as written"),
    ),
}
# A question that nobody answers is a refusal too.
SENTENCES.update({kind: question.doubt for kind, question in QUESTIONS.items()})


def explain(problem: Problem) -> str:
    if not isinstance(problem, Refusal):
        return str(problem)
    blanks = _worded_blanks(problem.blanks)
    text = tr(SENTENCES[problem.kind], **blanks)
    if problem.kind in QUESTIONS:
        text += " " + tr(QUESTIONS[problem.kind].flags, **blanks)
    return text


def _worded_blanks(facts: dict[str, Any]) -> dict[str, object]:
    blanks: dict[str, object] = {}
    for name, value in facts.items():
        if name == "columns":
            blanks[name] = listing(value)
        elif name == "tables":
            blanks[name] = _numbered_tables(value)
        else:
            blanks[name] = _worded(value)
    if "skipped" in facts:
        blanks["tally"] = rows_tally(facts["used"], facts["skipped"])
    return blanks


def _numbered_tables(tables: Iterable[tuple[int, "Table"]]) -> str:
    entries = []
    for number, table in tables:
        entries.append(tr("{number} is {where}", number=number, where=whereabouts(table)))
    return "; ".join(entries)


def _worded(value: object) -> object:
    if isinstance(value, Problem):
        return explain(value)
    if isinstance(value, BaseException):
        message = f"{type(value).__name__}: {value}"
        return " ".join(message.split())  # on one line
    if isinstance(value, list | tuple):
        return ", ".join(str(item) for item in value)
    if isinstance(value, float):
        return exact(value)
    return value
