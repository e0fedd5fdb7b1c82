"""The levels in which each player makes a choice, and then both results show."""

from dataclasses import replace
from functools import partial

from game.model.tour.contest import Contest, Pick
from game.ui.actions import touring
from game.ui.kit.buttons import primary
from game.ui.kit.groups import Row, Stack
from game.ui.kit.inputs import Slider
from game.ui.kit.labels import Note, Text
from game.ui.kit.page import Page
from game.ui.kit.part import Part
from game.ui.places import InContest
from game.ui.session import Session
from game.ui.tour.header import headline, level_header, who_takes_the_point
from game.ui.tour.lesson import Chooser, Moment, Said
from game.ui.tour.level import LevelScreen
from game.words.language import tr
from game.words.notation import notation

BOT_THINKS = 0.9  # seconds


class ContestScreen(LevelScreen[InContest]):
    first_focus = "dial 0"

    def __init__(self, session: Session, place: InContest) -> None:
        super().__init__(session, place)
        assert self.lesson.view
        self.look = self.lesson.view
        self.pick = self.contest.game.first  # where the dials stand
        # The last try's result, rather than a choice. It may have been left unseen.
        self.showing = bool(self.contest.picks) and self.contest.is_between_tries
        self.changed_at = 0.0
        self.plays_for = 0.0  # seconds, from then

    @property
    def contest(self) -> Contest:
        return self.stage.contest

    @property
    def bot(self) -> str | None:
        """The one that is choosing, if any."""
        return None if self.showing else self.tour.bot(self.contest.player)

    @property
    def is_playing_out(self) -> bool:
        return self.age < self.changed_at + self.plays_for

    @property
    def moment(self) -> Moment:
        progress = (self.age - self.changed_at) / self.plays_for if self.is_playing_out else 1
        return Moment(self.view, self.tour, self.stage, progress)

    def describe(self) -> Page:
        return self.result() if self.showing else self.choice()

    # Choosing

    def choice(self) -> Page:
        chooser = Chooser(self.pick, self.change, self.lock_in, self.sliders())
        words = Stack(
            headline(self.view, Said(self.instruction(), self.contest.player)),
            Row(self.look_away(), Note(self.look.hint(self.moment), self.text_size), gap=6),
            gap=4,
        )
        page = self.page(Stack(words, self.look.choosing(self.moment, chooser)))
        page.tools = self.look.tools(self.moment, chooser)
        page.primary = primary("lock", tr("Done"), self.lock_in)
        page.primary.takes_focus = False
        page.primary.enabled = not self.bot
        return page

    def instruction(self) -> str:
        name = self.moment.name(self.contest.player)
        if self.bot:
            return tr("{name} is choosing.", name=name)
        return tr(self.lesson.instruction, name=name)

    def look_away(self) -> Text | None:
        """For the second player, while the first makes a secret choice."""
        contest = self.contest
        are_both_people = not (self.tour.bot(0) or self.tour.bot(1))
        if not (self.look.is_secret and are_both_people and contest.is_between_tries):
            return None
        other = 1 - contest.player
        text = tr("{name}, look away.", name=self.moment.name(other))
        return Text(text, self.text_size, self.view.theme.players[other], bold=True)

    def sliders(self) -> list[Part]:
        sliders: list[Part] = []
        labels = self.look.labels(self.pick)
        dials = self.contest.game.dials
        sets_a_line = len(dials) == 2
        order = notation().order if sets_a_line else (0,)
        for place, which in enumerate(order):
            dial = dials[which]
            last = len(dial) - 1
            fraction = dial.index(self.pick[which]) / last
            slide = partial(self.slide, which)
            slider = Slider(f"dial {place}", labels[which], fraction, slide, 1 / last)
            slider.submit = self.lock_in
            slider.enabled = not self.bot
            sliders.append(slider)
        return sliders

    def slide(self, which: int, fraction: float) -> None:
        dial = self.contest.game.dials[which]
        pick = list(self.pick)
        pick[which] = dial[round(fraction * (len(dial) - 1))]
        self.change(tuple(pick))

    def change(self, pick: Pick) -> None:
        if not self.bot:
            self.pick = pick

    def lock_in(self) -> None:
        if not self.bot:
            self.choose(self.pick)

    def choose(self, pick: Pick) -> None:
        touring.move(self.session, self.tour, replace(self.stage, play=self.contest.choose(pick)))
        self.pick = self.contest.game.first  # the dials give nothing away
        self.showing = self.contest.is_between_tries
        self.begin()
        if self.showing and not self.view.calm:
            self.plays_for = self.look.seconds(self.moment)

    def begin(self) -> None:
        """Another choice, or a result."""
        self.changed_at = self.age
        self.plays_for = 0
        self.scroll = 0
        self.focus_on("on" if self.showing else self.first_focus)

    # The result

    def result(self) -> Page:
        moment = self.moment
        is_playing_out = self.is_playing_out
        said = [Said(self.look.meanwhile())] if is_playing_out else self.look.headline(moment)
        remark = Note(self.look.remark(moment), self.text_size, hidden=is_playing_out)
        point = None
        if self.contest.over:
            taken = who_takes_the_point(moment)
            ink = taken.ink(self.view.theme)
            point = Text(taken.text, self.text_size, ink, bold=True, hidden=is_playing_out)
        words = Stack(headline(self.view, *said), Row(remark, point), gap=4)
        page = self.result_page(Stack(words, self.look.result(moment)))
        if is_playing_out:  # the points would give the ending away
            earlier = self.tour.without(self.stage.level)
            page.top = level_header(self.view, earlier, self.stage.level)
        return page

    def go_on(self) -> None:
        if self.is_playing_out:
            self.plays_for = 0
        elif self.contest.over:
            super().go_on()
        elif self.showing:
            self.showing = False
            self.begin()

    def phase(self) -> object:
        return len(self.contest.picks), self.showing, self.is_playing_out

    def moving(self) -> bool:
        return self.is_playing_out or bool(self.bot)

    def advance(self, dt: float) -> None:
        if self.bot and self.age > self.changed_at + BOT_THINKS:
            self.choose(self.contest.bots_pick(self.bot))

    def news(self) -> str:
        if not self.showing:
            return f"{self.instruction()} {self.look.hint(self.moment)}"
        if self.is_playing_out:
            return self.look.meanwhile()
        said = [*self.look.headline(self.moment), Said(self.look.remark(self.moment))]
        if self.contest.over:
            said.append(who_takes_the_point(self.moment))
        return " ".join(sentence.text for sentence in said)

    def help(self) -> str:
        return tr(
            "Drag a slider, or move it with the arrow keys. Then press Done, or Enter. "
            "You both choose before either result shows."
        )
