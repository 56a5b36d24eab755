"""Two bots play on from one position, side by side, until it shows who has done better."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import hypot
from random import Random

import numpy as np

from tangent.physics.kinematics import TOP_SPEED
from tangent_lab.duels.duel import Duel
from tangent_lab.duels.run import RULES, DuelResult, DuelRun
from tangent_lab.games.game import Moments, moment_of
from tangent_lab.host.bots import Bot
from tangent_lab.host.conditions import TICK_RATE, Conditions
from tangent_lab.host.remote import BotPool, RemoteBot
from tangent_lab.host.session import Session
from tangent_lab.judge.model import Judge
from tangent_lab.positions import APART, Position
from tangent_lab.scenarios.layout import Ball, Car, Layout, Vector
from tangent_lab.scenarios.rerun import Opening
from tangent_lab.versions import Team

_NUDGE = 5.0  # uu/s


@dataclass(frozen=True)
class Fork:
    run: DuelRun  # of the new bots
    old: Team


@dataclass(frozen=True)
class ForkResult:
    games: tuple[DuelResult, DuelResult]  # the new bots' first
    ends: Moments  # of each
    parted: bool  # whether the two acted differently


@dataclass(frozen=True)
class Forks:
    """Each seed draws a position and varies it, so samples are independent, however few."""

    positions: Sequence[Position]
    seconds: float  # of play, once the two have acted differently
    judge: Judge
    name = "forks"

    def duel(self, seed: int) -> Duel:
        name, layout, _ = Random(f"position {seed}").choice(self.positions)
        return Duel(name, "", partial(_varied, layout), self.seconds)

    def gain(self, result: ForkResult) -> float:
        """The new bots' goals less the old ones', from -1 to 1."""
        if not result.parted:
            return 0.0
        new, old = self.judge.values(result.ends) * (1 - 2 * result.games[0].run.team)
        return float(np.clip(new - old, -1, 1))

    @cached_property
    def digest(self) -> str:
        weights = b"".join(layer.tobytes() for layer in self.judge.layers)
        what = repr((self.positions, self.seconds)).encode() + weights
        return hashlib.sha256(what).hexdigest()[:12]


def _varied(layout: Layout, rng: Random, _: int) -> Layout:
    """Everything changes pace together, so that a ball on a roof stays there."""
    fastest = max(1.0, *(hypot(*car.velocity) for car in layout.cars))
    pace = min(1.03, (TOP_SPEED - 2 * _NUDGE) / fastest) - rng.uniform(0, 0.06)

    def velocity(body: Ball | Car) -> Vector:
        x, y, z = (pace * speed for speed in body.velocity)
        return x + rng.uniform(-_NUDGE, _NUDGE), y + rng.uniform(-_NUDGE, _NUDGE), z

    cars = [car._replace(velocity=velocity(car)) for car in layout.cars]
    return Layout(layout.ball._replace(velocity=velocity(layout.ball)), cars)


def play_fork(fork: Fork, pool: BotPool) -> ForkResult:
    """It ends early if the two act alike until a game's next position would be due."""
    new = _Line(fork.run, pool)
    old = _Line(replace(fork.run, bots=fork.old), _Beside(pool, fork.run))
    parted, left = False, round(APART * TICK_RATE)
    while left and (new.frame.live or old.frame.live):
        for line in (new, old):
            if line.frame.live:
                line.session.tick()
        left -= 1
        if not parted and new.frame.controls != old.frame.controls:
            parted, left = True, round(fork.run.duel.seconds * TICK_RATE)
    ends = np.array([moment_of(line.frame.packet) for line in (new, old)])
    return ForkResult((new.finish(), old.finish()), ends, parted)


class _Line:
    """One of a fork's two games."""

    def __init__(self, run: DuelRun, pool: BotPool) -> None:
        self.session = Session(run.players, RULES, run.conditions, run.seed, pool)
        Opening(run.duel.layout(run.seed, len(run.bots)), kickoff=False).begin(self.session)
        self.frame = self.session.frame
        self._run, self._began = run, self.frame.number

    def finish(self) -> DuelResult:
        self.session.finish()
        teams, ours = self.frame.packet.teams, self._run.team
        net = teams[ours].score - teams[1 - ours].score
        seconds = (self.frame.number - self._began) / TICK_RATE
        return DuelResult(self._run, net, seconds, [each.health for each in self.session.links])


class _Beside(BotPool):
    """The processes of `pool` that a game of `run` leaves free."""

    def __init__(self, pool: BotPool, run: DuelRun) -> None:
        super().__init__()
        self._pool, self._busy = pool, [player.bot for player in run.players]

    def take(self, bots: Sequence[Bot], conditions: Conditions) -> list[RemoteBot]:
        return self._pool.take([*self._busy, *bots], conditions)[len(self._busy) :]
