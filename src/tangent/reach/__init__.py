"""Where a car can get to, and when: alignment, arc-then-line, ETAs and the race."""
