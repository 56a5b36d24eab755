"""Phases of play against a live opponent, scored in net goals."""
