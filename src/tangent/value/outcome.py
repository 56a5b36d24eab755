"""What a touch is worth, in goals: 1 scores and -1 concedes.

A touch is worth what follows it (`prospects`), less what it costs in time, boost and risk.
"""

import math

from tangent.control.plan import Plan
from tangent.physics import field
from tangent.physics.scalars import chance, clamp
from tangent.physics.vectors import Vec3, angle_between
from tangent.reach.intercept import Runner
from tangent.reach.race import Race
from tangent.sim.rehearsal import Touch
from tangent.tuning import Tuning
from tangent.value.prospects import SHOT_SPEED, what_follows
from tangent.value.stakes import boldness, must_keep_ball_up
from tangent.world import World

_LOOK_AHEAD = 0.5  # s that another car is assumed to hold its course
_HIGH_SET_UP = 0.35  # of the charge for a second touch, since a high ball is harder to score
_USUAL_FLIGHT = 1.5  # s
_TOO_LATE_TO_BLOCK = 0.4  # s after their touch
_UNPLANNED = 0.3  # s between a touch and its plan


def worth(touch: Touch, plan: Plan, world: World, race: Race, tuning: Tuning) -> float:
    """The value of a rehearsed touch, less its costs in time, boost and risk."""
    me = world.me
    ours = [Runner.of(touch.car, touch.path.start)]
    ours += [_later(mate.runner, touch.time) for mate in race.teammates]
    theirs = [_later(rival.runner, touch.time) for rival in race.opponents]
    if touch.rival:
        theirs = [runner for runner in theirs if runner.car.slot != touch.rival.slot]
        theirs.append(Runner.of(touch.rival, touch.path.start))
    value = what_follows(touch.path, ours, theirs, tuning)
    if value < 0.0:
        value *= 1.0 - tuning.daring * boldness(world) * (value > -0.7)
    if must_keep_ball_up(world):
        floor = me.rules.ball_radius + 25.0
        lands = race.path.drops_to(floor, world.time) or math.inf
        next_lands = touch.path.drops_to(floor + 50.0, touch.time) or touch.path.end
        scores = touch.path.goal is not None and touch.path.goal.time < next_lands
        airtime = 0.0 if scores else 0.3 * min(0.0, next_lands - touch.time - 2.0)
        value += airtime - (touch.time > lands)
    # Boost is no use after a goal, and the bottom of the tank is worth more than the top.
    spent = math.sqrt((me.boost + 10.0) / 100.0) - math.sqrt((touch.car.boost + 10.0) / 100.0)
    value -= tuning.boost_worth * spent * clamp(1.0 - value, 0.2, 1.0)

    late = touch.time - race.their_time
    beaten = chance(late + tuning.race_caution, tuning.race_spread)
    if beaten > 0.01:
        ball = touch.path.position(touch.time)
        from_goal = ball - field.goal_centre(-me.attacks)
        exposed = angle_between(from_goal, ball - me.position) / math.pi
        lost = -tuning.lost_race * (0.3 + clamp(late, 0.0, 1.5) + exposed)
        value += beaten * (min(lost + tuning.late_credit * value, value) - value)
    if late > _TOO_LATE_TO_BLOCK and plan.take_off < max(race.their_time, world.time) + 0.6:
        # They will have moved the ball, and a car in the air cannot follow it.
        value -= tuning.blind_jump * max(0.0, plan.lead - 0.25)
    if abs(touch.time - plan.time) > _UNPLANNED and not plan.handles_ball:
        value -= 0.2  # It only met the ball on its way to somewhere else.
    if not race.heading_into(-me.attacks):
        value += race.room * _directness(touch, plan, tuning)
    return value - _haste(race, tuning) * (touch.time - world.time)


def _haste(race: Race, tuning: Tuning) -> float:
    """An open net will not stay open."""
    return tuning.time_cost + tuning.open_haste * race.room


def _directness(touch: Touch, plan: Plan, tuning: Tuning) -> float:
    """With the net open, do not wait for a high ball to drop, nor settle for keeping it."""
    early = tuning.high_ball * clamp((plan.ball.z - 250.0) / 450.0, 0.0, 1.0)
    if touch.path.goal:
        flight = touch.path.goal.time - touch.time - _USUAL_FLIGHT
        return early or -tuning.open_flight_cost * flight
    to_goal = (field.goal_centre(touch.car.attacks) - plan.ball).unit()
    progress = touch.path.velocity(touch.time).dot(to_goal) / SHOT_SPEED
    second_touch = tuning.second_touch * (_HIGH_SET_UP if early else 1.0)
    return early - second_touch - tuning.open_detour * (1.0 - min(progress, 0.8))


def best_case(time: float, world: World, race: Race, tuning: Tuning) -> float:
    """The most that a touch at `time` could be worth, to spare rehearsing a hopeless one."""
    beaten = chance(time - race.their_time + tuning.race_caution, tuning.race_spread)
    lost = tuning.late_credit - tuning.lost_race * (0.3 + clamp(time - race.their_time, 0.0, 1.5))
    best = 0.9 + tuning.high_ball * race.room * (race.path.position(time).z > 250.0)
    return best + beaten * (lost - best) - _haste(race, tuning) * (time - world.time)


def _later(runner: Runner, time: float) -> Runner:
    """Another car as it will be at our touch: a little further on, and ready to react."""
    if not runner.car.on_wheels and runner.ready > time:
        return runner
    wait = max(0.0, time - runner.time)
    spot = runner.car.position + runner.car.velocity * min(wait, _LOOK_AHEAD)
    x, y = clamp(spot.x, -4000.0, 4000.0), clamp(spot.y, -5200.0, 5200.0)
    ready = time - 0.4 * max(0.0, wait - _LOOK_AHEAD)
    car = runner.car._replace(position=Vec3(x, y, 17.0), on_wheels=True)
    return runner._replace(car=car, time=ready, ready=ready, x=x, y=y)
