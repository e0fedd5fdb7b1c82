"""The screen that shows each place."""

from functools import cache
from typing import Any

from game.ui import places
from game.ui.play.start import StartScreen
from game.ui.screen import Screen


def screen_for(place: places.Place) -> type[Screen[Any]]:
    match place:
        case places.AtStart():
            return StartScreen
        case places.InLab(lab):
            return _lab_steps()[lab.step]
        case places.AtCatalogue() | places.InFolder() | places.ReadingFile() | places.InSheet():
            return _data_screens()[type(place)]
    return _play_screens()[type(place)]


# These load when they are first needed, which makes launch a fifth quicker.


@cache
def _play_screens() -> dict[type[places.Place], type[Screen[Any]]]:
    from game.ui.play.champion import ChampionScreen
    from game.ui.play.contest import ContestScreen
    from game.ui.play.duel import DuelScreen
    from game.ui.play.question import QuestionScreen
    from game.ui.play.reveal import RevealScreen

    return {
        places.InDuel: DuelScreen,
        places.AtReveal: RevealScreen,
        places.InContest: ContestScreen,
        places.AtQuestion: QuestionScreen,
        places.AtChampion: ChampionScreen,
    }


@cache
def _lab_steps() -> list[type[Screen[Any]]]:
    from game.ui.lab.descent import DescentStep
    from game.ui.lab.explore import ExploreStep
    from game.ui.lab.formula import FormulaStep
    from game.ui.lab.held_fixed import HeldFixedStep
    from game.ui.lab.predict import PredictStep

    return [ExploreStep, FormulaStep, DescentStep, PredictStep, HeldFixedStep]


@cache
def _data_screens() -> dict[type[places.Place], type[Screen[Any]]]:
    from game.ui.data.catalogue import CatalogueScreen
    from game.ui.data.folders import FoldersScreen
    from game.ui.data.reading import ReadingScreen
    from game.ui.data.sheet import SheetScreen

    return {
        places.AtCatalogue: CatalogueScreen,
        places.InFolder: FoldersScreen,
        places.ReadingFile: ReadingScreen,
        places.InSheet: SheetScreen,
    }
