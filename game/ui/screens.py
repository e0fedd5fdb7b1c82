"""The screen that shows each place."""

from typing import Any

from game.ui import places
from game.ui.data.catalogue import CatalogueScreen
from game.ui.data.folders import FoldersScreen
from game.ui.data.reading import ReadingScreen
from game.ui.data.sheet import SheetScreen
from game.ui.lab.descent import DescentStep
from game.ui.lab.explore import ExploreStep
from game.ui.lab.formula import FormulaStep
from game.ui.lab.held_fixed import HeldFixedStep
from game.ui.lab.predict import PredictStep
from game.ui.play.champion import ChampionScreen
from game.ui.play.contest import ContestScreen
from game.ui.play.duel import DuelScreen
from game.ui.play.options import OptionsScreen
from game.ui.play.question import QuestionScreen
from game.ui.play.reveal import RevealScreen
from game.ui.play.start import StartScreen
from game.ui.screen import Screen

SCREENS: dict[type[places.Place], type[Screen[Any]]] = {
    places.AtStart: StartScreen,
    places.AtOptions: OptionsScreen,
    places.InDuel: DuelScreen,
    places.AtReveal: RevealScreen,
    places.InContest: ContestScreen,
    places.AtQuestion: QuestionScreen,
    places.AtChampion: ChampionScreen,
    places.AtCatalogue: CatalogueScreen,
    places.InFolder: FoldersScreen,
    places.ReadingFile: ReadingScreen,
    places.InSheet: SheetScreen,
}
STEPS: list[type[Screen[Any]]] = [ExploreStep, FormulaStep, DescentStep, PredictStep, HeldFixedStep]


def screen_for(place: places.Place) -> type[Screen[Any]]:
    if isinstance(place, places.InLab):
        return STEPS[place.lab.step]
    return SCREENS[type(place)]
