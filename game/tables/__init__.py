"""From a file or a paste to columns of numbers. It knows nothing of the game.

bytes → cells    files.py, through text_files.py or workbooks.py, gives a Grid.
cells → table    finding.py and headers.py find each Block in it. A Table is one, with its mends.
table → columns  column.py and values.py give numbers, and rows.py says which rows can be used.
"""
