"""RLBot v4 in and out: packet to world, controls, drawing, settings and team messages."""
