"""A link as a QR code, and drawing one."""

from itertools import groupby

import segno

from game.ui.kit.canvas import Canvas, reused
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BLACK, WHITE

# Version 20 has 97 modules a side. On a screen 1.2 m high each is 1 cm wide, which is two pixels
# of a phone's camera from 7 m away. A reader needs about that many.
LARGEST_VERSION = 20
_MOST_LETTERS = 1249  # that this version holds
QUIET_ZONE = 4  # modules of white on every side, as the standard asks

Code = tuple[bytes, ...]  # its rows, with 1 for each dark module


def code_of(start: str, capitals: str) -> Code | None:
    """Of a link in two parts. None if it would be too fine to scan from a projector."""
    if len(start + capitals) > _MOST_LETTERS:
        return None
    # Each part gets the tightest encoding that suits it. segno's types leave such a list out.
    parts = [start, capitals] if capitals else [start]
    code = segno.make_qr(parts)  # type: ignore[arg-type]
    if int(code.version) > LARGEST_VERSION:
        return None
    return tuple(map(bytes, code.matrix))


@reused
def draw_code(canvas: Canvas, room: Rect, code: Code) -> None:
    """Black on white in either theme. Each module is a whole number of pixels, so none blurs."""
    pixel = 1 / canvas.scale
    side = min(room.w, room.h)
    module = max(1, int(side / pixel / (len(code) + 2 * QUIET_ZONE))) * pixel
    left = round((room.mid_x - len(code) * module / 2) / pixel) * pixel
    top = round((room.mid_y - len(code) * module / 2) / pixel) * pixel
    canvas.box(Rect.around(room.centre, side, side), WHITE)
    for down, row in enumerate(code):
        across = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                x = left + across * module
                y = top + down * module
                canvas.fill(Rect(x, y, length * module, module), BLACK)
            across += length
