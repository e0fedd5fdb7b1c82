"""Who sits in each seat, and how a bot is asked for its move."""

import math
from numbers import Real
from random import Random
from typing import Any

from game import Problem
from game.maths.descent import good_rate
from game.maths.line import Line, gradient
from game.model import bots
from game.model.board import Board
from game.model.duel import Duel
from game.model.tinkering import call
from game.settings import Function, Settings

HUMAN = "human"


def name_of(player: str | Function) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", "own")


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
        raise Problem(
            f'There is no player "{player}". For PLAYERS or --players, choose from: '
            f"{', '.join([HUMAN, *known])}. Your own bots go in MY_BOTS in main.py."
        )
    return known[player]


def slope_told(bot: Function | None, duel: Duel, player: int) -> tuple[float, float] | None:
    guesses = duel.guesses_of(player)
    if bot is not bots.gradient or not guesses:
        return None
    return gradient(guesses[-1].line, duel.puzzles[player].points)


def view_of(bot: Function, duel: Duel) -> bots.View:
    puzzle = duel.puzzles[duel.player]
    mine, theirs = (
        tuple(bots.Dot(*guess.line, guess.mse, guess.verdict) for guess in duel.guesses_of(player))
        for player in (duel.player, 1 - duel.player)
    )
    random = Random(f"round {duel.round_number}, turn {len(duel.guesses)}")
    slope = slope_told(bot, duel, duel.player)
    rate = good_rate(puzzle.landscape, "gd", puzzle.board.at(0.5, 0.5)) if slope else 0.0
    board = puzzle.board
    return bots.View(board.w0, board.w1, mine, theirs, duel.shared, random, slope, rate)


def ask(bot: Function, duel: Duel) -> tuple[Line, str]:
    """The bot's next guess, and its reason."""
    view, board = view_of(bot, duel), duel.puzzles[duel.player].board
    if bot in bots.BOTS.values():
        return _read_move(bot(view), board)
    return call(bot, (view,), lambda move: _read_move(move, board))


def _read_move(move: Any, board: Board) -> tuple[Line, str]:
    try:
        w0, w1, *why = move
        sound = all(isinstance(weight, Real) and math.isfinite(weight) for weight in (w0, w1))
    except (TypeError, ValueError, OverflowError):
        sound = False
    if not sound or len(why) > 1 or not all(isinstance(reason, str) for reason in why):
        raise Problem('Return two numbers and, if you like, a reason: return w0, w1, "why"')
    line = Line(float(w0), float(w1))
    # A guess just over the edge is moved onto the board.
    if not Board(board.w0.padded(0.25), board.w1.padded(0.25)).holds(line):
        raise Problem("That is far off the board. Stay inside view.w0_range and view.w1_range.")
    return board.nearest(line), why[0] if why else "This is my guess."
