"""Who attacks, who supports and who guards.

Every car, ours included, is judged by the same rules from what the packet shows it doing. So copies
of Tangent agree without talking, and a stranger is neither trusted nor ignored.
"""

import math
from dataclasses import dataclass
from enum import Enum

from tangent.physics import field
from tangent.physics.scalars import clamp
from tangent.physics.vectors import Vec3, angle_between, flat_distance
from tangent.reach.alignment import last_man
from tangent.reach.intercept import Intercept
from tangent.reach.race import Race
from tangent.value.cover import Duty
from tangent.world import Car, World

_INCUMBENT = 0.35  # s by which another car must be better placed to take over the attack
_GUARD_MARGIN = 500.0  # uu by which another must be deeper to take over the guard
_WRONG_SIDE = 1.2  # s charged for reaching the ball from straight upfield
_LEAVING_GOAL = 0.6  # s charged to the last man for a ball that is theirs, if another is goal-side
_ABREAST = 500.0  # uu upfield of us that a teammate may be, and still cover for us
_CLAIM = 0.3  # s credited to a teammate who has called the ball
_IDLE_AFTER = 0.8  # s of standing still when it should be going
_CIRCLING = 0.25  # share of the time that counts as that, while it drives and gets no nearer
_PROGRESS, _AT_THE_BALL = 150.0, 500.0  # uu
_CHASER = 1.2  # s credited to a car that always goes, since we had better not go too
_HABIT = 1.0  # s over which that habit is judged
_KICKOFF_TIE = 60.0  # uu


class Role(Enum):
    ATTACK = "attack"
    SUPPORT = "support"
    GUARD = "guard"


def duty_of(role: Role, world: World) -> Duty:
    if role is not Role.ATTACK:
        return Duty(first=False, last=role is Role.GUARD, alone=False)
    me, ball = world.me, world.ball.position
    level = me.position + Vec3(0.0, me.attacks * _ABREAST)
    covered = any(mate.is_goal_side(level) and mate.is_goal_side(ball) for mate in world.teammates)
    return Duty(first=True, last=not covered, alone=not world.teammates)


@dataclass
class _Record:
    """What a car has been seen doing."""

    idle: float = 0.0  # s without getting any nearer to a ball that is there for it to take
    nearest: float = math.inf  # uu from the ball, since it last did
    chasing: float = 0.0  # share of the time that it drives at a ball that is another's


class Roles:
    def __init__(self) -> None:
        self._records: dict[int, _Record] = {}
        self._attacker = self._guard = -1
        self._time = math.inf

    def update(self, world: World, race: Race) -> Role:
        if not race.teammates:
            return Role.ATTACK
        team = sorted((race.mine, *race.teammates), key=lambda i: i.runner.car.slot)
        cars = {car.slot: car for car in (world.me, *world.teammates)}
        free = race.their_time > min(found.time for found in team)
        self._watch(world, cars, free=free)
        back = [car for car in cars.values() if car.is_goal_side(world.ball.position)]
        keeper = last_man(back) if len(back) > 1 and not (free or world.kickoff) else None

        def cost(found: Intercept) -> float:
            car = cars[found.runner.car.slot]
            return self._cost(found, car, world) + _LEAVING_GOAL * (car is keeper)

        attacker = min(team, key=cost)
        self._attacker = attacker.runner.car.slot
        if self._attacker == world.me.slot:
            return Role.ATTACK

        def depth(slot: int) -> float:
            keeps = _GUARD_MARGIN * (slot == self._guard)
            idle = 1e5 * (self._records[slot].idle > _IDLE_AFTER)
            return cars[slot].position.y * world.me.attacks - keeps + idle

        self._guard = min(sorted(cars.keys() - {self._attacker}), key=depth)
        return Role.GUARD if self._guard == world.me.slot else Role.SUPPORT

    def _cost(self, found: Intercept, car: Car, world: World) -> float:
        """A car's aligned ETA, and what its record adds."""
        record = self._records[car.slot]
        cost = 100.0 * (record.idle > _IDLE_AFTER)
        if world.kickoff:  # The nearest goes, and the left one on a tie.
            left = car.position.x * car.attacks > 0.0
            distance = flat_distance(car.position, world.ball.position) - _KICKOFF_TIE * left
            keeps = _INCUMBENT * (world.live and car.slot == self._attacker)
            return cost + distance / 1500.0 - keeps
        upfield = found.ball - field.goal_centre(-car.attacks * 1.5)
        cost += (
            found.time + _WRONG_SIDE * angle_between(found.ball - car.position, upfield) / math.pi
        )
        cost -= _CHASER * max(0.0, 2.0 * record.chasing - 1.0)
        called = any(
            claim.slot == car.slot and claim.ball_time > world.time for claim in world.claims
        )
        return cost - (_INCUMBENT if car.slot == self._attacker else _CLAIM * called)

    def _watch(self, world: World, cars: dict[int, Car], *, free: bool) -> None:
        dt = clamp(world.time - self._time, 0.0, 0.1) * world.live
        self._time = world.time
        for slot, car in cars.items():
            record = self._records.setdefault(slot, _Record())
            to_ball = (world.ball.position - car.position).flat()
            gap, moving = to_ball.length(), car.velocity.length() > 100.0
            in_play = world.ball.velocity.length() > 300.0 or not free or gap < _AT_THE_BALL
            if moving and (in_play or gap < record.nearest - _PROGRESS):
                record.idle, record.nearest = 0.0, gap
            elif slot == self._attacker:
                record.idle += dt * (_CIRCLING if moving else 1.0)
            if slot != self._attacker:
                chasing = gap < 2000.0 and car.velocity.dot(to_ball.unit()) > 900.0
                record.chasing += (chasing - record.chasing) * dt / _HABIT
            else:
                record.chasing -= record.chasing * dt / (5.0 * _HABIT)
