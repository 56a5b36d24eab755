"""A bot that never moves: an absent teammate, or an opponent that leaves the net open."""

from rlbot.agents.base_agent import BaseAgent


class Idle(BaseAgent):
    """`BaseAgent` already answers every packet with no controls."""
