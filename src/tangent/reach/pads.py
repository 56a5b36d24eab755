"""Boost as a budget: which pads are worth a detour."""

from tangent.physics.vectors import Vec3, angle_between, flat_distance
from tangent.world import Pad, World

_REACH = 77.0  # uu from a small pad's centre that safely picks it up


def pad_on_the_way(world: World, target: Vec3, detour: float, short: float) -> Pad | None:
    """The next small pad that a carry to `target` can take, for under `detour` uu more.

    It is at least `short` of the target.
    """
    me, best = world.me, None
    direct, speed = flat_distance(me.position, target), max(me.speed, 1000.0)
    for pad in world.pads if me.rules.refuels else ():
        distance, left = (flat_distance(pad.position, end) for end in (me.position, target))
        if pad.big or not short < left < direct or pad.wait * speed > distance:
            continue
        swerve = angle_between(me.forward, pad.position - me.position)
        cost = distance + left - direct + 60.0 * swerve + 0.08 * distance
        can_turn = swerve < 0.25 + distance / 2500.0
        if cost < detour and can_turn and is_free(pad, world, distance / speed):
            best, detour = pad, cost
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
    """The edge of a small pad nearest to the straight way from `position` to `onward`."""
    lane = (onward - position).flat().unit()
    aside = (position - pad.position).flat().perpendicular_to(lane)
    return pad.position.flat() + aside.unit() * min(aside.length(), _REACH)
