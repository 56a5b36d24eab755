"""Boost as a budget: which pads are worth a detour."""

from tangent.physics.vectors import Vec3, angle_between, flat_distance
from tangent.world import Pad, World

_BIG_PAD = 5.0  # times a small pad's detour
_SMALL_REACH = 110.0  # uu from a pad's centre that safely picks it up
_BIG_REACH = 160.0


def pad_on_the_way(world: World, target: Vec3, detour: float) -> Pad | None:
    """The next pad to drive through on the way to `target`, if one costs under `detour` uu.

    The allowance is for a small pad and an empty tank, and shrinks as the tank fills.
    """
    me = world.me
    if me.boost > 90.0 or not me.rules.refuels:
        return None
    direct = flat_distance(me.position, target)
    speed = max(me.speed, 1000.0)
    best, best_cost = None, detour * (1.0 - me.boost / 110.0)
    for pad in world.pads:
        distance = flat_distance(me.position, pad.position)
        if distance > direct or pad.wait * speed > distance:
            continue
        extra = distance + flat_distance(pad.position, target) - direct
        if extra > best_cost * _BIG_PAD:
            continue
        swerve = angle_between(me.forward, pad.position - me.position)
        if swerve > 0.4 + distance / 1200.0:
            continue
        cost = (extra + 60.0 * swerve) / (_BIG_PAD if pad.big else 1.0) + 0.03 * distance
        if cost < best_cost and is_free(pad, world, distance / speed):
            best, best_cost = pad, cost
    return best


def is_free(pad: Pad, world: World, time: float) -> bool:
    """Whether no teammate has claimed a pad, and nobody is about to beat our `time` to it."""
    here = {mate.slot for mate in world.teammates}
    if any(claim.pad == pad.slot and claim.slot in here for claim in world.claims):
        return False
    for car in world.teammates + world.opponents:
        way = (pad.position - car.position).flat()
        if way.length() < time * car.velocity.length() and angle_between(car.velocity, way) < 0.25:
            return False
    return True


def pickup_point(pad: Pad, position: Vec3, onward: Vec3) -> Vec3:
    """The edge of a pad nearest to the straight way from `position` to `onward`."""
    lane = (onward - position).flat().unit()
    aside = (position - pad.position).flat().perpendicular_to(lane)
    reach = _BIG_REACH if pad.big else _SMALL_REACH
    return pad.position.flat() + aside.unit() * min(aside.length(), 0.7 * reach)
