"""What the lab's steps share: the data, which can be edited, and the duel that came before."""

from dataclasses import replace

from game.maths.line import Line
from game.model.board import board_around
from game.model.datasets import Dataset
from game.model.duel import Duel, Guess
from game.model.experiment import Experiment
from game.model.match import Match
from game.model.puzzle import scattered_around, x_and_noise


class Lab:
    def __init__(self, match: Match, duel: Duel | None = None, player: int = 0) -> None:
        """After a duel, this is the player's own data, and their first guess is the start."""
        self.match, self.duel = match, duel
        self.original = duel.puzzles[player] if duel else match.puzzle()
        if match.dataset and not duel:  # nothing is hidden here, so the optimum goes in the middle
            self.original = replace(
                self.original, board=board_around(self.original.landscape, 0.5, 0.5)
            )
        self.line = duel.guesses_of(player)[0].line if duel else self._bad_line()
        self._start = self.original.ruler.to_ordinary(self.line)
        self._experiment: Experiment | None = None
        self.reset()

    def _bad_line(self) -> Line:
        puzzle, board = self.original, self.original.board
        if puzzle.dataset.about.bad_line:
            return puzzle.ruler.from_ordinary(Line(*puzzle.dataset.about.bad_line))
        corners = (board.at(across, up) for across in (0.15, 0.85) for up in (0.15, 0.85))
        return board.nearest(max(corners, key=puzzle.landscape.mse))

    @property
    def dataset(self) -> Dataset:
        return self.puzzle.dataset

    @property
    def ordinary_line(self) -> Line:
        return self.puzzle.ruler.to_ordinary(self.line)

    @property
    def edited(self) -> bool:
        return self.puzzle is not self.original

    def reset(self) -> None:
        self.puzzle = self.original
        self.noise, self.size = self.match.settings.noise, self.match.settings.points

    def edit(self, dataset: Dataset) -> None:
        self.puzzle = replace(self.original, dataset=dataset)

    def regenerate(self, noise: float, size: int) -> None:
        """New points around the same hidden line, so the best fit wanders as the noise grows."""
        assert self.original.made_from is not None
        self.noise, self.size = noise, size
        settings = replace(self.match.settings, noise=noise, points=size)
        noisy = x_and_noise(settings, self.match.round_number)
        self.edit(scattered_around(self.original.made_from, noisy))

    def experiment(self) -> Experiment:
        """The descents so far. Edited data is another landscape, so they begin afresh."""
        if self._experiment is None or self._experiment.points is not self.dataset.points:
            start = self._experiment.start if self._experiment else self._start
            self._experiment = Experiment(self.dataset.points, start)
        return self._experiment

    @property
    def guesses(self) -> list[Guess]:
        """The duel's guesses that were made on this data."""
        duel = self.duel
        return [g for g in duel.guesses if duel.puzzles[g.player] is self.original] if duel else []

    @property
    def duel_to_beat(self) -> Duel | None:
        """The duel, while this is still the data that it was played on."""
        return None if self.edited else self.duel
