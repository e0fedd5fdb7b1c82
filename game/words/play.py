"""Words about rounds and bots."""

from game.maths.floats import drop_residue
from game.model.bots import Why
from game.model.play.duel import COLDER, SAME, WARMER, Duel
from game.model.play.match import Match
from game.model.play.players import Move
from game.words.data import title
from game.words.equations import ordinary_equation
from game.words.numbers import exact, n_points, n_turns, number, temperature

VERDICTS = {WARMER: "Warmer", COLDER: "Colder", SAME: "Same"}
_THE_DATA = {  # by whether it is separate, and whether it is hidden
    (False, True): "There are {points}, hidden from you.",
    (False, False): "There are {points}.",
    (True, True): "Each of you has {points}, hidden from you.",
    (True, False): "Each of you has {points}.",
}
_REASONS = {
    Why.NOT_GIVEN: "This is my guess.",
    Why.AT_RANDOM: "I picked a spot at random.",
    Why.NO_CLUES: "No clues yet, so I start near the middle.",
    Why.NEEDS_A_SECOND_DOT: "I need a dot to compare.",
    Why.NOT_RULED_OUT: "{verdict}, so I try a part not yet ruled out.",
    Why.FEELING: "I start near the middle, to feel the gradient.",
    Why.DOWNHILL: "One step downhill, with α = {rate}.",
    Why.NEEDS_MORE_DOTS: "I need more dots before I can fit a bowl.",
    Why.BOTTOM_OF_BOWL: "The bottom of a bowl fitted to {dots} dots.",
}


def reason(move: Move) -> str:
    if isinstance(move.why, str):
        return move.why
    view = move.view
    verdict = VERDICTS.get(view.mine[-1].verdict or "") if view.mine else None
    return _REASONS[move.why].format(verdict=verdict, rate=exact(view.rate), dots=len(view.known))


def shortened(name: str) -> str:
    """For use in a sentence, which a very long name would push off the screen."""
    return name if len(name) <= 24 else name[:23].rstrip() + "…"


def rules(match: Match) -> list[str]:
    settings = match.settings
    points = n_points(len(match.dataset.points) if match.dataset else settings.points)
    odd = " Whoever opens gets the extra one." if settings.turns % 2 else ""
    return [
        _THE_DATA[match.separate, not settings.show_data].format(points=points)
        + " Find the line ŷ = w₀ + w₁x that fits them best.",
        (
            "Click in your panel to test a line. The lower its mean squared error (MSE), "
            "the hotter it is, up to 100°."
        ),
        f"Take turns, {settings.turns} guesses in all.{odd} The hottest guess wins.",
    ]


def conditions(match: Match) -> list[str]:
    """What two laptops must have in common, besides the round number, to compare results."""
    settings, dataset = match.settings, match.dataset
    parts = [n_turns(settings.turns)]
    if dataset:
        parts += [title(dataset), f"{dataset.x.name} → {dataset.y.name}"]
    else:
        ranges = {"w₀": settings.w0_range, "w₁": settings.w1_range, "x": settings.x_range}
        parts += [f"noise {exact(settings.noise)}", n_points(settings.points)]
        parts += [f"{name} {exact(low)} to {exact(high)}" for name, (low, high) in ranges.items()]
    return parts + ["separate data"] * match.separate + ["data shown"] * settings.show_data


def about_last_guess(duel: Duel) -> str:
    sentences = []
    if duel.guesses and duel.shown is duel:
        guess = duel.guesses[-1]
        name, verdict = (
            shortened(duel.names[guess.player]),
            VERDICTS.get(guess.verdict or "", "First guess"),
        )
        sentences.append(f"{name}: {verdict}, {temperature(guess.heat)}, MSE {number(guess.mse)}.")
    if not duel.over:
        sentences.append(f"It is {shortened(duel.names[duel.player])}'s turn.")
    return " ".join(sentences)


def outcome(duel: Duel) -> str:
    best, landscape = duel.best_of_all, duel.puzzles[duel.best_of_all.player].landscape
    line, error = ordinary_equation(landscape.best, landscape), number(best.mse)
    if duel.winner is None:
        return f"It's a tie, with MSE {error}. The best line is {line}."
    return f"{shortened(duel.names[duel.winner])} wins, with MSE {error}. The best line is {line}."


def moral(duel: Duel) -> str:
    """The answer to the data's own question, if any, and what the runner-up's errors cost."""
    guess = duel.best(1 - duel.best_of_all.player)
    puzzle, name = duel.puzzles[guess.player], shortened(duel.names[guess.player])
    landscape, dataset = puzzle.landscape, puzzle.dataset
    w0, w1 = landscape.best.line
    answer = dataset.about.answer.format(
        slope=dataset.y.amount(number(abs(w1))), intercept=dataset.y.amount(number(w0))
    )
    if not duel.above_lowest(guess):
        return f"{answer} {name} found exactly the best line.".strip()
    # The two costs add up to the MSE above the lowest, because the average height is the one at x̄.
    height, tilt = (
        drop_residue(miss, 100 * landscape.distance(guess.spot))
        for miss in landscape.misses(*guess.spot.weights)
    )
    costs = (
        f"{name}'s slope was off by {number(abs(tilt) / landscape.x_spread, 2)}, which cost "
        f"{number(tilt**2, 2)} in MSE, and the line sat {number(abs(height), 2)} "
        f"too {'high' if height > 0 else 'low'} on average, which cost {number(height**2, 2)}."
    )
    return f"{answer}\n{costs}".strip()
