"""The tour: its rules and its questions. levels.py is the table of levels."""
