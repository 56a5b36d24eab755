"""A trip for boost, when the race leaves time for one."""

import math

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.modes import Drive
from tangent.behaviours.roles import Role
from tangent.control.driving import GENTLE_BRAKING
from tangent.physics import field
from tangent.physics.curvature import max_curvature, speed_for_curvature
from tangent.physics.jumps import REST_HEIGHT
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.scalars import clamp
from tangent.physics.vectors import UP, Vec3, angle_between, axes, flat_distance
from tangent.reach.drives import SMALL_PAD
from tangent.reach.intercept import TURN_RATE
from tangent.reach.pads import is_free, pickup_point
from tangent.value.outcome import Outcome
from tangent.world import Pad

_HYSTERESIS = 0.4  # s
_GOOD_SHOT = 0.2  # goals: a strike worth this much is not left for boost
_BIG_RANGE = 4200.0  # uu
_SMALL_RANGE = 1300.0  # uu
_ABOUT_TO_HIT = 1.1  # s
_SMALL_PAD_CALM = 1.3  # s before a shot could come, within which small pads are not sought
_CLEARANCE = 100.0  # uu
_SLOWEST_PICKUP = 1200.0  # uu/s
_LOOK_EVERY = 0.1  # s between two looks for a pad


def _speed_to_stay_off_the_wall(position: Vec3, pad: Vec3) -> float:
    """The fastest that a car may be going now, and still turn between the pad and its wall."""
    room, normal = field.nearest_wall(pad)
    square_on = clamp(-normal.dot((pad - position).flat().unit()), 0.0, 1.0)
    curvature = (1.0 - math.sqrt(1.0 - square_on**2)) / max(room - _CLEARANCE, 1.0)
    if curvature < max_curvature(TOP_SPEED):
        return math.inf
    at_pad = max(speed_for_curvature(curvature), _SLOWEST_PICKUP)
    return math.sqrt(at_pad**2 + 2.0 * GENTLE_BRAKING * flat_distance(position, pad))


def _is_thirsty(situation: Situation, active: bool) -> bool:
    world, choice = situation.world, situation.choice
    low = world.me.boost <= situation.tuning.low_boost + 15.0 * active and world.rules.refuels
    return bool(low and world.opponents) and not (choice and choice.score > _GOOD_SHOT)


class GetBoost(Behaviour):
    label = "get_boost"

    def __init__(self) -> None:
        self._pad = Pad(Vec3(), big=False)
        self._looked = -math.inf
        self._found = False

    def watch(self, situation: Situation, active: bool) -> None:
        world = situation.world
        if 0.0 <= world.time - self._looked < _LOOK_EVERY or not _is_thirsty(situation, active):
            return
        self._looked = world.time
        near = (
            pad
            for pad in world.pads
            if flat_distance(world.me.position, pad.position)
            < (_BIG_RANGE if pad.big else _SMALL_RANGE)
        )
        rates = ((self._rate(situation, pad, active), pad) for pad in near)
        rate, pad = max(rates, key=lambda pair: pair[0], default=(0.0, self._pad))
        self._found = rate > 0.0
        self._pad = pad if self._found else self._pad

    def applies(self, situation: Situation, active: bool) -> bool:
        return self._found and _is_thirsty(situation, active)

    def decide(self, situation: Situation) -> Decision:
        me = situation.world.me
        onward = me.position + me.forward * 1000.0
        thrift = 0.0 if self._pad.big else situation.tuning.thrift
        target = pickup_point(self._pad, me.position, onward)
        top_speed = _speed_to_stay_off_the_wall(me.position, target)
        flips = self._pad.big and top_speed > TOP_SPEED
        return Decision(self.label, target, Drive(0.0, min(top_speed, TOP_SPEED), thrift, flips))

    def _rate(self, situation: Situation, pad: Pad, active: bool) -> float:
        """Goals gained per second of the trip, or 0 if there is no time for it."""
        world, race = situation.world, situation.race
        me, spot = race.mine.runner, pad.position
        time = me.ready - me.time + me.drive_time(spot.x, spot.y, 130.0)
        if pad.wait > time or (not pad.big and time > 1.0) or not is_free(pad, world, time):
            return 0.0

        def then_to(place: Vec3) -> float:
            turn = angle_between(spot - world.me.position, place - spot) / TURN_RATE
            pace = 2100.0 if pad.big else 1500.0
            return world.time + time + 1.2 * turn + flat_distance(spot, place) / pace

        keeps = active and spot == self._pad.position
        slack = situation.tuning.refuel_slack - _HYSTERESIS * keeps
        theirs = race.opponents[0]
        if situation.role is Role.ATTACK and situation.my_time < theirs.time + 0.2:
            # The ball is ours, and must still be after the trip.
            if situation.my_time < world.time + _ABOUT_TO_HIT:
                return 0.0
            deadline = max(theirs.time - 1.0, situation.my_time) - 0.3 + _HYSTERESIS * keeps / 2.0
            in_time = then_to(race.path.position(deadline)) < deadline
        else:
            lane = situation.own_goal - theirs.ball
            shot = situation.soonest_goal + 1.5 * (situation.role is Role.SUPPORT)
            if not pad.big and situation.calm < _SMALL_PAD_CALM:
                return 0.0
            in_time = then_to(situation.own_goal - lane * 0.15) + slack < shot
        if not in_time:
            return 0.0
        return _gain(situation, pad, time) / (time + 0.5) * (1.5 if keeps else 1.0)


def _gain(situation: Situation, pad: Pad, time: float) -> float:
    """What the evaluator makes of being at the pad in `time` seconds, against staying here."""
    world, race, me = situation.world, situation.race, situation.world.me
    forward, right, up = axes(0.0, (pad.position - me.position).heading(), 0.0)
    boost = 100.0 if pad.big else min(me.boost + SMALL_PAD, 100.0)
    place = pad.position.flat() + UP * REST_HEIGHT
    there = me._replace(
        position=place, velocity=forward * _SLOWEST_PICKUP, boost=boost, on_wheels=True
    )
    there = there._replace(forward=forward, right=right, up=up)
    staying = Outcome(world, race, world.time, me, world.time, race.path)
    going = staying._replace(car=there, free_at=world.time + time)
    return situation.evaluator.worth(going) - situation.evaluator.worth(staying)
