"""The start screen, the duel and the reveal, with the views that only they use."""
