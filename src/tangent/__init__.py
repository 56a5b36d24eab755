"""Tangent, the bot. `src/bot.py` shows the pipeline; each layer imports only those below it."""
