"""The players, and the rules of the next round."""

from dataclasses import replace
from functools import partial
from typing import Any

from game import Problem
from game.model.play.match import Match
from game.model.play.players import all_bots
from game.settings import HUMAN, Settings, name_of, typed_number
from game.ui.kit.buttons import Button, Tick, stepper
from game.ui.kit.groups import Beside, Card, Stack
from game.ui.kit.inputs import Field
from game.ui.kit.labels import Note, Text
from game.ui.kit.page import Page
from game.ui.kit.part import Part
from game.ui.kit.theme import BODY, PLAYER_ICONS, SMALL
from game.ui.places import AtOptions
from game.ui.play.ways_in import way_to_play
from game.ui.screen import Screen
from game.ui.session import Session
from game.words.language import tr

_NUMBERS = ("seed", "turns", "noise")


class OptionsScreen(Screen[AtOptions]):
    first_focus = "play"

    def __init__(self, session: Session, place: AtOptions) -> None:
        super().__init__(session, place)
        self.mistake = ""
        self.typed = {
            "name 0": self.settings.names[0],
            "name 1": self.settings.names[1],
            "seed": str(self.match.round_number),
            "turns": str(self.settings.turns),
            "noise": repr(self.settings.noise).removesuffix(".0"),
        }
        self.type_elsewhere(place.typed)

    @property
    def match(self) -> Match:
        return self.session.record.match

    @property
    def settings(self) -> Settings:
        return self.match.settings

    def describe(self) -> Page:
        play = way_to_play(self.session)
        play.action = self.play
        mistake = Text(self.mistake, SMALL, self.view.theme.warm, lines=1)
        return Page(
            tr("Players and options"),
            Stack(Beside(self.player(0), self.player(1)), self.rules(), mistake, centred=True),
            tools=[Button("done", tr("Done"), self.finish, size=BODY)],
            primary=play,
        )

    def player(self, seat: int) -> Part:
        kind = name_of(self.settings.players[seat])
        shown = tr("A person") if kind == HUMAN else tr("The {kind} bot", kind=kind)
        who = tr("who is player {n}", n=seat + 1)
        ink = self.view.theme.players[seat]
        title = tr("Player {n}", n=seat + 1)
        name = self.field(f"name {seat}", tr("Name of player {n}", n=seat + 1))
        if kind != HUMAN:
            name.text = self.match.names[seat] if self.focus != name.name else name.text
        return Card(
            Stack(
                Text(title, BODY, ink, bold=True, icon=PLAYER_ICONS[seat]),
                name,
                stepper(f"player {seat}", who, shown, partial(self.next_player, seat)),
                Note(_about(kind)),
            ),
            least=280,
        )

    def rules(self) -> Part:
        is_generated = self.match.dataset is None
        numbers = Beside(
            self.field("seed", tr("Round")),
            self.field("turns", tr("Turns")),
            self.field("noise", tr("Noise")) if is_generated else None,
        )
        shown = Tick("show", tr("Show the data during play"), self.flip_show_data)
        shown.chosen = self.settings.show_data
        apart = Tick("separate", tr("Separate data: copying is no use"), self.flip_separate_data)
        apart.chosen = self.match.separate
        about = tr("Everyone with the same round number and options plays the same data.")
        if is_generated:
            about += " " + tr("Noise is how far the points stray from their line.")
        return Card(
            Stack(numbers, Note(about), Stack(shown, apart if is_generated else None, gap=0))
        )

    def field(self, name: str, label: str) -> Field:
        return Field(name, label, self.typed[name], partial(self.retype, name), self.play)

    def set_up(self, match: Match) -> None:
        self.session.change(self.session.record.with_match(match))

    def change(self, **settings: Any) -> None:
        self.set_up(replace(self.match, settings=replace(self.settings, **settings)))

    def flip_show_data(self) -> None:
        self.change(show_data=not self.settings.show_data)

    def flip_separate_data(self) -> None:
        self.change(separate_data=not self.settings.separate_data)

    def next_player(self, seat: int, direction: int) -> None:
        kinds = [HUMAN, *all_bots(self.settings)]
        seats = list(self.settings.players)
        # A tinkerer's bot that leaves its seat must stay on offer.
        bots = dict.fromkeys([*self.settings.my_bots, *filter(callable, seats)])
        place = kinds.index(name_of(seats[seat]))
        seats[seat] = kinds[(place + direction) % len(kinds)]
        self.change(players=tuple(seats), my_bots=tuple(bots))

    def retype(self, name: str, text: str) -> None:
        """The rules follow as soon as what is typed makes sense."""
        self.typed[name] = text
        numbers: dict[str, Any] = {key: typed_number(self.typed[key]) for key in _NUMBERS}
        names = (self.typed["name 0"], self.typed["name 1"])
        try:
            settings = replace(self.settings, names=names, **numbers).checked(_called)
        except Problem as problem:
            self.mistake = str(problem)
            return
        self.mistake = ""
        number = settings.seed or 0
        if name != "seed" and number == self.match.round_number:  # so it was not chosen here
            settings = replace(settings, seed=self.settings.seed)
        self.set_up(replace(self.match, settings=settings, round_number=number))

    def type_elsewhere(self, typed: str) -> None:
        if typed.isdecimal():
            self.retype("seed", typed)
            self.focus_on("seed")
            self.fresh = False

    def check(self) -> None:
        if self.mistake:
            raise Problem(self.mistake)

    def finish(self) -> None:
        self.check()
        self.back()

    def play(self) -> None:
        self.check()
        way_to_play(self.session).action()

    def news(self) -> str:
        return self.mistake

    def help(self) -> str:
        return tr(
            "Either player can be a bot. New names and players take over from the next move.\n\n"
            "The other options apply from the next round. With an odd number of turns, whoever "
            "opens gets the extra one."
        )


def _called(setting: str) -> str:
    names = {"seed": tr("The round number"), "names": tr("The pair of names")}
    return names.get(setting, setting.capitalize())


def _about(kind: str) -> str:
    abouts = {
        HUMAN: tr("The arrows put a bot in this seat."),
        "easy": tr("It hears only Warmer or Colder."),
        "gradient": tr("It is told which way is downhill."),
        "hard": tr("It fits a bowl to the scores that it has seen."),
        "random": tr("It guesses anywhere."),
    }
    return abouts.get(kind, tr("It is written in main.py."))
