"""The levels in which each player chooses a number, and then both results show."""

from game.model.play.contest import Contest
from game.model.play.tour import Tour
from game.settings import HUMAN, name_of
from game.ui.actions import touring
from game.ui.charts.card import draw_sentence
from game.ui.kit.canvas import Canvas
from game.ui.kit.events import ENTER, Event, Key
from game.ui.kit.layout import REST, columns, rows
from game.ui.kit.rect import Rect
from game.ui.kit.theme import BODY, CORNER, HEADING, PAD, PLAYER_SHAPES
from game.ui.kit.widgets import Button, Control, Slider
from game.ui.places import InContest
from game.ui.play.contest_views import PLAYS_OUT, VIEWS
from game.ui.play.header import draw_header
from game.ui.play.levels import introduce
from game.ui.play.results import draw_headline
from game.ui.screen import Screen
from game.ui.session import Session
from game.words.numbers import digits_to_differ, exact, number
from game.words.play import shortened
from game.words.tour import heading, standing, words_for

BOT_THINKS = 0.9  # seconds


class ContestScreen(Screen[InContest]):
    title = "Choose a number"
    first_focus = "choice"
    back_label = "Menu"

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

    def phase(self) -> object:
        return len(self.contest.picks), self.showing, self.progress < 1

    @property
    def bot(self) -> str | None:
        name = name_of(self.tour.match.settings.players[self.contest.player])
        return None if name == HUMAN or self.showing else name

    @property
    def progress(self) -> float:
        return (
            min(1, (self.age - self.changed_at) / PLAYS_OUT)
            if self.showing and not self.view.calm
            else 1
        )

    def layout(self) -> list[Rect]:
        """The pictures, the scores, what there is to say, and the controls."""
        return rows(self.view.body, REST, 46, 60, self.view.button + 14, gap=8)

    def controls(self) -> list[Control]:
        options, row = self.contest.game.options, self.layout()[3]
        slider, button = columns(row, REST, 260, gap=30)
        if self.showing:
            label = "Next: a question" if self.contest.over else self.look.next_label
            return [Button("on", button, label, self.go_on, "primary")]
        if self.bot:
            return []
        last = len(options) - 1
        label = self.look.label.format(exact(options[self.option]))
        return [
            Slider(
                "choice",
                slider.inset(0, 4),
                label,
                self.option / last,
                self.slide,
                1 / last,
            ),
            Button("lock", button, "Lock it in", self.lock, "primary", takes_focus=False),
        ]

    def slide(self, fraction: float) -> None:
        self.option = round(fraction * (len(self.contest.game.options) - 1))

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.name == ENTER and self.focused().name == "choice":
            self.lock()
        else:
            super().handle(event)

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
            self.showing, self.changed_at = False, self.age
            self.focus_on("choice")

    def page(self, direction: int) -> None:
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
            name, other = (
                shortened(contest.names[p]) for p in (contest.player, 1 - contest.player)
            )
            if self.bot:
                return f"{name} is choosing."
            watched = name_of(self.tour.match.settings.players[1 - contest.player]) == HUMAN
            away = f" {other}, look away." if watched and len(contest.picks) % 2 == 0 else ""
            return self.look.prompt.format(name=name) + away
        if self.progress < 1:
            return self.look.meanwhile
        return (
            words_for(self.tour).closing(None, contest)
            if contest.over
            else self.look.outcome(contest)
        )

    def status(self) -> str:
        return "Drag the slider, or use the arrow keys and Enter." * (
            not self.showing and not self.bot
        )

    def help(self) -> str:
        return f"{words_for(self.tour).rule}\n\nYou both choose before either result shows."

    def paint(self, canvas: Canvas) -> None:
        (pictures, scores, words, _), contest, tour = self.layout(), self.contest, self.tour
        if contest.over and self.progress == 1:
            draw_headline(
                canvas,
                self.view.header,
                contest.names,
                contest.winner,
                standing(tour),
                heading(tour),
            )
        else:
            turn, turns = contest.turn + (not self.showing), contest.game.turns
            score = "" if contest.over else standing(tour)  # which would name the winner too soon
            draw_header(
                canvas,
                self.view.header,
                heading(tour),
                score,
                f"Try {turn} of {turns}" * (turns > 1),
                len(contest.picks),
                2 * turns,
                contest.opener,
            )
        choice = None if self.showing or self.bot else contest.game.options[self.option]
        self.look.draw(
            canvas,
            pictures,
            self.view.fine,
            contest,
            choice,
            self.progress if self.showing else None,
        )
        for player, card in enumerate(columns(scores, REST, REST)):
            self._paint_scores(canvas, card, player)
        draw_sentence(
            canvas,
            words,
            self.news(),
            None if self.showing else canvas.theme.players[contest.player],
        )

    def _paint_scores(self, canvas: Canvas, card: Rect, player: int) -> None:
        contest, ink, row = self.contest, canvas.theme.players[player], card.inset(PAD, 0)
        canvas.box(card, canvas.theme.card)
        if not self.showing and contest.player == player:
            canvas.box(card, ink, CORNER, edge=3)
        done = contest.turn - (self.progress < 1)
        text = "locked in" if len(contest.picks) % 2 and player == contest.opener else ""
        if done:
            totals = [contest.game.total(contest.scores_of(p)[:done]) for p in (0, 1)]
            tried = ", ".join(map(exact, contest.picks_of(player)[:done]))
            text = self.look.tally.format(
                tried=tried, total=number(totals[player], digits_to_differ(totals))
            )
        shown = canvas.text(text, row.mid_right, BODY, align="right", width=row.w * 0.72)
        canvas.marker((row.x + 8, row.mid_y), 8, ink, PLAYER_SHAPES[player])
        canvas.text(
            shortened(contest.names[player]),
            (row.x + 26, row.mid_y),
            HEADING,
            ink,
            bold=True,
            width=shown.x - row.x - 34,
        )
