"""Data sets, and reading people's own files.

files.py opens a file, and text_files.py or workbooks.py turns it into a grid of cells. blocks.py
finds the tables in a grid, column.py reads their values, and table.py says which rows can be used.
"""
