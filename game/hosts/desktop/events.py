"""From pygame's events to the game's."""

from string import ascii_lowercase
from typing import Literal

import pygame

from game.ui.kit import events
from game.ui.kit.events import ARROWS, Event

KEYS = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: " ",
    pygame.K_TAB: "Tab",
    pygame.K_ESCAPE: "Escape",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_LEFT: "ArrowLeft",
    pygame.K_RIGHT: "ArrowRight",
    pygame.K_UP: "ArrowUp",
    pygame.K_DOWN: "ArrowDown",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_F1: "F1",
    pygame.K_F2: "F2",
    pygame.K_F3: "F3",
    pygame.K_F11: "F11",
}
_SHORTCUTS = {"a": "SelectAll", "c": "Copy", "x": "Cut", "y": "Redo", "z": "Undo"}
_FINGERS: dict[int, Literal["down", "move", "up"]] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
}
_REPEATING = (*ARROWS, "Backspace")  # never Enter, which would spend turns
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI


class Input:
    def __init__(self) -> None:
        self._held: tuple[int, events.Key] | None = None
        self._repeat_in = 0.0

    def translate(
        self, waiting: list[pygame.Event], dt: float, size: tuple[int, int], density: float
    ) -> list[Event]:
        translated = (self._translate(event, size, density) for event in waiting)
        return [event for event in translated if event] + self._repeats(dt)

    def _translate(
        self, event: pygame.Event, size: tuple[int, int], density: float
    ) -> Event | None:
        if event.type in _FINGERS:
            at = (event.x * size[0], event.y * size[1])
            return events.Touch(event.finger_id, _FINGERS[event.type], at)
        if getattr(event, "touch", False):  # SDL's mouse follows the first finger, even a thumb
            return None
        match event.type:
            case pygame.MOUSEMOTION:
                return events.Move((event.pos[0] * density, event.pos[1] * density))
            case pygame.MOUSEBUTTONDOWN if event.button == 1:
                at = (event.pos[0] * density, event.pos[1] * density)
                shift = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
                return events.Press(at, again=getattr(event, "clicks", 1) > 1, shift=shift)
            case pygame.MOUSEBUTTONUP if event.button == 1:
                return events.Release()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                return events.Release(meant=False)
            case pygame.MOUSEWHEEL:
                return events.Scroll(-3 * event.y)
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.TEXTINPUT if not _commanding(pygame.key.get_mods()):
                return events.Typed(event.text)
            case pygame.DROPFILE:
                return events.Dropped(event.file)
            case pygame.QUIT:
                return events.Close()
        return None

    def _key(self, event: pygame.Event) -> Event | None:
        self._held = None
        modifiers = getattr(event, "mod", 0)
        shift = bool(modifiers & pygame.KMOD_SHIFT)
        command = _commanding(modifiers)
        letter = _letter(event) if command else ""
        if letter == "v":
            return events.Pasted(pygame.scrap.get_text())
        if letter == "z" and shift:
            return events.Key("Redo")
        if letter in _SHORTCUTS:
            return events.Key(_SHORTCUTS[letter])
        if event.key not in KEYS:
            return None
        key = events.Key(KEYS[event.key], shift, command)
        if key.name in _REPEATING:
            self._held = (event.key, key)
            self._repeat_in = 0.35
        return key

    def _repeats(self, dt: float) -> list[Event]:
        if self._held is None or not pygame.key.get_pressed()[self._held[0]]:
            self._held = None
            return []
        self._repeat_in -= dt
        if self._repeat_in > 0:
            return []
        self._repeat_in = 0.04
        return [self._held[1]]


def _letter(event: pygame.Event) -> str:
    """The one typed. A Russian layout, say, has no Z, so there the key's place counts."""
    if event.key < 128:
        return chr(event.key)
    place = getattr(event, "scancode", 0) - pygame.KSCAN_A
    return ascii_lowercase[place] if 0 <= place < len(ascii_lowercase) else ""


def _commanding(modifiers: int) -> bool:
    """AltGr, which types letters, arrives as Ctrl and Alt together."""
    return bool(modifiers & _COMMAND) and not modifiers & pygame.KMOD_ALT
