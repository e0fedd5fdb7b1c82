"""The browser: the same game, run by Pyodide in a worker. Start with runner.py.

page/ holds the JavaScript half, and scripts/build_web.py packs it all into one file.
"""
