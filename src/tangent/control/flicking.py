"""The part of a flick that is played in the air, as a few numbers."""

import math
from typing import NamedTuple

from tangent.control.controls import Controls
from tangent.control.flips import dodge
from tangent.physics.scalars import clamp
from tangent.world import Car

FOLLOW_THROUGH = 26  # ticks from the dodge until the ball has surely gone
SOONEST, LATEST = 9, 52  # ticks from take-off to the dodge
_LONGEST_HOLD = 24  # ticks
_RELEASE = 3  # ticks between two presses


class Moves(NamedTuple):
    """Times are in ticks from take-off. Sticks run from -1 to 1, and boost is on above 0."""

    hold: float  # the jump button
    pitch: float
    yaw: float
    roll: float
    boost: float
    dodge_at: float
    dodge_angle: float  # rad to the right of the nose
    late_pitch: float  # these three follow the dodge
    late_turn: float  # yaw and roll alike
    late_boost: float

    def legal(self) -> "Moves":
        dodge_at = round(clamp(self.dodge_at, SOONEST, LATEST))
        hold = round(clamp(self.hold, 2, min(_LONGEST_HOLD, dodge_at - _RELEASE)))
        pitch, yaw, roll, boost, late_pitch, late_turn, late_boost = map(
            clamp, self[1:5] + self[7:]
        )
        angle = math.remainder(self.dodge_angle, math.tau)
        return Moves(
            hold, pitch, yaw, roll, boost, dodge_at, angle, late_pitch, late_turn, late_boost
        )

    def mirrored(self) -> "Moves":
        return self._replace(
            yaw=-self.yaw, roll=-self.roll, dodge_angle=-self.dodge_angle, late_turn=-self.late_turn
        )

    def controls(self, car: Car, tick: int) -> Controls:
        if tick < self.dodge_at:
            jump = tick < self.hold and car.may_hold_jump
            return Controls(1.0, 0.0, self.pitch, self.yaw, self.roll, self.boost > 0.0, jump)
        if car.can_dodge and tick < self.dodge_at + 3 * _RELEASE:
            return dodge(car, self.dodge_angle, boost=self.late_boost > 0.0)
        turn = self.late_turn
        return Controls(1.0, 0.0, self.late_pitch, turn, turn, self.late_boost > 0.0)

    def ticks_held(self, tick: int) -> int:
        """For how long the controls of this tick stay the same."""
        if self.dodge_at <= tick < self.dodge_at + _RELEASE:
            return 1
        ends = (self.hold, self.dodge_at, self.dodge_at + FOLLOW_THROUGH)
        return round(min((end - tick for end in ends if end > tick), default=1))


# A change to each number that makes a noticeable difference.
STEPS = Moves(5.0, 0.45, 0.45, 0.45, 0.8, 4.0, 0.35, 0.7, 0.7, 0.8)
