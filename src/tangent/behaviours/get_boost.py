"""A trip to a big pad, when the race leaves time for one."""

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.roles import Role
from tangent.physics.vectors import Vec3, angle_between, flat_distance
from tangent.planning.outcome import SHOT_SPEED
from tangent.world import Pad

_HYSTERESIS = 0.4  # s
_GOOD_SHOT = 0.35  # goals: a strike worth this much is not left for boost
_LONGEST_TRIP = 2.5  # s


class GetBoost(Behaviour):
    label = "get_boost"

    def __init__(self) -> None:
        self._pad = Vec3()

    def applies(self, situation: Situation, active: bool) -> bool:
        world, race, choice = situation.world, situation.race, situation.choice
        me = world.me
        if me.boost > situation.tuning.low_boost + 25.0 * active or not me.rules.boost_burn:
            return False
        if not race.opponents or (choice and choice.score > _GOOD_SHOT):
            return False
        pads = [p for p in world.pads if p.big and (not active or p.position == self._pad)]
        trips = [(self._trip(situation, pad, active), pad.position) for pad in pads]
        time, position = min(trips, default=(_LONGEST_TRIP, self._pad))
        if time < _LONGEST_TRIP:
            self._pad = position
        return time < _LONGEST_TRIP

    def decide(self, situation: Situation) -> Decision:
        return Decision(self.label, self._pad.flat())

    def _trip(self, situation: Situation, pad: Pad, active: bool) -> float:
        """Seconds to the pad, or the longest trip if it cannot be afforded."""
        world, race = situation.world, situation.race
        me, spot = race.mine.runner, pad.position
        if flat_distance(world.me.position, spot) > 2300.0 * _LONGEST_TRIP:
            return _LONGEST_TRIP
        time = me.ready - me.time + me.drive_time(spot.x, spot.y, 150.0)
        if pad.wait > time or time > _LONGEST_TRIP:
            return _LONGEST_TRIP
        for other in race.opponents + race.teammates:
            car = other.runner.car
            heading_there = angle_between(car.velocity, spot - car.position) < 0.4
            if heading_there and other.runner.drive_time(spot.x, spot.y, 150.0) < time:
                return _LONGEST_TRIP

        def then_to(place: Vec3) -> float:
            turn = angle_between(spot - world.me.position, place - spot) / 2.2
            return world.time + time + 0.7 * turn + flat_distance(spot, place) / 2100.0

        slack = situation.tuning.refuel_slack - _HYSTERESIS * active
        theirs = race.opponents[0]
        if situation.role is Role.ATTACK and race.mine.time < theirs.time:
            # The ball is ours, and must still be after the trip.
            in_time = then_to(race.path.position(theirs.time)) + 0.3 + slack < theirs.time
        else:
            lane = situation.own_goal - theirs.ball
            awkward = angle_between(theirs.ball - theirs.runner.car.position, lane) / 3.0
            shot = theirs.time + awkward + lane.flat().length() / SHOT_SPEED
            covered = situation.role is Role.SUPPORT and len(race.teammates) > 1
            in_time = covered or then_to(situation.own_goal - lane * 0.15) + slack < shot
        return time if in_time else _LONGEST_TRIP
