"""Words about rounds and bots."""

from game.model.bots import Why
from game.model.play.duel import COLDER, SAME, WARMER, Duel
from game.model.play.match import Match
from game.model.play.players import Move
from game.words.data import title
from game.words.equations import ordinary_equation
from game.words.numbers import exact, n_points, n_turns, number

VERDICTS = {WARMER: "Warmer", COLDER: "Colder", SAME: "Same"}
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


def short_name(duel: Duel, player: int) -> str:
    """For use in a sentence, which a very long name would push off the screen."""
    name = duel.names[player]
    return name if len(name) <= 24 else name[:23].rstrip() + "…"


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
    if duel.guesses:
        guess = duel.guesses[-1]
        name, verdict = (
            short_name(duel, guess.player),
            VERDICTS.get(guess.verdict or "", "First guess"),
        )
        sentences.append(f"{name}: {verdict}, MSE {number(guess.mse)}.")
    if not duel.over:
        sentences.append(f"It is {short_name(duel, duel.player)}'s turn.")
    return " ".join(sentences)


def outcome(duel: Duel) -> str:
    best, puzzle = duel.best_of_all, duel.puzzles[duel.best_of_all.player]
    who = "It's a tie" if duel.winner is None else f"{short_name(duel, duel.winner)} wins"
    line = ordinary_equation(puzzle.landscape.best, puzzle.landscape)
    return f"{who}, with MSE {number(best.mse)}. The best line is {line}."
