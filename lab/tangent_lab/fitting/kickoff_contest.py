"""Kickoffs by our script against a bot in the host, and what each was worth."""

from random import Random
from typing import NamedTuple

from tangent.control.controls import IDLE, Controls
from tangent.control.driving import Pace, follow
from tangent.control.kickoff import Finish, Kickoff, run_up_from
from tangent.control.recovery import recover
from tangent.control.route import Route
from tangent.physics.rules import STANDARD, TICK
from tangent.reach.intercept import Runner, intercept
from tangent.sim import sandbox
from tangent.sim.sky import Sky
from tangent.value.standing import standing
from tangent.world import Ball, Car
from tangent_lab.faults import Fault, refuse_if_broken
from tangent_lab.fitting.games import ball_in, car_in
from tangent_lab.host.bots import Bot, Player
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.frame import Frame, Phase
from tangent_lab.host.game.spawns import KICKOFF_SPAWNS, for_team
from tangent_lab.host.protocol import plain_state
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import Session
from tangent_lab.scenarios.line_up import line_up
from tangent_lab.workers import Worker

_RULES = Rules(countdown=False, mutators={"match_length": "Unlimited"})
_COUNTDOWN = 24, 32  # ticks: enough to settle, and varied for a bot that thinks on its own beat
_LONGEST = 4.0  # s
_RECOVERY = 0.8  # s after the touch, when the kickoff is judged
_DEMOLISHED = 0.4  # goals


class Heat(NamedTuple):
    """Kickoffs from one sort of spawn: corner, off-centre or back, counted from 0."""

    seat: Bot  # sits in our car, which the script drives
    opponent: Bot
    spawn: int
    finishes: tuple[Finish, ...]
    seed: int


def heat_task(heat: Heat, worker: Worker) -> tuple[Heat, list[float]]:
    """The worth of each finish, in goals."""
    players = [Player(heat.seat, 0), Player(heat.opponent, 1)]
    session = Session(players, _RULES, Conditions(), heat.seed, worker.pool)
    session.info.is_unlimited_time = True
    rng, sky, worths = Random(heat.seed), Sky(STANDARD), []
    for finish in heat.finishes:
        spawn = rng.choice(KICKOFF_SPAWNS[2 * heat.spawn : 2 * heat.spawn + 2])
        session.kick_off(plain_state(line_up(rng, spawn, for_team(spawn, 1)).game_state()))
        session.wait(Phase.COUNTDOWN, rng.randrange(*_COUNTDOWN))
        session.set_phase(Phase.KICKOFF)
        taker = _Taker(session.frame, finish)
        session.observers.append(taker)
        while session.frame.live and session.frame.number * TICK < taker.until:
            session.tick()
        session.observers.remove(taker)
        worths.append(_worth(session.frame, sky))
        worker.advance(1)
    session.finish()
    refuse_if_broken(Fault.of(heat.opponent.name, "its kickoffs", session.links[1].health))
    return heat, worths


class _Taker:
    """Drives the first car with no input delay, since the bot's twin sees past it."""

    def __init__(self, frame: Frame, finish: Finish) -> None:
        car, ball = car_in(frame, 0), ball_in(frame)
        assert car
        self._script = Kickoff(car, ball.position, run_up_from(car.position), finish)
        self._controls, self._touched = IDLE, False
        self.until = frame.number * TICK + _LONGEST

    def __call__(self, frame: Frame) -> None:
        time = frame.number * TICK
        if frame.touches and not self._touched:
            self._touched, self.until = True, time + _RECOVERY
        if car := car_in(frame, 0):
            car = car._replace(jump_held=self._controls.jump)
            frame.controls[0] = self._controls = self._drive(car, ball_in(frame), time)

    def _drive(self, car: Car, ball: Ball, time: float) -> Controls:
        if not self._touched or self._script.is_following_through(time):
            return self._script.controls(car, time)
        ahead = (ball.position + ball.velocity * 0.5).flat()
        if car.on_wheels:
            return follow(car, Route(ahead), Pace(boost=False))
        return recover(car, ahead)


def _worth(frame: Frame, sky: Sky) -> float:
    us, them = car_in(frame, 0), car_in(frame, 1)
    if not (us and them):
        return _DEMOLISHED * (bool(us) - bool(them))
    path = sky.path(sandbox.ball_state(ball_in(frame)), 0.0)
    we, they = (intercept(Runner.of(car, 0.0, nimble=car is them), path) for car in (us, them))
    return standing(we, they, path)
