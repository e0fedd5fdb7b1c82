"""What is true in the game, with no pixels. Start with duel.py."""
