"""Looks over a screen for what overlaps, is clipped, is too small or is too faint."""

import itertools
import re

from game.hosts.desktop.painter import painted
from game.ui.data.cells import CellGrid, CellText
from game.ui.kit import marks
from game.ui.kit.buttons import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Field
from game.ui.kit.part import Look
from game.ui.kit.pictures import Chart, Picture
from game.ui.kit.rect import Rect
from game.ui.kit.theme import TICK, brightness
from tests.conftest import pieces

BAD_NUMBER = re.compile(
    r"\b(nan|inf)\b|−0([.,]0+)?(?![.,]?\d|\.|…)|\+ [-−]|\de[-+]\d", re.IGNORECASE
)
SHORTENED = re.compile(r"\w….")  # at the very end, it may only mean that more follows
PLAIN_WORDS = re.compile(r"[A-Za-z]{2,}(?: [A-Za-z]+)*")


def faults_in(puppet, states):
    return {(type(puppet.screen).__name__, *fault) for _ in states for fault in faults(puppet)}


def faults(puppet):
    scene = puppet.app.scene
    yield from control_faults(puppet)
    parts = scene.layout.scrolling + scene.layout.pinned
    on_buttons = [one for part in parts if isinstance(part, Button) for one in part.walk()]
    for part in parts:
        yield from part_faults(puppet.session.view, part)
        is_a_picture = isinstance(part, Chart | Picture) and part.rect.h > 40
        if is_a_picture and not part.spoken() and part not in on_buttons:
            yield "not described", part.rect
    was = scene.scroll
    for scroll in {0, scene.layout.reach // 2, scene.layout.reach}:
        scene.scroll = scroll
        scene.changed()
        yield from picture_faults(puppet)
    scene.scroll = was
    scene.changed()


def control_faults(puppet):
    layout = puppet.app.scene.layout
    for control in layout.controls:
        if min(control.rect.w, control.rect.h) < 43.99:
            yield "small target", control.name
        if control.rect.x < 0 or control.rect.right > puppet.session.view.width:
            yield "outside", control.name
    for parts in (layout.scrolling, layout.pinned):
        controls = [
            one for one in layout.controls if one in parts and not isinstance(one, CellGrid)
        ]
        for a, b in itertools.combinations(controls, 2):
            if a.rect.inset(0.1).overlaps(b.rect):
                yield "controls overlap", a.name, b.name
    is_a_short_message = puppet.session.dialog and not layout.reach
    if layout.window.h < 0.5 * layout.frame.h and not is_a_short_message:
        yield ("the foot leaves no room",)


def written_by(view, part):
    canvas = Canvas(view.theme, view.scale, (-(10**5), -(10**5), 10**5, 10**5))
    part.draw(canvas, Look())
    return pieces(marks.Picture(view.pixels, canvas.marks))


def part_faults(view, part):
    """Each part, drawn alone, must keep its words whole and inside its own room."""
    room = Rect(*(side * view.scale for side in part.rect)).inset(-2 * view.scale)
    for piece in written_by(view, part):
        left, _, right, _ = piece.area
        if not room.contains(piece.rect) or piece.rect.x < left or piece.rect.right > right + 1:
            yield "spills", piece.text
        if piece.pixels < 14:
            yield "small text", piece.text
        if BAD_NUMBER.search(piece.text):
            yield "number", piece.text
        is_a_name = isinstance(part, CellText | Chart) or "…" in part.spoken()
        is_typed = isinstance(part, Field) and part.name.startswith(("name", "path"))
        is_users_text = is_a_name or is_typed
        if piece.text.endswith("…") and not is_users_text:
            yield "cut short", piece.text


def word_faults(puppet):
    """Words that are broken in the middle or cut short. A user's own may be, in the sheet."""
    layout = puppet.app.scene.layout
    for part in layout.scrolling + layout.pinned:
        is_in_a_cell = isinstance(part, CellText) and part.size > TICK
        if is_in_a_cell or isinstance(part, Field):
            continue
        whole = _words_given_to(part)
        drawn = written_by(puppet.session.view, part)
        for piece in drawn:
            is_cut_to_fit = piece.text.endswith("…") and piece.text not in whole
            if is_cut_to_fit or SHORTENED.search(piece.text):
                yield "cut short", piece.text
        for above, below in itertools.pairwise(drawn):
            is_next_line = below.rect.y > above.rect.y
            if is_next_line and above.text + below.text in whole:
                yield "broken", above.text, below.text


def _words_given_to(part):
    if isinstance(part, Chart):
        return f"{part.axes.x_name}\n{part.axes.y_name}"
    return part.spoken() + "\n" + getattr(part, "shown", "")


def english_on(puppet, but):
    """The words in plain letters that are drawn or spoken. `but` lists texts that do not count."""
    layout = puppet.app.scene.layout
    said = [*puppet.app.spoken(), layout.page.heading]
    for part in layout.scrolling + layout.pinned:
        said.append(part.spoken())
        said += [piece.text for piece in written_by(puppet.session.view, part)]
    text = "\n".join(said)
    for excused in but:
        text = re.sub(rf"(?<![A-Za-z]){re.escape(excused)}(?![A-Za-z])", "", text)
    return set(PLAIN_WORDS.findall(text))


def picture_faults(puppet):
    """Of the scene in front, as far as it is scrolled into view."""
    view = puppet.session.view
    canvas = Canvas.blank(view.theme, view.scale, view.pixels)
    puppet.app.scene.draw(canvas)
    size, drawn = canvas.picture()
    behind = painted(marks.Picture(size, [one for one in drawn if not isinstance(one, marks.Text)]))
    whole = [
        piece
        for piece in pieces(canvas.picture())
        if piece.text.strip() and piece.area[1] <= piece.rect.y <= piece.area[3] - piece.rect.h
    ]
    for piece in whole:
        if piece.rect.x < 0 or piece.rect.right > size[0]:
            yield "outside", piece.text
        if contrast(piece, behind) < 4.5:
            yield "faint", piece.text
    for a, b in itertools.combinations(whole, 2):
        if a.rect.inset(1, 0).overlaps(b.rect.inset(1, 0)):
            yield "overlap", a.text, b.text


def contrast(piece, behind):
    """With the usual colour behind it, since a thin line may cross it."""
    x, y, width, height = piece.rect
    spots = [(int(x + width * k / 6), int(y + height * k / 6)) for k in range(1, 6)]
    colours = [behind.get_at(spot)[:3] for spot in spots if behind.get_rect().collidepoint(spot)]
    lights = sorted(map(brightness, colours)) or [0]
    darker, lighter = sorted((brightness(piece.ink), lights[len(lights) // 2]))
    return (lighter + 0.05) / (darker + 0.05)
