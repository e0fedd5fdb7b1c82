"""Data sets, and reading people's own files.

files.py turns a file into rows of text, layout.py finds the table among those rows, cells.py
reads the numbers, column.py says what each column holds, and table.py picks from them.
"""
