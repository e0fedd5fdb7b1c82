"""Level 4's play: two balls in a bowl, with their lines and the first step's sum beside it."""

from collections.abc import Sequence
from functools import partial

from game.model.tour import steps
from game.model.tour.contest import Pick
from game.model.tour.steps import Hill
from game.ui.charts import scatter
from game.ui.charts.labelling import Room, draw_label
from game.ui.charts.landscape import OPTIMUM_DASH, PLAYER_DASHES
from game.ui.kit.axes import Axes
from game.ui.kit.canvas import Canvas
from game.ui.kit.groups import Beside, Card, Stack
from game.ui.kit.labels import Note, Text
from game.ui.kit.part import Part
from game.ui.kit.pictures import Chart, Picture
from game.ui.kit.plot import Plot
from game.ui.kit.rect import Rect
from game.ui.kit.table import Table, TableRow
from game.ui.kit.theme import BODY, LEAD, PLAYER_ICONS, PLAYER_SHAPES, SMALL, TICK
from game.ui.tour.lesson import Chooser, ContestView, Moment, Said
from game.ui.tour.levels.hill import Ball, camera_for, draw_hill, draw_race, how_it_ended
from game.words.language import tr, tr_count
from game.words.numbers import exact, listed, times
from game.words.play import shortened

STEP_TAKES = 0.4  # seconds


def roll_of(moment: Moment, player: int, in_try: int) -> steps.Roll:
    hill = steps.hills(moment.stage.round_number)[in_try]
    return steps.roll(hill, *moment.contest.pick_of(player, in_try))


def _next_hill(moment: Moment) -> Hill:
    return steps.hills(moment.stage.round_number)[moment.contest.tries_done]


def _most_steps(moment: Moment) -> int:
    return max(roll_of(moment, player, moment.last_try).steps for player in (0, 1))


def _told_distance(moment: Moment) -> str:
    if moment.contest.tries_done == steps.HIDES_THE_DISTANCE:
        least, most = steps.DISTANCES
        return tr("{least} to {most} away", least=least, most=most)
    return tr("{distance} away", distance=_next_hill(moment).distance)


class StepsView(ContestView):
    def hint(self, moment: Moment) -> str:
        bowl = moment.contest.tries_done
        which = tr("Bowl {bowl} of {bowls}.", bowl=bowl + 1, bowls=steps.GAME.tries)
        if bowl == steps.SHOWS_THE_STEP:
            advice = tr("The ball gets six steps. Each is α × the steepness under it.")
        elif bowl == steps.HIDES_THE_DISTANCE:
            advice = tr("This time, you know only roughly how far the bottom is.")
        else:
            advice = tr("This time, work out the first step for yourself.")
        return f"{which} {advice}"

    def labels(self, pick: Pick) -> list[str]:
        return [tr("α = {rate}", rate=exact(*pick))]

    def choosing(self, moment: Moment, chooser: Chooser) -> Part:
        hill = _next_hill(moment)
        (rate,) = chooser.pick
        player = moment.contest.player
        step = None
        if moment.contest.tries_done == steps.SHOWS_THE_STEP:
            step = round(rate * hill.steepness, 6)
        away = _told_distance(moment)
        about = tr(
            "A ball on a bowl's wall, with steepness {steepness}. The bottom is {away}.",
            steepness=hill.steepness,
            away=away,
        )
        paint = partial(_draw_start, hill=hill, away=away, step=step, player=player)
        first_step = tr(
            "First step: {rate} × {steepness} = {step}",
            rate=exact(rate),
            steepness=hill.steepness,
            step="?" if step is None else exact(step),
        )
        size = LEAD if moment.view.spacious else BODY
        words = Text(first_step, size, moment.theme.players[player], bold=True, align="centre")
        bowl = Picture(paint, about=about, least=(260, 170))
        return Beside(bowl, words) if moment.view.short else Stack(bowl, words, gap=4)

    def seconds(self, moment: Moment) -> float:
        return STEP_TAKES * max(2, _most_steps(moment))

    def meanwhile(self) -> str:
        return tr_count(
            "Both balls take up to {n} step.", "Both balls take up to {n} steps.", steps.STEPS
        )

    def headline(self, moment: Moment) -> list[Said]:
        rolls = [roll_of(moment, player, moment.last_try) for player in (0, 1)]
        return [Said(how_it_ended(rolls[player], moment.name(player)), player) for player in (0, 1)]

    def remark(self, moment: Moment) -> str:
        winner = moment.contest.winner_of(moment.last_try)
        first, second = moment.contest.wins
        so_far = tr("Bowls won: {first} – {second}.", first=first, second=second)
        if winner is None:
            verdict = tr("Nobody wins this bowl.")
        elif roll_of(moment, winner, moment.last_try).ending is steps.Ending.ARRIVED:
            verdict = tr("{name} wins this bowl.", name=moment.name(winner))
        else:
            verdict = tr("{name} ended lower, and wins this bowl.", name=moment.name(winner))
        return f"{verdict} {so_far}"

    def result(self, moment: Moment) -> Part:
        shown = moment.progress * _most_steps(moment)
        balls = []
        for player in (0, 1):
            roll = roll_of(moment, player, moment.last_try)
            balls.append(Ball(roll, moment.theme.players[player], PLAYER_SHAPES[player], shown))
        hill = balls[0].roll.hill
        about = " ".join(
            [tr("Two balls in a bowl."), *(said.text for said in self.headline(moment))]
        )
        paint = partial(draw_race, hill=hill, balls=balls)
        bowl = Picture(paint, about=about, least=(260, 170), grow=3)
        lines = _lines(hill, balls)
        return _arranged(moment, bowl, lines, _sums(moment, hill, balls))


def _arranged(moment: Moment, bowl: Part, lines: Part, sums: Part) -> Part:
    if moment.view.upright:
        return Stack(bowl, sums, lines, gap=8)
    if moment.view.short:
        bowl.grow = 0
        return Beside(Stack(bowl), Stack(sums, lines))
    return Beside(bowl, Stack(lines, sums), shares=(3, 2), gap=24)


def _draw_start(
    canvas: Canvas, rect: Rect, hill: Hill, away: str, step: float | None, player: int
) -> None:
    """With what α is judged by: the steepness, the way to go, and perhaps the first step."""
    theme = canvas.theme
    above_the_arrows = rect._replace(h=rect.h - 50)
    draw_hill(canvas, above_the_arrows, hill, [])
    camera = camera_for(hill, above_the_arrows, [])
    x, y = camera.place(*hill.start)
    star_x, star_y = camera.star
    floor = star_y + 20
    size = BODY if rect.w > 480 else SMALL
    for across, top in ((x, y), (star_x, star_y)):
        canvas.path([(across, top + 8), (across, floor + 34)], theme.faint, 1, 3)
    canvas.arrow((x, floor), (1, 0), star_x - x, theme.accent)
    canvas.text(away, (star_x + 10, floor), size, theme.accent, bold=True)
    if step is not None:
        length = (star_x - x) * step / hill.distance
        with canvas.clipped(rect):
            canvas.arrow((x, floor + 24), (1, 0), min(length, 2 * rect.w), theme.players[player])
    room = Room(rect)
    room.reserve((x, y), 16)
    steepness = tr("steepness {steepness}", steepness=hill.steepness)
    draw_label(canvas, room, (x, y), steepness, theme.text, size)


def _lines(hill: Hill, balls: Sequence[Ball]) -> Chart:
    x, y = scatter.frame(hill.points, 0.15)
    slopes = [ball.line.w1 for ball in balls]
    about = tr(
        "Twelve points, whose best slope is {best}. The slope of each ball's line: {slopes}.",
        best=exact(hill.best_slope),
        slopes=listed(exact(round(slope, 2)) for slope in slopes),
    )
    title = tr("Each ball is a line. Dotted: the best line.")
    paint = partial(_draw_lines, hill=hill, balls=balls)
    return Chart(Axes(x, y, "", title, ticked=False), paint, about=about, least=(240, 90))


def _draw_lines(canvas: Canvas, plot: Plot, hill: Hill, balls: Sequence[Ball]) -> None:
    theme = canvas.theme
    for player, ball in enumerate(balls):
        plot.line(canvas, ball.line, ball.colour, 3.5, PLAYER_DASHES[player])
    plot.line(canvas, hill.landscape.best.line, theme.text, 1.5, OPTIMUM_DASH)
    scatter.draw_points(canvas, plot, hill.points)


def _sums(moment: Moment, hill: Hill, balls: Sequence[Ball]) -> Part:
    size = moment.text_size
    small = TICK if moment.view.narrow else SMALL
    rule = Note(tr("slope − α × gradient"), small, align="right")
    headings = [Note(tr("Step 1"), small), rule]
    rows = [TableRow(*headings, is_heading=True)]
    for player, ball in enumerate(balls):
        ink = ball.colour
        before, after = (exact(round(line.w1, 6)) for line in ball.roll.lines[:2])
        step = times(exact(ball.roll.rate), f"({exact(-hill.steepness)})")
        working = f"{before} − {step} = {after}"
        name = Text(shortened(moment.name(player), 10), SMALL, ink, icon=PLAYER_ICONS[player])
        rows.append(TableRow(name, Text(working, size, ink, bold=True, align="right")))
    title = tr(
        "The line's slope starts at {start}, and the best is {best}. "
        "The gradient is {gradient}: steepness {steepness}, with uphill to the left.",
        start=exact(hill.start.w1),
        gradient=exact(-hill.steepness),
        steepness=hill.steepness,
        best=exact(hill.best_slope),
    )
    table = Table(tr("The first step"), rows, shares=(1, 0), across=4, down=2)
    return Card(Stack(Text(title, small), table, gap=2), 10, 8, least=280)
