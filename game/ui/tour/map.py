"""The tour's map: every level, who won it, and the words met so far."""

from functools import partial

from game.model.tour.tour import Tour
from game.ui.actions import touring
from game.ui.kit.buttons import Button, primary
from game.ui.kit.groups import Beside, Padded, Row, Stack
from game.ui.kit.labels import Heading, Note
from game.ui.kit.page import Page
from game.ui.kit.part import Part
from game.ui.kit.theme import BODY, HEADLINE, LEAD, SMALL, TICK, VERDICT
from game.ui.places import AtChampion, AtIdea, AtMap
from game.ui.screen import Screen
from game.ui.tour.header import points
from game.ui.tour.lessons import LESSONS
from game.ui.tour.tiles import Route, Tile
from game.words.language import tr
from game.words.play import shortened


class MapScreen(Screen[AtMap]):
    @property
    def tour(self) -> Tour:
        return self.here.tour

    def describe(self) -> Page:
        tiles = [self.tile(level) for level in LESSONS]
        route = Route(tiles, winds=not self.view.narrow, least=120 if self.view.upright else 96)
        page = Page(tr("The tour"), Stack(route, self.words_met()), self.top(), lifts_foot=True)
        see_champion = partial(touring.turn_to, self.session, AtChampion(self.tour))
        level = self.tour.up_next
        if level is None:
            page.primary = primary("on", tr("See the champion"), see_champion)
            return page
        stage = self.tour.stage(level)
        label = tr("Play level {level}", level=level)
        if stage and stage.moves:
            label = tr("Carry on: level {n}", n=level)
        page.primary = primary("on", label, partial(self.open_level, level))
        if any(stage.answer for stage in self.tour.stages):
            page.tools = [Button("finish", tr("Finish here"), see_champion, "outline")]
        return page

    def top(self) -> Part:
        view = self.view
        score = points(view, self.tour)
        if view.narrow:
            return Stack(Heading(tr("The tour"), BODY if view.short else LEAD), score, gap=2)
        heading = Heading(tr("The tour"), VERDICT if view.spacious else HEADLINE)
        words = Stack(heading, Note(self.news(), BODY if view.spacious else SMALL), gap=4)
        return Beside(words, Stack(Padded(score, 12, 11)), shares=(1, 0))

    def tile(self, level: int) -> Tile:
        stage = self.tour.stage(level)
        winner = stage.winner if stage else None
        is_next = level == self.tour.up_next
        status = tr("Up next") if is_next else tr("Ready to play")
        if winner is not None:
            status = tr("{name} won", name=shortened(self.tour.match.names[winner], 12))
        elif stage and stage.over:
            status = tr("A tie")
        elif stage and stage.moves:
            status = tr("Begun")
        if stage and stage.over and not stage.answer:
            status += "\n" + tr("Question left")
        lesson = LESSONS[level]
        return Tile(
            f"level {level}",
            tr(lesson.title),
            partial(self.open_level, level),
            size=BODY if self.view.spacious else SMALL,
            detail=status,
            level=level,
            icon=lesson.icon,
            winner=winner,
            is_next=is_next,
            is_played=bool(stage and stage.over),
            theme=self.view.theme,
        )

    def words_met(self) -> Part | None:
        words = []
        for level, lesson in LESSONS.items():
            stage = self.tour.stage(level)
            if not (stage and stage.over):
                continue
            for card, term in enumerate(lesson.ideas):
                place = AtIdea(self.tour, stage, card, is_reopened=True)
                reopen = partial(touring.turn_to, self.session, place)
                words.append(Button(f"word {level} {card}", tr(term), reopen))
        if not words:
            return None
        return Stack(Note(tr("Words you have met"), TICK), Row(*words), gap=6)

    def open_level(self, level: int) -> None:
        touring.open_level(self.session, self.tour, level)

    def turn_page(self, direction: int) -> None:
        onwards = self.layout.page.primary
        if direction > 0 and onwards:
            onwards.action()

    def news(self) -> str:
        return tr("Six levels. Choose any one.")

    def help(self) -> str:
        return tr(
            "Each level is a short game for a point, an idea or two, and a question. "
            "Whoever is behind answers the question, for another point.\n\n"
            "Play the levels in any order. Press one that you have finished to see it again, or "
            "to play it again. Press a word to see its card.\n\n"
            "This is tour {number}. The same round number gives everyone the same tour.",
            number=self.tour.match.round_number,
        )
