"""The start screen: the rules, the choices, and Play one key away."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game import Problem
from game.model.match import Match
from game.model.players import HUMAN, all_bots, name_of
from game.model.text import count
from game.settings import Settings, typed_number
from game.ui.canvas import Canvas, Position
from game.ui.dialog import Dialog
from game.ui.layout import REST, columns, inset, rows
from game.ui.scene import Scene
from game.ui.session import Session
from game.ui.theme import (
    BODY,
    BUTTON,
    HEADING,
    HUGE,
    MARGIN,
    PAD,
    PLAYER_SHAPES,
    SMALL,
)
from game.ui.views import example
from game.ui.views.landscape import line_at
from game.ui.widgets import Button, Control, Field, Stepper, Tick, nothing

_CALLED = {"seed": "The round number", "names": "The pair of names"}


class Screen(Scene):
    first_focus = "Play"
    back_label = "Quit"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.home = "start"
        settings = self.settings
        self.dot = example.FIRST_LINE
        self.typed = {
            "Name 1": settings.names[0],
            "Name 2": settings.names[1],
            "Turns": str(settings.turns),
            "Noise": repr(settings.noise).removesuffix(".0"),
            "Round": str(session.match.round_number),
        }
        self.mistake = ""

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
        typed = {key: typed_number(value) for key, value in self.typed.items()}
        values: dict[str, Any] = {
            "turns": typed["Turns"],
            "noise": typed["Noise"],
            "seed": typed["Round"],
        }
        draft = replace(self.settings, names=(self.typed["Name 1"], self.typed["Name 2"]), **values)
        try:
            settings = draft.checked(lambda setting: _CALLED.get(setting, setting.capitalize()))
        except Problem as problem:
            self.mistake = str(problem)
        else:
            self.mistake = ""
            self.session.match = Match(settings, self.session.match.dataset, settings.seed or 0)

    def type_elsewhere(self, text: str) -> None:
        if text.isdecimal():
            self.focus_on("Round")
            self.type(text)

    def if_sound(self, action: Callable[[], object]) -> None:
        if self.mistake:
            raise Problem(self.mistake)
        self.session.match = replace(self.session.match, opener=0, wins=(0, 0))
        action()

    def next_player(self, seat: int, direction: int) -> None:
        names, seats = [HUMAN, *all_bots(self.settings)], list(self.settings.players)
        bots = list(dict.fromkeys([*self.settings.my_bots, *filter(callable, seats)]))
        seats[seat] = names[(names.index(name_of(seats[seat])) + direction) % len(names)]
        self.change(players=(seats[0], seats[1]), my_bots=bots)

    def layout(self) -> tuple[list[FRect], FRect, list[FRect]]:
        page = FRect(self.body.x, MARGIN, self.body.w, self.body.bottom - MARGIN)
        page = inset(page, max(0, page.w - 1500) / 2, max(0, page.h - 900) / 2)
        left, form = columns(page, REST, 440, gap=MARGIN)
        spare = (page.h - 658) / 12
        parts = rows(
            inset(form, PAD), 72, 62, REST, 20, BUTTON, BUTTON, 62, 30, 30, BUTTON, gap=10 + spare
        )
        return rows(left, 66, 196 + 4 * spare, REST), form, parts

    def controls(self) -> list[Control]:
        session, match = self.session, self.session.match
        play, data, _, _, first, second, numbers, show, separate, lab = self.layout()[2]
        start = partial(self.if_sound, session.start_round)

        def field(name: str, rect: FRect) -> Field:
            return Field(name, rect, self.typed[name], partial(self.retype, name), start)

        title = match.dataset.about.title if match.dataset else "Generated"
        choose_data = partial(self.if_sound, partial(session.go, "data"))
        controls: list[Control] = [
            Button("Play", play, start, style="primary"),
            Button("Data", _below_label(data), choose_data, f"{title}…"),
        ]
        for seat, row in enumerate((first, second)):
            _, name, kind = columns(row, 20, REST, 170, gap=8)
            player, cycle = name_of(self.settings.players[seat]), partial(self.next_player, seat)
            controls.append(field(f"Name {seat + 1}", name))
            controls.append(
                Stepper(
                    f"Player {seat + 1}",
                    kind,
                    player if player == HUMAN else f"{player} bot",
                    cycle,
                )
            )
        controls += [
            field(setting, _below_label(cell)) for setting, cell in self._number_cells(numbers)
        ]
        why = " is for generated data" if match.dataset else ": copying is no use"
        apart = Tick(
            "Separate data", separate, partial(self.flip, "separate_data"), f"Separate data{why}"
        )
        apart.on, apart.enabled = match.separate, match.dataset is None
        shown = Tick("Show the data during play", show, partial(self.flip, "show_data"))
        shown.on = self.settings.show_data
        open_lab = partial(self.if_sound, partial(session.go, "explore"))
        return [*controls, shown, apart, Button("Open the lab", lab, open_lab)]

    def _number_cells(self, row: FRect) -> list[tuple[str, FRect]]:
        names = ["Round", "Turns"] + ["Noise"] * (self.session.match.dataset is None)
        return list(zip(names, columns(row, *[REST] * len(names)), strict=True))

    def point(self, at: Position) -> None:
        plot = example.example_plots(self.layout()[0][2])[0]
        if plot.rect.collidepoint(at):
            self.dot = line_at(plot, at)

    def back(self) -> None:
        answers = (("Stay", nothing), ("Quit", self.session.close))
        self.show(Dialog("Quit Hot or Cold?", "This closes the window.", answers))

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
            "slope under its last dot. Hard fits a bowl to the scores that it has seen.\n\n"
            "The lab shows how a machine finds the best line, and what that line means."
        )

    def rules(self) -> list[str]:
        settings, match = self.settings, self.session.match
        points = count(len(match.dataset.points) if match.dataset else settings.points, "point")
        whose = f"Each of you has {points}" if match.separate else f"There are {points}"
        hidden = "" if settings.show_data else ", hidden from you"
        extra = " Whoever opens gets the extra one." if settings.turns % 2 else ""
        return [
            f"{whose}{hidden}. Find the line ŷ = w₀ + w₁x that fits them best.",
            "Click in your panel to test a line. Its score is the mean squared error (MSE). "
            "Red is hot, a low MSE. Blue is cold.",
            f"Take turns, {settings.turns} guesses in all.{extra} The lowest MSE wins.",
        ]

    def paint(self, canvas: Canvas) -> None:
        theme = canvas.theme
        (title, rules, picture), form, parts = self.layout()
        x = title.x
        for word, ink in (("Hot", theme.warm), (" or ", theme.text), ("Cold", theme.cold)):
            x = canvas.text(word, (x, title.centery), HUGE, ink, bold=True).right
        canvas.text(
            "a first lesson in machine learning", (x + 24, title.centery + 9), HEADING, theme.faint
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
        for name, cell in [("Data", data), ("Players", players), *self._number_cells(numbers)]:
            canvas.text(name, (cell.x + 2, cell.y + 10), SMALL, theme.faint, bold=True)
        for seat, row in enumerate((first, second)):
            canvas.marker((row.x + 11, row.centery), 9, theme.players[seat], PLAYER_SHAPES[seat])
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
            return f"{about.story}\n{about.credit}.\n{dataset.tally}"
        return f"x is {dataset.x}.\ny is {dataset.y}.\n{dataset.tally}"


def _below_label(cell: FRect) -> FRect:
    return rows(cell, REST, BUTTON, gap=0)[1]
