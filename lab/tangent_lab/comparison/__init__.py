"""Whether one bot is better than another: their revisions, and their paired episodes."""
