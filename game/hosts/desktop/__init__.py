"""The window: the only part of the game that imports pygame. Start with window.py."""

import os

from game import Problem

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # real pixels, so it is crisp
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # the first click counts too
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # being killed is no time for a question

import pygame

if not getattr(pygame, "IS_CE", False):
    raise Problem(
        "This game needs pygame-ce, but plain pygame is in the way. In the game's folder, run: "
        "uv run main.py"
    )
