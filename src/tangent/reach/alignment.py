"""Shot alignment: where to send the ball, and from where to meet it. All directions are flat."""

import math
from collections.abc import Iterable
from enum import Enum

from tangent.control.route import Route
from tangent.physics import field
from tangent.physics.scalars import clamp, sign
from tangent.physics.vectors import Vec3, angle_between, flat_distance, turn_between
from tangent.world import Car, Hitbox

COMMIT_ANGLE = 0.3  # rad
CORRECT_ANGLE = 1.0  # rad
STANDOFF = 200.0  # uu of straight run between the car's nose and the ball
_POST_MARGIN = 120.0  # uu kept between the ball's edge and a post
_KEEPER_RANGE = 1600.0  # uu from the goal's centre within which a car is a keeper


class Commitment(Enum):
    """What the two angle checks allow, and the radius (uu) of the swing behind the ball."""

    COMMIT = 0.0
    CORRECT = 750.0
    REPOSITION = 430.0


def approach_point(ball: Vec3, target: Vec3, ball_radius: float, standoff: float) -> Vec3:
    """The spot behind the ball on its line to `target`."""
    return (ball - (target - ball).flat().unit() * (ball_radius + standoff)).flat()


def last_man(team: Iterable[Car]) -> Car | None:
    """The car that is nearest its own goal."""
    return min(team, key=lambda car: (_from_own_goal(car), car.slot), default=None)


def _from_own_goal(car: Car) -> float:
    return flat_distance(car.position, field.goal_centre(-car.attacks))


def aim_between_posts(car: Car, ball: Vec3, opponents: Iterable[Car] = ()) -> Vec3:
    """The point in the goal's mouth that needs the least turning, on the keeper's weak side."""
    goal_line = car.attacks * field.HALF_LENGTH
    edge = field.POST - car.rules.ball_radius - _POST_MARGIN
    low, high = -edge, edge
    keeper = last_man(opponents)
    if keeper and _from_own_goal(keeper) < _KEEPER_RANGE:
        away = -sign(keeper.position.x * car.attacks - 1e-6) * car.attacks
        low, high = sorted((away * edge, away * edge / 2))
    line = ball - car.position
    depth = goal_line - ball.y
    x = ball.x + line.x * depth / line.y if line.y * depth > 0.0 else sign(line.x) * edge
    return Vec3(clamp(x, low, high), goal_line, 0.0)


def commitment(car: Car, ball: Vec3, target: Vec3) -> Commitment:
    """Check the heading against car-to-ball, and car-to-ball against ball-to-target."""
    to_ball = ball - car.position
    facing, lined_up = angle_between(car.forward, to_ball), angle_between(to_ball, target - ball)
    if lined_up < COMMIT_ANGLE and facing < CORRECT_ANGLE:
        return Commitment.COMMIT
    return Commitment.CORRECT if lined_up < CORRECT_ANGLE else Commitment.REPOSITION


def route_through_ball(car: Car, ball: Vec3, target: Vec3) -> Route:
    """To the ball by way of its approach point, or straight at it once lined up."""
    touching = car.rules.ball_radius + car.hitbox.nose
    point = approach_point(ball, target, car.rules.ball_radius, car.hitbox.nose + STANDOFF)
    runway = ball.flat() - field.inside(point, 60.0)
    radius = commitment(car, ball, target).value
    return Route(ball.flat(), runway.unit(), runway.length(), radius, touching)


def push_direction(ball: Vec3, velocity: Vec3, target: Vec3, exit_speed: float) -> Vec3:
    """Which way to push a moving ball so that it leaves towards `target` at `exit_speed`."""
    return ((target - ball).flat().unit() * exit_speed - velocity.flat()).unit()


def contact_offset(hitbox: Hitbox, heading: Vec3, push: Vec3, ball_reach: float) -> Vec3:
    """From the car's origin to the ball's centre when a car on `heading` sends it along `push`.

    The flat of the bumper turns the ball only a little; more takes the corner. `ball_reach` is
    the ball's radius at the height where the car meets it.
    """
    cut = turn_between(heading, push)
    corner = math.copysign(clamp(abs(cut) - 0.1, 0.0, 1.3), cut)
    ahead = hitbox.nose + ball_reach * math.cos(corner)
    aside = clamp(cut / 0.2) * hitbox.width / 2.0 + ball_reach * math.sin(corner)
    return Vec3(ahead, aside).turned(heading.heading())
