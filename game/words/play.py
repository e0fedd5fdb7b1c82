"""Words about rounds and bots."""

from game.maths.floats import snap
from game.model.bots import Why
from game.model.play.duel import COLDER, SAME, WARMER, Duel, Guess
from game.model.play.match import Match
from game.model.play.players import Move
from game.words.data import title
from game.words.equations import equation, ordinary_equation
from game.words.labels import amount_of
from game.words.language import tr, tr_count, worded
from game.words.notation import intercept_name, notation, slope_name
from game.words.numbers import digits_to_differ, exact, n_points, n_turns, number, temperature

LONGEST_NAME = 24


def shortened(name: str, longest: int = LONGEST_NAME) -> str:
    """For use in a sentence, which a very long name would push off the screen."""
    name = worded(name)
    if len(name) <= longest:
        return name
    return name[: longest - 1].rstrip() + "…"


def name_in(duel: Duel, player: int) -> str:
    return shortened(duel.names[player])


def verdict_word(verdict: str | None) -> str:
    words = {WARMER: tr("Warmer"), COLDER: tr("Colder"), SAME: tr("Same")}
    return words[verdict] if verdict else tr("First guess")


def score(duel: Duel, guess: Guess) -> str:
    """Its MSE, with enough digits to be told from the guesses that it is compared with."""
    rivals = [other.mse for other in duel.guesses if abs(other.mse - guess.mse) < guess.mse / 50]
    return number(guess.mse, digits_to_differ(rivals))


def board_names(centre: float) -> tuple[str, str]:
    """w₀ is always the height at x = 0, so the height at any other centre is called h."""
    if centre:
        return tr("height h at x = {centre}", centre=exact(centre)), slope_name()
    return intercept_name(), slope_name()


def reason(move: Move) -> str:
    view = move.view
    match move.why:
        case Why.NOT_GIVEN:
            return tr("This is my guess.")
        case Why.AT_RANDOM:
            return tr("I picked a spot at random.")
        case Why.NO_CLUES:
            return tr("No clues yet, so I start near the middle.")
        case Why.NEEDS_A_SECOND_DOT:
            return tr("I need a dot to compare.")
        case Why.NOT_RULED_OUT:
            return _after_a_verdict(view.mine[-1].verdict)
        case Why.FEELING:
            return tr("I start near the middle, to feel the gradient.")
        case Why.DOWNHILL:
            return tr("One step downhill, with α = {rate}.", rate=exact(view.rate))
        case Why.ALONG_THE_ARROW:
            return tr("Along the arrow, as far as the MSE suggests.")
        case Why.NEEDS_MORE_DOTS:
            return tr("I need more dots before I can fit a bowl.")
        case Why.BOTTOM_OF_BOWL:
            return tr_count(
                "The bottom of a bowl fitted to {n} dot.",
                "The bottom of a bowl fitted to {n} dots.",
                len(view.known),
            )
    return move.why


def _after_a_verdict(verdict: str | None) -> str:
    if verdict == WARMER:
        return tr("Warmer, so I try a part not yet ruled out.")
    if verdict == COLDER:
        return tr("Colder, so I try a part not yet ruled out.")
    return tr("Same, so I try a part not yet ruled out.")


def rules(match: Match) -> str:
    settings = match.settings
    if settings.show_data:
        aim = tr("Hunt the line that fits the points best.")
    else:
        aim = tr("Hunt the line through hidden points.")
    turns = tr_count(
        "You share {n} turn. Hottest wins.", "You share {n} turns. Hottest wins.", settings.turns
    )
    return f"{aim}\n{turns}"


def data_in_brief(match: Match) -> str:
    if match.dataset:
        return title(match.dataset)
    return tr_count("{n} made-up point", "{n} made-up points", match.settings.points)


def conditions(match: Match) -> list[str]:
    """What two laptops must have in common, besides the round number, to compare results."""
    settings = match.settings
    dataset = match.dataset
    parts = [n_turns(settings.turns)]
    if dataset:
        parts.append(title(dataset))
        parts.append(f"{worded(dataset.x.name)} → {worded(dataset.y.name)}")
    else:
        parts.append(tr("noise {noise}", noise=exact(settings.noise)))
        parts.append(n_points(settings.points))
        ranges = {
            notation().intercept: settings.w0_range,
            notation().slope: settings.w1_range,
            "x": settings.x_range,
        }
        for name, (low, high) in ranges.items():
            parts.append(tr("{name} {low} to {high}", name=name, low=exact(low), high=exact(high)))
    if match.separate:
        parts.append(tr("separate data"))
    if settings.show_data:
        parts.append(tr("data shown"))
    return parts


def round_and_score(round_number: int, wins: tuple[int, int]) -> str:
    first, second = wins
    if first or second:
        return tr("Round {round} · Match {a} – {b}", round=round_number, a=first, b=second)
    return tr("Round {round}", round=round_number)


def about_arrow(duel: Duel, guess: Guess) -> str:
    tip = duel.puzzles[guess.player].step_from(guess.spot)
    return tr(
        "Its arrow points to intercept {w0}, slope {w1}.",
        w0=exact(round(tip.w0, 2)),
        w1=exact(round(tip.w1, 2)),
    )


def about_last_guess(duel: Duel) -> str:
    sentences = []
    if duel.guesses:
        guess = duel.guesses[-1]
        said = tr(
            "{name}: {verdict}, {heat}, MSE {error}, for {line}.",
            line=equation(guess.spot, duel.puzzles[guess.player].board.digits),
            name=name_in(duel, guess.player),
            verdict=verdict_word(guess.verdict),
            heat=temperature(guess.heat),
            error=score(duel, guess),
        )
        sentences.append(said)
        if duel.arrows:
            sentences.append(about_arrow(duel, guess))
    if not duel.over:
        sentences.append(tr("It is {name}'s turn.", name=name_in(duel, duel.player)))
    return " ".join(sentences)


def who_won(names: tuple[str, str], winner: int | None) -> str:
    if winner is None:
        return tr("It's a tie")
    return tr("{name} wins", name=shortened(names[winner]))


def outcome(duel: Duel) -> str:
    best = duel.best_of_all
    landscape = duel.puzzles[best.player].landscape
    line = ordinary_equation(landscape.best, landscape)
    error = number(best.mse)
    if duel.winner is None:
        return tr("It's a tie, with MSE {error}. The best line is {line}.", error=error, line=line)
    return tr(
        "{name} wins, with MSE {error}. The best line is {line}.",
        name=name_in(duel, duel.winner),
        error=error,
        line=line,
    )


def moral(duel: Duel) -> str:
    """The answer to the data's own question if it has one, or else how the runner-up missed."""
    dataset = duel.puzzles[0].dataset
    if not dataset.about.answer:
        return _how_it_missed(duel, duel.best(1 - duel.best_of_all.player))
    w0, w1 = duel.puzzles[0].landscape.best.line
    slope = amount_of(dataset.y, number(abs(w1)))
    return tr(dataset.about.answer, slope=slope, intercept=amount_of(dataset.y, number(w0)))


def _how_it_missed(duel: Duel, guess: Guess) -> str:
    """The runner-up's best guess, weight by weight, so that the two equations bear it out."""
    puzzle = duel.puzzles[guess.player]
    best = puzzle.landscape.best
    name = name_in(duel, guess.player)
    if not duel.above_lowest(guess):
        return tr("You both found exactly the best line.")
    # Rounded as a guess is, or a weight that looks the same would be said to differ.
    height = snap(guess.spot.w0 - best.w0, puzzle.board.w0.span / 500)
    slope = snap(guess.spot.w1 - best.w1, puzzle.board.w1.span / 500)
    first = _about_height(name, height) if best.ruler.centre else _about_intercept(name, height)
    if not height and not slope:
        return tr("{name} missed the best line by only a hair.", name=name)
    cost = tr("That added {cost} to the MSE.", cost=number(duel.above_lowest(guess)))
    return f"{first} {_about_slope(slope)} {cost}"


def _about_intercept(name: str, miss: float) -> str:
    if miss > 0:
        return tr("{name}'s intercept was {miss} too high.", name=name, miss=exact(miss))
    if miss < 0:
        return tr("{name}'s intercept was {miss} too low.", name=name, miss=exact(-miss))
    return tr("{name}'s intercept was right.", name=name)


def _about_height(name: str, miss: float) -> str:
    if miss > 0:
        return tr("{name}'s height h was {miss} too high.", name=name, miss=exact(miss))
    if miss < 0:
        return tr("{name}'s height h was {miss} too low.", name=name, miss=exact(-miss))
    return tr("{name}'s height h was right.", name=name)


def _about_slope(miss: float) -> str:
    if miss > 0:
        return tr("The slope was {miss} too high.", miss=exact(miss))
    if miss < 0:
        return tr("The slope was {miss} too low.", miss=exact(-miss))
    return tr("The slope was right.")
