"""What screens are built from. It knows nothing of the game."""
