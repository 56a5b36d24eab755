"""When and how an opponent who is running at the ball will hit it."""

from typing import NamedTuple

from tangent.physics import field, jumps
from tangent.physics.ball_path import BallPath
from tangent.physics.kinematics import drive_line
from tangent.physics.scalars import clamp
from tangent.physics.vectors import UP, Vec3, axes, turn_between
from tangent.reach.race import Race
from tangent.world import Car, World

SHOT_SPEED = 2600.0  # uu/s assumed of a shot that is yet to be taken
FORESEEN = 1.3  # s, beyond which there is no telling where an opponent will be
_CLOSING = 600.0  # uu/s on the ball, under which a car means to keep it and not to hit it
_CUT = 0.3  # rad by which a striker turns the ball towards our goal
_UNDER, _LOWEST = 70.0, 75.0  # uu: a striker jumps to this far beneath the ball, and no lower
_DELAY = 0.02  # s after the race's time, which counts on boost to the last
_FLIGHT = [n / 60.0 for n in range(48)]  # s ahead at which a car in the air is looked at


class TheirStrike(NamedTuple):
    time: float
    ball: Vec3
    car: Car  # as it touches the ball, before the push of any dodge

    @property
    def push(self) -> Vec3:
        return (self.ball - self.car.position).unit()


def their_strike(world: World, race: Race) -> TheirStrike | None:
    """The first opponent's, unless it is in no hurry."""
    if race.carrier or race.is_shot_read or not race.opponents:
        return None
    time, _, (car, *_) = race.opponents[0]
    way = (world.ball.position - car.position).unit()
    if (car.velocity - world.ball.velocity).dot(way) < _CLOSING or car.on_wall:
        return None
    if car.on_wheels:
        return from_the_floor(car, race.path, max(time, world.time) + _DELAY, world.time)
    return _from_the_air(car, race.path, world.time)


def from_the_floor(car: Car, path: BallPath, time: float, now: float) -> TheirStrike:
    """Straight to the ball as it is at `time`, with a jump."""
    ball = path.position(time)
    heading = (ball - car.position).flat().unit()
    cut = clamp(turn_between(heading, field.goal_centre(car.attacks) - ball), -_CUT, _CUT)
    spot = (ball - heading.turned(cut) * _reach(car)).flat() + UP * max(ball.z - _UNDER, _LOWEST)
    distance = (spot - car.position).flat().length()
    flat_out = drive_line(distance, car.speed, car.boost, car.rules).speed
    speed = min(flat_out, max(2.0 * distance / (time - now) - car.speed, car.speed))
    forward, right, up = axes(0.0, heading.heading(), 0.0)
    posed = car._replace(position=spot, velocity=heading * speed, spin=Vec3(), on_wheels=False)
    return TheirStrike(time, ball, posed._replace(forward=forward, right=right, up=up))


def _from_the_air(car: Car, path: BallPath, now: float) -> TheirStrike:
    """Where its flight first meets the ball, or comes nearest to it."""
    velocity, fall = car.velocity, UP * car.rules.gravity
    if car.can_dodge:
        velocity = velocity + UP * jumps.climb_to_come(car.position.z, velocity.z)
    nearest = float("inf"), 0.0, car.position
    for ahead in _FLIGHT:
        place = car.position + (velocity - fall * (ahead / 2.0)) * ahead
        gap = (path.position(now + ahead) - place).length()
        if gap > nearest[0] or nearest[0] < _reach(car):
            break
        nearest = gap, ahead, place
    gap, ahead, place = nearest
    ball = path.position(now + ahead)
    if car.can_dodge and gap > _reach(car):
        place = ball + (place - ball).unit() * _reach(car)
    return TheirStrike(
        now + ahead, ball, car._replace(position=place, velocity=velocity - fall * ahead)
    )


def _reach(car: Car) -> float:
    return car.hitbox.nose + car.rules.ball_radius - 5.0
