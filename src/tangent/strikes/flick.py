"""A flick: carry on, roll the ball to its place on the roof, then jump and dodge through it.

The moves in the air come from the flick book, and rehearsal fits them to the ball as it really is.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from tangent.control.carry import balance, place_for
from tangent.control.controls import Controls
from tangent.control.flicking import FOLLOW_THROUGH, STEPS, Moves
from tangent.control.plan import Plan
from tangent.control.route import Route
from tangent.physics import field
from tangent.physics.ball_path import BallPath
from tangent.physics.rules import TICK, TICK_RATE, whole_ticks
from tangent.physics.scalars import clamp, sign
from tangent.physics.vectors import Vec3, turn_between
from tangent.reach import alignment
from tangent.strikes.brief import Brief, Kind, Purpose
from tangent.strikes.flick_choice import UNDER_THE_BAR, suitable
from tangent.world import Ball, Car, World

_LONGEST_WAIT = 0.4  # s before take-off
_DRY, _DRY_WAIT = 8.0, 0.7  # with no more boost than this, the ball rides far from the bumper
_TURN_RATE = 0.5  # rad/s at which a carry can be turned meanwhile
_AIM_LEVER = 70.0  # uu across the roof that turn a flick by a radian
_LOBS = 0.1, 0.35  # share of the proposals, and with an opponent charging
_OVER_A_CAR = 900.0  # uu
_AFTER_DODGE = ("late_pitch", "late_turn", "late_boost")
_AT_A_POST = 0.8  # share of the proposals
_NEARER_POST = 0.75  # share of those that take the post which the carry is heading for
_POST = 680.0  # uu from the goal's centre
_WIDEST = 1.0  # rad off the goal beyond which a flick only clears


@dataclass(frozen=True, slots=True, kw_only=True)
class Flick(Plan):
    """Its `time` is that of the dodge."""

    moves: Moves
    place: tuple[float, float]  # uu ahead and to the right that the ball is rolled to
    set_up: float  # s before take-off at which that begins
    speed: float  # uu/s of the carry until then

    handles_ball = True
    slip = 2.5
    leeway = 700.0

    @property
    def name(self) -> str:
        return "flick"

    @property
    def end(self) -> float:
        return self.time + FOLLOW_THROUGH * TICK

    def controls(self, car: Car, ball: Ball, time: float) -> Controls:
        tick = round((time - self.take_off) * TICK_RATE)
        if tick >= 0:
            return self.moves.controls(car, tick)
        setting_up = -tick * TICK < self.set_up
        place = self.place if setting_up else place_for(car, ball, self.aim, self.speed)
        return balance(car, ball, place)

    @property
    def presses(self) -> tuple[float, ...]:
        return (self.take_off,)

    def is_look(self, time: float) -> bool:
        """In the air its sticks are steady, so a change to them can act at once."""
        return time > self.take_off or Plan.is_look(self, time)

    def ticks_to_next_look(self, time: float) -> int:
        tick = round((time - self.take_off) * TICK_RATE)
        return self.moves.ticks_held(tick) if tick >= 0 else Plan.ticks_to_next_look(self, time)

    def is_near_miss(self, struck: BallPath) -> bool:
        return struck.goal is None and 0.05 < abs(self._wide(struck)) < 0.4 and self.set_up > 0.15

    def corrected(self, struck: BallPath, rng: Random) -> Self:
        ahead, aside = self.place
        change = clamp(self._wide(struck), -0.3, 0.3) * _AIM_LEVER * rng.uniform(0.4, 1.2)
        return replace(self, place=(ahead, aside - change))

    def _wide(self, struck: BallPath) -> float:
        return turn_between(self.aim - struck.position(struck.start), struck.velocity(struck.start))

    def varied(self, world: World, path: BallPath, rng: Random) -> "Flick":
        wait = self.take_off - world.time
        if wait > 0.05 and rng.random() < 0.4:
            ahead, aside = self.place
            later = whole_ticks(max(rng.gauss(0.0, 0.04), -wait)) * (rng.random() < 0.5)
            place = ahead + rng.gauss(0.0, 8.0), aside + rng.gauss(0.0, 6.0)
            return replace(self, place=place, time=self.time + later, set_up=self.set_up + later)
        flown = -wait * TICK_RATE
        names: tuple[str, ...] = _AFTER_DODGE
        if flown <= self.moves.dodge_at - 2:
            names = rng.choice(
                (Moves._fields, Moves._fields[1:], ("dodge_at", "dodge_angle", "late_pitch"))
            )
        numbers = self.moves._asdict()
        for name in rng.sample(names, rng.choice((1, 2, 2))):
            numbers[name] += rng.gauss(0.0, getattr(STEPS, name)) * rng.choice((0.3, 0.9))
        moves = Moves(**numbers).legal()
        if moves.dodge_at != self.moves.dodge_at and moves.dodge_at < flown + 2:
            moves = moves._replace(dodge_at=self.moves.dodge_at, hold=self.moves.hold)
        lead = moves.dodge_at * TICK
        return replace(self, moves=moves, time=self.take_off + lead, lead=lead)


def propose(brief: Brief, rng: Random) -> Iterator[Flick]:
    """An entry of the book that is strong, on target, and within reach of where the ball is."""
    world, race = brief.world, brief.race
    me, ball = world.me, world.ball
    if not race.carrying:
        return
    longest = _LONGEST_WAIT if me.boost > _DRY else _DRY_WAIT
    unpressed = clamp(race.their_time - world.time - 0.25, 0.1, longest)
    wait = whole_ticks(rng.uniform(0.0, unpressed))
    set_up = min(wait, rng.uniform(0.25, longest + 0.1))
    aim = alignment.aim_between_posts(me, ball.position, world.opponents)
    if rng.random() < _AT_A_POST:
        goal = field.goal_centre(me.attacks)
        nearer = sign(turn_between(goal - ball.position, ball.velocity)) * -me.attacks
        aim = goal + Vec3(_POST * (nearer if rng.random() < _NEARER_POST else -nearer))
    turn = turn_between(ball.velocity, aim - ball.position)
    turn -= clamp(turn, -_TURN_RATE * (wait - set_up), _TURN_RATE * (wait - set_up))
    apex = _OVER_A_CAR if rng.random() < _LOBS[race.is_charged(ball)] else UNDER_THE_BAR
    entry = suitable(me, ball, set_up, turn if abs(turn) < _WIDEST else None, apex, rng)
    lead = entry.moves.dodge_at * TICK
    spot = race.path.position(world.time + wait + lead)
    yield Flick(
        time=world.time + wait + lead,
        ball=spot,
        route=Route(spot.flat()),
        lead=lead,
        aim=aim,
        moves=entry.moves,
        place=entry.place,
        set_up=set_up,
        speed=brief.tuning.carry_speed,
    )


KIND = Kind(Purpose.RELEASE, propose, cost=15)
