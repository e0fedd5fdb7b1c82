"""The start screen: the rules, three ways in, the players and the data. Enter plays."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game import Problem
from game.maths.ruler import ORDINARY
from game.model.play.match import Match
from game.model.play.players import all_bots
from game.settings import HUMAN, Settings, name_of, typed_number
from game.ui.actions import tables
from game.ui.charts.card import Card
from game.ui.charts.landscape import spot_at
from game.ui.kit.canvas import Canvas
from game.ui.kit.host import Link
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.rect import Position, Rect
from game.ui.kit.theme import BODY, HEADING, HUGE, MARGIN, PAD, PLAYER_SHAPES, SMALL
from game.ui.kit.widgets import Button, Control, Field, Stepper, Tick
from game.ui.places import AtCatalogue, AtStart
from game.ui.play import example
from game.ui.play.ways_in import way_to_lab, ways_to_play, ways_to_tour
from game.ui.screen import Screen
from game.ui.session import Session
from game.words.data import story, title
from game.words.play import rules

_CALLED = {"seed": "The round number", "names": "The pair of names"}
_NUMBERS = {"seed": "Round", "turns": "Turns", "noise": "Noise"}


class StartScreen(Screen[AtStart]):
    title = "Hot or Cold"
    first_focus = "play"
    back_label = "Quit"

    def __init__(self, session: Session, place: AtStart) -> None:
        super().__init__(session, place)
        settings = self.settings
        self.dot, self.options, self.mistake = example.FIRST_SPOT, False, ""
        self.typed = {
            "name 0": settings.names[0],
            "name 1": settings.names[1],
            "turns": str(settings.turns),
            "noise": repr(settings.noise).removesuffix(".0"),
            "seed": str(self.match.round_number),
        }
        self.type_elsewhere(place.typed)

    @property
    def match(self) -> Match:
        return self.session.record.match

    @property
    def settings(self) -> Settings:
        return self.match.settings

    def set_up(self, match: Match) -> None:
        self.session.change(self.session.record.with_match(match))

    def change(self, **settings: Any) -> None:
        self.set_up(replace(self.match, settings=replace(self.settings, **settings)))

    def toggle_options(self) -> None:
        self.options = not self.options

    def phase(self) -> object:
        return self.options

    def flip(self, setting: str) -> None:
        self.change(**{setting: not getattr(self.settings, setting)})

    def retype(self, name: str, text: str) -> None:
        """The rules follow as soon as what is typed makes sense."""
        self.typed[name] = text
        numbers: dict[str, Any] = {key: typed_number(self.typed[key]) for key in _NUMBERS}
        draft = replace(
            self.settings, names=(self.typed["name 0"], self.typed["name 1"]), **numbers
        )
        try:
            settings = draft.checked(lambda setting: _CALLED.get(setting, setting.capitalize()))
        except Problem as problem:
            self.mistake = str(problem)
            return
        self.mistake = ""
        number = settings.seed or 0
        if name != "seed" and number == self.match.round_number:  # so it was not chosen here
            settings = replace(settings, seed=self.settings.seed)
        self.set_up(replace(self.match, settings=settings, round_number=number))

    def type_elsewhere(self, text: str) -> None:
        if text.isdecimal():
            self.options = True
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
        self.change(players=(seats[0], seats[1]), my_bots=tuple(bots))

    def layout(self) -> tuple[list[Rect], Rect, list[Rect]]:
        """The left side's three parts, the form, and the form's rows."""
        body, row = self.view.body, self.view.button
        page = Rect(body.x, MARGIN, body.w, body.bottom - MARGIN)
        page = page.inset(max(0, page.w - 1500) / 2, max(0, page.h - 900) / 2)
        left, form = columns(page, REST, 440, gap=MARGIN)
        spare = max(0, page.h - 658 - 5 * (row - 40)) / 14
        parts = rows(
            form.inset(PAD),
            92 + 2 * spare,
            62 + spare,
            62 + spare,
            24,
            row,
            row,
            24,
            row,
            REST,
            row,
            gap=8 + spare / 2,
        )
        return rows(left, 66, 186 + 4 * spare, REST), form, parts

    def controls(self) -> list[Control]:
        session = self.session
        play, tour, lab_row, *middle, last = self.layout()[2]
        buttons = [
            *self._ways_in(ways_to_play(session), play, "primary"),
            *self._ways_in(ways_to_tour(session), tour, "plain"),
            self._button(way_to_lab(session), lab_row),
        ]
        label = "Done" if self.options else f"Options, round {self.match.round_number}"
        switch = self._button(("options", label, self.toggle_options), last)
        if self.options:
            return [*buttons, *self._options(middle), switch]
        return [*buttons, *self._players(middle[1:3]), *self._data(middle[4]), switch]

    def _ways_in(self, ways: list[Link], row: Rect, style: str) -> list[Button]:
        """The first is large, and the others stand beside it."""
        first, *others = ways
        if not others:
            return [self._button(first, row, style)]
        wide, narrow = columns(row, REST, 124)
        cells = rows(narrow, *[REST] * len(others), gap=6)
        beside = [self._button(way, cell, "minor") for way, cell in zip(others, cells, strict=True)]
        return [self._button(first, wide, style), *beside]

    def _button(self, link: Link, rect: Rect, style: str = "plain") -> Button:
        name, label, action = link
        return Button(name, rect, label, partial(self.if_sound, action), style, takes_focus=False)

    def _data(self, row: Rect) -> list[Control]:
        dataset = self.match.dataset
        label = f"{title(dataset)}…" if dataset else "Generated…"
        choose = ("data", label, partial(self.session.open_over, AtCatalogue()))
        if not (dataset and dataset.source):
            return [self._button(choose, row)]
        wide, narrow = columns(row, REST, 90)
        table = ("sheet", "Table", partial(tables.open_sheet, self.session, dataset.source.draft()))
        return [self._button(choose, wide), self._button(table, narrow)]

    def _field(self, name: str, rect: Rect, label: str) -> Field:
        return Field(name, rect, label, self.typed[name], partial(self.retype, name), self.play)

    def play(self) -> None:
        _, _, action = ways_to_play(self.session)[0]
        self.if_sound(action)

    def _players(self, seats: list[Rect]) -> list[Control]:
        controls: list[Control] = []
        for seat, row in enumerate(seats):
            _, name, kind = columns(row, 20, REST, 190, gap=8)
            player = name_of(self.settings.players[seat])
            if player == HUMAN or self.match.names[seat] == self.settings.names[seat]:
                controls.append(self._field(f"name {seat}", name, f"Name of player {seat + 1}"))
            label = "human" if player == HUMAN else f"{player} bot"
            controls.append(Stepper(f"player {seat}", kind, label, partial(self.next_player, seat)))
        return controls

    def _number_cells(self, row: Rect) -> list[tuple[str, Rect]]:
        names = [name for name in _NUMBERS if name != "noise" or not self.match.dataset]
        return list(zip(names, columns(row, *[REST] * len(names)), strict=True))

    def _options(self, parts: list[Rect]) -> list[Control]:
        match, (_, numbers, show, gap, below, _) = self.match, parts
        fields = [
            self._field(name, cell, _NUMBERS[name]) for name, cell in self._number_cells(numbers)
        ]
        shown = Tick(
            "show",
            show,
            "Show the data during play",
            partial(self.flip, "show_data"),
            on=self.settings.show_data,
        )
        label = (
            "Separate data is for generated data"
            if match.dataset
            else "Separate data: copying is no use"
        )
        apart = Tick(
            "separate",
            below._replace(y=gap.y),
            label,
            partial(self.flip, "separate_data"),
            on=match.separate,
            enabled=match.dataset is None,
        )
        return [*fields, shown, apart]

    def _demo(self) -> Card:
        return Card(self.layout()[0][2], self.view.fine, 1)

    def point(self, at: Position) -> None:
        plot = example.example_plots(self._demo())[0]
        if plot.rect.holds(at):
            self.dot = spot_at(plot, ORDINARY, at)

    def status(self) -> str:
        return self.mistake or "Enter plays. To play the same round as others, type its number."

    def help(self) -> str:
        return (
            "Press Play, and take turns to click in your own panel. The lowest MSE wins. The tour "
            "is six short levels that end with a champion. The lab shows how a machine finds the "
            "best line, and what that line means.\n\n"
            "Going back loses nothing. Your work lasts until you close the game, so save what "
            "you want to keep.\n\n"
            "The same round number and settings give everyone the same round, and the same tour. "
            "Just type a number to set it.\n\n"
            "Either player can be a bot. Easy hears only Warmer or Colder. Gradient is told which "
            "way is downhill. Hard fits a bowl to the scores that it has seen."
        )

    def paint(self, canvas: Canvas) -> None:
        theme, match, ((banner, listed, _), form, parts) = (
            canvas.theme,
            self.match,
            self.layout(),
        )
        x = banner.x
        for word, ink in (("Hot", theme.warm), (" or ", theme.text), ("Cold", theme.cold)):
            x = canvas.text(word, (x, banner.mid_y), HUGE, ink, bold=True).right
        canvas.text(
            "a first lesson in machine learning", (x + 24, banner.mid_y + 9), HEADING, theme.faint
        )
        for number, (rule, row) in enumerate(
            zip(rules(match), rows(listed, REST, REST, REST, gap=4), strict=True), 1
        ):
            canvas.marker((row.x + 15, row.y + 14), 14, theme.button)
            canvas.text(str(number), (row.x + 15, row.y + 14), BODY, align="centre", bold=True)
            canvas.paragraph(rule, columns(row, 32, REST)[1], HEADING + 1)
        example.draw_example(canvas, self._demo(), self.dot, bool(self.view.finger))

        canvas.box(form, theme.card)
        heading, first, second, data, _, words, _ = parts[3:]
        labels = [("Players", heading), ("Data", data)]
        if self.options:
            labels = [(_NUMBERS[name], cell) for name, cell in self._number_cells(heading)]
        for label, cell in labels:
            canvas.text(label, (cell.x + 2, cell.bottom - 6), SMALL, theme.faint, bold=True)
        if self.options:
            text = (
                "Noise is how far the points stray from their line. "
                "Everyone with the same round number and options plays the same data."
            )
            return canvas.paragraph(text, words, BODY, theme.faint)
        for seat, row in enumerate((first, second)):
            canvas.marker((row.x + 11, row.mid_y), 9, theme.players[seat], PLAYER_SHAPES[seat])
            if match.names[seat] != self.settings.names[seat]:
                canvas.text(match.names[seat], (row.x + 38, row.mid_y), width=row.w - 240)
        canvas.paragraph(story(match.dataset), words, BODY, theme.faint)
