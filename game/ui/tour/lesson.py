"""What a level has to show: its play, its idea cards and its question."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.model.tour.contest import Contest, Pick
from game.model.tour.tour import Stage, Tour
from game.ui.kit.canvas import Canvas
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, SMALL, Colour, Theme
from game.ui.kit.viewport import Viewport
from game.words.play import shortened

LETTERS = ("A", "B", "C")


class Moment(NamedTuple):
    """All that a level's pictures and sentences are made from."""

    view: Viewport
    tour: Tour
    stage: Stage
    progress: float = 1  # of whatever is moving

    @property
    def theme(self) -> Theme:
        return self.view.theme

    @property
    def text_size(self) -> int:
        return BODY if self.view.spacious else SMALL

    @property
    def contest(self) -> Contest:
        return self.stage.contest

    @property
    def last_try(self) -> int:
        return self.contest.tries_done - 1

    @property
    def featured(self) -> int:
        """Whose play a card shows: the winner's, or in a tie the first player's."""
        return self.stage.winner or 0

    @property
    def answer(self) -> int | None:
        return self.stage.answer.option if self.stage.answer else None

    def name(self, player: int) -> str:
        return shortened(self.tour.match.names[player])


class Chooser(NamedTuple):
    """A choice that is being made."""

    pick: Pick
    change: Callable[[Pick], object]
    lock: Callable[[], object]
    sliders: Sequence[Part]


class Said(NamedTuple):
    text: str
    player: int | None = None  # in whose colour

    def ink(self, theme: Theme) -> Colour | None:
        return None if self.player is None else theme.players[self.player]


class ContestView:
    """How a contest looks, while a player chooses and once both have."""

    is_secret = True  # whether the second player should look away

    def hint(self, moment: Moment) -> str:
        """What to judge the choice by."""
        raise NotImplementedError

    def labels(self, pick: Pick) -> list[str]:
        """For the sliders."""
        raise NotImplementedError

    def choosing(self, moment: Moment, chooser: Chooser) -> Part:
        raise NotImplementedError

    def tools(self, moment: Moment, chooser: Chooser) -> Sequence[Part]:
        return chooser.sliders

    def seconds(self, moment: Moment) -> float:
        """How long the result takes to play out."""
        return 0

    def meanwhile(self) -> str:
        return ""

    def headline(self, moment: Moment) -> list[Said]:
        raise NotImplementedError

    def remark(self, moment: Moment) -> str:
        raise NotImplementedError

    def result(self, moment: Moment) -> Part:
        raise NotImplementedError


class IdeaCard(NamedTuple):
    sentences: tuple[str, str]
    picture: Part
    caption: str
    seconds: float = 0  # for which the picture moves


class Panel(NamedTuple):
    """A picture that is one of a question's options."""

    picture: Part
    notes: Sequence[Part]


class QuestionCard(NamedTuple):
    given: str
    asked: str
    options: Sequence[str]
    meanings: Sequence[str]  # each option in words, for where its picture is not
    why: str
    # Its pictures, to which an answer adds. It has one kind or the other.
    pictures: Sequence[Chart] = ()
    panels: Sequence[Panel] = ()
    targets: Sequence[tuple[float, float]] = ()  # where each option is, in the last picture
    recap: str = ""  # for the last card, if the question makes no sense without its picture


class Lesson(NamedTuple):
    """Its words are in English, and are translated as they are shown."""

    title: str
    instruction: str
    icon: Callable[[Canvas, Rect], None]
    ideas: dict[str, Callable[[Moment], IdeaCard]]  # by their terms
    question: Callable[[Moment], QuestionCard]
    view: ContestView | None = None  # None where the level is a round
