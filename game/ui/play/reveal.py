"""The reveal: the board tilts into the bowl that the players were feeling their way down."""

from functools import partial

from game.ui.actions import rounds
from game.ui.kit.buttons import Button, Choice, primary
from game.ui.kit.groups import Beside, Padded, Stack
from game.ui.kit.labels import Note
from game.ui.kit.page import Page
from game.ui.kit.part import Part
from game.ui.kit.pictures import Pad
from game.ui.places import EXPLORE, FORMULA, AtReveal
from game.ui.play import staging
from game.ui.play.guesses import guesses_button
from game.ui.play.header import winner_heading
from game.ui.play.reveal_data import about_pointed
from game.ui.play.reveal_view import RevealView, score_after, small_print_of
from game.ui.play.saving import save_round
from game.ui.play.staging import through
from game.ui.play.viewing import Viewing
from game.ui.session import Session
from game.words import asking
from game.words.language import tr, worded
from game.words.play import moral, name_in, outcome


class RevealScreen(Viewing):
    def __init__(self, session: Session, place: AtReveal) -> None:
        super().__init__(session, place)
        self.sentence = moral(self.duel)
        self.small_print = small_print_of(self.round.match, self.duel)
        self.score = score_after(self.round.match, self.duel)

    def describe(self) -> Page:
        reveal = RevealView(self.view, self.shot, self.sentence, self.small_print, self.whose)
        reveal.pointed = self.singled_out()
        if self.staging:
            reveal.dropped = through(staging.POINTS_DROP, self.age)
        saved = worded(self.session.round_files.where)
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
            zoom.label = tr("Zoom")
            zoom.chosen = self.zoomed.on
        if self.duel.shared:
            return [view, zoom]
        label = tr("{name}'s points", name=name_in(self.duel, 1 - self.whose))
        whose = Button("whose", label, self.switch_data, "outline", enabled=zoom.enabled)
        if self.view.narrow:  # a long name would take a row to itself
            whose.sign = tr("Other points")
        return [view, zoom, whose]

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
        if not self.view.narrow:
            ways.append(self.way_to_lab())
        if self.staging:
            ways[0] = primary("skip", tr("Skip"), self.skip)
            for way in ways[1:]:
                way.enabled = False
        return ways

    def ways_to_play_on(self) -> list[Button]:
        session = self.session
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
        return [
            Button("replay", tr("Replay the guesses"), self.start_replay),
            guesses_button(self.session, self.duel),
            Button("formula", tr("Show the working"), partial(self.open_lab, FORMULA)),
            Button("lab", tr("Open in the lab"), partial(self.open_lab, EXPLORE)),
            Button("save", tr("Save this round"), self.save),
        ]

    def save(self) -> None:
        save_round(self.session, self.round)
        if not self.session.dialog:
            self.session.notice = worded(self.session.round_files.where)

    def news(self) -> str:
        if self.pointed and self.view.keyboard:
            return about_pointed(self.duel, self.pointed)
        return self.about_replay() or outcome(self.duel)

    def help(self) -> str:
        return tr(
            "Every spot on the board is a line, and the bowl's height there is that line's MSE. "
            "Lines on one ring have the same MSE. Each player's ring goes through their best "
            "guess, so the winner's is the lower one. Go by the rings: you look in from above, so "
            "a guess on the near wall seems lower than it is. Zoomed in, the colours run from red "
            "to blue over only the part that you can see.\n\n"
            "The star is the best line of all, at 100°. Nobody searched for it: a formula, the "
            "closed form, gives it straight from the data.\n\n"
            "Point at a guess to see its line, with a square for each point's miss. On the Map "
            "you can point anywhere, or Tab to it and use the arrow keys. The best line has the "
            "least total area, so finding it is called least squares regression."
        )
