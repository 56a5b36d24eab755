"""Searches the quickest way from each kickoff spawn to the ball."""

from collections.abc import Sequence
from statistics import fmean

from tangent.behaviours.kickoff import SPAWNS
from tangent.control.kickoff import Finish, Kickoff, RunUp
from tangent.physics.vectors import Vec3, angle_between
from tangent.world import Ball
from tangent_lab.calibration.rig import car_on_floor
from tangent_lab.fitting.optimiser import maximise
from tangent_lab.fitting.practice import Range
from tangent_lab.host.game.spawns import SPAWN_BOOST

_LONGEST = 4.0  # s, which is charged for a ball that was never touched
_SPOT = Vec3(0.0, 0.0, 93.15)
_STRIDES = (1, 2, 4)  # 120, 60 and 30 packets a second
_CROOKED = 0.2  # s charged a radian for arriving askew, which spoils the finish


def arrival(
    rig: Range, spawn: int, run_up: RunUp, finish: Finish, stride: int
) -> tuple[float, float]:
    """Unopposed: seconds to the touch, and radians between the nose and the ball by then."""
    (x, y, _), heading = SPAWNS[spawn]
    rig.reset(car_on_floor(x, y, heading, 0.0, SPAWN_BOOST), Ball(_SPOT))
    script, tick = Kickoff(rig.car, _SPOT, run_up, finish), 0
    while rig.time < _LONGEST and not rig.ball.velocity.y:
        if tick % stride == 0:
            controls = script.controls(rig.car, rig.time)
        rig.step(controls, 1)
        tick += 1
    return rig.time, angle_between(rig.car.forward, (_SPOT - rig.car.position).flat())


def fit_run_up(spawn: int, generations: int, seed: int) -> RunUp:
    """The soonest and straightest at every packet rate, flipping to whichever side is better."""
    rig = Range(pads=True)

    def score(run_up: RunUp) -> float:
        arrivals = (arrival(rig, spawn, run_up, Finish(0.0, 0.0), stride) for stride in _STRIDES)
        return -fmean(time + _CROOKED * askew for time, askew in arrivals)

    def flipping_to(side: float) -> RunUp:
        def build(point: Sequence[float]) -> RunUp:
            speed, veer, angle = point
            return RunUp(round(speed, 0), round(veer, 2), side, round(angle, 2))

        start, steps = (800.0, -0.1 * side, 0.5), (100.0, 0.1, 0.15)
        return build(maximise(lambda p, _: score(build(p)), start, steps, generations, seed, 10))

    return max(map(flipping_to, (1.0, -1.0)), key=score)
