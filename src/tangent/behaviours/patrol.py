"""Patrolling: off the ball, try many short drives, and take the one that is worth most.

Pressing, shadowing, taking a pad and going home are not rules here, but drives that come out best.
"""

import math

import numpy as np

from tangent.behaviours.avoidance import beside_ball, beside_teammates
from tangent.behaviours.base import Decision, Situation
from tangent.behaviours.modes import Cruise
from tangent.physics.kinematics import TOP_SPEED
from tangent.physics.vectors import flat_distance, from_heading
from tangent.reach.drives import Legs, drive
from tangent.reach.intercept import Runner
from tangent.value import cover

_LOOK_EVERY = 0.095  # s
_FRESH, _VARIED = 70, 50  # drives at each look
_SPEEDS = (0.0, 450.0, 750.0, 1050.0, 1400.0, TOP_SPEED, TOP_SPEED)  # uu/s
_PAD_RANGE = 2600.0  # uu
_LOYALTY = 0.004  # goals by which another drive must be better
_TIGHT, _WIDE = 1200.0, 2500.0  # uu ahead at which to steer; a wide turn begins with a powerslide
_SPARE = 0.3  # share of the rehearsal budget that a look leaves
_BRISK = 900.0  # uu/s


class Patrol:
    def __init__(self, label: str) -> None:
        self._label = label
        self._rng = np.random.default_rng(0)
        self._looked = -math.inf
        self._best: Legs | None = None

    def decide(self, situation: Situation) -> Decision:
        world, spare = situation.world, 1.0
        if self._best is None or not 0.0 <= world.time - self._looked < _LOOK_EVERY:
            self._best, self._looked, spare = self._search(situation), world.time, _SPARE
        heading, speed, boost = (leg[0, 0].item() for leg in self._best[:3])
        ahead = from_heading(heading) * (_WIDE if speed > _BRISK else _TIGHT)
        target = beside_teammates(world, beside_ball(situation, world.me.position.flat() + ahead))
        return Decision(self._label, target, Cruise(speed, boost), spare=spare)

    def _search(self, situation: Situation) -> Legs:
        world = situation.world
        legs, passed = self._fresh(situation), world.time - self._looked
        last = self._best if 0.0 <= passed < 3.0 * _LOOK_EVERY else None
        legs = self._varied(last, passed).joined(legs) if last else legs
        drives = drive(Runner.of(world.me, world.time), legs)
        terms = cover.worth(drives, world, situation.race, situation.tuning)
        scores = np.sum(list(terms.values()), axis=0)
        scores[0] += _LOYALTY * bool(last)
        return legs.row(int(scores.round(4).argmax()))  # Rounding noise must not break a tie.

    def _fresh(self, situation: Situation) -> Legs:
        """Towards pads, our goal, the ball or straight on, or anywhere."""
        world, rng, me = situation.world, self._rng, situation.world.me
        goal, ball = situation.own_goal, situation.race.opponents[0].ball
        pads = [p.position for p in world.pads if p.wait < 2.0]
        spots = [goal, ball, (goal + ball) * 0.5, me.position + me.forward * 1000.0]
        spots += [pad for pad in pads if flat_distance(pad, me.position) < _PAD_RANGE]
        bearings = [(spot - me.position).heading() for spot in spots]
        homeward = (goal - ball).heading()
        heading = np.stack([rng.choice(bearings, _FRESH), np.full(_FRESH, homeward)], axis=1)
        heading += rng.normal(size=(_FRESH, 2)) * rng.choice((0.0, 0.3, 2.5), (_FRESH, 2))
        speed = rng.choice(_SPEEDS, (_FRESH, 2))
        return Legs(heading, speed, rng.random((_FRESH, 2)) < 0.3, rng.uniform(0.3, 2.0, _FRESH))

    def _varied(self, best: Legs, passed: float) -> Legs:
        """The best drive as it now stands, followed by small changes to it."""
        rng, best = self._rng, best._replace(switch=best.switch - passed)
        if best.switch[0] < _LOOK_EVERY:
            best = Legs(best.heading[:, 1:], best.speed[:, 1:], best.boost[:, 1:], np.ones(1))
        sizes = rng.normal(size=(5, _VARIED, 2)) * (rng.random((5, _VARIED, 2)) < 0.35)
        sizes[:, 0] = 0.0
        return Legs(
            best.heading + 0.12 * sizes[0] + 0.5 * sizes[1] * np.abs(sizes[0]),
            (best.speed + 300.0 * sizes[2]).clip(0.0, TOP_SPEED),
            best.boost ^ (sizes[3] > 0.3),
            (best.switch + 0.3 * sizes[4, :, 0]).clip(_LOOK_EVERY, None),
        )
