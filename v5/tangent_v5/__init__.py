"""RLBot v5 in and out. It is kept out of `src/`, whose every file RLBot v4 watches in a match."""
