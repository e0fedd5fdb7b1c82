"""Where the game opens, and on what data, by its settings and flags or a link."""

from argparse import Namespace
from dataclasses import dataclass, replace

from game.model.data import datasets
from game.model.lab.record import Lab
from game.model.play.match import Match, first_round
from game.overrides import dataset_from
from game.settings import Settings
from game.tables.reading import Undecided
from game.ui.actions import lab, tables, touring
from game.ui.kit.theme import THEMES
from game.ui.places import EXPLORE, AtStart
from game.ui.session import Session
from game.words.data import tally


@dataclass(frozen=True)
class Opening:
    match: Match
    flags: Namespace
    saved_lab: Lab | None = None
    question: Undecided | None = None  # about a table, for the sheet to ask

    @classmethod
    def of(cls, settings: Settings, flags: Namespace) -> "Opening":
        """Reads the data, so that a mistake stops here, before there is a window."""
        match = Match(settings, None, first_round(settings))
        if flags.command == "tour":  # it brings its own data
            return cls(match, flags)
        if datasets.is_saved_lab(settings.data):
            from game.model.lab.files import read_lab  # late, since it loads the table reader

            return cls(match, flags, saved_lab=read_lab(str(settings.data), settings))
        try:
            return cls(replace(match, dataset=dataset_from(settings, flags)), flags)
        except Undecided as undecided:
            if not undecided.is_question:  # a mistake in the flags is better told at once
                raise
            return cls(match, flags, question=undecided)

    def enter(self, session: Session) -> None:
        """Whatever the session already holds stays in it."""
        settings = self.match.settings
        session.view.theme = THEMES[settings.theme]
        session.view.large_text = settings.large_text
        session.choose_notation(settings.notation)
        if settings.language:
            session.choose_language(settings.language)
        session.change(session.record.with_match(self.match), to=(AtStart(),))
        step = getattr(self.flags, "step", None)
        if self.saved_lab:
            chosen = step - 1 if step else self.saved_lab.step
            lab.open_saved_lab(session, replace(self.saved_lab, step=chosen))
        elif self.flags.command == "tour":
            touring.open_tour(session, self.flags.level)
        elif self.flags.command == "lab":
            notice = tally(self.match.dataset) if self.match.dataset else ""
            lab.open_lab(session, step - 1 if step else EXPLORE, notice)
        if session.dialog or self.saved_lab:
            return
        source = self.match.dataset.source if self.match.dataset else None
        if self.question:
            tables.open_sheet(session, self.question.draft)
        elif source and source.report.to_ask_about:
            tables.open_source(session, source)
