"""Packets in; controls, drawing and messages out. Only this layer knows RLBot."""
