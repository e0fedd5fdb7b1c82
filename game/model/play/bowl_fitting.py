"""The hard bot's fine tuning: where a bowl's bottom probably is, given four or more dots."""

import numpy as np

from game.maths.floats import Array


def likeliest_bottom(u: Array, v: Array, heights: Array) -> tuple[float, float] | None:
    """The dots are at (u, v), with each side of the board running from −1 to 1."""
    # In these units a bowl is u² + a + b·u + c·v + d·v² + turn·uv, as every MSE contains w₀².
    terms = np.column_stack([np.ones(len(u)), u, v, v**2, u * v])
    found, _, rank, _ = np.linalg.lstsq(terms, heights - u**2, rcond=1e-9)
    if rank < 4:
        return None
    # Five dots fix the bowl. Four leave open how far it is turned, so try many turns.
    turns = found[4:] if rank == 5 else np.sinh(np.linspace(-5, 5, 2001))
    rest = (heights - u**2)[:, None] - np.outer(u * v, turns)
    a, b, c, d = np.linalg.lstsq(terms[:, :4], rest, rcond=1e-9)[0]
    steepness = np.maximum(4 * d - turns**2, 1e-12)
    across, up = (turns * c - 2 * d * b) / steepness, (turns * b - 2 * c) / steepness
    lowest = a + (b * across + c * up) / 2
    possible = (steepness > 1e-12) & (abs(across) < 0.85) & (abs(up) < 0.85) & (lowest > -1e-6)
    if not possible.any():
        return None
    # Believe most in bowls that are hardly turned, and whose lowest MSE is small.
    # The powers were tuned in the arena.
    belief = (steepness / (4 * d))[possible] ** 16 / (lowest[possible] + 0.02) ** 3
    total = belief.sum()
    return float(belief @ across[possible] / total), float(belief @ up[possible] / total)
