"""The physics that a match's mutators can change, and the clock that they cannot."""

from typing import NamedTuple

TICK_RATE = 120
TICK = 1.0 / TICK_RATE


def whole_ticks(seconds: float) -> float:
    """Rounded to the physics clock, so that a planned press falls squarely on a frame."""
    return round(seconds * TICK_RATE) * TICK


class Physics(NamedTuple):
    """The defaults are a standard match's, as in RocketSim's RLConst.h."""

    gravity: float = 650.0  # uu/s^2, downwards
    ball_radius: float = 91.25  # uu
    ground_boost: float = 991.667  # uu/s^2
    air_boost: float = 1058.333  # uu/s^2
    boost_burn: float = 100.0 / 3.0  # per second; 0 when boost is unlimited
    standard_arena: bool = True  # soccar's walls and a round ball, which rehearsal needs
    soccar_goals: bool = True  # hoops and dropshot have none

    def boost_seconds(self, boost: float) -> float:
        """How long this much boost burns."""
        if boost <= 0.0:
            return 0.0
        return boost / self.boost_burn if self.boost_burn else float("inf")


STANDARD = Physics()
