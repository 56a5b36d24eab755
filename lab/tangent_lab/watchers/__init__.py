"""Observers that measure a game while it is played."""
