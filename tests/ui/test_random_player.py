"""For a long run: pytest tests/ui/test_random_player.py --walks 5000"""

from collections import Counter

from tests.random_player import RandomPlayer, write_files

SCREENS = {
    "StartScreen", "OptionsScreen", "DuelScreen", "RevealScreen", "ContestScreen", "QuestionScreen",
    "MapScreen", "HuntScreen", "BoardsScreen", "IdeaScreen",
    "ChampionScreen", "ExploreStep", "FormulaStep", "DescentStep", "PredictStep", "HeldFixedStep",
    "CatalogueScreen", "FoldersScreen", "SheetScreen", "DialogScene", "ShareScene",
}  # fmt: skip


def test_whatever_is_pressed_nothing_raises_is_lost_or_leads_nowhere(tmp_path, playpen, request):
    write_files(tmp_path)
    tried = Counter()
    for seed in range(request.config.getoption("walks")):
        RandomPlayer(seed, tmp_path, tried).walk(150)
    assert {screen for screen, _ in tried} == SCREENS
    assert [press for press, count in tried.items() if not count] == []
