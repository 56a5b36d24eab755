"""Where duels start. Blue attacks +y and has the first cars; uu and radians."""

from itertools import combinations
from math import dist, pi, radians
from random import Random

from tangent_lab.host.game.spawns import KICKOFF_SPAWNS, for_team
from tangent_lab.scenarios.layout import (
    OUR_GOAL,
    THEIR_GOAL,
    Ball,
    Car,
    Flight,
    Layout,
    Vector,
    bearing,
    car_near,
    carrying,
    driving,
    flat,
    on_the_floor,
    rolling_or_bouncing,
)
from tangent_lab.scenarios.line_up import line_up

_TANK, _DRY = (30, 70), (0, 10)
_ELBOW_ROOM = 600  # uu between any two cars at a start with teams, or a neutral one
_BEHIND = 1000  # uu by which a teammate is nearer its own goal than the car in the duel
_DEEP = (3600, 4600)  # uu from halfway: where it waits if that car is already back


def carry(rng: Random, size: int, tank: tuple[float, float] = _TANK) -> Layout | None:
    at = (rng.uniform(-2000, 2000), rng.uniform(-2500, -300), 0.0)
    yaw = bearing(at, THEIR_GOAL) + radians(rng.uniform(-15, 15))
    carrier = driving(at[0], at[1], yaw, rng.uniform(700, 1200), rng.uniform(*tank))
    return _backed_up(rng, size, carrying(carrier), carrier, _defender(rng, at, (2500, 4200)))


def dry_carry(rng: Random, size: int) -> Layout | None:
    return carry(rng, size, tank=_DRY)


def keeper(rng: Random, size: int) -> Layout | None:
    """The defender has refuelled in a corner, and is on its way across the goal."""
    at = (rng.uniform(-2200, 2200), rng.uniform(-600, 600), 0.0)
    yaw = bearing(at, THEIR_GOAL) + radians(rng.uniform(-10, 10))
    carrier = driving(at[0], at[1], yaw, rng.uniform(1000, 1400), rng.uniform(10, 70))
    side = rng.choice((-1, 1))
    x, y = side * rng.uniform(300, 3000), rng.uniform(4100, 4700)
    across = bearing((x, y, 0.0), (-side * 1000.0, 4600.0, 0.0)) + radians(rng.uniform(-25, 25))
    defender = driving(x, y, across, abs(x) * rng.uniform(0.2, 0.45), rng.uniform(50, 100))
    return _backed_up(rng, size, carrying(carrier), carrier, defender)


def shadowed(rng: Random, size: int) -> Layout | None:
    """The carry is under way, and the defender is backing off in front of it."""
    at = (rng.uniform(-1600, 1600), rng.uniform(-400, 900), 0.0)
    lane = bearing(at, THEIR_GOAL)
    yaw, speed = lane + radians(rng.uniform(-6, 6)), rng.uniform(1200, 1750)
    carrier = driving(at[0], at[1], yaw, speed, rng.uniform(20, 70))
    dx, dy, _ = flat(lane + radians(rng.uniform(-10, 10)), rng.uniform(1700, 2500))
    yaw, speed = lane + radians(rng.uniform(-25, 25)), rng.uniform(300, 1000)
    defender = driving(at[0] + dx, at[1] + dy, yaw, speed, rng.uniform(20, 70))
    return _backed_up(rng, size, carrying(carrier), carrier, defender)


def loose(rng: Random, size: int, tank: tuple[float, float] = _TANK) -> Layout | None:
    x, y = rng.uniform(-2500, 2500), rng.uniform(-3000, -500)
    ball = rolling_or_bouncing(rng, x, y, fastest=600)
    behind = bearing(THEIR_GOAL, ball.at)
    attacker = car_near(
        *(rng, ball.at, behind, radians(50)),
        distance=(700, 1300),
        turn=radians(30),
        speed=(300, 1000),
        boost=tank,
    )
    return _backed_up(rng, size, ball, attacker, _defender(rng, ball.at, (4200, 5500)))


def dry_loose(rng: Random, size: int) -> Layout | None:
    return loose(rng, size, tank=_DRY)


def fifty(rng: Random, size: int) -> Layout | None:
    ball = rolling_or_bouncing(rng, rng.uniform(-2500, 2500), rng.uniform(-2000, 2000), 300)
    cars = [
        car_near(
            *(rng, ball.at, bearing(ball.at, goal), radians(35)),
            distance=(1200, 2000),
            turn=radians(20),
            speed=(500, 1400),
            boost=_TANK,
        )
        for goal in (OUR_GOAL, THEIR_GOAL)
    ]
    return _backed_up(rng, size, ball, *cars)


def lost_attack(rng: Random, size: int) -> Layout | None:
    """The defender has refuelled, and either may be first to the ball."""
    ball = rolling_or_bouncing(rng, rng.uniform(-3300, 3300), rng.uniform(2600, 4500), 1000)
    cars = [
        car_near(
            *(rng, ball.at, bearing(ball.at, goal), radians(120)),
            distance=(700, 2200),
            turn=radians(90),
            boost=tank,
        )
        for goal, tank in ((OUR_GOAL, (0, 40)), (THEIR_GOAL, (50, 100)))
    ]
    return _if_playable(rng, size, ball, cars)


def corner(rng: Random, size: int) -> Layout | None:
    """The attacker is by the ball, and the defender is anyhow about its goal."""
    x, y = rng.choice((-1, 1)) * rng.uniform(1100, 3000), rng.uniform(3500, 4700)
    ball = rolling_or_bouncing(rng, x, y, fastest=900)
    attacker = car_near(
        *(rng, ball.at, bearing(THEIR_GOAL, ball.at), radians(80)),
        distance=(400, 1200),
        turn=radians(40),
        speed=(400, 1200),
    )
    x, y = rng.uniform(-1200, 1200), rng.uniform(3600, 4900)
    defender = driving(x, y, rng.uniform(-pi, pi), rng.uniform(0, 1000), rng.uniform(10, 70))
    crowded = min(dist(defender.at, at) for at in (attacker.at, ball.at)) < _ELBOW_ROOM
    if crowded or _is_going_in(ball):
        return None
    return _backed_up(rng, size, ball, attacker, defender)


def high_ball(rng: Random, size: int) -> Layout | None:
    """The ball has popped up, and both are about where it will come down."""
    at = (rng.uniform(-3300, 3300), rng.uniform(-4200, 2500), rng.uniform(250, 500))
    ball = Ball(at, flat(rng.uniform(-pi, pi), rng.uniform(0, 1000), rng.uniform(400, 1000)))
    beneath = (at[0] + ball.velocity[0], at[1] + ball.velocity[1], 0.0)
    cars = [
        car_near(
            *(rng, beneath, bearing(beneath, goal), radians(110)),
            distance=(400, 2200),
            turn=radians(120),
            speed=(300, 1400),
            boost=tank,
        )
        for goal, tank in ((OUR_GOAL, (10, 70)), (THEIR_GOAL, (30, 100)))
    ]
    return _if_playable(rng, size, ball, cars)


def kickoff(rng: Random, size: int) -> Layout:
    spawns = rng.sample(KICKOFF_SPAWNS, size)
    return line_up(rng, *(for_team(spawn, team) for team in (0, 1) for spawn in spawns))


def neutral(rng: Random, size: int) -> Layout | None:
    """Both teams are drawn alike, each mostly goal-side, and no goal is on its way."""
    ball = rolling_or_bouncing(rng, rng.uniform(-3000, 3000), rng.uniform(-2500, 2500), 1200)
    cars = [
        car_near(
            *(rng, ball.at, bearing(ball.at, goal), radians(80)),
            distance=(1000, 3500),
            turn=pi,
            boost=(10, 100),
        )
        for goal in (OUR_GOAL, THEIR_GOAL)
        for _ in range(size)
    ]
    crowded = any(dist(a.at, b.at) < _ELBOW_ROOM for a, b in combinations(cars, 2))
    return None if crowded or _is_going_in(ball) else _fair(ball, cars)


def _is_going_in(ball: Ball) -> bool:
    return Flight(ball, 5).goal_after is not None


def _defender(rng: Random, ball: Vector, distance: tuple[float, float]) -> Car:
    """Goal-side, and either waiting with its nose to the ball or rolling back to its goal."""
    back = bearing(ball, THEIR_GOAL) + radians(rng.uniform(-12, 12))
    dx, dy, _ = flat(back, rng.uniform(*distance))
    yaw, speed = (back + pi, 0.0) if rng.random() < 0.5 else (back, rng.uniform(400, 1000))
    yaw += radians(rng.uniform(-20, 20))
    return driving(ball[0] + dx, ball[1] + dy, yaw, speed, rng.uniform(*_TANK))


def _if_playable(rng: Random, size: int, ball: Ball, cars: list[Car]) -> Layout | None:
    crowded = dist(cars[0].at, cars[1].at) < _ELBOW_ROOM
    return None if crowded or _is_going_in(ball) else _backed_up(rng, size, ball, *cars)


def _backed_up(rng: Random, size: int, ball: Ball, blue: Car, orange: Car) -> Layout | None:
    """Each of the two with teammates between it and its own goal, who roughly face the ball."""
    teams, taken = [[blue], [orange]], [ball.at, blue.at, orange.at]
    for cars, home in zip(teams, (-1, 1), strict=True):
        nearest = min(home * cars[0].at[1] + _BEHIND, _DEEP[0])
        while len(cars) < size:
            x, y = rng.uniform(-2500, 2500), home * rng.uniform(nearest, _DEEP[1])
            yaw = bearing((x, y, 0.0), ball.at) + radians(rng.uniform(-45, 45))
            mate = driving(x, y, yaw, rng.uniform(0, 1000), rng.uniform(*_TANK))
            if all(dist(mate.at, at) >= _ELBOW_ROOM for at in taken):
                cars.append(mate)
                taken.append(mate.at)
    return _fair(ball, [*teams[0], *teams[1]])


def _fair(ball: Ball, cars: list[Car]) -> Layout | None:
    return Layout(ball, cars) if all(on_the_floor(car.at) for car in cars) else None
