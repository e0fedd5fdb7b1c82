"""The players, and the rules of the next round."""

from dataclasses import replace
from functools import partial
from typing import Any

from game import Problem
from game.model.play.match import Match, bot_name
from game.model.play.players import all_bots
from game.phrase import Phrase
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
from game.words.language import tr, worded
from game.words.numbers import as_typed
from game.words.problems import explain

_NUMBERS = ("seed", "turns", "noise")


class OptionsScreen(Screen[AtOptions]):
    first_focus = "play"

    def __init__(self, session: Session, place: AtOptions) -> None:
        super().__init__(session, place)
        self.problem: Problem | None = None
        self.typed: dict[str, str] = {}  # by field, where it has been typed in
        self.type_elsewhere(place.typed)

    @property
    def match(self) -> Match:
        return self.session.record.match

    @property
    def settings(self) -> Settings:
        return self.match.settings

    @property
    def mistake(self) -> str:
        return explain(self.problem) if self.problem else ""

    def text_in(self, field: str) -> str:
        if field in self.typed:
            return self.typed[field]
        texts = {
            "name 0": worded(self.match.names[0]),
            "name 1": worded(self.match.names[1]),
            "seed": str(self.match.round_number),
            "turns": str(self.settings.turns),
            "noise": as_typed(self.settings.noise),
        }
        return texts[field]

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
        shown = tr("A person") if kind == HUMAN else worded(bot_name(kind))
        who = tr("who is player {n}", n=seat + 1)
        ink = self.view.theme.players[seat]
        title = tr("Player {n}", n=seat + 1)
        name = self.field(f"name {seat}", tr("Name of player {n}", n=seat + 1))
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
        return Field(name, label, self.text_in(name), partial(self.retype, name), self.play)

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
        numbers: dict[str, Any] = {key: typed_number(self.text_in(key)) for key in _NUMBERS}
        first, second = self.settings.names
        names = (self.typed.get("name 0", first), self.typed.get("name 1", second))
        try:
            settings = replace(self.settings, names=names, **numbers).checked(_called)
        except Problem as problem:
            self.problem = problem
            return
        self.problem = None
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
        if self.problem:
            raise self.problem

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
    names = {
        "seed": Phrase("The round number"),
        "turns": Phrase("The number of turns"),
        "noise": Phrase("The noise"),
        "names": Phrase("The pair of names"),
    }
    return names.get(setting, setting.upper())


def _about(kind: str) -> str:
    abouts = {
        HUMAN: tr("The arrows put a bot in this seat."),
        "easy": tr("It hears only Warmer or Colder."),
        "gradient": tr("It is told which way is downhill."),
        "hard": tr("It fits a bowl to the scores that it has seen."),
        "random": tr("It guesses anywhere."),
    }
    return abouts.get(kind, tr("It is written in main.py."))
