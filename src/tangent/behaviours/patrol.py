"""Patrolling: off the ball, try many short drives, and take the one that is worth most.

Pressing, backing up, fetching boost and going home are not rules here, but drives that come out
best.
"""

import math
from operator import mul
from typing import NamedTuple

import numpy as np

from tangent.behaviours.avoidance import beside_ball
from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.modes import Cruise
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.vectors import Vec3, angle_between, flat_distance
from tangent.reach.drives import LEGS, STEP, TIMES, Array, Legs, Pose, drive, place_of
from tangent.reach.forecast import Threat, forecast
from tangent.reach.intercept import Runner
from tangent.reach.pads import is_free
from tangent.value.cover import FITTED, cover

_LOOK_EVERY = 0.095  # s
_DRIVES, _VARIED = 150, 90  # at each look, and how many of them are changes to the best so far
_SPEEDS = np.array((0.0, 600.0, 1000.0, 1400.0, TOP_SPEED, TOP_SPEED, TOP_SPEED, TOP_SPEED))  # uu/s
_PAD_RANGE = 2600.0, 5500.0  # uu, for a small pad and a big one
_FULL = 90.0  # boost
_LOYALTY = 0.002  # goals by which another drive must be better
_ARRIVED = 130.0  # uu
_UPSET, _SHOT = 0.1, 0.6  # 1/s at which play leaves the forecast: always, and once they can shoot
_OPEN_SHOT = 1.0  # 1/s more, at an open goal
_CONTEST = 600.0  # uu from their ball, where a drive ends in a challenge
_SPARE = 0.25  # share of the rehearsal budget that a look leaves; with none, the best plan is lost
_HOMEWARD = 0.6  # rad
_FLIP_HOME, _FLIP_ABOUT = 3000.0, 6000.0  # uu from their ball: a second without steering is cheap


class _Look(NamedTuple):
    threat: Threat
    legs: Legs
    poses: Pose | None = None


class Patrol:
    def __init__(self) -> None:
        self._rng = np.random.default_rng(0)
        self._looked = -math.inf
        self._best: Legs | None = None
        self._look: _Look | None = None
        self._flips = self._fetching = False

    def is_fetching(self, time: float) -> bool:
        """Whether it is making for a big pad."""
        return self._fetching and 0.0 <= time - self._looked < 2.0 * _LOOK_EVERY

    def decide(self, label: str, situation: Situation) -> Decision:
        """A look takes three ticks, unless there is no drive to follow meanwhile."""
        world, me = situation.world, situation.world.me
        since = world.time - self._looked
        looking = self._look is not None or not 0.0 <= since < _LOOK_EVERY
        if not 0.0 <= since < 3.0 * _LOOK_EVERY:
            self._best = self._look = None
        if looking:
            self._go_on_looking(situation)
        while self._best is None:
            self._go_on_looking(situation)
        target, pad, speed, boost, until = (column[0, 0].item() for column in self._best)
        spot = Vec3(target.real, target.imag)
        if flat_distance(spot, me.position) < _ARRIVED or until < world.time:
            self._best = self._best.onward()
        self._fetching = 0 <= pad < len(world.pads) and world.pads[pad].big
        spot = beside_ball(situation, spot)
        spare = _SPARE if looking else 1.0
        return Decision(label, spot, Cruise(speed, boost, self._flips), spare=spare)

    def _go_on_looking(self, situation: Situation) -> None:
        """Draw the drives up, drive them, or choose one: whichever is next."""
        world, duty, look = situation.world, situation.duty, self._look
        me = Runner.of(world.me, world.time)
        if look is None:
            times = (me.ready + TIMES).tolist()
            threat = forecast(world, situation.race, times, mate=not duty.first)
            self._look = _Look(threat, self._varied(self._fresh(situation, threat)))
            self._looked, self._flips = world.time, _may_flip(situation, threat.ball[0, 0])
        elif look.poses is None:
            self._look = look._replace(poses=drive(me, look.legs, world.pads, flips=self._flips))
        else:
            drift = np.minimum(TIMES, 1.0)[:, None]
            mates = [place_of(m.position) + place_of(m.velocity) * drift for m in world.teammates]
            seen = cover(look.poses, look.threat, world.me.attacks, duty, mates)
            chances = _decisive(look.poses, look.threat, seen.open_goal)
            scores = (sum(map(mul, FITTED[duty.column], seen)) * chances).sum(axis=0)
            scores[0] += _LOYALTY
            best = int(scores.round(4).argmax())  # Rounding noise must not break a tie.
            self._best, self._look = look.legs.row(best), None

    def _fresh(self, situation: Situation, threat: Threat) -> Legs:
        """By way of pads, places on the ball's lane to our goal, and anywhere."""
        world, rng, me = situation.world, self._rng, situation.world.me
        shape, goal = (_DRIVES, LEGS), place_of(situation.own_goal)
        ball = rng.choice(threat.ball[:, 0], shape)
        noise = rng.normal(size=(*shape, 2)).view(complex)[..., 0] * me.attacks
        target = ball + (goal - ball) * rng.uniform(-0.2, 1.3, shape).clip(0.0, 1.0) + 250.0 * noise
        anywhere = place_of(me.position + me.velocity) + 2500.0 * noise
        draw, pad = rng.random(shape), np.full(shape, -1)
        target = np.where(draw < 0.25, anywhere, target)
        if pads := _open_pads(situation):
            pad = np.where(draw > 0.7 - 0.25 * (me.boost < 50.0), rng.choice(pads, shape), -1)
            target[pad >= 0] = np.array([place_of(p.position) for p in world.pads])[pad[pad >= 0]]
        until = world.time + np.where(pad < 0, rng.uniform(0.3, 2.0, shape), 3.0).cumsum(axis=1)
        return Legs(target, pad, rng.choice(_SPEEDS, shape), rng.random(shape) < 0.3, until)

    def _varied(self, fresh: Legs) -> Legs:
        """The best drive, then changes to it that borrow from the fresh ones, then the rest."""
        if self._best is None:
            return fresh
        rng, shape = self._rng, fresh.pad.shape
        order = np.arange(LEGS) + rng.choice((-1, 0, 0, 0, 1), (_DRIVES, 1))  # one more, or fewer
        elsewhere, *others = rng.random((4, *shape)) < 0.2
        order[0], elsewhere[0], elsewhere[_VARIED:] = range(LEGS), False, True
        elsewhere |= (order < 0) | (order == LEGS)
        changes = elsewhere, elsewhere, *(elsewhere | other for other in others)
        kept = (column[0, order.clip(0, LEGS - 1)] for column in self._best)
        legs = Legs._make(map(np.where, changes, fresh, kept))
        for column, best in zip(legs, self._best, strict=True):
            column[0] = best[0]
        return legs


class Patrolling(Behaviour):
    """Shows the patrol's drive under its own label."""

    def __init__(self, patrol: Patrol) -> None:
        self._patrol = patrol

    def decide(self, situation: Situation) -> Decision:
        return self._patrol.decide(self.label, situation)


def _may_flip(situation: Situation, ball: complex) -> bool:
    """On the way home after their ball, or far from it. The last man only ever flips homeward."""
    me = situation.world.me
    way = ball - place_of(me.position)
    homeward = angle_between(me.velocity, situation.own_goal - me.position) < _HOMEWARD
    clear = abs(way) > _FLIP_HOME or way.imag * me.attacks < 0.0
    return (homeward and clear) or (abs(way) > _FLIP_ABOUT and not situation.duty.last)


def _open_pads(situation: Situation) -> list[int]:
    """By index. A big one is there several times, to be drawn more often."""
    world, found = situation.world, []
    thirsty = world.rules.refuels and world.me.boost < _FULL
    for index, pad in enumerate(world.pads if thirsty else ()):
        distance = flat_distance(pad.position, world.me.position)
        if distance < _PAD_RANGE[pad.big] and pad.wait < TIMES[-1]:
            found += [index] * (1 + 2 * pad.big) * is_free(pad, world, distance / 1800.0)
    return found


def _decisive(poses: Pose, threat: Threat, open_goal: Array) -> Array:
    """The chance, for each moment of each drive, that it is the one on which play turns."""
    lasts = np.exp(-STEP * (_UPSET + (_SHOT + _OPEN_SHOT * open_goal) * np.exp(-2.0 * threat.calm)))
    lasts = lasts * ((abs(poses.place - threat.ball) > _CONTEST) | (threat.wait > STEP))
    lasts[-1] = 0.0
    chances: Array = -np.diff(lasts.cumprod(axis=0), axis=0, prepend=1.0)
    return chances
