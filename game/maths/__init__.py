"""Arrays in, numbers out. Start with line.py."""
