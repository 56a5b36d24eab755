"""Holds the planner up against RocketSim, and RocketSim against recordings of the game."""
