"""How a round ended, as one landscape: how much of it to show, and how far to zoom in."""

from dataclasses import replace

import numpy as np

from game.maths.floats import Array, Range
from game.maths.ruler import Spot
from game.model.play.board import Board
from game.model.play.duel import Duel, Guess
from game.ui.kit.motion import zoomed
from game.ui.kit.rect import Position

HEADROOM = 1.15  # the rim is this much higher than the worst guess
CLOSE = 0.01  # of the rim's height: with both best guesses below this, their rings are too small


class Finish:
    """Separate data is one bowl in two places, so each trail is measured from its own star."""

    def __init__(self, duel: Duel) -> None:
        self.duel = duel
        self.landscape = duel.puzzles[0].landscape
        self.board = duel.puzzles[0].board
        self.origins = [(0.0, 0.0), (0.0, 0.0)]
        if not duel.shared:
            self.origins = [puzzle.landscape.best.weights for puzzle in duel.puzzles]
            self.landscape = replace(self.landscape, best=Spot(0, 0), y_mean=0)
            w0, w1 = self.weights_of(duel.guesses)
            self.board = Board(_around_zero(self.board.w0, w0), _around_zero(self.board.w1, w1))

        self.heights = [duel.above_lowest(guess) for guess in duel.guesses]
        self.least_rim = (self.board.w0.span / 2000) ** 2  # in case every guess is perfect
        self.whole_rim = max(HEADROOM * max(self.heights), 4 * self.least_rim)
        winner = duel.best_of_all
        runner_up = duel.best(1 - winner.player)
        self.is_close = duel.above_lowest(runner_up) < CLOSE * self.whole_rim
        self.zoomed_on = [winner, runner_up]
        if self._rim_around(runner_up) > self.whole_rim / 4:
            self.zoomed_on = [winner]
        self.near_rim = min(self._rim_around(self.zoomed_on[-1]), self.whole_rim / 4)
        reach = max(map(self._reach, self.zoomed_on))
        self.map_zoom = Range(2, 300).clamp(0.3 / max(reach, 0.001))

    def _rim_around(self, guess: Guess) -> float:
        """High enough for this guess's ring, and for the guesses that are not far above it."""
        height = self.duel.above_lowest(guess)
        near = max(other for other in self.heights if other <= 12 * height)
        return max(3 * height, HEADROOM * near, self.least_rim)

    def _reach(self, guess: Guess) -> float:
        """How far it is from the star, as a share of the board."""
        w0, w1 = self.weights(guess.spot, guess.player)
        across = abs(w0 - self.landscape.best.w0) / self.board.w0.span
        up = abs(w1 - self.landscape.best.w1) / self.board.w1.span
        return max(across, up)

    def rim(self, zoom: float) -> float:
        """`zoom` runs from 0 for everything to 1 for the bottom alone."""
        return zoomed(self.whole_rim, self.near_rim, zoom)

    def in_view(self, zoom: float) -> Board:
        if not zoom:
            return self.board
        return self.board.around(self.landscape.best, zoomed(1, self.map_zoom, zoom))

    def left_out_by_zoom(self, is_bowl: bool) -> int:
        """How many guesses cannot be seen once it has zoomed in."""
        if is_bowl:
            return len([height for height in self.heights if height > self.near_rim])
        board = self.in_view(1)
        spots = [Spot(*self.weights(guess.spot, guess.player)) for guess in self.duel.guesses]
        return len([spot for spot in spots if not board.holds(spot)])

    def weights(self, spot: Spot, player: int) -> Position:
        w0, w1 = self.origins[player]
        return spot.w0 - w0, spot.w1 - w1

    def weights_of(self, guesses: tuple[Guess, ...]) -> Array:
        """One row of intercepts, and one of slopes."""
        return np.array([self.weights(guess.spot, guess.player) for guess in guesses]).T

    def spot(self, weights: Position, player: int) -> Spot:
        w0, w1 = self.origins[player]
        return Spot(weights[0] + w0, weights[1] + w1, self.board.ruler)


def _around_zero(side: Range, weights: Array) -> Range:
    return Range(-side.span / 2, side.span / 2).including(*Range.of(weights).padded(0.04))
