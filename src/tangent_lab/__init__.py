"""The lab: a headless host on RocketSim, and the commands that measure bots in it."""
