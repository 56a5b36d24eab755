"""Recorded games: where everything was, ten times a second. They hold nobody's controls."""
