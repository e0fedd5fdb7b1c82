"""A sentence for each kind of Refusal: what is wrong, where, and what to do."""

from typing import Any

from game import Problem, Refusal
from game.words.data import listing, rows_tally
from game.words.numbers import exact

SENTENCES = {
    # The maths
    "one_point": "With fewer than two points, many lines fit perfectly.",
    "one_x": "Every point has the same x, so any slope fits as well as any other.",
    "too_few_rows": "{weights} weights need at least {weights} rows, and there are only {rows}. "
    "Use fewer columns or more rows.",
    "constant_feature": "{name} never varies, so it has no single weight. Leave it out.",
    "repeated_features": "These columns repeat each other, so there is no single answer: {names}. "
    "Leave one out, or add some ridge.",
    "too_few_xs": "Degree {degree} needs {needed} different values of x, and the fitted points "
    "have {different}, so there is no single best curve.",
    "weights_overflow": "These weights are too large for a computer. Use a lower degree.",
    "no_complete_point": "No point has a value in all of these columns.",
    # Tinkerers' functions
    "no_such_player": 'There is no player "{player}". For PLAYERS or --players, choose from: '
    "{known}. Your own bots go in MY_BOTS in main.py.",
    "function_raised": "{name} ({file}, line {line}) raised {error}",
    "function_returned": "{name} ({file}, line {line}) returned {result}. {fix}",
    "function_hung": "{name} ({file}, line {line}) was still running after {seconds} seconds, so "
    "it was stopped. Look there for a loop that never ends.",
    "not_a_move": 'Return two numbers and, if you like, a reason: return w0, w1, "why"',
    "off_the_board": "That is far off the board. Stay inside view.w0_range and view.w1_range.",
    "not_two_lists": "Return two lists of numbers: return x, y",
    "unequal_lists": "Return x and y as two lists of equal length, from 2 to {most:,}.",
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
    "long_line": "{file} has a line of over {most:,} characters. Is it a table?",
    "empty": "{file} is empty.",
    "open_quote": '{file} has a quote mark (") that is not closed. Remove it or close it.',
    "open_quote_in_row": '{file} has a quote mark (") that is not closed. Remove it or close it. '
    "Look in the row: {row}",
    "password": "{file} has a password. Save a copy without one.",
    "broken_workbook": "{file} cannot be read as a workbook ({why}). Save it as CSV.",
    "no_sheets": "{file} is a text file, so it has no sheets. Leave out --sheet.",
    "no_such_sheet": '{file} has no sheet "{sheet}". Its sheets are: {known}.',
    "empty_sheet": 'Sheet "{sheet}" is empty.',
    # Tables
    "no_rows": "{file} has no rows of data. A line needs at least two.",
    "short_header": "The header of {file} has {header} cells, but its rows have {rows}. "
    "Name every column, and put quotes around numbers that contain the separator.",
    "two_columns": '"{name}" could mean columns {places}. Give the number instead.',
    "no_such_column": '{file} has no column "{name}". The columns are: {columns}.',
    "too_few_columns": "A line needs two columns of numbers, and {file} has {found}. "
    "The columns are: {columns}.",
    "which_columns": "Choose columns of {file} with --x and --y. The columns are: {columns}.",
    "which_decimal": 'In column "{name}", {cell} is ambiguous: it could mean {small} or {large}. '
    "Give the decimal mark: --decimal comma or --decimal point.",
    "empty_column": 'Column "{name}" holds nothing, and a line needs numbers. '
    "Choose another column.",
    "column_of_words": 'Column "{name}" holds words such as "{example}", and a line needs numbers. '
    "Choose another column.",
    "column_of_dates": 'Column "{name}" holds dates such as "{example}", and a line needs numbers. '
    "Choose another column.",
    "too_few_usable": "A line needs at least two usable rows. {file}: {tally}",
    "both_x_and_y": '"{name}" is both x and y. Choose two different columns.',
    "constant_x": '"{name}" never varies: it is always {value}, so there is no slope to find. '
    "Choose another x.",
    "out_of_range": '"{name}" reaches {size}, outside the limits of 1e-40 to 1e40. '
    "Measure it in other units.",
}


def explain(problem: Problem) -> str:
    if not isinstance(problem, Refusal):
        return str(problem)
    raw: dict[str, Any] = problem.blanks
    blanks = {name: _worded(value) for name, value in raw.items() if name != "columns"}
    if "columns" in raw:
        blanks["columns"] = listing(raw["columns"])
    if "skipped" in raw:
        blanks["tally"] = rows_tally(raw["used"], raw["skipped"])
    return SENTENCES[problem.kind].format(**blanks)


def _worded(value: object) -> object:
    if isinstance(value, Problem):
        return explain(value)
    if isinstance(value, BaseException):
        return " ".join(f"{type(value).__name__}: {value}".split())
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value))
    return exact(value) if isinstance(value, float) else value
