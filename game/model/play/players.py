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
from game.model.play.duel import Duel
from game.model.tinkering import call
from game.settings import HUMAN, Function, Settings, name_of

PATIENCE = 4  # seconds that a tinkerer's bot may think


class Move(NamedTuple):
    spot: Spot
    why: str | bots.Why
    view: bots.View


def all_bots(settings: Settings) -> dict[str, Function]:
    own = [*settings.my_bots, *(p for p in settings.players if not isinstance(p, str))]
    return {**bots.BOTS, **{name_of(bot): bot for bot in own}}


def seated_bot(settings: Settings, seat: int) -> Function | None:
    """The bot in this seat, or None for a human."""
    player, known = settings.players[seat], all_bots(settings)
    if not isinstance(player, str):
        return player
    if player == HUMAN:
        return None
    if player not in known:
        raise Refusal("no_such_player", player=player, known=[HUMAN, *known])
    return known[player]


def told_the_gradient(bot: Function | None, duel: Duel) -> bool:
    return duel.rules.arrows or bot is bots.gradient


def view_of(bot: Function, duel: Duel) -> bots.View:
    puzzle, shown = duel.puzzles[duel.player], duel.shown
    mine, theirs = (
        tuple(bots.Dot(*g.spot.weights, g.mse, g.verdict) for g in shown.guesses_of(player))
        for player in (duel.player, 1 - duel.player)
    )
    random = Random(f"round {duel.round_number}, turn {len(duel.guesses)}")
    board, slope, rate = puzzle.board, None, 0.0
    if mine and told_the_gradient(bot, duel):
        slope = puzzle.gradient(shown.guesses_of(duel.player)[-1].spot)
        rate = good_rate(puzzle.landscape, "gd", board.at(0.5, 0.5))
    return bots.View(board.w0, board.w1, mine, theirs, duel.shared, random, slope, rate)


def ask(bot: Function, duel: Duel) -> Move:
    view, board = view_of(bot, duel), duel.puzzles[duel.player].board
    if bot in bots.BOTS.values():
        return _read_move(bot(view), board, view)
    return call(bot, (view,), lambda answer: _read_move(answer, board, view), PATIENCE)


def _read_move(answer: Any, board: Board, view: bots.View) -> Move:
    try:
        w0, w1, *why = answer
        sound = all(isinstance(weight, Real) and math.isfinite(weight) for weight in (w0, w1))
    except (TypeError, ValueError, OverflowError):
        sound = False
    if not sound or len(why) > 1 or not all(isinstance(text, str | bots.Why) for text in why):
        raise Refusal("not_a_move")
    w0, w1 = float(w0), float(w1)
    # A guess just over the edge is moved onto the board.
    if not (board.w0.padded(0.25).holds(w0) and board.w1.padded(0.25).holds(w1)):
        raise Refusal("off_the_board")
    return Move(board.nearest(w0, w1), why[0] if why else bots.Why.NOT_GIVEN, view)
