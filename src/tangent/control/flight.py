"""What it takes to be at a point in the air."""

from tangent.physics import jumps
from tangent.physics.rules import TICK
from tangent.physics.vectors import Vec3
from tangent.world import Car

RELEASE = 3 * TICK  # s between two presses of jump


def needed_acceleration(car: Car, point: Vec3, time: float, hold: float, second: bool) -> Vec3:
    """The steady push that gets the car to `point` in `time`, on top of gravity and its jumps.

    `hold` is how much longer the first jump will be held, and `second` whether another follows.
    """
    time = max(time, 4 * TICK)
    lift = 0.0
    hold = min(max(hold, 0.0), time)
    if hold:
        lift = jumps.JUMP_THRUST * hold * (time - hold / 2)
        if car.on_wheels and not car.jump_held:
            lift += jumps.JUMP_IMPULSE * time
    if second:
        lift += jumps.JUMP_IMPULSE * max(0.0, time - hold - RELEASE)
    (x, y, z), (vx, vy, vz), (ux, uy, uz) = car.position, car.velocity, car.up
    scale = 2.0 / (time * time)
    return Vec3(
        (point[0] - x - vx * time - ux * lift) * scale,
        (point[1] - y - vy * time - uy * lift) * scale,
        (point[2] - z - vz * time - uz * lift) * scale + car.rules.gravity,
    )
