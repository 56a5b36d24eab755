"""Seeded set pieces, as RLBotTraining exercises that run in the host and in the game alike."""
