"""Data sets, and the sheet in which a table is mended. game/tables/ reads the files."""
