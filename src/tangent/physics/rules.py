"""The physics that a match's mutators can change, and the clock that they cannot."""

from enum import Enum, auto
from typing import NamedTuple

TICK_RATE = 120
TICK = 1.0 / TICK_RATE


def whole_ticks(seconds: float) -> float:
    """Rounded to the physics clock, so that a planned press falls squarely on a frame."""
    return round(seconds * TICK_RATE) * TICK


class Demolitions(Enum):
    """What it takes to demolish a car. The names are RocketSim's."""

    NORMAL = auto()
    DISABLED = auto()
    ON_CONTACT = auto()


class Physics(NamedTuple):
    """The defaults are a standard match's, as in RocketSim's RLConst.h."""

    gravity: float = 650.0  # uu/s^2, downwards
    ball_radius: float = 91.25  # uu
    ground_boost: float = 991.667  # uu/s^2
    air_boost: float = 1058.333  # uu/s^2
    boost_burn: float = 100.0 / 3.0  # per second; 0 when boost is unlimited
    boost_pads: bool = True  # whether they give any
    ball_max_speed: float = 6000.0  # uu/s
    demolitions: Demolitions = Demolitions.NORMAL
    unmodelled: str = ""  # a map, mode or mutator that these fields miss, which rules rehearsal out
    soccar_goals: bool = True  # hoops and dropshot have none

    @property
    def refuels(self) -> bool:
        """Whether a pad is any use."""
        return self.boost_pads and self.boost_burn > 0.0

    @property
    def lightness(self) -> float:
        """How many times higher than usual the same jump goes."""
        return STANDARD.gravity / self.gravity

    def boost_seconds(self, boost: float) -> float:
        """How long this much boost burns."""
        if boost <= 0.0:
            return 0.0
        return boost / self.boost_burn if self.boost_burn else float("inf")


STANDARD = Physics()
