"""Weaker levels to practise against: fewer mechanics, slower reading and looser aim.

A level stands outside the pipeline. It changes the settings, what is seen and what is pressed, and
the pipeline then plays as well as it can.
"""

import math
from collections import deque
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from tangent.control.controls import Controls
from tangent.physics.ball_path import BallPath
from tangent.physics.scalars import clamp
from tangent.physics.vectors import ZERO, Vec3
from tangent.tuning import Tuning
from tangent.world import Ball, World

_SURPRISE = 30.0  # uu between two predictions, from which the ball has been played
_AT_HAND = 400.0  # uu
_COMPARED_AT = 0.5  # s ahead
_MISJUDGED_FOR = 2.0  # s that one misjudgement lasts
_CAREFUL, _CARELESS = -4000.0, -1000.0  # uu upfield: near our own goal it would score own goals


class Level(NamedTuple):
    without: tuple[str, ...] = ()  # switches of `Tuning`
    rehearsal_ticks: float = math.inf  # at most
    reaction: float = 0.0  # s to notice that the ball has been played
    misjudgement: float = 0.0  # uu by which the ball is seen out of place
    top_speed: float = math.inf  # uu/s above which it eases off


_TRICKS = ("aerials", "carry", "read_shots")
LEVELS = {
    1: Level((*_TRICKS, "rehearsal", "flips"), reaction=0.9, misjudgement=75.0, top_speed=1350.0),
    2: Level((*_TRICKS, "rehearsal"), reaction=0.25, misjudgement=20.0),
    3: Level(_TRICKS, rehearsal_ticks=60, reaction=0.2, misjudgement=15.0),
    4: Level(),
}


def at_level(tuning: Tuning) -> Tuning:
    """The settings as their level allows them. A level never switches anything on."""
    level = LEVELS[tuning.level]
    ticks = int(min(tuning.rehearsal_ticks, level.rehearsal_ticks))
    return replace(tuning, rehearsal_ticks=ticks, **dict.fromkeys(level.without, False))


class Handicap:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._seen: deque[tuple[float, BallPath]] = deque()

    def perceive(self, world: World) -> World:
        """The world as a player of this level takes it to be."""
        if not (self._level.reaction or self._level.misjudgement):
            return world
        me, ball = world.me, world.ball.position
        # With the ball at its bumper and its own goal beyond, it would score own goals.
        careful = math.dist(me.position, ball) < _AT_HAND and not me.is_goal_side(ball)
        if world.kickoff or not world.live or careful:
            self._seen.clear()
            return world
        return self._misjudged(self._read_late(world))

    def press(self, controls: Controls, world: World) -> Controls:
        """Everyone goes flat out at a kickoff, whose routine would otherwise miss the ball."""
        if world.me.speed > self._level.top_speed and not world.kickoff:
            return controls._replace(throttle=min(controls.throttle, 0.0), boost=False)
        return controls

    def _read_late(self, world: World) -> World:
        """For a moment after a touch, the ball still seems to be on its old path."""
        seen, now = self._seen, world.time
        if seen and not 0.0 <= now - seen[-1][0] < self._level.reaction:
            seen.clear()
        if not seen or now > seen[-1][0]:
            seen.append((now, world.path))
        while seen[0][0] < now - self._level.reaction:
            seen.popleft()
        old, ahead = seen[0][1], now + _COMPARED_AT
        if (old.position(ahead) - world.path.position(ahead)).length() < _SURPRISE:
            return world
        return world._replace(ball=Ball(old.position(now), old.velocity(now)), path=old)

    def _misjudged(self, world: World) -> World:
        ball, path = world.ball, world.path
        upfield = ball.position.y * world.me.attacks
        size = self._level.misjudgement * clamp((upfield - _CAREFUL) / (_CARELESS - _CAREFUL), 0.0)
        angle = Random(f"{world.time // _MISJUDGED_FOR} {world.me.slot}").uniform(0.0, math.tau)
        error = Vec3(math.cos(angle), math.sin(angle), 0.0) * size
        return world._replace(
            ball=ball._replace(position=ball.position + error),
            path=BallPath(path.start, np.add(path.rows, (*error, *ZERO)), path.spacing),
        )
