"""A game as one web page that works offline."""
