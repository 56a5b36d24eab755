"""Intervals and tests. They take plain numbers, and know nothing of the game."""
