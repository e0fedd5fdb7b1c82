"""From a file or a paste to columns of numbers. It knows nothing of the game."""
