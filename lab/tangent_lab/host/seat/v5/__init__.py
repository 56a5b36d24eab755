"""A seat for an RLBot v5 bot: a server of its own, on the loopback address.

It imports only what v5's library installs, so that it can run on another Python than the lab's.
"""
