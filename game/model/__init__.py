"""What is true, with no pixels and no prose. Start with play/duel.py."""
