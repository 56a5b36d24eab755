"""What a position is worth, as learned from recorded games. It measures; no bot plays by it."""
