"""The game as RLBot v5 tells it, in `Message`s that need no library. `seat.v5` serves them."""
