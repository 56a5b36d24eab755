"""The choices that go into a proposal: where to aim, how long to wait, how wide to swing."""

import math
from random import Random
from typing import NamedTuple

from tangent.physics import field
from tangent.physics.scalars import clamp
from tangent.physics.vectors import Vec3
from tangent.reach import alignment
from tangent.reach.race import Race
from tangent.world import World

ROLLING_REACH = 135.0  # uu: the highest ball to drive into


class Style(NamedTuple):
    """The choices that make one proposal differ from another. The defaults are a sound shot."""

    target: Vec3
    wait: float = 0.1  # s after the earliest intercept
    highest: float = 300.0  # uu: wait for the ball to be no higher
    cut: float = 0.35  # rad by which the push may differ from the car's heading
    radius: float | None = None  # of the swing behind the ball; None asks the angle checks
    exit_speed: float = 2200.0
    under: float = 45.0  # uu that a jumping car's origin passes beneath the ball's centre
    dodge: bool = True
    surge: float = 0.0
    boost: bool = True
    fly: bool = False  # boost up to a ball that a jump might also reach
    wall: bool = True
    settle: float = 0.08  # s of straight before the take-off; below 0 it jumps still turning
    slide: float = math.pi  # rad off course above which the first turn is a powerslide
    haste: float = -0.05  # s by which the ETA may be late, as rehearsal will tell


def sound_style(world: World, race: Race) -> Style:
    return Style(alignment.aim_between_posts(world.me, race.mine.ball, world.opponents))


def random_style(world: World, race: Race, rng: Random) -> Style:
    """Mostly early, mostly at the goal; the rest are clears and touches to run on to."""
    me, ball = world.me, race.mine.ball
    across = rng.uniform(-700.0, 700.0)
    if race.room < 0.5:  # A guarded goal is only open by its posts.
        across = math.copysign(max(abs(across), 550.0), across)
    target = field.goal_centre(me.attacks) + Vec3(me.attacks * across)
    in_danger = race.path.ends_in(-me.attacks)
    draw = rng.random()
    if draw < 0.25:
        target = alignment.aim_between_posts(me, ball, world.opponents)
    elif draw > (0.45 if in_danger else 0.75 if world.opponents else 0.9):
        target = ball + Vec3(0.0, me.attacks * 3000.0).turned(rng.uniform(-1.9, 1.9))
    long_run = race.mine.time > world.time + 1.2 and ball.z < ROLLING_REACH
    if long_run and race.room > 0.5 and not in_danger and draw < 0.9:
        return _long_shot_style(world, rng)
    pressed = in_danger or race.their_time < race.mine.time + 0.6
    direct = rng.random() < (0.7 if pressed else 0.35)
    return Style(
        target,
        wait=rng.expovariate(1.0 / (0.15 if pressed else 0.25)) - 0.08,
        highest=rng.choice((ROLLING_REACH, 300.0, 300.0, 560.0, 2000.0, 2000.0, 2000.0)),
        cut=math.pi if direct else rng.uniform(0.2, 1.15),
        radius=rng.uniform(350.0, 1250.0),
        exit_speed=rng.uniform(1400.0, 3200.0),
        under=rng.uniform(10.0, 90.0),
        dodge=rng.random() < 0.75,
        surge=max(0.0, rng.uniform(-400.0, 800.0)),
        boost=rng.random() < (0.9 if pressed or race.room > 0.5 else 0.6),
        fly=rng.random() < 0.3,
        wall=rng.random() < 0.7,
        settle=rng.uniform(-0.11, 0.06),
        slide=rng.choice((1.3, math.pi, math.pi)),
        haste=rng.uniform(-0.03, 0.06),
    )


def _long_shot_style(world: World, rng: Random) -> Style:
    """Long rehearsals are dear, so with the net open try only what scores soonest: a fast cut."""
    me = world.me
    return Style(
        field.goal_centre(me.attacks) + Vec3(me.attacks * rng.uniform(-500.0, 500.0)),
        wait=0.0,
        cut=rng.uniform(0.45, 1.15),
        radius=rng.uniform(550.0, 1700.0),
        exit_speed=rng.uniform(2000.0, 3200.0),
        under=rng.uniform(40.0, 65.0),
        wall=False,
        settle=rng.uniform(-0.11, -0.03),
        slide=rng.uniform(1.7, 3.0),
        haste=rng.uniform(0.0, 0.16),
    )


def similar_style(style: Style, rng: Random) -> Style:
    """The same idea with another swing, which the ETA planner then times afresh."""
    return style._replace(
        wait=rng.uniform(-0.08, style.wait),
        cut=clamp(min(style.cut, 1.3) + rng.gauss(0.05, 0.2), 0.1, 1.4),
        radius=clamp((style.radius or 600.0) * rng.lognormvariate(0.05, 0.25), 300.0, 1800.0),
        under=clamp(style.under + rng.gauss(0.0, 15.0), 0.0, 100.0),
        dodge=style.dodge or rng.random() < 0.5,
        boost=True,
        haste=rng.uniform(0.0, 0.14),
    )
