"""The screen that shows each place."""

from typing import Any

from game.ui import places
from game.ui.data.catalogue import CatalogueScreen
from game.ui.data.folders import FoldersScreen
from game.ui.data.reading import ReadingScreen
from game.ui.lab.descent import DescentStep
from game.ui.lab.explore import ExploreStep
from game.ui.lab.formula import FormulaStep
from game.ui.lab.held_fixed import HeldFixedStep
from game.ui.lab.predict import PredictStep
from game.ui.play.duel import DuelScreen
from game.ui.play.options import OptionsScreen
from game.ui.play.reveal import RevealScreen
from game.ui.play.start import StartScreen
from game.ui.screen import Screen
from game.ui.tour.boards import BoardsScreen
from game.ui.tour.champion import ChampionScreen
from game.ui.tour.contest import ContestScreen
from game.ui.tour.hunt import HuntScreen
from game.ui.tour.idea import IdeaScreen
from game.ui.tour.map import MapScreen
from game.ui.tour.question import QuestionScreen

SCREENS: dict[type[places.Place], type[Screen[Any]]] = {
    places.AtStart: StartScreen,
    places.AtOptions: OptionsScreen,
    places.InDuel: DuelScreen,
    places.AtReveal: RevealScreen,
    places.AtMap: MapScreen,
    places.InContest: ContestScreen,
    places.InHunt: HuntScreen,
    places.AfterHunt: BoardsScreen,
    places.AtIdea: IdeaScreen,
    places.AtQuestion: QuestionScreen,
    places.AtChampion: ChampionScreen,
    places.AtCatalogue: CatalogueScreen,
    places.InFolder: FoldersScreen,
    places.ReadingFile: ReadingScreen,
}
STEPS: list[type[Screen[Any]]] = [ExploreStep, FormulaStep, DescentStep, PredictStep, HeldFixedStep]


def screen_for(place: places.Place) -> type[Screen[Any]]:
    if isinstance(place, places.InLab):
        return STEPS[place.lab.step]
    if isinstance(place, places.InSheet):
        from game.ui.data.sheet import SheetScreen  # late, since it loads the table reader

        return SheetScreen
    return SCREENS[type(place)]
