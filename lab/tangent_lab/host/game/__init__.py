"""The game itself: the arena, and the packets and prediction that are read off it."""
