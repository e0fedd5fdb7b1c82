"""A sentence for each kind of Refusal: what is wrong, where, and what to do."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from game import Problem, Refusal
from game.phrase import Phrase
from game.words.data import listing, rows_tally, whereabouts
from game.words.language import count, tr, with_local_marks, worded
from game.words.numbers import exact

if TYPE_CHECKING:
    from game.tables.table import Table

SENTENCES = {
    # The maths
    "one_point": Phrase("With fewer than two points, many lines fit perfectly."),
    "one_x": Phrase("Every point has the same x, so any slope fits as well as any other."),
    "too_few_rows": (
        Phrase(
            "{weights} weights need at least {weights} rows, and there are only {rows}. "
            "Use fewer columns or more rows."
        )
    ),
    "constant_feature": Phrase("{name} never varies, so it has no single weight. Leave it out."),
    "repeated_features": (
        Phrase(
            "These columns repeat each other, so there is no single answer: {names}. "
            "Leave one out, or add some ridge."
        )
    ),
    "too_few_xs": (
        Phrase(
            "Degree {degree} needs {needed} different values of x, and the fitted points "
            "have {different}, so there is no single best curve."
        )
    ),
    "no_complete_point": Phrase("No point has a value in all of these columns."),
    # Tinkerers' functions
    "no_such_player": (
        Phrase(
            'There is no player "{player}". Choose from: {known}. '
            "Your own bots go in MY_BOTS in main.py."
        )
    ),
    "function_raised": Phrase("{name} ({file}, line {line}) raised {error}"),
    "function_returned": Phrase("{name} ({file}, line {line}) returned {result}. {fix}"),
    "function_hung": (
        Phrase(
            "{name} ({file}, line {line}) was still running after {seconds} seconds, so "
            "it was stopped. Look there for a loop that never ends."
        )
    ),
    "not_a_move": Phrase('Return two numbers and, if you like, a reason: return w0, w1, "why"'),
    "off_the_board": Phrase(
        "That is far off the board. Stay inside view.w0_range and view.w1_range."
    ),
    "not_two_lists": Phrase("Return two lists of numbers: return x, y"),
    "unequal_lists": Phrase("Return x and y as two lists of equal length, from 2 to {most}."),
    "not_finite": Phrase("Some of those values are NaN or infinite. Return only ordinary numbers."),
    # Files
    "no_such_data": Phrase(
        'There is no file or data set called "{name}". The data sets are: {known}.'
    ),
    "folder": Phrase("{path} is a folder. Choose one file in it."),
    "unreadable": Phrase("Cannot read {path}: {why}."),
    "too_large": Phrase("{file} is larger than 50 MB. Use a part of it."),
    "too_large_unpacked": Phrase("{file} unpacks to more than 200 MB. Use a part of it."),
    "too_many_rows": Phrase("{file} has more than {most} rows. Use a part of it."),
    "too_many_cells": Phrase("{file} spans over {most} cells. Delete the far-off ones."),
    "binary": Phrase("{file} is a binary file, not a table. Save it as CSV or .xlsx."),
    "zip": Phrase("{file} is a zip of several files. Unpack it, and open a table from inside it."),
    "long_line": Phrase("{file} has a line of over {most} characters. Is it a table?"),
    "empty": Phrase("{file} is empty."),
    "open_quote": (
        Phrase(
            '{file} has a quote mark (") in row {row} that is not closed. Remove it or close it.'
        )
    ),
    "long_cell": Phrase(
        "{file} has a cell of over {most} characters in row {row}. Shorten that cell."
    ),
    "lock_file": (
        Phrase(
            "{file} is only the note that a spreadsheet leaves while it has a file open. "
            "Choose the workbook itself, without that start to its name."
        )
    ),
    "held_open": Phrase(
        "Cannot read {path}: permission denied. If it is open in Excel, close it there."
    ),
    "broken_workbook": (
        Phrase(
            "{file} cannot be read as a workbook: it is damaged, or it has a password. "
            "Open it in a spreadsheet, and save a copy as CSV."
        )
    ),
    "no_sheets": Phrase("{file} is a text file, so it has no sheets. Leave out --sheet."),
    "no_such_sheet": Phrase('{file} has no sheet "{sheet}". Its sheets are: {known}.'),
    # Tables
    "no_rows": Phrase(
        "{file} has no rows of data with numbers in them. A line needs at least two."
    ),
    "short_header": (
        Phrase(
            "The header of {file} has {header} cells, but its rows have {rows}. "
            "Name every column, and put quotes around numbers that contain the separator."
        )
    ),
    "two_columns": Phrase('"{name}" could mean columns {places}. Give the number instead.'),
    "no_such_column": Phrase('{file} has no column "{name}". The columns are: {columns}.'),
    "too_few_columns": (
        Phrase(
            "A line needs two columns of numbers, and {file} has {found}. "
            "The columns are: {columns}."
        )
    ),
    "which_columns": Phrase(
        "Choose columns of {file} with --x and --y. The columns are: {columns}."
    ),
    "garbled_columns": (
        Phrase(
            '{file} has no column "{name}". The columns are: {columns}. '
            "If those look garbled, save the file as CSV UTF-8."
        )
    ),
    "which_table": Phrase("{file} has several tables. Choose one with --table N: {tables}."),
    "no_such_table": Phrase("{file} has no table {number}. Its tables are: {tables}."),
    "not_a_table": Phrase(
        "{file} is JSON, not a table. If it is a saved lab, open it in the window."
    ),
    "not_a_lab": Phrase("{file} is not a saved lab. To use it as data, save it as CSV."),
    "damaged_lab": (
        Phrase(
            "{file} is a saved lab, but it is damaged, so it cannot be opened. "
            "Ask for a fresh copy."
        )
    ),
    "later_lab": (
        Phrase(
            "{file} was saved by a later version of Hot or Cold, in format {version}. "
            "Update the game to open it."
        )
    ),
    "lab_has_no_line": Phrase(
        "A saved lab needs two points with different x. Add one, or press Undo."
    ),
    "lab_too_large": Phrase(
        "This lab would be larger than 50 MB. Untick a column, or use fewer rows."
    ),
    "too_many_at_once": Phrase(
        "The sheet changes or copies at most {most} cells at once. Take fewer."
    ),
    "no_columns_yet": Phrase("Choose x and y, at the top of two columns of numbers."),
    "empty_column": (
        Phrase('Column "{name}" holds nothing, and a line needs numbers. Choose another column.')
    ),
    "column_of_words": (
        Phrase(
            'Column "{name}" holds words such as "{example}", and a line needs numbers. '
            "Choose another column."
        )
    ),
    "too_few_usable": Phrase("A line needs at least two usable rows. {file}: {tally}"),
    "both_x_and_y": Phrase('"{name}" is both x and y. Choose two different columns.'),
    "constant_x": (
        Phrase(
            '"{name}" never varies: it is always {value}, so there is no slope to find. '
            "Choose another x."
        )
    ),
    "out_of_range": (
        Phrase(
            '"{name}" reaches {size}, outside the limits of 1e-40 to 1e40. '
            "Measure it in other units."
        )
    ),
}


class _QuestionWords(NamedTuple):
    doubt: Phrase
    flags: Phrase  # how to settle it in a terminal
    labels: tuple[Phrase, Phrase]  # for its answers in the sheet


QUESTIONS = {
    "which_decimal": _QuestionWords(
        doubt=Phrase('In column "{name}", {cell} is ambiguous: it could mean {small} or {large}.'),
        flags=Phrase("Give the decimal mark: --decimal comma or --decimal point."),
        labels=(Phrase("It means {small}"), Phrase("It means {large}")),
    ),
    "which_dates": _QuestionWords(
        doubt=Phrase('In column "{name}", {cell} could have the day or the month first.'),
        flags=Phrase("Say which: --dates day-first or --dates month-first."),
        labels=(Phrase("Day first"), Phrase("Month first")),
    ),
    "which_missing": _QuestionWords(
        doubt=(
            Phrase(
                'In column "{name}", {value} (row {row}) lies far from the rest, '
                "like a code for missing."
            )
        ),
        flags=Phrase("If it is one, add --missing {value}. If it is real, add --missing none."),
        labels=(Phrase("It means missing"), Phrase("It is a real value")),
    ),
    "mixed_units": _QuestionWords(
        doubt=Phrase('Column "{name}" mixes units: {first} with {other} (row {row}).'),
        flags=(
            Phrase(
                "Write them alike, or add --mixed skip to leave out the odd ones, "
                "or --mixed keep to take every number as written."
            )
        ),
        labels=(Phrase("Leave out the odd ones"), Phrase("Take them as written")),
    ),
}
# A question that nobody answers is a refusal too.
SENTENCES.update({kind: question.doubt for kind, question in QUESTIONS.items()})
# The reader writes these blanks as Python would, with a decimal point.
_FIGURES = ("small", "value", "size")


def explain(problem: Problem) -> str:
    if not isinstance(problem, Refusal):
        return worded(problem.args[0])
    blanks = worded_blanks(problem.blanks)
    text = tr(SENTENCES[problem.kind], **blanks)
    if problem.kind in QUESTIONS:
        text += " " + tr(QUESTIONS[problem.kind].flags, **blanks)
    return text


def worded_blanks(facts: dict[str, Any]) -> dict[str, object]:
    blanks: dict[str, object] = {}
    for name, value in facts.items():
        if name == "columns":
            blanks[name] = listing(value)
        elif name == "most":
            blanks[name] = count(value)
        elif name in _FIGURES and isinstance(value, str):
            blanks[name] = with_local_marks(value)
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
        return ", ".join(str(_worded(item)) for item in value)
    if isinstance(value, float):
        return exact(value)
    if isinstance(value, str):
        return worded(value)
    return value
