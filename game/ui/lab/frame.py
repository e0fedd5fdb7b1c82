"""How much of the data's plane Explore shows."""

from typing import NamedTuple

from game.maths.floats import Range, round_to_digits
from game.model.lab.record import Lab
from game.ui.charts import scatter


class Frame(NamedTuple):
    """The axes of the data's plot, and the scale of the residuals under it."""

    x: Range
    y: Range
    residual_tick: float  # the points alone decide it, so that a worse line looks worse

    @classmethod
    def of(cls, lab: Lab) -> "Frame":
        x, y = scatter.frame(lab.dataset.points, 0.3)
        if lab.fan and lab.edits.noise is None and not lab.edits.by_hand:
            usual_x, usual_y = scatter.frame(lab.original.dataset.points, 0.3)
            now_x, now_y = scatter.extent(lab.dataset.points)
            x = usual_x.including(*now_x)
            y = usual_y.including(*now_y)
        residual_tick = round_to_digits(y.span / 3, 1)
        # The plot grows where it must, to keep the middle of your line in view.
        middle = lab.spot.line.predict(x.at(0.5))
        room = 0.1 * y.including(middle).span
        return cls(x, y.including(middle - room, middle + room), residual_tick)
