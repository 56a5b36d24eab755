"""Getting a loose ball onto the roof, by one rule that goes on trying until it is there.

Seen from the ball, the car curves in behind it. If the ball will come down to the roof's height in
time, the car is beneath it then. If not, it runs into the ball just hard enough to lift it, and
catches that. Places and velocities on the floor are complex numbers, x + iy.
"""

import cmath
import math
from typing import NamedTuple

from tangent.control.carry import RIDE_HEIGHT, balance, place_for
from tangent.control.controls import Controls
from tangent.control.driving import STEER_DAMPING, pedals
from tangent.control.gather_knack import HURRIED, KNACK
from tangent.physics.scalars import clamp
from tangent.physics.vectors import Vec3
from tangent.world import Ball, Car

_BOUNCE = 0.6  # share of its fall that a ball gets back from the floor
_GRIP = 0.285  # of the blow, that the floor can give sideways
_SPIN_SHARE = 2.0 / 7.0  # of a ball's skid that a bounce takes off its speed
_BOUNCES = 3
_TOUCHING = 160.0  # uu between the car's origin and the ball
_ENOUGH_BOOST = 15.0


class Knack(NamedTuple):
    """`tangent fit gather` searches them. Speeds are in uu/s, and relative to the ball."""

    pace: float  # that the ball is to have towards its aim, which says where behind it is
    cut: float  # rad out of line that need no curve
    curve: float  # rad of detour for each rad out of line
    widest: float  # rad of detour
    straighten: float  # uu from the ball over which the detour fades
    shoulder: float  # uu aside that the ball is met, for each rad out of line
    blow: float  # into a rolling ball
    soft_blow: float  # less, for each uu/s that it already runs away at
    rising_blow: float  # less, for each uu/s that it is rising
    hurry: float  # more, for each uu still to go
    fastest: float
    wide_slowing: float  # share of it given up for each rad of detour
    reach: float  # on average, to a landing that is worth trying for
    turn_time: float  # s/rad, allowed on the way to one
    under: float  # uu from a landing that are as good as beneath it
    early: float  # times the steady speed to a landing, so as to be slow by then
    landing_curve: float  # share of the detour, on the way to one
    settle: float  # s before it from which the carry's rule drives
    settle_range: float  # uu
    steer: float  # lock per rad
    turn_speed: float  # over the floor, in the sharpest turns
    boost_from: float  # short of the wanted speed
    momentum: float  # share of the car's own drift that counts towards a landing
    dry_reach: float  # share of `reach` that is left with an empty tank
    dry_blow: float  # and of `blow`
    cruise: float  # over the floor, once the ball is caught
    push_share: float  # of a carry's push and lean, that a ball which has yet to settle gets
    lean_share: float
    behind: float  # uu short of a landing to make for
    lead: float  # uu from a rolling ball, beyond which more speed is allowed


FITTED = Knack(**KNACK)
IN_A_RACE = Knack(**HURRIED)  # It spends boost, and some sureness, on an earlier first touch.


def gather(car: Car, ball: Ball, aim: Vec3, knack: Knack = FITTED) -> Controls:
    """The controls for a car on its wheels, to end up carrying the ball towards `aim`."""
    me, nose = complex(*car.position[:2]), complex(*car.forward[:2])
    wait, shadow, going = _landing(car, ball, me, nose, knack)
    way = shadow - me
    if 0.0 < wait < knack.settle and abs(way) < knack.settle_range:
        ahead, aside = place_for(car, ball, aim, knack.cruise)
        return balance(car, ball, (ahead * knack.push_share, aside * knack.lean_share))
    gap, bearing = cmath.polar(way)
    push = cmath.rect(knack.pace, cmath.phase(complex(aim.x, aim.y) - shadow)) - going
    line = cmath.phase(push * way.conjugate())
    detour = min(knack.curve * max(abs(line) - knack.cut, 0.0), knack.widest)
    detour *= clamp((gap - _TOUCHING) / knack.straighten, 0.0)
    if wait:
        detour *= knack.landing_curve
        closing = knack.early * max(gap - knack.behind, 0.0) / max(wait, 0.1)
    else:
        away = (going * way.conjugate()).real / (gap + 1.0)
        closing = knack.blow * _fuelled(car, knack.dry_blow) - knack.soft_blow * away
        closing -= knack.rising_blow * ball.velocity.z
        closing += knack.hurry * max(gap - _TOUCHING, 0.0)
        detour += knack.shoulder * min(abs(line), 1.0) / (gap + 1.0)
    fastest = knack.fastest * (1.0 - knack.wide_slowing * detour)
    closing = min(closing, fastest + max(gap - knack.lead, 0.0))
    wanted = going + cmath.rect(closing, bearing - math.copysign(detour, line))
    return _towards(car, abs(wanted), cmath.phase(wanted * nose.conjugate()), knack)


def _fuelled(car: Car, dry: float) -> float:
    return dry + (1.0 - dry) * min(car.boost / _ENOUGH_BOOST, 1.0)


def _towards(car: Car, wanted: float, angle: float, knack: Knack) -> Controls:
    speed = car.speed
    wanted += min(abs(angle), 1.0) ** 2 * (knack.turn_speed - wanted)
    throttle, boost = pedals(car, speed, wanted, wanted > speed + knack.boost_from)
    steer = clamp(knack.steer * angle - STEER_DAMPING * car.spin[2])
    return Controls(throttle, steer, boost=boost)


def _landing(
    car: Car, ball: Ball, me: complex, nose: complex, knack: Knack
) -> tuple[float, complex, complex]:
    """The seconds until the first drop to the roof's height that the car can be under, or 0.

    With them come the ball's velocity by then, and where that would have it be now.
    """
    (x, y, z), (vx, vy, vz), (spin_x, spin_y, _) = ball
    gravity, radius = car.rules.gravity, car.rules.ball_radius
    shadow, going, roll = complex(x, y), complex(vx, vy), complex(spin_y, -spin_x) * radius
    time, height, roof = 0.0, max(z - radius, 0.0), RIDE_HEIGHT + car.hitbox.roof - 10.0
    for _ in range(_BOUNCES):
        blow = math.sqrt(vz * vz + 2.0 * gravity * height)
        if (squared := blow * blow - 2.0 * gravity * roof) <= 0.0:
            break
        if (wait := time + (vz + math.sqrt(squared)) / gravity) > time:
            way = shadow + going * wait - me
            left = wait - knack.turn_time * abs(cmath.phase(way * nose.conjugate()))
            drift = (complex(*car.velocity[:2]) - going) * knack.momentum * min(wait, 1.0)
            gap = min(abs(shadow - me), abs(shadow - me - drift))
            if gap < knack.under + knack.reach * _fuelled(car, knack.dry_reach) * max(left, 0.0):
                return wait, shadow, going
        time += (vz + blow) / gravity
        skid = (going - roll) * _SPIN_SHARE
        skid *= min(1.0, _GRIP * (1.0 + _BOUNCE) * blow / (abs(skid) + 1.0))
        shadow, going, roll = shadow + skid * time, going - skid, roll + skid * 2.5
        height, vz = 0.0, blow * _BOUNCE
    return 0.0, complex(x, y), complex(vx, vy)
