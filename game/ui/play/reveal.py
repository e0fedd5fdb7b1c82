"""The reveal: the board tilts into the bowl that the players were feeling their way down."""

import math
from functools import partial

from game.ui.actions import lab, rounds, touring
from game.ui.charts.labelling import nearest_to
from game.ui.kit.axes import plot_within
from game.ui.kit.buttons import Button, Choice, primary
from game.ui.kit.events import Activated, Event, Key, Press, Typed
from game.ui.kit.groups import Beside, Padded, Stack
from game.ui.kit.labels import Note
from game.ui.kit.motion import UNIT, Switch, glide
from game.ui.kit.page import Page
from game.ui.kit.part import Part
from game.ui.kit.pictures import Pad
from game.ui.kit.rect import Position
from game.ui.kit.theme import BODY
from game.ui.places import EXPLORE, FORMULA, AtOptions, AtReveal, AtStart
from game.ui.play import staging
from game.ui.play.finish import Finish
from game.ui.play.guesses import guesses_button
from game.ui.play.header import winner_heading
from game.ui.play.reveal_bowl import Shot
from game.ui.play.reveal_data import Pointed, about_pointed
from game.ui.play.reveal_view import RevealView, score_after, small_print_of
from game.ui.play.saving import save_round
from game.ui.play.staging import through
from game.ui.screen import Screen
from game.ui.session import Session
from game.words import asking
from game.words.language import tr
from game.words.play import moral, name_in, outcome, verdict_word
from game.words.tour import heading, standing, words_for

REPLAY_STEP = 1.2  # seconds


class RevealScreen(Screen[AtReveal]):
    def __init__(self, session: Session, place: AtReveal) -> None:
        super().__init__(session, place)
        self.round = place.round
        self.duel = place.round.duel
        self.tour = place.tour
        self.finish = Finish(self.duel)
        self.whose = self.duel.best_of_all.player  # data is shown, where it is separate
        self.tilted = Switch(True)
        self.zoomed = Switch(self.finish.is_close)
        last_part = staging.VIEW_CLOSES_IN if self.finish.is_close else staging.STAR_LANDS
        self.settles_at = last_part[1] if place.staged and not self.view.calm else 0
        self.pointed: Pointed | None = None
        self.probe = (0.5, 0.5)  # the keyboard's place, in fractions of the map
        self.replayed: int | None = None  # how many guesses a replay has shown
        self.next_replay_at = math.inf
        self.sentence = moral(self.duel)
        self.small_print = small_print_of(self.round.match, self.duel)
        self.score = score_after(self.round.match, self.duel)
        if self.tour:
            self.sentence = words_for(self.tour).closing(self.duel, self.tour.stage.contest)
            self.small_print = heading(self.tour)
            self.score = standing(self.tour)

    @property
    def staging(self) -> bool:
        return self.age < self.settles_at

    @property
    def shot(self) -> Shot:
        if not self.staging:
            return Shot(
                self.finish, self.tilted.position, self.zoomed.position, played=self.replayed
            )
        return Shot(
            self.finish,
            tilt=glide(through(staging.BOARD_TILTS, self.age), 1),
            zoom=glide(through(staging.VIEW_CLOSES_IN, self.age), 1),
            colour=through(staging.COLOURS_RISE, self.age),
            star=through(staging.STAR_LANDS, self.age),
        )

    def describe(self) -> Page:
        reveal = RevealView(self.view, self.shot, self.sentence, self.small_print, self.whose)
        reveal.pointed = self.singled_out()
        if self.staging:
            reveal.dropped = through(staging.POINTS_DROP, self.age)
        if self.tour and self.view.roomy:  # there it is the lesson
            reveal.sentence_size = BODY
        saved = "" if self.tour else self.session.round_files.where
        score = self.score if self.view.narrow else ""
        reveal.small_print = " · ".join(filter(None, [score, self.small_print, saved]))
        picture = reveal.picture()
        pad = Pad("landscape", tr("The landscape"), picture, on_nudge=self.nudge)
        pad.takes_focus = False
        pad.tabs = not self.tilted.on
        pad.slides = not self.tilted.on
        lead = self.about_replay() or self.lead(reveal)
        if self.shot.star == 0:
            lead = tr("Here is the MSE of every line. Lower is better.")
        main, *others = self.ways_on()
        tools = [*self.switches(), *others]
        return Page(tr("The reveal"), reveal.body(pad), self.top(), lead, tools, main)

    def top(self) -> Part:
        is_told = self.shot.star > 0
        winner = winner_heading(self.view, self.duel.names, self.duel.winner if is_told else None)
        if not is_told:
            winner.text = tr("The reveal")
        if self.view.narrow:
            return winner
        score = Padded(Note(self.score, hidden=not is_told), 12, 11)
        return Beside(winner, Stack(score), shares=(1, 0))

    def lead(self, reveal: RevealView) -> str:
        """It names the view that is coming, so it does not change on the way there."""
        tilt = 1 if self.tilted.on else 0
        zoom = 1 if self.zoomed.on and (self.shot.zoom or not self.staging) else 0
        return reveal.lead(tilt, zoom)

    def switches(self) -> list[Part]:
        views = {True: tr("Bowl"), False: tr("Map")}
        view = Choice("view", tr("View"), views, self.tilted.on, self.show_bowl, not self.staging)
        label = tr("Zoom out") if self.zoomed.on else tr("Zoom in")
        zoom = Button("zoom", label, self.switch_zoom, "outline", enabled=not self.staging)
        if self.view.upright:
            zoom.sign = tr("Zoom")
            zoom.chosen = self.zoomed.on
        if self.duel.shared:
            return [view, zoom]
        label = tr("{name}'s points", name=name_in(self.duel, 1 - self.whose))
        return [
            view,
            zoom,
            Button("whose", label, self.switch_data, "outline", enabled=zoom.enabled),
        ]

    def ways_on(self) -> list[Button]:
        """The first is the main one."""
        if self.replayed:
            return [
                primary("stop", tr("Stop the replay"), self.back),
                Button(
                    "previous",
                    tr("Previous guess"),
                    partial(self.step_replay, -1),
                    sign="◀",
                    repeats=True,
                ),
                Button(
                    "next", tr("Next guess"), partial(self.step_replay, 1), sign="▶", repeats=True
                ),
            ]
        ways = self.ways_to_play_on()
        if not self.tour and not self.view.narrow:
            ways.append(self.way_to_lab())
        if self.staging:
            ways[0] = primary("skip", tr("Skip"), self.skip)
            for way in ways[1:]:
                way.enabled = False
        return ways

    def ways_to_play_on(self) -> list[Button]:
        session = self.session
        if self.tour:
            return [
                primary("on", tr("Next: a question"), partial(touring.carry_on, session, self.tour))
            ]
        again = partial(rounds.play_again, session)
        dataset = session.record.match.dataset
        if dataset is None or dataset is not self.round.match.dataset:
            return [primary("again", tr("Play again"), again)]
        fresh = session.record.unseen_data()  # since a rematch is won by remembering
        return [
            primary("fresh", asking.play_on(fresh), partial(rounds.play_on, session, fresh)),
            Button("again", tr("Same data"), again, "outline"),
        ]

    def way_to_lab(self) -> Button:
        return Button("lab", tr("Open in the lab"), partial(self.open_lab, EXPLORE), "outline")

    def menu_items(self) -> list[Button]:
        items = [
            Button("replay", tr("Replay the guesses"), self.start_replay),
            guesses_button(self.session, self.duel),
        ]
        if not self.tour:
            items += [
                Button("formula", tr("Show the working"), partial(self.open_lab, FORMULA)),
                Button("lab", tr("Open in the lab"), partial(self.open_lab, EXPLORE)),
                Button("save", tr("Save this round"), self.save),
            ]
        return items

    def save(self) -> None:
        save_round(self.session, self.round)
        if not self.session.dialog:
            self.session.notice = self.session.round_files.where

    def phase(self) -> object:
        return self.staging, bool(self.replayed)

    # Changing the view

    def skip(self) -> None:
        self.settles_at = 0

    def handle(self, event: Event) -> None:
        if (
            self.staging
            and isinstance(event, Key | Typed | Press | Activated)
            and not self.is_for_menu(event)
        ):
            self.skip()
        else:
            super().handle(event)

    def is_for_menu(self, event: Event) -> bool:
        menu = self.control("menu")
        return isinstance(event, Press) and menu is not None and menu.rect.holds(event.at)

    def show_bowl(self, tilted: bool) -> None:
        self.tilted.turn(tilted, at_once=self.view.calm)
        self.pointed = None

    def switch_zoom(self) -> None:
        self.zoomed.turn(not self.zoomed.on, at_once=self.view.calm)
        self.pointed = None

    def switch_data(self) -> None:
        self.whose = 1 - self.whose
        self.pointed = None

    def open_lab(self, step: int) -> None:
        lab.open_after(self.session, self.round, self.whose, step)

    def type_elsewhere(self, typed: str) -> None:
        if typed.isdecimal() and not self.tour:  # a round number, as on the start screen
            self.session.go((AtStart(), AtOptions(typed)))

    def turn_page(self, direction: int) -> None:
        if self.staging:
            self.skip()
        elif self.replayed:
            self.step_replay(direction)
        elif direction > 0 and self.tour:
            touring.carry_on(self.session, self.tour)
        elif direction > 0:
            self.open_lab(EXPLORE)

    def back(self) -> None:
        if self.staging:
            self.skip()
        elif self.replayed:
            self.replayed = None
            self.next_replay_at = math.inf
        else:
            super().back()

    # Pointing at a line

    def point(self, at: Position) -> None:
        pad = self.control("landscape")
        self.pointed = None
        if self.staging or pad is None or not pad.rect.holds(at):
            return
        shot = self.shot
        theme = self.view.theme
        camera = shot.camera(pad.rect)
        standing = shot.standing(camera)
        nearest = nearest_to(at, [camera.star, *standing.values()], 40 if shot.tilt else 10)
        if nearest == 0:
            self.pointed = Pointed(
                self.duel.puzzles[self.whose].landscape.best, self.whose, theme.text
            )
        elif nearest:
            guess = list(standing)[nearest - 1]
            self.pointed = Pointed(guess.spot, guess.player, theme.players[guess.player])
        elif not shot.tilt and camera.room.holds(at):
            spot = self.finish.spot(plot_within(pad.rect, shot.axes).value(at), self.whose)
            board = self.duel.puzzles[self.whose].board.including(spot)
            self.pointed = Pointed(board.nearest(*spot.weights), self.whose, theme.accent)

    def nudge(self, across: float, up: float) -> None:
        pad = self.control("landscape")
        self.probe = (UNIT.clamp(self.probe[0] + across), UNIT.clamp(self.probe[1] + up))
        if pad:
            rect = self.shot.camera(pad.rect).room.inset(0.01)
            self.point((rect.x + self.probe[0] * rect.w, rect.bottom - self.probe[1] * rect.h))

    def singled_out(self) -> Pointed | None:
        if self.pointed or not self.replayed:
            return self.pointed
        guess = self.duel.guesses[self.replayed - 1]
        return Pointed(guess.spot, guess.player, self.view.theme.players[guess.player])

    # The replay

    def start_replay(self) -> None:
        self.skip()
        self.replayed = 1
        self.next_replay_at = self.age + REPLAY_STEP
        self.zoomed.turn(False, at_once=True)
        self.pointed = None
        self.focus_on("stop")

    def step_replay(self, direction: int) -> None:
        self.replayed = min(max((self.replayed or 0) + direction, 1), self.duel.turns)
        self.next_replay_at = math.inf

    def about_replay(self) -> str:
        if not self.replayed:
            return ""
        guess = self.duel.guesses[self.replayed - 1]
        return tr(
            "Turn {turn} of {turns}: {name}'s guess {number}. {verdict}.",
            turn=self.replayed,
            turns=self.duel.turns,
            name=name_in(self.duel, guess.player),
            number=guess.number,
            verdict=verdict_word(guess.verdict),
        )

    def moving(self) -> bool:
        is_replaying = self.next_replay_at < math.inf
        return self.staging or is_replaying or self.tilted.moving or self.zoomed.moving

    def advance(self, dt: float) -> None:
        self.tilted.advance(dt / staging.SWITCH)
        self.zoomed.advance(dt / staging.SWITCH)
        # The replay rests on its last guess, so that a late click cannot land on Play again.
        if self.age >= self.next_replay_at:
            self.step_replay(1)
            if self.replayed != self.duel.turns:
                self.next_replay_at = self.age + REPLAY_STEP

    def news(self) -> str:
        if self.pointed and self.view.keyboard:
            return about_pointed(self.duel, self.pointed)
        return self.about_replay() or outcome(self.duel)

    def help(self) -> str:
        return tr(
            "Every spot on the board is a line, and the bowl's height there is that line's MSE. "
            "Lines on one ring have the same MSE. Each player's ring goes through their best "
            "guess, so the winner's is the lower one.\n\n"
            "The star is the best line of all, at 100°. Nobody searched for it: a formula, the "
            "closed form, gives it straight from the data.\n\n"
            "Point at a guess to see its line, with a square for each point's miss. On the Map "
            "you can point anywhere, or Tab to it and use the arrow keys. The best line has the "
            "least total area, so finding it is called least squares regression."
        )
