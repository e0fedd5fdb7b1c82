"""The record, and where the person is. Only `change` and undo alter the record.

`change` asks first if work would be lost, so that no screen has to remember to.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from game.model import work
from game.model.lab.record import Lab
from game.model.play.match import Round
from game.model.record import Record
from game.ui.history import History
from game.ui.kit.dialog import Dialog
from game.ui.kit.host import Host
from game.ui.kit.part import nothing
from game.ui.kit.theme import THEMES
from game.ui.kit.viewport import Viewport
from game.ui.places import AtStart, InLab, InSheet, Place, Trail, following
from game.words import asking
from game.words.language import ENGLISH, first_known, use_language
from game.words.notation import use_notation

if TYPE_CHECKING:  # the table reader is loaded late, to keep launch quick
    from game.model.data.sheet import Sheet

Action = Callable[[], object]


@dataclass
class RoundFiles:
    """How saving finished rounds has gone."""

    owed: Round | None = None  # to the SAVE setting
    where: str = ""  # this round went
    failures: dict[int, str] = field(default_factory=dict)  # by round number, for the terminal


class Session:
    def __init__(self, host: Host, record: Record, trail: Trail = ()) -> None:
        settings = record.match.settings
        self.host = host
        self.view = Viewport(THEMES[settings.theme], large_text=settings.large_text)
        self.language = settings.language  # None follows the system or the browser
        self.notation = settings.notation
        self.dialog: Dialog | None = None
        self.notice = ""  # shown under the heading until the next click or key
        self.closing = False
        self.round_files = RoundFiles()
        self.lab_history: History[Lab] = History()
        self.sheet_history: History[Sheet] = History()
        self.arrivals = 0  # a screen lasts until the next one
        self.revision = 0  # of the record
        self.surprises = 0  # changes that the screen did not make itself, such as undo
        self._record = record
        self._trail = following(trail or (AtStart(),), record)
        self._gesture_is_noted = False
        self.use_its_wording()

    @property
    def record(self) -> Record:
        return self._record

    @property
    def trail(self) -> Trail:
        return self._trail

    @property
    def place(self) -> Place:
        return self._trail[-1]

    # Its words, which are no part of the record

    def choose_language(self, code: str | None) -> None:
        self.language = code
        self.surprises += 1  # since 1,500 in a field may now mean another number
        self.use_its_wording()

    def choose_notation(self, name: str) -> None:
        self.notation = name
        self.use_its_wording()

    def use_its_wording(self) -> None:
        use_language(self.language or first_known(self.host.languages) or ENGLISH)
        use_notation(self.notation)

    # Changing the record

    def change(
        self,
        record: Record,
        to: Trail | None = None,
        notice: str = "",
        otherwise: Action = nothing,
    ) -> None:
        """Take this record, and go along this trail if one is given."""
        lost = work.lost_between(self._record, record)
        if lost:
            agreed = partial(self._take_as_agreed, record, to, notice)
            self.ask(asking.replacing(lost, leads_back=otherwise is not nothing), agreed, otherwise)
        else:
            self._take(record, to, notice)

    def _take_as_agreed(self, record: Record, to: Trail | None, notice: str) -> None:
        self._take(record, to, notice)
        self.surprises += 1

    def _take(self, record: Record, to: Trail | None, notice: str) -> None:
        self._note_for_undo(record, in_place=to is None)
        self._set(record)
        if to:
            self.go(to)
        if notice:
            self.notice = notice

    def _set(self, record: Record) -> None:
        self._record = record
        self.revision += 1
        self._trail = following(self._trail, record)
        if self.dialog and self.dialog.is_question:  # it was about an earlier record
            self.dialog = None

    def ask(self, choice: asking.Choice, then: Action, otherwise: Action = nothing) -> None:
        answers = ((choice.no, otherwise), (choice.yes, then))
        self.dialog = Dialog(choice.title, choice.text, answers, is_question=True)

    # Undo

    def begin_gesture(self) -> None:
        """A whole drag, or a whole run of descent, is one step to undo."""
        self._gesture_is_noted = False

    def _note_for_undo(self, record: Record, in_place: bool) -> None:
        lab = self._record.lab
        if lab and record.lab != lab:
            if not in_place:
                self.lab_history.clear()
            elif not self._gesture_is_noted:
                self.lab_history.note(lab)
                self._gesture_is_noted = True
        sheet = self._record.sheet
        if sheet and record.sheet != sheet:
            if in_place:
                self.sheet_history.note(replace(sheet, typing=None))
            else:
                self.sheet_history.clear()

    def undo(self) -> None:
        match self.place:
            case InLab(lab) if self.lab_history.past:
                # Redo should come back to the step where the change was made.
                lab = replace(lab, step=self.lab_history.past[-1].step)
                self._set(replace(self._record, lab=self.lab_history.undo(lab)))
            case InSheet(sheet):
                self._set(replace(self._record, sheet=self.sheet_history.undo(sheet)))
        self.surprises += 1

    def redo(self) -> None:
        match self.place:
            case InLab(lab):
                self._set(replace(self._record, lab=self.lab_history.redo(lab)))
            case InSheet(sheet):
                self._set(replace(self._record, sheet=self.sheet_history.redo(sheet)))
        self.surprises += 1

    # Moving about, which loses nothing

    def go(self, trail: Trail) -> None:
        self._trail = (*following(trail[:-1], self._record), trail[-1])
        self.arrivals += 1
        self.notice = ""

    def over_here(self, place: Place) -> Trail:
        """The trail to a place from which Back returns here."""
        others = (earlier for earlier in self._trail if type(earlier) is not type(place))
        return (*others, place)

    def open_over(self, place: Place) -> None:
        self.go(self.over_here(place))

    def go_to_start(self) -> None:
        self.go((AtStart(),))

    @property
    def can_go_back(self) -> bool:
        return len(self._trail) > 1 or not self.host.in_browser

    def back(self) -> None:
        if len(self._trail) > 1:
            self.go(self._trail[:-1])
        elif self.can_go_back:
            self.ask(asking.quitting(work.unsaved(self._record)), self._close)

    def ask_to_close(self) -> None:
        unsaved = work.unsaved(self._record)
        if unsaved:
            self.ask(asking.quitting(unsaved), self._close)
        else:
            self._close()

    def _close(self) -> None:
        self.closing = True
