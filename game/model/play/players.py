"""Who sits in each seat, and how a bot is asked for its move."""

import math
from numbers import Real
from random import Random
from typing import Any, NamedTuple

from game import Refusal
from game.maths.ruler import Spot
from game.maths.run import good_rate
from game.model import bots
from game.model.play.board import Board
from game.model.play.duel import Duel, Guess
from game.model.tinkering import call
from game.settings import HUMAN, Function, Settings, name_of

PATIENCE = 4  # seconds that a tinkerer's bot may think


class Move(NamedTuple):
    spot: Spot
    why: str | bots.Why
    view: bots.View


def all_bots(settings: Settings) -> dict[str, Function]:
    """The built-in bots and the tinkerer's own, by name."""
    known: dict[str, Function] = dict(bots.BOTS)
    for bot in settings.my_bots:
        known[name_of(bot)] = bot
    for player in settings.players:
        if not isinstance(player, str):
            known[name_of(player)] = player
    return known


def seated_bot(settings: Settings, seat: int) -> Function | None:
    """The bot in this seat, or None for a human."""
    player = settings.players[seat]
    if not isinstance(player, str):
        return player
    if player == HUMAN:
        return None
    known = all_bots(settings)
    if player not in known:
        raise Refusal("no_such_player", player=player, known=[HUMAN, *known])
    return known[player]


def told_the_gradient(bot: Function | None, duel: Duel) -> bool:
    return duel.arrows or bot is bots.gradient


def view_of(bot: Function, duel: Duel) -> bots.View:
    puzzle = duel.puzzles[duel.player]
    mine = duel.guesses_of(duel.player)
    theirs = duel.guesses_of(1 - duel.player)
    gradient = None
    rate = 0.0
    if mine and told_the_gradient(bot, duel):
        gradient = puzzle.gradient(mine[-1].spot)
        middle = puzzle.board.at(0.5, 0.5)
        rate = good_rate(puzzle.landscape, "gd", middle)
    return bots.View(
        w0_range=puzzle.board.w0,
        w1_range=puzzle.board.w1,
        mine=_as_dots(mine),
        theirs=_as_dots(theirs),
        shared=duel.shared,
        random=Random(f"round {duel.round_number}, turn {len(duel.guesses)}"),
        slope=gradient,
        rate=rate,
        is_last=len(duel.guesses) >= duel.turns - 2,
    )


def _as_dots(guesses: list[Guess]) -> tuple[bots.Dot, ...]:
    dots = []
    for guess in guesses:
        dots.append(bots.Dot(guess.spot.w0, guess.spot.w1, guess.mse, guess.verdict))
    return tuple(dots)


def ask(bot: Function, duel: Duel) -> Move:
    view = view_of(bot, duel)
    board = duel.puzzles[duel.player].board

    def read(answer: Any) -> Move:
        return _read_move(answer, board, view)

    if bot in bots.BOTS.values():
        return read(bot(view))
    # A tinkerer's bot may fail or never finish, so it is watched.
    return call(bot, (view,), read, PATIENCE)


def _read_move(answer: Any, board: Board, view: bots.View) -> Move:
    """A bot answers with w₀, w₁ and perhaps a reason."""
    try:
        parts = list(answer)
    except (TypeError, ValueError, OverflowError):
        raise Refusal("not_a_move") from None
    if len(parts) not in (2, 3):
        raise Refusal("not_a_move")
    w0 = _read_weight(parts[0])
    w1 = _read_weight(parts[1])
    why = parts[2] if len(parts) == 3 else bots.Why.NOT_GIVEN
    if not isinstance(why, str | bots.Why):
        raise Refusal("not_a_move")

    # A guess just over the edge is moved onto the board.
    within_reach = Board(board.w0.padded(0.25), board.w1.padded(0.25))
    if not within_reach.holds(Spot(w0, w1)):
        raise Refusal("off_the_board")
    return Move(board.nearest(w0, w1), why, view)


def _read_weight(weight: Any) -> float:
    try:
        is_a_number = isinstance(weight, Real) and math.isfinite(weight)
    except (TypeError, ValueError, OverflowError):  # such as an int too large for a float
        is_a_number = False
    if not is_a_number:
        raise Refusal("not_a_move")
    return float(weight)
