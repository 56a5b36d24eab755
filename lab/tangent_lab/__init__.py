"""The lab: a headless host on RocketSim, and the commands that measure bots in it."""

import warnings

# rlbot imports pkg_resources, which would otherwise warn in every process that the lab starts.
warnings.filterwarnings("ignore", message="pkg_resources is deprecated")
