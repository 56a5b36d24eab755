"""Searches the quickest way to the ball from each pair of spawns: corner, off centre and back."""

from collections.abc import Sequence
from statistics import fmean

from tangent.behaviours.kickoff import SPAWNS
from tangent.control.kickoff import Finish, Kickoff, RunUp, RunUps
from tangent.physics.vectors import Vec3
from tangent.world import Ball
from tangent_lab.calibration.rig import car_on_floor
from tangent_lab.fitting.optimiser import climb
from tangent_lab.fitting.practice import Range
from tangent_lab.host.game.spawns import SPAWN_BOOST

_LONGEST = 4.0  # s, which is charged for a ball that was never touched
_SPOT = Vec3(0.0, 0.0, 93.15)
_STRIDES = (1, 2, 4)  # 120, 60 and 30 packets a second
_SWINGS = (-450.0, -250.0, 0.0, 250.0, 450.0)  # uu; each needs its own line to cross the same pads


def arrival(rig: Range, pair: int, run_ups: RunUps, finish: Finish, stride: int) -> float:
    """Seconds to an unopposed touch."""
    (x, y, _), heading = SPAWNS[pair]
    rig.reset(car_on_floor(x, y, heading, 0.0, SPAWN_BOOST), Ball(_SPOT))
    script, tick = Kickoff(rig.car, _SPOT, run_ups, finish), 0
    while rig.time < _LONGEST and not rig.ball.velocity.y:
        if tick % stride == 0:
            controls = script.controls(rig.car, rig.time)
        rig.step(controls, 1)
        tick += 1
    return rig.time


def fit_run_ups(pair: int, generations: int, seed: int) -> RunUps:
    return {swing: fit_run_up(pair, swing, generations, seed) for swing in _SWINGS}


def fit_run_up(pair: int, swing: float, generations: int, seed: int) -> RunUp:
    """The soonest at every packet rate, flipping to whichever side is better."""
    rig, finish = Range(pads=True), Finish(0.0, 0.0, swing=swing)

    def score(run_up: RunUp) -> float:
        return -fmean(arrival(rig, pair, {swing: run_up}, finish, stride) for stride in _STRIDES)

    def flipping_to(side: float) -> RunUp:
        def build(point: Sequence[float]) -> RunUp:
            speed, veer, angle = point
            return RunUp(round(speed, 0), round(veer, 2), side, round(angle, 2))

        start, steps = (900.0, -0.15 * side, 0.5), (100.0, 0.1, 0.15)
        *_, best = climb(lambda p, _: score(build(p)), start, steps, generations, seed, 10)
        return build(best)

    return max(map(flipping_to, (1.0, -1.0)), key=score)
