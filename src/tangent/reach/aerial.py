"""The aerial feasibility check, which stands in for the ETA above jump height."""

import math

from tangent.control.flight import needed_acceleration
from tangent.control.orientation import turn_time
from tangent.physics.jumps import LONGEST_HOLD, REST_HEIGHT
from tangent.physics.scalars import clamp
from tangent.physics.vectors import UP, ZERO, Vec3
from tangent.world import Car

_BLIND_SHARE = 0.6  # of the nose's turn passes before boost is any use
_THRUST_SHARE = 0.95  # of the boost is planned on; the rest corrects errors
_FLIGHT_TIMES = (0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.15, 1.3, 1.45, 1.6, 1.8, 2.0, 2.3, 2.6)


def aerial_cost(car: Car, point: Vec3, time: float, *, second_jump: bool) -> float:
    """The boost needed to be at `point` in `time`, leaving now; infinite if it cannot be done."""
    hold = LONGEST_HOLD if car.on_wheels else 0.0
    need = needed_acceleration(car, point, time, hold, second_jump and car.can_dodge)
    burn = time - _BLIND_SHARE * turn_time(math.acos(clamp(need.unit().dot(car.forward))))
    if burn <= 0.0:
        return math.inf
    throttle = need.length() * (time / burn) ** 2 / car.rules.air_boost
    cost = throttle * burn * car.rules.boost_burn
    return cost if throttle <= _THRUST_SHARE and cost < car.boost else math.inf


def climb_time(car: Car, height: float, *, second_jump: bool) -> float | None:
    """The shortest flight from the floor up to `height` on this car's tank."""
    beneath = car._replace(
        position=UP * REST_HEIGHT,
        velocity=ZERO,
        forward=Vec3(1.0),
        up=UP,
        on_wheels=True,
        can_dodge=True,
        jump_held=False,
    )
    for time in _FLIGHT_TIMES:
        if height < 900.0 * time and (
            aerial_cost(beneath, UP * height, time, second_jump=second_jump) < math.inf
        ):
            return time
    return None
