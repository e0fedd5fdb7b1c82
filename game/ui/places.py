"""The screens. One entry here is all that a new one needs."""

from dataclasses import dataclass
from enum import Enum


class Place(Enum):
    """Each with the class under game/ui that shows it, which is loaded when it is first needed."""

    START = "play.start.StartScreen"
    DUEL = "play.duel.DuelScreen"
    REVEAL = "play.reveal.RevealScreen"
    CONTEST = "play.contest.ContestScreen"
    QUESTION = "play.question.QuestionScreen"
    CHAMPION = "play.champion.ChampionScreen"
    EXPLORE = "lab.explore.ExploreStep"
    FORMULA = "lab.formula.FormulaStep"
    DESCENT = "lab.descent.DescentStep"
    PREDICT = "lab.predict.PredictStep"
    HELD_FIXED = "lab.held_fixed.HeldFixedStep"
    CATALOGUE = "data.catalogue.CatalogueScreen"
    FOLDERS = "data.folders.FoldersScreen"
    READING = "data.reading.ReadingScreen"
    SHEET = "data.sheet.SheetScreen"


LAB = (Place.EXPLORE, Place.FORMULA, Place.DESCENT, Place.PREDICT, Place.HELD_FIXED)


@dataclass(frozen=True, eq=False)
class Visit:
    """A screen lasts as long as its visit."""

    place: Place
    typed: str = ""  # what was typed on the way here
