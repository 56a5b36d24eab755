"""Kickoffs in the host, under uneven conditions, and what each was worth."""

from random import Random
from typing import Any, NamedTuple

from tangent.control.controls import IDLE, Controls
from tangent.control.driving import Pace, follow
from tangent.control.kickoff import Finish, Kickoff, RunUps
from tangent.control.recovery import recover
from tangent.control.route import Route
from tangent.frontends.reading import read_ball, read_car
from tangent.physics.rules import STANDARD, TICK, TICK_RATE
from tangent.reach.intercept import Runner, intercept
from tangent.sim import sandbox
from tangent.sim.sky import Sky
from tangent.world import Ball, Car
from tangent_lab.faults import Fault, refuse_if_broken
from tangent_lab.fitting.standing import standing
from tangent_lab.host.bots import Bot, Player
from tangent_lab.host.conditions import LIKE_THE_GAME, Conditions
from tangent_lab.host.frame import Frame, Phase
from tangent_lab.host.game.frame_clock import FrameClock
from tangent_lab.host.game.spawns import KICKOFF_SPAWNS, for_team
from tangent_lab.host.protocol import plain_state
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import Session
from tangent_lab.scenarios.line_up import line_up
from tangent_lab.workers import Worker

_RULES = Rules(countdown=False, mutators={"match_length": "Unlimited"})
_COUNTDOWN = 24, 32  # ticks: enough to settle, and varied for a bot that thinks on its own beat
_LATEST_START = 3  # ticks
_DELAYS, _LOSSES = (0, 1, 1, 2), (0.0, 0.0, 0.05)  # to draw from
_PLAYED_OUT, _UNTOUCHED = 10 * TICK_RATE, 4 * TICK_RATE  # ticks
_RECOVERY = 90  # ticks after the touch, when a kickoff that is not played out is judged
_FOLLOWED = 5.9  # s for which that ball is flown: enough to see it round a corner
_DEMOLISHED = 0.2  # goals charged, on top of what comes of it
_DEMOLISHING = 0.2  # goals: a guess at the worth of being the only car left


class Script(NamedTuple):
    """Takes a car over from its bot, with one finish for each kickoff of a heat."""

    run_ups: RunUps
    finishes: tuple[Finish, ...]


class Heat(NamedTuple):
    """Kickoffs from one spawn, which count for the first of the two cars.

    If that car has a script, each is judged just after its touch. If not, each is played out.
    """

    bots: tuple[Bot, Bot]
    spawn: int
    kickoffs: int
    seed: int
    scripts: tuple[Script | None, Script | None] = (None, None)


class Result(NamedTuple):
    worth: float  # in goals, with the charge for being demolished
    goals: int  # 1 scored and -1 conceded
    demolished: bool


def heat_task(heat: Heat, worker: Worker) -> list[Result]:
    rng = Random(heat.seed)
    frames: dict[str, Any] = rng.choice(({}, LIKE_THE_GAME))
    conditions = Conditions((delay := rng.choice(_DELAYS), delay), rng.choice(_LOSSES), **frames)
    players = [Player(bot, team) for team, bot in enumerate(heat.bots)]
    session = Session(players, _RULES, conditions, heat.seed, worker.pool)
    session.info.is_unlimited_time = True
    session.bots_asleep = all(heat.scripts)
    sky, results = Sky(STANDARD) if heat.scripts[0] else None, []
    spawn = KICKOFF_SPAWNS[heat.spawn]
    for number in range(heat.kickoffs):
        session.kick_off(plain_state(line_up(rng, spawn, for_team(spawn, 1)).game_state()))
        session.wait(Phase.COUNTDOWN, rng.randrange(*_COUNTDOWN))
        session.set_phase(Phase.KICKOFF)
        for slot, script in enumerate(heat.scripts):
            start = session.frame.number + rng.randint(0, _LATEST_START)
            session.links[slot].hold_back(start + _PLAYED_OUT * bool(script))
            if script:
                kickoff = script.run_ups, script.finishes[number]
                session.observers.append(_Taker(slot, kickoff, start, conditions, rng.random()))
        results.append(_play(session, sky))
        session.observers.clear()
    session.finish()
    for bot, link in zip(heat.bots, session.links, strict=True):
        refuse_if_broken(Fault.of(bot.name, "its kickoffs", link.health))
    worker.advance(heat.kickoffs)
    return results


def _play(session: Session, sky: Sky | None) -> Result:
    """With a sky to fly the ball in, only until just after the touch."""
    frame, (us, them) = session.frame, session.frame.packet.teams
    began, lead, demolished = frame.number, us.score - them.score, False
    end = began + (_UNTOUCHED if sky else _PLAYED_OUT)
    while frame.live and frame.number < end:
        session.tick()
        if sky and frame.touches:
            end = min(end, frame.number + _RECOVERY)
        demolished |= frame.number - began < _UNTOUCHED and frame.packet.game_cars[0].is_demolished
    goals = us.score - them.score - lead
    worth = _standing(frame, sky) if sky and not goals else goals
    return Result(worth - _DEMOLISHED * demolished, goals, demolished)


def _standing(frame: Frame, sky: Sky) -> float:
    us, them = _car(frame, 0), _car(frame, 1)
    if not (us and them):
        return _DEMOLISHING * bool(us)
    path = sky.path(sandbox.ball_state(_ball(frame)), 0.0, _FOLLOWED)
    we, they = (intercept(Runner.of(car, 0.0, nimble=car is them), path) for car in (us, them))
    return standing(we, they, path)


class _Taker:
    """Answers on the frames that a bot would get, with no delay, since the twin sees past that."""

    def __init__(
        self,
        slot: int,
        kickoff: tuple[RunUps, Finish],
        start: int,
        conditions: Conditions,
        seed: float,
    ) -> None:
        self._slot, self._kickoff, self._start, self._loss = slot, kickoff, start, conditions.loss
        self._rng = Random(seed)
        self._clock = FrameClock(conditions.fps, self._rng)
        self._script: Kickoff | None = None
        self._controls = IDLE

    def __call__(self, frame: Frame) -> None:
        if frame.number < self._start:
            return
        seen = self._clock.draws() and self._rng.random() >= self._loss
        if (seen or not self._script) and (car := _car(frame, self._slot, self._controls.jump)):
            self._controls = self._drive(car, frame)
        frame.controls[self._slot] = self._controls

    def _drive(self, car: Car, frame: Frame) -> Controls:
        time = frame.number * TICK
        self._script = self._script or Kickoff(car, _ball(frame).position, *self._kickoff)
        if frame.phase is Phase.KICKOFF or self._script.is_following_through(time):
            return self._script.controls(car, time)
        ball = _ball(frame)
        ahead = (ball.position + ball.velocity * 0.5).flat()
        if car.on_wheels:
            return follow(car, Route(ahead), Pace(boost=False))
        return recover(car, ahead)


def _ball(frame: Frame) -> Ball:
    ball = read_ball(frame.packet.game_ball.physics)
    assert ball, "The host's ball is always on the field."
    return ball


def _car(frame: Frame, slot: int, jump_held: bool = False) -> Car | None:
    """None while it is demolished."""
    player = frame.packet.game_cars[slot]
    state = {"on_wheels": player.has_wheel_contact, "can_dodge": not player.double_jumped}
    car = read_car(player, slot, STANDARD, jump_held=jump_held, **state)
    return None if player.is_demolished else car
