"""Reading people's own files.

files.py turns a file into rows of text, layout.py finds the table among those rows, cells.py
reads the numbers, and table.py picks the columns.
"""
