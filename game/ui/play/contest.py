"""The levels in which each player chooses a number, and then both results show."""

from game.model.play.contest import Contest
from game.model.play.tour import Tour
from game.settings import HUMAN, name_of
from game.ui.actions import touring
from game.ui.kit.buttons import primary
from game.ui.kit.groups import Beside, Card, Row, Space, Stack
from game.ui.kit.inputs import Slider
from game.ui.kit.labels import Note, Text
from game.ui.kit.page import Page
from game.ui.kit.part import Part
from game.ui.kit.theme import BODY, LEAD, SMALL
from game.ui.places import InContest
from game.ui.play.contest_views import VIEWS
from game.ui.play.header import name_tag, turns_header, winner_heading
from game.ui.play.levels import introduce, points_so_far
from game.ui.screen import Screen
from game.ui.session import Session
from game.words.language import tr
from game.words.numbers import digits_to_differ, exact, number
from game.words.play import shortened
from game.words.tour import heading, words_for

BOT_THINKS = 0.9  # seconds
PLAYS_OUT = 2.0


class ContestScreen(Screen[InContest]):
    first_focus = "choice"

    def __init__(self, session: Session, place: InContest) -> None:
        super().__init__(session, place)
        self.look = VIEWS[self.contest.game.name]
        self.option = self.contest.game.first  # where the slider stands
        self.showing = self.contest.over  # the last pair's results, rather than a choice
        self.changed_at = -PLAYS_OUT
        self.introduced = bool(self.contest.picks)

    @property
    def contest(self) -> Contest:
        return self.here.contest

    @property
    def tour(self) -> Tour:
        return self.here.tour

    @property
    def bot(self) -> str | None:
        name = name_of(self.tour.match.settings.players[self.contest.player])
        return None if name == HUMAN or self.showing else name

    @property
    def progress(self) -> float:
        """How far the results have played out."""
        if not self.showing or self.view.calm:
            return 1
        return min(1, (self.age - self.changed_at) / PLAYS_OUT)

    def describe(self) -> Page:
        contest = self.contest
        theme = self.view.theme
        is_choosing = not self.showing and not self.bot
        choice = contest.game.options[self.option] if is_choosing else None
        progress = self.progress if self.showing else None
        ink = None if self.showing else theme.players[contest.player]
        body = Stack(
            Text(self.news(), SMALL if self.view.narrow else BODY, ink, lines=2),
            self.look.pictures(theme, contest, choice, progress),
            Beside(self.scores(0), self.scores(1)),
            gap=8,
        )
        page = Page(heading(self.tour), body, self.top())
        if self.showing:
            label = tr("Next: a question") if contest.over else tr("Next try")
            page.primary = primary("on", label, self.go_on)
            return page
        page.primary = primary("lock", tr("Lock it in"), self.lock)
        page.primary.takes_focus = False
        page.primary.enabled = is_choosing
        if choice is not None:
            last = len(contest.game.options) - 1
            label = self.look.label(exact(choice))
            slider = Slider("choice", label, self.option / last, self.slide, 1 / last)
            slider.submit = self.lock
            page.tools = [slider]
        return page

    def top(self) -> Part:
        contest = self.contest
        if contest.over and self.progress == 1:
            winner = winner_heading(self.view, contest.names, contest.winner)
            winner.size = LEAD
            return Row(winner, Space(), points_so_far(self.view.theme, self.tour), gap=4)
        tries = contest.game.turns
        now = contest.turn if self.showing else contest.turn + 1
        turn = tr("Try {n} of {tries}", n=now, tries=tries) if tries > 1 else tr("The bet")
        played = len(contest.picks)
        return turns_header(self.view, heading(self.tour), turn, played, 2 * tries, contest.opener)

    def scores(self, player: int) -> Part:
        contest = self.contest
        theme = self.view.theme
        done = contest.turn if self.progress == 1 else contest.turn - 1
        text = ""
        if len(contest.picks) % 2 and player == contest.opener:
            text = tr("locked in")
        if done:
            totals = [contest.game.total(contest.scores_of(each)[:done]) for each in (0, 1)]
            tried = ", ".join(map(exact, contest.picks_of(player)[:done]))
            text = self.look.tally(tried, number(totals[player], digits_to_differ(totals)))
        is_their_turn = not self.showing and contest.player == player
        row = Row(name_tag(theme, contest.names[player], player), Space(), Note(text))
        return Card(row, down=10, least=280, edge=theme.players[player] if is_their_turn else None)

    def phase(self) -> object:
        return len(self.contest.picks), self.showing, self.progress < 1

    def slide(self, fraction: float) -> None:
        self.option = round(fraction * (len(self.contest.game.options) - 1))

    def lock(self) -> None:
        game = self.contest.game
        choice = self.contest.bots_choice(self.bot) if self.bot else game.options[self.option]
        touring.choose(self.session, self.here, choice)
        self.option = game.first  # the slider gives nothing away
        self.changed_at = self.age
        self.showing = len(self.contest.picks) % 2 == 0
        self.focus_on("on" if self.showing else "choice")

    def go_on(self) -> None:
        if self.progress < 1:
            self.changed_at = self.age - PLAYS_OUT
        elif self.contest.over:
            touring.carry_on(self.session, self.tour)
        else:
            self.showing = False
            self.changed_at = self.age
            self.focus_on("choice")

    def turn_page(self, direction: int) -> None:
        if direction > 0 and self.showing:
            self.go_on()

    def moving(self) -> bool:
        return self.progress < 1 or bool(self.bot)

    def advance(self, dt: float) -> None:
        if not self.introduced:
            self.introduced = True
            introduce(self.session, self.tour)
        elif self.bot and self.age > max(0, self.changed_at) + BOT_THINKS:
            self.lock()

    def news(self) -> str:
        contest = self.contest
        if not self.showing:
            return self.prompt()
        if self.progress < 1:
            return self.look.meanwhile()
        if contest.over:
            return words_for(self.tour).closing(None, contest)
        return self.look.outcome(contest)

    def prompt(self) -> str:
        contest = self.contest
        name = shortened(contest.names[contest.player])
        if self.bot:
            return tr("{name} is choosing.", name=name)
        other = 1 - contest.player
        is_watched = name_of(self.tour.match.settings.players[other]) == HUMAN
        if is_watched and len(contest.picks) % 2 == 0:
            away = tr("{name}, look away.", name=shortened(contest.names[other]))
            return f"{self.look.prompt(name)} {away}"
        return self.look.prompt(name)

    def help(self) -> str:
        how = tr(
            "Drag the slider, or use the arrow keys and Enter. "
            "You both choose before either result shows."
        )
        return f"{words_for(self.tour).rule}\n\n{how}"
