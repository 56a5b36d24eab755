"""Driven runs to set against the model: turning, acceleration and the ETA."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tangent.control.controls import Controls
from tangent.control.driving import follow, pedals
from tangent.control.route import Route
from tangent.physics import field
from tangent.physics.kinematics import TOP_SPEED, drive_line
from tangent.physics.rules import TICK
from tangent.physics.vectors import Vec3, flat_distance, from_heading
from tangent.reach import alignment, eta
from tangent.reach.arc_line import basic_eta
from tangent.world import Car
from tangent_lab.calibration.rig import Rig, car_on_floor

_LONGEST_DRIVE = 12.0  # s
_ROOM = 1000.0  # uu between a start or a target and the walls, for turning


class Trial(NamedTuple):
    """Seconds to one target: driven, and by three estimates."""

    driven: float
    planner: float
    basic: float | None  # it has no answer from rest or in reverse
    straight: float


def held_turn(speed: float) -> tuple[float, float]:
    """The mean speed and radius of a second at full lock, once the turn has settled."""
    rig = Rig(car_on_floor(0.0, -1000.0, 0.0, speed, 100.0))
    travelled = turned = 0.0
    for tick in range(180):
        throttle, boost = pedals(rig.car, rig.car.speed, speed, True)
        rig.step(Controls(throttle, 1.0, boost=boost))
        if tick >= 60:
            travelled += rig.car.velocity.length() * TICK
            turned += rig.car.spin.z * TICK
    return travelled, travelled / turned


def sprint(*, boost: bool) -> list[tuple[float, float]]:
    """Speed and acceleration along a standing start."""
    rig = Rig(car_on_floor(0.0, -4500.0, math.pi / 2, 0.0, 100.0))
    rig.step(Controls(1.0, boost=boost), 2)
    points = []
    for _ in range(45):
        before = rig.car.speed
        rig.step(Controls(1.0, boost=boost), 6)
        if rig.car.speed < TOP_SPEED - 1.0:
            points.append(((before + rig.car.speed) / 2.0, (rig.car.speed - before) / (6 * TICK)))
    return points


def eta_trials(count: int, seed: int, *, aligned: bool) -> Iterator[Trial]:
    """Random starts and targets. An `aligned` target is a ball, met through its approach point."""
    rng = Random(seed)
    for _ in range(count):
        car, target = _draw(rng)
        route = Route(target, reach=car.hitbox.nose)
        if aligned:
            route = alignment.route_through_ball(car, target, target + _any_way(rng))
        ahead, aside, _ = car.local(target - car.position)
        basic = basic_eta(ahead, aside, car.speed, car.boost)
        straight = drive_line(math.hypot(ahead, aside), car.speed, car.boost)
        plan = eta.plan(car, route)
        yield Trial(_drive(car, plan), plan.time, basic[0] if basic else None, straight.time)


def _any_way(rng: Random) -> Vec3:
    return from_heading(rng.uniform(0.0, math.tau))


def _draw(rng: Random) -> tuple[Car, Vec3]:
    while True:
        start = Vec3(rng.uniform(-4000.0, 4000.0), rng.uniform(-5000.0, 5000.0))
        target = start + _any_way(rng) * rng.uniform(500.0, 5000.0)
        if all(field.inside(spot, _ROOM) == spot for spot in (start, target)):
            speed = rng.choice((0.0, *[rng.uniform(-1000.0, TOP_SPEED)] * 9))
            boost = rng.choice((0.0, 100.0, *[rng.uniform(0.0, 100.0)] * 2))
            return car_on_floor(start.x, start.y, _any_way(rng).heading(), speed, boost), target


def _drive(car: Car, plan: eta.Eta) -> float:
    rig, route = Rig(car), plan.route
    while rig.time < _LONGEST_DRIVE:
        lined_up = not route.radius or rig.car.forward.dot(route.direction) > 0.7
        if lined_up and flat_distance(rig.car.position, route.target) < route.reach:
            break
        rig.step(follow(rig.car, route, plan.pace))
    return rig.time
