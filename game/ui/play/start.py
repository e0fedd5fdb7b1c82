"""The start screen: the rules, the choices, and Play one key away."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game import Problem
from game.maths.ruler import ORDINARY
from game.model.play.match import Match
from game.model.play.players import HUMAN, all_bots, name_of
from game.settings import Settings, typed_number
from game.ui.charts.landscape import spot_at
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import (
    BODY,
    BUTTON,
    HEADING,
    HUGE,
    MARGIN,
    PAD,
    PLAYER_SHAPES,
    SMALL,
)
from game.ui.kit.widgets import Button, Control, Field, Stepper, Tick
from game.ui.play import example
from game.ui.screen import Screen
from game.ui.session import Session
from game.words.data import tally, title
from game.words.numbers import n_points

_CALLED = {"seed": "The round number", "names": "The pair of names"}
_FIELDS = {
    "name 0": "First name",
    "name 1": "Second name",
    "seed": "Round",
    "turns": "Turns",
    "noise": "Noise",
}
_THE_DATA = {  # by whether it is separate, and whether it is hidden
    (False, True): "There are {points}, hidden from you.",
    (False, False): "There are {points}.",
    (True, True): "Each of you has {points}, hidden from you.",
    (True, False): "Each of you has {points}.",
}


class StartScreen(Screen):
    title = "Hot or Cold"
    first_focus = "play"
    back_label = "Quit"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        settings = self.settings
        self.dot = example.FIRST_SPOT
        self.typed = {
            "name 0": settings.names[0],
            "name 1": settings.names[1],
            "turns": str(settings.turns),
            "noise": repr(settings.noise).removesuffix(".0"),
            "seed": str(session.match.round_number),
        }
        self.mistake = ""
        self.type_elsewhere(session.visits[-1].typed)

    @property
    def settings(self) -> Settings:
        return self.session.match.settings

    def change(self, **settings: Any) -> None:
        self.session.match = replace(
            self.session.match, settings=replace(self.settings, **settings)
        )

    def flip(self, setting: str) -> None:
        self.change(**{setting: not getattr(self.settings, setting)})

    def retype(self, name: str, text: str) -> None:
        """The rules follow as soon as what is typed makes sense."""
        self.typed[name] = text
        values: dict[str, Any] = {
            key: typed_number(self.typed[key]) for key in ("turns", "noise", "seed")
        }
        draft = replace(self.settings, names=(self.typed["name 0"], self.typed["name 1"]), **values)
        try:
            settings = draft.checked(lambda setting: _CALLED.get(setting, setting.capitalize()))
        except Problem as problem:
            self.mistake = str(problem)
        else:
            self.mistake = ""
            self.session.match = Match(settings, self.session.match.dataset, settings.seed or 0)

    def type_elsewhere(self, text: str) -> None:
        if text.isdecimal():
            self.focus_on("seed")
            self.type(text)

    def if_sound(self, action: Callable[[], object]) -> None:
        if self.mistake:
            raise Problem(self.mistake)
        action()

    def next_player(self, seat: int, direction: int) -> None:
        names, seats = [HUMAN, *all_bots(self.settings)], list(self.settings.players)
        bots = list(dict.fromkeys([*self.settings.my_bots, *filter(callable, seats)]))
        seats[seat] = names[(names.index(name_of(seats[seat])) + direction) % len(names)]
        self.change(players=(seats[0], seats[1]), my_bots=bots)

    def layout(self) -> tuple[list[Rect], Rect, list[Rect]]:
        page = Rect(self.view.body.x, MARGIN, self.view.body.w, self.view.body.bottom - MARGIN)
        page = page.inset(max(0, page.w - 1500) / 2, max(0, page.h - 900) / 2)
        left, form = columns(page, REST, 440, gap=MARGIN)
        spare = (page.h - 658) / 12
        parts = rows(
            form.inset(PAD), 72, 62, REST, 20, BUTTON, BUTTON, 62, 30, 30, BUTTON, gap=10 + spare
        )
        return rows(left, 66, 196 + 4 * spare, REST), form, parts

    def controls(self) -> list[Control]:
        session, match = self.session, self.session.match
        play, data, _, _, first, second, numbers, show, separate, lab = self.layout()[2]
        start = partial(self.if_sound, session.start_match)

        def field(name: str, rect: Rect) -> Field:
            return Field(
                name, rect, _FIELDS[name], self.typed[name], partial(self.retype, name), start
            )

        chosen = title(match.dataset) if match.dataset else "Generated"
        controls: list[Control] = [
            Button("play", play, "Play", start, "primary"),
            Button(
                "data",
                _below_label(data),
                f"{chosen}…",
                partial(self.if_sound, session.choose_data),
                takes_focus=False,
            ),
        ]
        for seat, row in enumerate((first, second)):
            _, name, kind = columns(row, 20, REST, 170, gap=8)
            player, cycle = name_of(self.settings.players[seat]), partial(self.next_player, seat)
            label = "human" if player == HUMAN else f"{player} bot"
            controls += [field(f"name {seat}", name), Stepper(f"player {seat}", kind, label, cycle)]
        controls += [field(name, _below_label(cell)) for name, cell in self._number_cells(numbers)]
        label = "Separate data: copying is no use"
        if match.dataset:
            label = "Separate data is for generated data"
        apart = Tick("separate", separate, label, partial(self.flip, "separate_data"))
        apart.on, apart.enabled = match.separate, match.dataset is None
        shown = Tick("show", show, "Show the data during play", partial(self.flip, "show_data"))
        shown.on = self.settings.show_data
        open_lab = partial(self.if_sound, session.open_lab)
        return [*controls, shown, apart, Button("lab", lab, "Open the lab", open_lab)]

    def _number_cells(self, row: Rect) -> list[tuple[str, Rect]]:
        names = ["seed", "turns"] + ["noise"] * (self.session.match.dataset is None)
        return list(zip(names, columns(row, *[REST] * len(names)), strict=True))

    def point(self, at: Position) -> None:
        plot = example.example_plots(self.layout()[0][2])[0]
        if plot.rect.holds(at):
            self.dot = spot_at(plot, ORDINARY, at)

    def status(self) -> str:
        return (
            self.mistake or "Enter plays. To use your own data, drop a spreadsheet on this window."
        )

    def help(self) -> str:
        return (
            "Press Play, and take turns to click in your own panel. The lowest MSE wins.\n\n"
            "Laptops with the same round number and settings play the same round. Just type a "
            "number to set it.\n\n"
            "Either player can be a bot. Easy hears only Warmer or Colder. Gradient is told the "
            "gradient under its last dot. Hard fits a bowl to the scores that it has seen.\n\n"
            "The lab shows how a machine finds the best line, and what that line means."
        )

    def rules(self) -> list[str]:
        settings, match = self.settings, self.session.match
        points = n_points(len(match.dataset.points) if match.dataset else settings.points)
        hidden = not settings.show_data
        odd = " Whoever opens gets the extra one." if settings.turns % 2 else ""
        return [
            _THE_DATA[match.separate, hidden].format(points=points)
            + " Find the line ŷ = w₀ + w₁x that fits them best.",
            "Click in your panel to test a line. Its score is the mean squared error (MSE). "
            "Red is hot, a low MSE. Blue is cold.",
            f"Take turns, {settings.turns} guesses in all.{odd} The lowest MSE wins.",
        ]

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        (banner, rules, picture), form, parts = self.layout()
        x = banner.x
        for word, ink in (("Hot", theme.warm), (" or ", theme.text), ("Cold", theme.cold)):
            x = canvas.text(word, (x, banner.mid_y), HUGE, ink, bold=True).right
        canvas.text(
            "a first lesson in machine learning", (x + 24, banner.mid_y + 9), HEADING, theme.faint
        )
        for index, (rule, row) in enumerate(
            zip(self.rules(), rows(rules, REST, REST, REST, gap=4), strict=True)
        ):
            canvas.marker((row.x + 15, row.y + 14), 14, theme.button)
            canvas.text(str(index + 1), (row.x + 15, row.y + 14), BODY, align="centre", bold=True)
            canvas.paragraph(rule, columns(row, 32, REST)[1], HEADING + 1)
        example.draw_example(canvas, picture, self.dot)

        canvas.box(form, theme.card)
        _, data, story, players, first, second, numbers, *_ = parts
        for name, cell in [
            ("Data", data),
            ("Players", players),
            *((_FIELDS[n], c) for n, c in self._number_cells(numbers)),
        ]:
            canvas.text(name, (cell.x + 2, cell.y + 10), SMALL, theme.faint, bold=True)
        for seat, row in enumerate((first, second)):
            canvas.marker((row.x + 11, row.mid_y), 9, theme.players[seat], PLAYER_SHAPES[seat])
        canvas.paragraph(self._story(), story, BODY, theme.faint)

    def _story(self) -> str:
        dataset = self.session.match.dataset
        if dataset is None:
            return (
                "Points scattered around a secret line, new in every round. Noise is how far they "
                "stray from it. You can also play on real measurements, or on your own."
            )
        about = dataset.about
        if about.story:
            return f"{about.story}\n{about.credit}.\n{tally(dataset)}"
        return f"x is {dataset.x}.\ny is {dataset.y}.\n{tally(dataset)}"


def _below_label(cell: Rect) -> Rect:
    return rows(cell, REST, BUTTON, gap=0)[1]
