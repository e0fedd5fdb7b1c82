"""The tour's last card, large enough for a teacher to read while walking past."""

from functools import partial

from game.model.play.tour import LEVELS, Tour
from game.model.work import TourMoves
from game.ui.actions import lab, saving, touring
from game.ui.charts.runs import draw_loop
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, HEADING, HUGE, PAD, PLAYER_SHAPES, TITLE
from game.ui.kit.widgets import Button, Control
from game.ui.places import AtChampion
from game.ui.screen import Screen
from game.words.play import shortened
from game.words.tour import WORDS

_NEWS = (
    "This is the whole loop of machine learning. The same loop trains every neural network, "
    "with up to billions of weights in place of two."
)


class ChampionScreen(Screen[AtChampion]):
    title = "The champion"
    back_label = "Menu"

    @property
    def tour(self) -> Tour:
        return self.here.tour

    def layout(self) -> list[Rect]:
        return rows(self.view.header.union(self.view.body), REST, self.view.button)

    def controls(self) -> list[Control]:
        save, again, onwards, _ = columns(self.layout()[1], 230, 200, 200, REST)
        return [
            Button("save", save, "Save as a picture", self.save, "primary"),
            Button("again", again, "Another tour", partial(touring.start_tour, self.session)),
            Button("lab", onwards, "Open the lab", partial(lab.open_lab, self.session)),
        ]

    def save(self) -> None:
        canvas = Canvas.blank(self.view.theme, 1.5, (1920, 1080))
        _draw_card(canvas, Rect(20, 20, 1240, 680), self.tour)
        stem = f"tour-{self.tour.match.round_number}"
        saving.save(self.session, stem, {".png": canvas.picture()}, [TourMoves.of(self.tour)])

    def news(self) -> str:
        return f"{_headline(self.tour)}. {_questions(self.tour)}. {_NEWS}"

    def help(self) -> str:
        return "Each level is worth a point, and Galton's bet one more. A tie gives none."

    def paint(self, canvas: Canvas) -> None:
        _draw_card(canvas, self.layout()[0], self.tour)


def _headline(tour: Tour) -> str:
    names = [*map(shortened, tour.match.names)]
    if tour.champion is None:
        return f"{names[0]} and {names[1]} are joint champions"
    return f"{names[tour.champion]} is the champion"


def _questions(tour: Tour) -> str:
    return f"Questions right: {[*tour.answers.values()].count(0)} of {len(tour.answers)}"


def _draw_card(canvas: Canvas, card: Rect, tour: Tour) -> None:
    theme, names, totals = canvas.theme, [*map(shortened, tour.match.names)], tour.totals
    canvas.box(card, theme.card)
    top, score, levels, loop, news = rows(card.inset(2 * PAD, PAD), 84, 60, REST, 54, 84, gap=16)
    ink = theme.text if tour.champion is None else theme.players[tour.champion]
    canvas.text(
        f"♛ {_headline(tour)}", top.centre, HUGE + 14, ink, align="centre", bold=True, width=top.w
    )
    points, questions = columns(score, REST, REST)
    text = f"Points: {max(totals)} to {min(totals)}"
    canvas.text(text, points.centre, TITLE + 8, align="centre", bold=True, width=points.w)
    canvas.text(_questions(tour), questions.centre, TITLE + 8, align="centre", bold=True)
    for (number, level), cell in zip(
        LEVELS.items(), columns(levels, *[REST] * len(LEVELS)), strict=True
    ):
        canvas.box(cell, theme.plot)
        name, won, answer = rows(cell.inset(8), REST, REST, REST, gap=0)
        canvas.paragraph(
            f"{number}  {WORDS[level.name].title}", name, HEADING, bold=True, centred=True
        )
        winners = [p for p in (0, 1) for _ in range(tour.points.get(number, (0, 0))[p])]
        for index, player in enumerate(winners):
            at = (won.x + 6, won.mid_y + 28 * (index - (len(winners) - 1) / 2))
            canvas.marker(at, 9, theme.players[player], PLAYER_SHAPES[player])
            canvas.text(
                names[player], (at[0] + 14, at[1]), HEADING, theme.players[player], width=won.w - 16
            )
        if not winners:
            canvas.text(
                "a tie" if number in tour.points else "not played",
                won.centre,
                HEADING,
                theme.faint,
                align="centre",
            )
        if number in tour.answers:
            text, ink = (
                ("✗ question", theme.warm) if tour.answers[number] else ("✓ question", theme.text)
            )
            canvas.text(text, answer.centre, HEADING + 2, ink, align="centre", bold=True)
    draw_loop(canvas, loop._replace(w=loop.w - 24), None, HEADING + 2)
    canvas.paragraph(_NEWS, news.inset(90, 0), HEADING + 4, centred=True)
    canvas.text(
        f"Tour {tour.match.round_number}",
        (card.right - PAD, card.bottom - 20),
        BODY,
        theme.faint,
        align="right",
    )
