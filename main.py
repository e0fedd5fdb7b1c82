"""Hot or Cold: hunt for the line that fits the hidden data best.

Things to try. Change a setting below, save, and run this file again.

1. Set NOISE to 0. What is the lowest possible MSE now? Then try 5.
2. Set POINTS to 2. Why is there always a perfect line, whatever the noise?
3. Set X_RANGE to (0, 10). What happens to the rings in the reveal?
4. Set PLAYERS to ("human", "hard") and try to win.
5. Set DATA to "galton", or to falling_ball. Is a straight line always a good idea?
6. Improve copycat, then run: python main.py arena copycat easy

docs/tinkering.md has more, and a path through the code.
"""

import sys

from game.cli import run
from game.model.bots import View
from game.settings import Settings


def falling_ball() -> tuple[list[float], list[float]]:
    """Your own data: return x and y. Here, seconds and metres fallen."""
    seconds = [tenths / 10 for tenths in range(31)]
    return seconds, [4.9 * t**2 for t in seconds]


def copycat(view: View) -> tuple[float, float, str]:
    """Your own bot: return w0, w1 and a reason."""
    dots = view.mine + view.theirs
    if not dots:
        return view.w0_range.at(0.5), view.w1_range.at(0.5), "Nothing to copy yet."
    best = min(dots, key=lambda dot: dot.mse)
    w0 = best.w0 + view.random.uniform(-0.03, 0.03) * view.w0_range.span
    w1 = best.w1 + view.random.uniform(-0.03, 0.03) * view.w1_range.span
    return w0, w1, "Right beside the best dot I can see."


# The round
TURNS = 10  # guesses in all, for both players together: 2 to 200
SEED = None  # the round number, such as 4821; None picks a new one
NAMES = ("Player 1", "Player 2")
PLAYERS = ("human", "human")  # or "easy", "gradient", "hard", "random", or one of MY_BOTS
MY_BOTS = [copycat]
SHOW_DATA = False  # True shows the points during play
DATA = "generated"  # or "galton", "cars", "penguins", "houses", a file's path, or a function

# Generated data
NOISE = 0.9  # how far the points stray from their line (the standard deviation)
POINTS = 30  # 2 to 1000000
X_RANGE = (-4.5, 4.5)  # where the points lie
W0_RANGE = (-5, 5)  # the intercepts on the board
W1_RANGE = (-5, 5)  # the slopes on the board
SEPARATE_DATA = False  # True gives each player their own optimum, so copying is no use

# The window
LANGUAGE = None  # "en", "de", "es" or "fr"; None follows the system or the browser
NOTATION = "w0+w1x"  # or as your book has it: "mx+b", "a+bx", "ax+b" or "b0+b1x"
THEME = "dark"  # "light" suits a projector; the colours themselves are in game/ui/kit/theme.py
LARGE_TEXT = False  # True makes everything larger, for the back row
SIZE = (1280, 720)
FULLSCREEN = False
SAVE = None  # a folder, such as "rounds", in which to save every finished round


def main() -> None:
    settings = Settings(
        turns=TURNS, seed=SEED, names=NAMES, players=PLAYERS, my_bots=MY_BOTS,
        show_data=SHOW_DATA, data=DATA, noise=NOISE, points=POINTS, x_range=X_RANGE,
        w0_range=W0_RANGE, w1_range=W1_RANGE, separate_data=SEPARATE_DATA,
        language=LANGUAGE, notation=NOTATION,
        theme=THEME, large_text=LARGE_TEXT, size=SIZE, fullscreen=FULLSCREEN, save=SAVE,
    )  # fmt: skip
    sys.exit(run(settings))


if __name__ == "__main__":
    main()
