"""Leaping: we will just lose the race to an opponent who means to hit the ball.

There is no time to turn and defend, and nothing to rehearse, since all depends on a hit that has
yet to come. So the car gets square in front of it, jumps to the height at which such a hit passes,
and aims again on every tick.
"""

import math

from tangent.behaviours.base import Behaviour, Decision, Situation
from tangent.behaviours.modes import Perform
from tangent.behaviours.roles import Role
from tangent.control.leaping import Leap
from tangent.physics.jumps import REST_HEIGHT
from tangent.physics.vectors import UP, Vec3, angle_between, flat_distance, nearest_in
from tangent.reach.meeting import meeting
from tangent.reach.their_strike import FORESEEN, TheirStrike, their_strike

_RUNNING = 800.0  # uu/s at which they close on the ball: a slower car can still wait us out
_FACING = 0.7  # rad off the nose
_HEAD_ON = 0.9  # rad from their hit's line: a car that crosses it must guess the moment exactly
_RUN_UP = 600.0  # uu from the ball, within which it is too late to begin
_HIGHEST, _FASTEST = 260.0, 900.0  # uu and uu/s of the ball, past which their hit is a poor guess
_CLEAR_LEAD = 0.15  # s ahead of them, from which the ball is ours to aim after all
_LONGEST = 1.6  # s on the floor
_OVERRUN = 0.15  # s after the meeting was due
_TAKE_OFF = 0.3  # s after which a car on its wheels has landed, or met a wall
_STRUCK = 400.0  # uu/s of change between two packets that only a hit explains
_PASSING = 0.4  # s after their hit, by when the ball is past
_OWN_LINE, _HOMEWARD = 0.5, 1.05  # weights of those two directions, against 1 for their push
_RISE = 0.09  # slope of their hit


class LeapAtHit(Behaviour):
    label = "leap"
    urgent = True

    def __init__(self) -> None:
        self._leap: Leap | None = None
        self._wanted = False
        self._began = self._struck_at = -math.inf

    def watch(self, situation: Situation, active: bool) -> None:
        world, last = situation.world, self._leap if active else None
        if last is None:
            self._began = world.time
            self._wanted = _is_called_for(situation)
            self._leap = _aimed(situation, None) if self._wanted else None
            return
        if not last.struck and flat_distance(world.ball.velocity, last.ball.velocity) > _STRUCK:
            last, self._struck_at = last._replace(struck=True), world.time
        self._wanted = not self._is_over(situation, last)
        settled = last.struck or not situation.race.opponents
        self._leap = last._replace(ball=world.ball) if settled else _aimed(situation, last)

    def applies(self, situation: Situation, active: bool) -> bool:
        return self._wanted

    def decide(self, situation: Situation) -> Decision:
        assert self._leap is not None
        return Decision(self.label, self._leap.point, Perform(self._leap), spare=0.0)

    def _is_over(self, situation: Situation, leap: Leap) -> bool:
        world, race = situation.world, situation.race
        me, ball = world.me, world.ball
        if not (world.live and race.opponents and me.can_dodge and world.time >= self._began):
            return True
        if me.on_wheels and leap.take_off < world.time - _TAKE_OFF:
            return True
        flying = leap.take_off <= world.time
        if leap.struck:
            coming = nearest_in(ball.position - me.position, me.velocity - ball.velocity) > 0.0
            return not (flying and coming and world.time < self._struck_at + _PASSING)
        if flying:
            return world.time > leap.time + _OVERRUN
        ours = race.mine.time < race.their_time - _CLEAR_LEAD
        return ours or not me.on_wheels or world.time > self._began + _LONGEST


def _is_called_for(situation: Situation) -> bool:
    world, race, tuning = situation.world, situation.race, situation.tuning
    if not tuning.leap_from < race.mine.time - race.their_time < tuning.leap_until:
        return False
    if world.kickoff or race.carrier or race.carrying or situation.role is not Role.ATTACK:
        return False
    me, ball, (time, spot, (striker, *_)) = world.me, world.ball, race.opponents[0]
    closing = (striker.velocity - ball.velocity).dot((ball.position - striker.position).unit())
    way = (race.mine.ball - me.position).flat()
    return (
        world.live
        and tuning.read_shots
        and closing > _RUNNING
        and time < world.time + FORESEEN
        and spot.z < _HIGHEST
        and ball.velocity.flat().length() < _FASTEST
        and me.on_wheels
        and me.up.z > 0.9
        and me.is_goal_side(race.mine.ball)
        and angle_between(me.forward.flat(), way) < _FACING
        and math.dist(me.position, ball.position) > _RUN_UP
        and not world.path.ends_in(-me.attacks)  # That is a save, whatever they do.
        and angle_between(way * -1.0, _line(situation, their_strike(world, race), spot)) < _HEAD_ON
    )


def _line(situation: Situation, strike: TheirStrike | None, ball: Vec3) -> Vec3:
    """The way that their hit is expected to go."""
    me, striker = situation.world.me, situation.race.opponents[0].runner.car
    push = strike.push if strike else ball - striker.position
    line = push.flat().unit() + (me.position - ball).flat().unit() * _OWN_LINE
    return (line + Vec3(0.0, -me.attacks * _HOMEWARD)).unit()


def _aimed(situation: Situation, last: Leap | None) -> Leap:
    """The leap as it now looks best. Once the car has jumped, it cannot be put off by much."""
    world, race, tuning, me = situation.world, situation.race, situation.tuning, situation.world.me
    strike = their_strike(world, race)
    theirs = strike.time if strike else race.their_time
    time = max(theirs - tuning.leap_haste, world.time + 0.02)
    if last and last.take_off <= world.time:
        time = min(time, last.time + 0.01)
    ball = race.path.position(time)
    met = meeting(ball, theirs, _line(situation, strike, ball), race.mine.runner)
    time = max(time + met.flight, met.arrival)
    height = race.path.position(min(time, theirs)).z
    point = met.spot + UP * max(height + _RISE * met.gap - tuning.leap_under, REST_HEIGHT)
    take_off = last.take_off if last else math.inf
    return Leap(time, point, world.ball, take_off).launched(me, world.time)
