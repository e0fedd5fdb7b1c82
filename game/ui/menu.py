"""The one menu. It holds what only some people need."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.phrase import Phrase
from game.ui.kit.buttons import Button, Choice, stepper
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog
from game.ui.kit.groups import Beside, Grid, Rule, Stack
from game.ui.kit.labels import Note
from game.ui.kit.part import Look, Part, Widths, nothing
from game.ui.kit.rect import Rect
from game.ui.kit.theme import CORNER, SMALL, TARGET
from game.ui.places import AtOptions, AtStart
from game.ui.session import Action, Session
from game.words.language import language, language_codes, load_language, tr
from game.words.notation import NOTATIONS, notation

Items = Callable[[], Sequence[Button]]

_ICON = 20


class MenuButton(Button):
    def widths(self) -> Widths:
        wanted = TARGET if self.sign else super().widths().wanted + _ICON
        return Widths(wanted, wanted)

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        rect = self.rect
        if look.hovered:
            canvas.box(rect, theme.card)
        canvas.box(rect, theme.axis, CORNER, edge=1)
        for offset in (-6, -1, 4):
            canvas.fill(Rect(rect.x + 14, rect.mid_y + offset, 13, 2), theme.faint)
        if not self.sign:
            canvas.text(self.label, (rect.x + 14 + _ICON, rect.mid_y), SMALL, theme.faint)


def open_menu(session: Session, own_items: Items, show_help: Action, back: Action) -> None:
    """`own_items` is what the screen underneath adds. The language may change while it is open."""
    body = partial(_describe, session, own_items, show_help, back)
    session.dialog = Dialog(Phrase("Menu"), "", [(Phrase("Close"), nothing)], body=body)


def _describe(session: Session, own_items: Items, show_help: Action, back: Action) -> Part:
    own = own_items()
    host = session.host
    view = session.view

    def with_key(label: str, key: str) -> str:
        """Tablets and Chromebooks have no F keys."""
        return label if host.in_browser else f"{label} ({key})"

    items = [Button("help", with_key(tr("Help"), "F1"), show_help)]
    if session.can_go_back:
        items.append(Button("back", with_key(_way_back(session), tr("Esc")), back))
    items += [
        Button("options", tr("Players and options"), partial(_open_options, session)),
        Button("fullscreen", with_key(tr("Full screen"), "F11"), host.switch_fullscreen),
        *host.menu_items(),
    ]
    themes = {"dark": tr("Dark"), "light": tr("Light")}
    sizes = {False: tr("Normal"), True: tr("Larger")}
    theme = Choice("theme", tr("Theme"), themes, view.theme.name, view.choose_theme)
    size = Choice("text", tr("Text size"), sizes, view.large_text, view.choose_large_text)
    return Stack(
        _grid(session, own) if own else None,
        Rule() if own else None,
        _grid(session, items),
        Beside(Note(with_key(tr("Theme"), "F2"), role=""), theme, shares=(1, 2)),
        Beside(Note(with_key(tr("Text size"), "F3"), role=""), size, shares=(1, 2)),
        Beside(Note(tr("Notation"), role=""), _notations(session), shares=(1, 2)),
        _languages(session),
    )


def _notations(session: Session) -> Part:
    names = list(NOTATIONS)

    def step(direction: int) -> None:
        place = names.index(session.notation) + direction
        session.choose_notation(names[place % len(names)])

    return stepper("notation", tr("Notation"), f"ŷ = {notation().line}", step)


def _languages(session: Session) -> Part:
    """Each in its own words, so that it can be found from any other."""
    names = {code: load_language(code).name for code in language_codes()}
    return Choice("language", tr("Language"), names, language().code, session.choose_language)


def _way_back(session: Session) -> str:
    if len(session.trail) == 1:
        return tr("Quit")
    return tr("Back to the start") if len(session.trail) == 2 else tr("Back")


def _open_options(session: Session) -> None:
    session.go((AtStart(), AtOptions()))


def _grid(session: Session, items: Sequence[Button]) -> Part:
    """Each of these closes the menu as it acts."""

    def close_and(action: Callable[[], object]) -> None:
        session.dialog = None
        action()

    closing = [replace(item, action=partial(close_and, item.action)) for item in items]
    return Grid(closing, 130 if session.view.narrow else 200)
