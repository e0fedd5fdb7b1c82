"""The tour's screens. lessons.py is the table of what each level shows."""
