"""What runs inside a bot's own process, in place of RLBot and the game."""
