"""The opponent in a rehearsed challenge.

One that is running at the ball hits it when it can, before us or just after, with a jump and a
dodge. One that is in no hurry is given the time that troubles us most, just after ours. A plan must
also survive other guesses, a little to either side, higher or sooner.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from tangent.control.plan import Plan
from tangent.physics.jumps import DODGE_IMPULSE
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.vectors import Vec3
from tangent.reach.race import Race
from tangent.reach.their_strike import FORESEEN, from_the_floor, their_strike
from tangent.tunable import tuned
from tangent.world import Car, World

_JUST_AFTER = 0.02  # s
_DODGE_LEAD = 0.05  # s before its touch
_DODGE_SHARE = 0.8  # of a dodge's push that is counted on


@dataclass(frozen=True)
class RivalTuning:
    contest_window: float = tuned(0.35, -0.5, 0.8, "s", "lead under which the rival is rehearsed")
    pinch_window: float = tuned(0.2, -0.1, 0.8, "s", "contest_window, against a charger")


class Rival(NamedTuple):
    car: Car  # as it would be at `time`, moving steadily
    time: float
    free: float = math.inf  # game time from which it is left to the simulator


def rival_for(
    plan: Plan, world: World, race: Race, tuning: RivalTuning, guess: Vec3
) -> Rival | None:
    """The opponent to rehearse with, if one is near enough to making it a 50/50.

    `guess` moves it from the likeliest place, in its own axes.
    """
    if race.carrier:
        return Rival(race.carrier._replace(velocity=world.ball.velocity.flat()), world.time)
    exposed_until = plan.take_off if plan.handles_ball else plan.time
    if plan.time > world.time + FORESEEN or race.their_time > exposed_until + tuning.contest_window:
        return None
    strike = their_strike(world, race)
    if strike and not race.carrying and strike.time > plan.time + tuning.pinch_window:
        return None  # One guess at its block would be easy to beat, and the real one is not.
    if strike is None:
        car, ball = race.opponents[0].runner.car, plan.ball
        way = (ball - car.position).flat()
        if (ball - world.ball.position).dot(way) >= 0.6 * way.dot(way):
            return None  # It is following the ball, and the straight line would run through it.
        arrival = max(race.their_time, plan.time, world.time) + _JUST_AFTER
        strike = from_the_floor(car, race.path, arrival, world.time)
    car, real = strike.car, race.opponents[0].runner
    if not (car.can_dodge or real.car.on_wheels):
        return Rival(real.car, real.time, world.time)
    velocity = car.velocity + strike.push.flat().unit() * (DODGE_IMPULSE * _DODGE_SHARE)
    velocity = velocity.unit() * min(velocity.length(), TOP_SPEED)
    position = car.position + guess.turned(velocity.heading())
    posed = car._replace(position=position, velocity=velocity, can_dodge=False)
    return Rival(posed, strike.time, strike.time - _DODGE_LEAD)
