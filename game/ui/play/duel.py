"""The duel: two panels, and between them the line that is being aimed at."""

from functools import partial

from game.model.play import players
from game.ui.charts.labelling import nearest_to
from game.ui.kit.buttons import Button, primary
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Beside, Card, Padded, Stack
from game.ui.kit.inputs import Field
from game.ui.kit.labels import Note, Text
from game.ui.kit.page import Page
from game.ui.kit.part import Part
from game.ui.kit.pictures import Pad
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Position
from game.ui.kit.text import measure
from game.ui.kit.theme import BODY, TICK, ink_on
from game.ui.places import InDuel
from game.ui.play.dots import RADIUS, SETTLED
from game.ui.play.guesses import guesses_button
from game.ui.play.header import turns_header
from game.ui.play.panel import Panel
from game.ui.play.preview import preview
from game.ui.play.shown_data import shown_data
from game.ui.play.turns import FIELDS, TakingTurns
from game.ui.session import Action, Session
from game.words.equations import equation
from game.words.language import tr
from game.words.notation import intercept_name, notation, slope_name
from game.words.numbers import exact
from game.words.play import about_last_guess, name_in, round_and_score


class DuelScreen(TakingTurns):
    def __init__(self, session: Session, place: InDuel) -> None:
        super().__init__(session, place)
        self.waiting_panel: Part | None = None  # a press on it gets a hint
        if not self.settings.show_data:
            self.lag = 0.12  # nobody can read numbers that change faster

    def describe(self) -> Page:
        if self.view.narrow:
            return Page(tr("The duel"), self.one_board(), top=self.top())
        middle_share = 0.8 if self.settings.show_data else 0.56
        body = Beside(
            self.large_panel(0),
            self.middle(),
            self.large_panel(1),
            shares=(1, middle_share, 1),
            gap=32 if self.view.width > 1100 else 16,
        )
        return Page(tr("The duel"), body, top=self.top())

    def title(self) -> str:
        return round_and_score(self.duel.round_number, self.here.round.match.wins)

    def top(self) -> Part:
        duel = self.duel
        played = len(duel.guesses)
        now = min(played + 1, duel.turns)
        turn = tr("Turn {turn} of {turns}", turn=now, turns=duel.turns)
        if self.view.cramped:
            turn = tr("{turn} of {turns}", turn=now, turns=duel.turns)
        label = tr("Zoom out") if self.aim.zoomed else tr("Zoom in")
        zoom = Button("zoom", label, partial(self.zoom, not self.aim.zoomed), "outline")
        zoom.enabled = self.can_zoom
        if self.view.narrow:
            zoom.label = tr("Zoom")
            zoom.chosen = self.aim.zoomed
        turns = turns_header(self.view, self.title(), turn, played, duel.turns, duel.opener)
        return Beside(turns, Stack(zoom), shares=(1, 0), gap=8)

    def one_board(self) -> Part:
        """For a phone: whoever's turn it is has the large panel."""
        duel = self.duel
        player = duel.guesses[-1].player if duel.over else duel.player
        theirs = None
        if self.settings.show_data and not duel.shared:
            theirs = shown_data(duel, 1 - player, None, small=True)
        waiting = self.panel(1 - player).small(theirs, self.wrong_panel())
        self.waiting_panel = waiting
        line = self.line_picture(player)
        beside_line = self.view.width - 44 - line.widths().least
        form = self.form(beside_line if self.view.upright else 0)
        aiming: Part = Beside(line, form, shares=(1, 1.6))
        if self.view.upright:
            aiming.grow = 0
            return Stack(waiting, self.large_panel(player), aiming, gap=8)
        if not self.view.short:
            aiming = Stack(line, form)
        return Beside(self.large_panel(player), Stack(waiting, aiming, gap=8))

    # The panels

    def panel(self, player: int) -> Panel:
        duel = self.duel
        bot = self.bots[player]
        arrows = 1 if players.told_the_gradient(bot, duel) else 0
        age = min(self.age - self.guessed_at[player], SETTLED)
        return Panel(
            self.view,
            duel,
            player,
            self.aims[player].in_view,
            active=not duel.over and duel.player == player,
            is_bot=bot is not None,
            reason=self.reason_of(player) if any(self.bots) else None,
            arrows=duel.turns if duel.arrows else arrows,
            age=SETTLED if self.view.calm else age,
        )

    def large_panel(self, player: int) -> Part:
        panel = self.panel(player)
        chart = panel.chart()
        if not panel.active:
            self.waiting_panel = panel.large(chart)
            return self.waiting_panel
        chart.paint = partial(self.draw_board_and_aim, panel=panel)
        chart.live = True
        pad = Pad(
            "board",
            tr("{name}'s board", name=name_in(self.duel, player)),
            chart,
            on_press=self.click,
            on_lift=self.lift,
            on_nudge=self.nudge,
            on_enter=self.test_the_line,
        )
        return panel.large(pad)

    def draw_board_and_aim(self, canvas: Canvas, plot: Plot, panel: Panel) -> None:
        colour = canvas.theme.players[panel.player]
        x, y = plot.place(*self.aimed_at().weights)
        if self.view.touching and self.dragging:  # long enough to be seen around the finger
            canvas.rule((x, plot.rect.y), (x, plot.rect.bottom), colour)
            canvas.rule((plot.rect.x, y), (plot.rect.right, y), colour)
        dots = [plot.place(*guess.spot.weights) for guess in panel.guesses]
        with canvas.clipped(plot.rect):
            if nearest_to((x, y), dots, 6) is None:
                canvas.crosshair((x, y), colour, 6)
                canvas.marker((x, y), 2.5, colour)
            else:  # its arms would run through the dot's number
                canvas.marker((x, y), RADIUS + 6, None, edge=colour, edge_width=2)
        panel.draw_board(canvas, plot)

    def press_elsewhere(self, at: Position) -> None:
        if self.waiting_panel and self.waiting_panel.rect.holds(at):
            self.hinted_at = self.age

    # The line that is being aimed at

    def middle(self) -> Part:
        duel = self.duel
        colour = self.view.theme.players[duel.player]
        pictures = [self.line_picture(duel.player)]
        if self.settings.show_data and not duel.shared:
            pictures = [self.line_picture(0), self.line_picture(1)]
        caption = None
        if not self.settings.show_data:
            caption = Note(self.caption(), align="centre")
        line = "" if duel.over else equation(self.aimed_at(), self.aim.whole.digits)
        column = Stack(
            caption,
            *pictures,
            Text(line, BODY, colour, bold=True, align="centre", shrinks=True, lines=1),
            self.form(0.25 * self.view.width),
            self.advice(),
            gap=10,
        )
        return Padded(column, 0, least=220)

    def caption(self) -> str:
        if self.duel.over:
            return tr("That was the last guess.")
        return tr("The line at your crosshair") if self.humans_turn else tr("The bot's line")

    def line_picture(self, player: int) -> Part:
        duel = self.duel
        aim = self.aimed_at() if player == duel.player and not duel.over else None
        if self.settings.show_data:
            return shown_data(duel, player, aim, small=self.view.narrow)
        colour = self.view.theme.players[player]
        return preview(
            self.aims[player].whole,
            self.aimed_at if aim else None,
            colour,
            80 if self.view.narrow else 130,
        )

    def form(self, widest: float) -> Part:
        height = tr("height h") if self.aim.whole.ruler.centre else intercept_name()
        labels = (height, slope_name())
        first, second = notation().order
        fields = [
            self.field(first, labels[first], partial(self.focus_on, FIELDS[second])),
            self.field(second, labels[second], self.test_the_line),
        ]
        test = primary("test", tr("Test this line"), self.test_the_line)
        # A click on the board has already guessed, so this must not spend the next player's turn.
        test.enabled = self.humans_turn and (self.nudged or bool(self.aim.typed))
        test.takes_focus = False
        widths = [max(96, measure(labels[which], TICK)) for which in (first, second)]
        gap = 8 if self.view.narrow else 14
        form = Stack(Beside(*fields, shares=widths, gap=10), test, gap=gap)
        # It widens as far as it may, since a second line of words would shorten the board.
        wanted = max(sum(widths) + 10, test.widths().wanted)
        return Padded(form, 0, least=min(wanted, widest))

    def field(self, which: int, label: str, on_enter: Action) -> Field:
        retype = partial(self.retype, which)
        return Field(FIELDS[which], label, self.field_text(which), retype, on_enter)

    def field_text(self, which: int) -> str:
        if self.humans_turn:
            return self.aim.text(which)
        return self.typists_aim.typed.get(which, "") if self.typists_aim else ""

    def advice(self) -> Part:
        """Whatever most needs saying. It always takes the same room."""
        urgent = self.wrong_panel()
        if urgent:
            colour = self.view.theme.players[self.duel.player]
            words = Text(urgent, TICK, ink_on(colour), bold=True, align="centre", lines=3)
            return Card(words, 8, 4, fill=colour)
        return Padded(Note(self.explanation(), TICK, align="centre", lines=3), 0, 4)

    def explanation(self) -> str:
        duel = self.duel
        centre = self.aim.whole.ruler.centre
        if self.sent_early and not duel.over:
            return tr("Your line will be tested when the bot has moved.")
        if centre and len(duel.guesses) < 2:
            return tr("The data is far from x = 0. So h is the height at x = {x}.", x=exact(centre))
        if duel.turns % 2 and len(duel.guesses) < 2:
            return tr("{name} opens, and so has one extra guess.", name=name_in(duel, duel.opener))
        if not duel.guesses and not self.settings.show_data:
            return tr("The points are hidden. The better your line fits them, the hotter it is.")
        return tr("MSE is the mean squared error. The lower it is, the hotter you are.")

    def wrong_panel(self) -> str:
        if not self.hinting or self.duel.over:
            return ""
        return tr("It is {name}'s turn.", name=name_in(self.duel, self.duel.player))

    def news(self) -> str:
        if self.nudged and self.view.keyboard:
            return tr("Aiming at {line}.", line=equation(self.aim.spot, self.aim.whole.digits))
        sentences = [about_last_guess(self.duel)]
        if self.humans_turn and not self.duel.guesses_of(self.duel.player):
            sentences.append(tr("Aim with the arrow keys, or type two numbers. Enter guesses."))
        return " ".join(filter(None, sentences))

    def menu_items(self) -> list[Button]:
        return [guesses_button(self.session, self.duel)]

    def help(self) -> str:
        return tr(
            "Every spot on your board is a line. Across is how high the line sits, and up is its "
            "slope. Click a spot to test it, or type the two numbers. A finger can slide to aim, "
            "and tests as it lifts.\n\n"
            "A line's score is its mean squared error (MSE). Square each point's miss, and take "
            "the average. The lower the MSE, the hotter the guess, up to 100°.\n\n"
            "Warmer means a lower MSE than your own last guess. Only your best guess counts, and "
            "it wears a ring. Zoom in looks closely around it.\n\n"
            "The arrow keys move the crosshair, with Shift for fine steps. Enter guesses."
        )
