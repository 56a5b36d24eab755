"""Whether one bot is better than another: their paired episodes, and their forks."""
