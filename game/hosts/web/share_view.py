"""The view that goes on the projector: the code, the round number, and Copy link."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.hosts.web.host import WebHost
from game.hosts.web.qr import Code, draw_code
from game.ui.kit.buttons import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog, DialogScene
from game.ui.kit.groups import Beside, Card, Row, Space, Stack
from game.ui.kit.labels import Heading, Note, Text
from game.ui.kit.page import Layout, Page
from game.ui.kit.part import Part
from game.ui.kit.pictures import Picture
from game.ui.kit.rect import Rect
from game.ui.kit.scene import Scene
from game.ui.kit.text import size_to_fit
from game.ui.kit.theme import BODY, HEADLINE, LEAD, SMALL
from game.ui.kit.viewport import Viewport
from game.ui.session import Session
from game.words.language import tr

_LARGEST_NUMBER = 180  # a type size
_LONGEST_ADDRESS = 80  # that anyone would type
_MARGINS = 48  # on two sides together
_LEAST_BESIDE = 300  # the width that the words and the margins need beside the code


class Advice(NamedTuple):
    title: str
    paragraphs: list[str]


class Poster(NamedTuple):
    link: str
    centre: Code | Advice
    round_number: int
    notes: list[str]  # what else the link holds, and what it leaves out


def show_poster(session: Session, host: WebHost, poster: Poster) -> None:
    host.link = poster.link
    spoken = [tr("Round {round}", round=poster.round_number), *poster.notes]
    if isinstance(poster.centre, Advice):
        spoken = [poster.centre.title, *poster.centre.paragraphs]
    scene = partial(ShareScene, session, host, poster)
    answers = [(tr("Back"), partial(_clear_notice, session))]
    session.dialog = Dialog(tr("Share"), "\n\n".join(spoken), answers, scene=scene)


def _clear_notice(session: Session) -> None:
    session.notice = ""


class ShareScene(DialogScene):
    """It covers the whole window."""

    def __init__(
        self,
        session: Session,
        host: WebHost,
        poster: Poster,
        view: Viewport,
        dialog: Dialog,
        reply: Callable[[int], object],
    ) -> None:
        super().__init__(view, dialog, reply)
        self.session = session
        self.host = host
        self.poster = poster

    def describe(self) -> Page:
        copy = partial(self.host.request, "copy")
        buttons = [
            Button("answer 0", tr("Back"), partial(self.reply, 0), "outline", stretch=1),
            Button("link", tr("Copy link"), copy, stretch=1, takes_focus=False),
        ]
        if self.view.height > self.view.width:
            return Page(self.dialog.title, self.upright(), top=Space(), tools=buttons)
        return Page(self.dialog.title, self.level(buttons), top=Space())

    def upright(self) -> Part:
        """The code is as wide as the window, between the number and the words."""
        view = self.view
        width = view.width - _MARGINS
        side = min(width, 0.55 * view.height)
        number = self.number(min(width, 0.3 * view.height))
        centre = self.centre((side, side), grow=0)
        return Stack(number, centre, self.notes(), self.notice(), centred=True)

    def level(self, buttons: list[Button]) -> Part:
        """The code is as tall as the window, with all else beside it."""
        view = self.view
        width = min(view.height - _MARGINS, view.width - _LEAST_BESIDE)
        if isinstance(self.poster.centre, Advice):
            width = 0.55 * view.width
        beside = view.width - width - 2 * _MARGINS
        words = Stack(
            Space(grow=1),
            self.number(min(beside, 0.6 * view.height)),
            self.notes(),
            Space(grow=1),
            self.notice(),
            Row(*buttons),
            gap=8,
        )
        centre = self.centre((width, 0), grow=1)
        return Beside(centre, words, shares=(width, beside), gap=24)

    def centre(self, least: tuple[float, float], grow: float) -> Part:
        centre = self.poster.centre
        if isinstance(centre, Advice):
            return self.advice(centre)

        def paint(canvas: Canvas, rect: Rect) -> None:
            height = min(rect.h, self.view.height - _MARGINS / 2)  # the words may have to scroll
            draw_code(canvas, rect._replace(h=height), centre)

        about = tr("The link, as a QR code.")
        return Picture(paint, about=about, least=least, grow=grow)

    def advice(self, advice: Advice) -> Part:
        spacious = self.view.spacious
        title = Heading(advice.title, HEADLINE if spacious else BODY)
        paragraphs = [Text(text, BODY if spacious else SMALL) for text in advice.paragraphs]
        margin = 32 if spacious else 16
        card = Card(Stack(title, *paragraphs, gap=margin * 0.6), margin, margin)
        return Stack(card, centred=True)

    def number(self, width: float) -> Part:
        number = str(self.poster.round_number)
        size = size_to_fit(number, _LARGEST_NUMBER, True, width)
        return Stack(
            Note(tr("Round"), LEAD if self.view.spacious else BODY, align="centre"),
            Text(number, size, bold=True, align="centre", shrinks=True),
            gap=0,
        )

    def notes(self) -> Part:
        notes: list[Part] = [Note(text, align="centre") for text in self.poster.notes]
        if not isinstance(self.poster.centre, Advice):
            size = LEAD if self.view.roomy else BODY
            notes.insert(0, Text(tr("Scan to open it."), size, align="centre"))
            address = self.host.address.partition("://")[2]  # for a phone with no camera
            if len(address) <= _LONGEST_ADDRESS:
                notes.append(Note(address, align="centre"))
        return Stack(*notes, gap=8)

    def notice(self) -> Part:
        return Text(self.session.notice, SMALL, self.view.theme.accent, align="centre", lines=1)

    def version(self) -> object:
        return super().version(), self.session.notice

    def lay_out(self) -> Layout:
        return Layout(self.describe(), self.view, self.scroll)

    def draw(self, canvas: Canvas, live: bool = True) -> None:
        canvas.fill(self.layout.frame, canvas.theme.page)
        Scene.draw(self, canvas, live)  # with no card
