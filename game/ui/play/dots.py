"""A player's guesses on their board: red or blue, and each where it belongs."""

import math

from game.model.play.duel import Duel
from game.ui.charts.landscape import label_places
from game.ui.kit.canvas import Canvas
from game.ui.kit.motion import ease, pop
from game.ui.kit.plot import Plot
from game.ui.kit.theme import SMALLEST, heat_colour, ink_on

_CROWDED = 30  # two dots this near would cover each other


def draw_dots(canvas: Canvas, plot: Plot, duel: Duel, player: int, age: float, arrows: int) -> None:
    """`age` is the time since their last guess, and the last `arrows` dots point downhill."""
    theme, guesses = canvas.theme, duel.guesses_of(player)
    if not guesses:
        return
    places = [plot.place(*guess.spot.weights) for guess in guesses]
    dots, best = list(zip(guesses, places, strict=True)), duel.best(player)
    with canvas.clipped(plot.rect):
        canvas.path(places[-8:], theme.axis)
        for guess, place in dots[-12:]:
            growth = ease(age, 0.5) if guess is guesses[-1] else 1
            canvas.glow(place, (34 + 34 * guess.heat) * growth, heat_colour(guess.heat))
        for guess, place in dots[len(dots) - min(arrows, len(dots)) :]:
            downhill = plot.downhill(duel.puzzles[player].gradient(guess.spot))
            canvas.arrow(
                place, downhill, 62, theme.text if guess is guesses[-1] else theme.faint, 16
            )

    # In a crowd the dots shrink, and their numbers stand beside them.
    small = [any(a is not b and math.dist(a, b) < _CROWDED for b in places) for a in places]
    crowd = [dot for dot, shrunk in zip(dots, small, strict=True) if shrunk][-20:]
    labels = label_places([place for _, place in crowd], places, plot.rect, 17)
    edge = theme.plot if theme.dark else theme.text
    for (guess, place), shrunk in zip(dots, small, strict=True):
        if not plot.rect.inset(-1).holds(place):
            continue
        colour, radius = heat_colour(guess.heat), 5 if shrunk else 11 + 4 * guess.heat
        if guess is guesses[-1]:
            radius *= 0.8 + 0.2 * pop(age, 0.3) + 0.5 * (1 - ease(age, 0.25))
        if guess is best:
            canvas.marker(place, radius + 3, None, edge=theme.text, edge_width=2)
        canvas.marker(place, radius, colour, edge=theme.text if shrunk else edge, edge_width=1)
        if not shrunk:
            canvas.text(
                str(guess.number), place, SMALLEST, ink_on(colour), align="centre", bold=True
            )
    for (guess, _), label in zip(crowd, labels, strict=True):
        if label:
            canvas.tag(str(guess.number), label, theme.text)
