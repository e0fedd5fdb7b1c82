"""What lasts from one screen to the next, and the only place that navigates."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING

from game.maths.ruler import Spot
from game.model.data import datasets
from game.model.data.datasets import Dataset, Undecided
from game.model.play.duel import Duel
from game.model.play.match import Match
from game.ui.kit.dialog import Dialog
from game.ui.kit.host import Host
from game.ui.kit.theme import THEMES
from game.ui.kit.viewport import Viewport
from game.ui.kit.widgets import nothing
from game.words.data import tally

if TYPE_CHECKING:  # the lab is imported when it is opened, to keep launch quick
    from game.model.lab.record import Lab


class Place(Enum):
    """Each screen, and the class under game/ui that shows it."""

    START = "play.start.StartScreen"
    DUEL = "play.duel.DuelScreen"
    REVEAL = "play.reveal.RevealScreen"
    EXPLORE = "lab.explore.ExploreStep"
    FORMULA = "lab.formula.FormulaStep"
    DESCENT = "lab.descent.DescentStep"
    PREDICT = "lab.predict.PredictStep"
    HELD_FIXED = "lab.held_fixed.HeldFixedStep"
    CATALOGUE = "data.catalogue.CatalogueScreen"
    COLUMNS = "data.columns.ColumnsScreen"


LAB = (Place.EXPLORE, Place.FORMULA, Place.DESCENT, Place.PREDICT, Place.HELD_FIXED)


@dataclass(frozen=True, eq=False)
class Visit:
    """A screen lasts as long as its visit."""

    place: Place
    typed: str = ""  # what was typed on the way here


@dataclass
class Session:
    host: Host
    view: Viewport
    match: Match
    duel: Duel | None = None
    revealed: bool = False  # whether this duel's reveal has been seen
    lab: "Lab | None" = None
    question: Undecided | None = None  # a table that is waiting for its columns to be chosen
    to_save: tuple[Match, Duel] | None = None  # a finished round that SAVE is owed
    saved: str = ""  # where this round went
    not_saved: dict[int, str] = field(default_factory=dict)  # why, by round number

    visits: list[Visit] = field(default_factory=lambda: [Visit(Place.START)])  # choosers on top
    dialog: Dialog | None = None
    notice: str = ""  # takes the footer's place until the next click or key
    closing: bool = False

    @property
    def place(self) -> Place:
        return self.visits[-1].place

    @property
    def can_go_back(self) -> bool:
        return not (self.host.in_browser and self.place is Place.START)

    def go(self, place: Place) -> None:
        self.visits = [Visit(place)]

    def back(self) -> None:
        if len(self.visits) > 1:
            self.visits = self.visits[:-1]
        elif self.duel and self.duel.over and self.place is not Place.REVEAL:
            self.go(Place.REVEAL)
        elif not self.can_go_back:
            return
        elif self.place is Place.START:
            answers = (("Stay", nothing), ("Quit", self.close))
            self.dialog = Dialog("Quit Hot or Cold?", "This closes the window.", answers)
        else:
            self._unless_playing(self.menu)

    def menu(self, typed: str = "") -> None:
        self._end_round()
        self.visits = [Visit(Place.START, typed)]

    def ask_to_close(self) -> None:
        if self.dialog and self.dialog.answers[-1][1] == self.close:
            self.close()  # this is the second time of asking
        else:
            self._unless_playing(self.close)

    def close(self) -> None:
        self.closing = True

    # Rounds

    def start_match(self) -> None:
        self.match = replace(self.match, opener=0, wins=(0, 0))
        self.start_round()

    def start_round(self) -> None:
        self._end_round()
        self.duel = self.match.duel()
        self.go(Place.DUEL)

    def guess(self, spot: Spot) -> None:
        assert self.duel
        self.duel = self.duel.guess(spot)
        if self.duel.over and self.match.settings.save is not None:
            self.to_save = (self.match, self.duel)

    def _end_round(self) -> None:
        if self.duel and self.duel.over:
            self.match = self.match.after(self.duel)
        self.duel, self.revealed, self.saved = None, False, ""

    def _unless_playing(self, then: Callable[[], object]) -> None:
        if self.duel and self.duel.guesses and not self.duel.over:
            answers = (("Keep playing", nothing), ("Leave", then))
            self.dialog = Dialog("Leave this round?", "The guesses so far will be lost.", answers)
        else:
            then()

    # The lab

    def open_lab(self, step: Place = Place.EXPLORE, player: int = 0) -> None:
        """With all that was done there, unless the data has changed since."""
        from game.model.lab.record import Lab

        lab = self.lab
        if lab and not self.duel and lab.match.same_source(self.match):
            return self.go(step)
        fresh = Lab.of(self.match, self.duel, player)
        if lab and lab.on_same_data(fresh):
            untouched = lab.duel is not self.duel and not lab.edited
            begin = fresh if untouched else lab
            self.lab = replace(
                lab, match=fresh.match, duel=fresh.duel, original=fresh.original,
                spot=begin.spot, plan=begin.plan,
            )  # fmt: skip
            return self.go(step)
        self._unless_edited(partial(self._enter_lab, fresh, step), partial(self.go, step))

    def _enter_lab(self, lab: "Lab", step: Place) -> None:
        self.lab = lab
        self.go(step)

    def _unless_edited(self, then: Callable[[], object], keep: Callable[[], object]) -> None:
        if self.lab and self.lab.edited:
            text = "You have changed the points in the lab. Other data would take their place."
            answers = (("Keep my edits", keep), ("Replace them", then))
            self.dialog = Dialog("Replace your edited data?", text, answers)
        else:
            then()

    # Choosing data

    def choose_data(self) -> None:
        self.visits = [self.visits[0], Visit(Place.CATALOGUE)]

    def open_file(self, path: str) -> None:
        """A file that cannot be used raises a Problem, and the screen carries on."""
        try:
            self.use(datasets.choose(datasets.open_table(path)))
        except Undecided as question:
            self.ask(question)

    def ask(self, question: Undecided) -> None:
        under = [visit for visit in self.visits if visit.place is not Place.COLUMNS]
        self.question, self.dialog, self.visits = question, None, [*under, Visit(Place.COLUMNS)]

    def use(self, dataset: Dataset | None) -> None:
        self.dialog = None
        if self.visits[0].place in LAB:
            self._unless_edited(partial(self._change_data, dataset), self._close_choosers)
        else:
            self._unless_playing(partial(self._change_data, dataset))

    def _close_choosers(self) -> None:
        self.visits = self.visits[:1]

    def _change_data(self, dataset: Dataset | None) -> None:
        under = self.visits[0].place
        self._end_round()
        self.match, self.question = replace(self.match, dataset=dataset), None
        if under in LAB:
            self.lab, self.notice = None, tally(dataset) if dataset else ""
            self.open_lab(under)
        else:
            self.go(Place.START)


def begin(match: Match, place: Place, question: Undecided | None, host: Host) -> Session:
    session = Session(host, Viewport(THEMES[match.settings.theme]), match)
    if place in LAB:
        session.open_lab(place)
        session.notice = tally(match.dataset) if match.dataset else ""
    if question:
        session.ask(question)
    return session
