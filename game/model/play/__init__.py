"""Rounds, matches and the players' moves."""
