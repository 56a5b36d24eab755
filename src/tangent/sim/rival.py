"""The opponent in a rehearsed challenge.

What it will really do is unknown, so it is given the line that troubles us most: straight at the
ball, arriving with us if it can. A plan must also survive other guesses, a little to either
side, higher or sooner. Arriving well before us is priced apart, in `value/next_play.py`.
"""

from dataclasses import dataclass
from typing import NamedTuple

from tangent.control.plan import Plan
from tangent.physics.jumps import REST_HEIGHT
from tangent.physics.vectors import UP, ZERO, Vec3, axes
from tangent.reach.race import Race
from tangent.tunable import tuned
from tangent.world import Car, World

_FURTHEST = 1.3  # s to a touch, beyond which there is no telling where the rival will be
_JUST_AFTER = 0.02  # s


@dataclass(frozen=True)
class RivalTuning:
    contest_window: float = tuned(0.25, -0.5, 0.8, "s", "lead under which the rival is rehearsed")


class Rival(NamedTuple):
    car: Car  # as it would be at `time`, moving steadily
    time: float

    def at(self, time: float) -> Car:
        return self.car._replace(
            position=self.car.position + self.car.velocity * (time - self.time)
        )


def rival_for(plan: Plan, world: World, race: Race, window: float, guess: Vec3) -> Rival | None:
    """The opponent to rehearse with, if one is within `window` seconds of making it a 50/50.

    `guess` moves it from the likeliest place, in its own axes.
    """
    if race.carrier:
        return Rival(race.carrier._replace(velocity=world.ball.velocity.flat()), world.time)
    exposed_until = plan.take_off if plan.handles_ball else plan.time
    if plan.time > world.time + _FURTHEST or race.their_time > exposed_until + window:
        return None
    car, ball = race.opponents[0].runner.car, plan.ball
    arrival = max(race.their_time, plan.time) + _JUST_AFTER
    heading = (ball - car.position).flat().unit()
    if heading == ZERO or (ball - world.ball.position).dot(heading) > 0.6 * (
        ball - car.position
    ).dot(heading):
        return None  # It is following the ball, and the straight line would run through it.
    reach = car.hitbox.nose + car.rules.ball_radius
    spot = (ball - heading * reach + guess.turned(heading.heading())).flat()
    spot = spot + UP * max(REST_HEIGHT, ball.z - 50.0 + guess.z)
    velocity = (spot - car.position).flat() * (1.0 / (arrival - world.time))
    forward, right, up = axes(0.0, heading.heading(), 0.0)
    posed = car._replace(
        position=spot, velocity=velocity, spin=ZERO, forward=forward, right=right, up=up
    )
    return Rival(posed._replace(can_dodge=False), arrival)
