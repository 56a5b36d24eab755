"""Where a bot gains and loses goals, and how its habits differ from its opponent's."""
