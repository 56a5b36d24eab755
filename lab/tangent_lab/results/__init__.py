"""One version's figures: the commands that measure them, and the page of their tables."""
