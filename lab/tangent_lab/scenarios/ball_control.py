"""Keeping the ball: taking it onto the roof, and flicking it off."""

from functools import partial
from math import hypot, pi, radians
from random import Random

from rlbot.training.training import Pass
from rlbot.utils.structures.game_data_struct import GameTickPacket

from tangent_lab.scenarios.family import family
from tangent_lab.scenarios.graders import SETTLE, Failed, Grade, Judge
from tangent_lab.scenarios.layout import (
    BALL_REST,
    THEIR_GOAL,
    Ball,
    Flight,
    Layout,
    bearing,
    car_near,
    carrying,
    driving,
    on_the_floor,
    rolling_or_bouncing,
)

_ROOF_REACH = 120.0  # uu from the car's centre, flat
_ROOF_HEIGHTS = (110.0, 200.0)  # of the ball's centre over the car's, with room for small hops
_KEEPER = driving(0.0, THEIR_GOAL[1] - 100.0, -pi / 2, 0.0, 50.0)  # or a shot would be better


def _over_the_roof(packet: GameTickPacket) -> bool:
    ball, car = packet.game_ball.physics.location, packet.game_cars[0].physics.location
    low, high = _ROOF_HEIGHTS
    return bool(hypot(ball.x - car.x, ball.y - car.y) < _ROOF_REACH and low < ball.z - car.z < high)


class Catch(Judge):
    """The ball rides on the roof, without a break, for `RIDE` seconds."""

    RIDE = 1.5
    _off_the_roof_at = 0.0

    def decide(self, packet: GameTickPacket) -> Grade:
        if not _over_the_roof(packet):
            self._off_the_roof_at = self.seconds
        if self.seconds - self._off_the_roof_at >= self.RIDE:
            return Pass()
        return Failed("no carry") if self.scored else self.overdue("no carry")


class Flick(Judge):
    """A goal whose last touch came during a jump that began under the ball."""

    _was_jumping = False
    _flicking = False  # the car is in such a jump
    _flicked = False  # the latest touch came in one
    _touch_time: float | None = None

    def decide(self, packet: GameTickPacket) -> Grade:
        jumping, ball = packet.game_cars[0].jumped, packet.game_ball
        if jumping != self._was_jumping:
            self._was_jumping, self._flicking = jumping, jumping and _over_the_roof(packet)
        if ball.latest_touch.time_seconds != self._touch_time:
            self._touch_time, self._flicked = ball.latest_touch.time_seconds, self._flicking
        since_touch = packet.game_info.seconds_elapsed - ball.latest_touch.time_seconds
        if self._flicked and since_touch <= SETTLE:
            velocity = ball.physics.velocity
            self.measures.exit_speed = hypot(velocity.x, velocity.y, velocity.z)
        if self.scored:
            return Pass() if self._flicked else Failed("no flick")
        return self.overdue("no goal" if self._flicked else "no flick")


@family(partial(Catch, within=7), opponents=("idle",))
def catch(rng: Random) -> Layout | None:
    """A bouncing or rolling ball 700 to 1,500 uu ahead: carry it for 1.5 s, within 7."""
    ball = rolling_or_bouncing(rng, rng.uniform(-2000, 2000), rng.uniform(-2500, 500), 600)
    car = car_near(
        *(rng, ball.at, bearing(THEIR_GOAL, ball.at), pi / 4),
        distance=(700, 1500),
        turn=radians(30),
        speed=(300, 1000),
    )
    fair = on_the_floor(car.at) and on_the_floor(Flight(ball, 4).at(4))
    return Layout(ball, [car, _KEEPER]) if fair else None


@family(partial(Catch, within=8), opponents=("idle",))
def off_the_wall(rng: Random) -> Layout | None:
    """A ball that is about to roll up a side wall, with the car inside it: carry it within 8 s."""
    side = rng.choice((-1, 1))
    at = (side * rng.uniform(3000, 3500), rng.uniform(-3000, -1000), BALL_REST)
    ball = Ball(at, (side * rng.uniform(800, 1500), rng.uniform(0, 700), 0.0))
    car = car_near(
        *(rng, at, bearing(at, (0.0, at[1] - 2500.0, 0.0)), radians(25)),
        distance=(900, 1700),
        turn=radians(30),
        speed=(300, 1000),
    )
    return Layout(ball, [car, _KEEPER]) if on_the_floor(car.at) else None


@family(partial(Flick, within=7))
def flick(rng: Random) -> Layout:
    """A carry at 900 to 1,400 uu/s with 30 boost or more: score off a jump from it in 7 s."""
    at = (rng.uniform(-1500, 1500), rng.uniform(-2000, 0), 0.0)
    yaw = bearing(at, THEIR_GOAL) + radians(rng.uniform(-15, 15))
    car = driving(at[0], at[1], yaw, rng.uniform(900, 1400), rng.uniform(30, 100))
    return Layout(carrying(car), [car])
