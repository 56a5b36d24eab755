"""Plays RLBot v4 bots on RocketSim, without the game."""
