"""The hard bot's fine tuning: where a bowl's bottom probably is, given three or more dots."""

import numpy as np

from game.maths.floats import Array


def likeliest_bottom(u: Array, v: Array, heights: Array) -> tuple[float, float] | None:
    """The dots are at (u, v), with each side of the board running from −1 to 1."""
    # In these units a bowl is u² + a + b·u + c·v + d·v² + twist·uv, as every MSE contains w₀².
    terms = np.column_stack([np.ones(len(u)), u, v, v**2, u * v])
    unexplained = heights - u**2
    fitted, _, rank, _ = np.linalg.lstsq(terms, unexplained, rcond=1e-9)
    if rank < 3:
        return None

    # Five dots fix the bowl. Four leave open how far it is twisted, so try many twists.
    # With three, try many values of d as well.
    if rank == 3:
        grid = np.meshgrid(np.geomspace(2, 20, 120), np.linspace(-3, 3, 61))
        d = grid[0].ravel()
        twists = grid[1].ravel()
    else:
        twists = np.sinh(np.linspace(-5, 5, 2001))
        if rank == 5:
            twists = fitted[4:]
        untwisted = unexplained[:, np.newaxis] - np.outer(u * v, twists)
        with_d, _, _, _ = np.linalg.lstsq(terms[:, :4], untwisted, rcond=1e-9)
        d = with_d[3]

    # From here on, each array holds one number for each bowl that is tried.
    rest = unexplained[:, np.newaxis] - np.outer(v**2, d) - np.outer(u * v, twists)
    bowls, _, _, _ = np.linalg.lstsq(terms[:, :3], rest, rcond=1e-9)
    a = bowls[0]
    b = bowls[1]
    c = bowls[2]

    # The bottom is where the gradient is zero.
    steepness = np.maximum(4 * d - twists**2, 1e-12)
    across = (twists * c - 2 * d * b) / steepness
    up = (twists * b - 2 * c) / steepness
    lowest = a + (b * across + c * up) / 2

    has_a_bottom = steepness > 1e-12
    is_clear_of_the_edges = (abs(across) < 0.85) & (abs(up) < 0.85)
    could_be_an_mse = lowest > -1e-6
    possible = has_a_bottom & is_clear_of_the_edges & could_be_an_mse
    if not possible.any():
        return None

    # Believe most in bowls that are hardly twisted, and whose lowest MSE is small.
    # The powers were tuned in the arena.
    straightness = steepness / (4 * d)
    belief = straightness[possible] ** 16 / (lowest[possible] + 0.02) ** 3
    likeliest_across = belief @ across[possible] / belief.sum()
    likeliest_up = belief @ up[possible] / belief.sum()
    return float(likeliest_across), float(likeliest_up)
