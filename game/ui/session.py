"""What lasts from one screen to the next, and the only place that navigates."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game import Problem
from game.maths.ruler import Spot
from game.model.data import datasets
from game.model.data.datasets import Dataset
from game.model.data.progress import Work
from game.model.data.reading import Undecided
from game.model.play.duel import Duel
from game.model.play.match import Match
from game.settings import GENERATED
from game.ui.kit.dialog import Dialog
from game.ui.kit.host import Host
from game.ui.kit.marks import Picture
from game.ui.kit.theme import THEMES
from game.ui.kit.viewport import Viewport
from game.ui.kit.widgets import nothing
from game.ui.places import LAB, Place, Visit
from game.words import asking
from game.words.data import tally

if TYPE_CHECKING:  # these are imported when they are first needed, to keep launch quick
    from game.model.data.choosing import Draft
    from game.model.data.table import Table
    from game.model.lab.record import Lab
    from game.model.play.tour import Tour

Action = Callable[[], object]


@dataclass
class FileReading:
    name: str
    work: Work[Dataset]
    done: float = 0.0


@dataclass
class Session:
    host: Host
    view: Viewport
    match: Match
    duel: Duel | None = None
    revealed: bool = False  # whether this duel's reveal has been seen
    tour: "Tour | None" = None
    touring: bool = False
    lab: "Lab | None" = None
    seen: frozenset[str] = frozenset()  # the real data whose best line has been shown
    drafts: "list[Draft]" = field(default_factory=list)  # the sheet, after all that can be undone
    saved_table: "Table | None" = None
    reading: FileReading | None = None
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

    def open_over(self, place: Place) -> None:
        self.visits = [*(visit for visit in self.visits if visit.place is not place), Visit(place)]

    def back(self) -> None:
        if len(self.visits) > 1:
            self.visits, self.reading = self.visits[:-1], None
        elif self.place is Place.START:
            if self.can_go_back:
                self.confirm(self._cost_of_closing() or asking.QUIT, self.close)
        elif self.duel and self.duel.over and self.place in (Place.DUEL, Place.QUESTION, *LAB):
            self.go(Place.REVEAL)
        elif self.place is Place.QUESTION:
            self.go(Place.CONTEST)
        else:
            self._unless_playing(self.menu)

    def menu(self, typed: str = "") -> None:
        self._end_round()
        self.visits = [Visit(Place.START, typed)]

    def ask_to_close(self) -> None:
        again = self.dialog and self.dialog.answers[-1][1] == self.close
        self.confirm(None if again else self._cost_of_closing(), self.close)

    def close(self) -> None:
        self.closing = True

    def _cost_of_closing(self) -> asking.Choice | None:
        if self._in_mid_round():
            return asking.LEAVE_ROUND
        if self.tour and self.tour.points and not self.tour.over:
            return asking.CLOSE_TOUR
        unsaved_lab = self.lab and self.lab.edited and self.lab.edits != self.lab.saved_edits
        return asking.CLOSE_UNSAVED if unsaved_lab or self._has_unsaved_table() else None

    def confirm(
        self, choice: asking.Choice | None, then: Action, otherwise: Action = nothing
    ) -> None:
        """With nothing to lose there is no question."""
        if choice is None:
            then()
        else:
            answers = ((choice.no, otherwise), (choice.yes, then))
            self.dialog = Dialog(choice.title, choice.text, answers, optional=True)

    def save(self, stem: str, files: dict[str, bytes | Picture], folder: str | None = None) -> None:
        try:
            self.notice = self.host.save(stem, files, folder or self.match.settings.save)
        except Problem as problem:
            self.confirm(asking.not_saved(str(problem)), partial(self.save, stem, files, "~"))

    # Rounds

    def start_match(self) -> None:
        self.match = replace(self.match, opener=0, wins=(0, 0))
        if datasets.identity(self.match.dataset) in self.seen:
            fresh = self.unseen_data()
            self.confirm(asking.answer_seen(fresh), self.start_round, partial(self.play_on, fresh))
        else:
            self.start_round()

    def unseen_data(self) -> str:
        real = (name for name, about in datasets.built_in().items() if about.answer)
        return next((name for name in real if name not in self.seen), GENERATED)

    def play_on(self, name: str) -> None:
        self._end_round()
        self.match = replace(self.match, dataset=datasets.named(name))
        self.start_round()

    def start_round(self) -> None:
        self._end_round()
        self.duel = self.match.duel()
        self.go(Place.DUEL)

    def guess(self, spot: Spot) -> None:
        assert self.duel
        self.duel = self.duel.guess(spot)
        if self.duel.over:
            self._see(self.playing.dataset)
            if self.tour and self.touring:
                self.tour.finish(self.duel)
            elif self.match.settings.save is not None:
                self.to_save = (self.match, self.duel)

    @property
    def playing(self) -> Match:
        """The match that the duel belongs to."""
        return self.tour.level_match if self.tour and self.touring else self.match

    def _see(self, dataset: Dataset | None) -> None:
        self.seen |= {datasets.identity(dataset)} if dataset else set()

    def _end_round(self) -> None:
        if self.duel and self.duel.over and not self.touring:
            self.match = self.match.after(self.duel)
        self.duel, self.revealed, self.saved, self.touring = None, False, "", False

    def _in_mid_round(self) -> bool:
        return bool(self.duel and self.duel.guesses and not self.duel.over)

    def _unless_playing(self, then: Action) -> None:
        self.confirm(asking.LEAVE_ROUND if self._in_mid_round() else None, then)

    # The tour

    def start_tour(self, level: int = 1) -> None:
        from game.model.play.tour import Tour

        if self.tour and self.tour.over and self.tour.match.round_number == self.match.round_number:
            self.match = self.match.next_round()
        self.tour = Tour.starting(self.match, level)
        self.carry_on_touring()

    def carry_on_touring(self) -> None:
        """To whatever the tour has next."""
        tour = self.tour
        assert tour
        self._end_round()
        self.touring = True
        if tour.over:
            self.go(Place.CHAMPION)
        elif tour.level in tour.points:
            self.go(Place.QUESTION)
        elif tour.contest and not tour.contest.over:
            self.go(Place.CONTEST)
        else:
            self.duel = tour.level_match.duel()
            self.go(Place.DUEL)

    # The lab

    def open_lab(self, step: Place = Place.EXPLORE, player: int = 0) -> None:
        """With all that was done there, unless the data has changed since."""
        from game.model.lab.record import Lab

        lab = self.lab
        if lab and not self.duel and lab.match.same_source(self.match):
            return self.go(step)
        fresh = Lab.of(self.match, self.duel, player)
        if lab and lab.on_same_data(fresh):
            return self._enter_lab(lab.joined_to(fresh), step)
        self._unless_edited(partial(self._enter_lab, fresh, step), partial(self.go, step))

    def _enter_lab(self, lab: "Lab", step: Place) -> None:
        self.lab = lab
        self._see(lab.match.dataset)
        if not (self.duel or self.match.dataset):  # this round's data is out, so Play moves on
            self.match = self.match.next_round()
        self.go(step)

    def _unless_edited(self, then: Action, keep: Action) -> None:
        self.confirm(asking.REPLACE_EDITS if self.lab and self.lab.edited else None, then, keep)

    def open_saved_lab(self, lab: "Lab", step: int) -> None:
        def enter() -> None:
            self._end_round()
            self.match = lab.match
            self._enter_lab(lab, LAB[step])

        self._unless_playing(partial(self._unless_edited, enter, nothing))

    # Choosing data

    def choose_file(self) -> None:
        if not self.host.choose_file():
            self.open_over(Place.FOLDERS)

    def open_file(self, path: str) -> None:
        """A file that cannot be used raises a Problem, and the screen carries on."""
        from game.model.data.choosing import open_data

        if datasets.is_saved_lab(path):
            from game.model.lab.files import read_lab

            return self.open_saved_lab(*read_lab(path, self.match.settings))
        self.dialog, self.reading = None, FileReading(Path(path).name, open_data(path))
        self.read_on(0.25)

    def read_on(self, seconds: float = 0.04) -> None:
        """A read that takes longer than this carries on behind a progress bar."""
        reading, self.reading, deadline = self.reading, None, time.monotonic() + seconds
        visits, self.visits = self.visits, [v for v in self.visits if v.place is not Place.READING]
        try:
            while reading and time.monotonic() < deadline:
                reading.done = next(reading.work)
        except StopIteration as done:
            source = done.value.source
            if source.report.doubted and not source.table.built_in:
                return self.open_sheet(source.draft())
            return self.use(done.value)
        except Undecided as question:
            return self.open_sheet(question.draft)
        if reading:
            self.reading, self.visits = reading, visits
            if self.place is not Place.READING:
                self.open_over(Place.READING)

    def paste(self, text: str) -> None:
        from game.model.data.choosing import Draft, pasted

        self.open_sheet(Draft.of(pasted(asking.PASTED_TABLE, text)))

    def blank_sheet(self) -> None:
        from game.model.data.choosing import Draft, typed_table

        self.open_sheet(Draft(typed_table(asking.NEW_TABLE, ["x", "y"]), 1, 2))

    def reopen_sheet(self) -> None:
        assert self.match.dataset and self.match.dataset.source
        self.open_sheet(self.match.dataset.source.draft())

    def open_sheet(self, draft: "Draft") -> None:
        def enter() -> None:
            self.drafts = [draft]
            self.open_over(Place.SHEET)

        if self.drafts and self.drafts[-1].table.block is draft.table.block:
            return self.open_over(Place.SHEET)
        self.confirm(asking.REPLACE_TABLE if self._has_unsaved_table() else None, enter)

    def _has_unsaved_table(self) -> bool:
        table = self.drafts[-1].table if self.drafts else None
        return bool(table and table.mends.typed and table is not self.saved_table)

    def use(self, dataset: Dataset | None, **lab_choices: object) -> None:
        under, change = self.visits[0], partial(self._change_data, dataset, lab_choices)
        if under.place in LAB:
            self._unless_edited(change, partial(setattr, self, "visits", [under]))
        else:
            self._unless_playing(change)

    def _change_data(self, dataset: Dataset | None, lab_choices: dict[str, object]) -> None:
        under = self.visits[0].place
        self._end_round()
        self.match = replace(self.match, dataset=dataset)
        if under in LAB:
            self.lab, self.notice = None, tally(dataset) if dataset else ""
            self.open_lab(under)
            vars(self.lab).update(lab_choices)
        else:
            self.go(Place.START)


def begin(match: Match, first: Callable[[Session], object], host: Host) -> Session:
    """A session at the start screen, or wherever `first` takes it."""
    view = Viewport(THEMES[match.settings.theme], large_text=match.settings.large_text)
    first(session := Session(host, view, match))
    return session
