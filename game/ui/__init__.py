"""The window: the only part of the game that imports pygame. Start with app.py."""

import os

from game import Problem

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # crisp on Windows' scaled screens
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # the first click counts too
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # being killed is no time for a question

import pygame

if not getattr(pygame, "IS_CE", False):
    raise Problem(
        "This game needs pygame-ce, but plain pygame is in the way. Run: "
        "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
    )
