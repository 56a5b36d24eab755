"""The pipeline's proposals: a reachable slice by ETA, met through the approach point."""

import math
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from tangent.control.flips import FLIP_DURATION
from tangent.control.recovery import landing
from tangent.control.route import Route, flat_pose
from tangent.physics import field, jumps
from tangent.physics.ball_path import BallPath
from tangent.physics.rules import TICK, whole_ticks
from tangent.physics.scalars import clamp
from tangent.physics.vectors import UP, Vec3, flat_distance, turn_between
from tangent.reach import aerial, alignment, eta
from tangent.reach.race import Race
from tangent.strikes.brief import Brief, Kind, Purpose
from tangent.strikes.hit.driving import Way
from tangent.strikes.hit.plan import Hit
from tangent.strikes.hit.styles import (
    ROLLING_REACH,
    Style,
    random_style,
    similar_style,
    sound_style,
)
from tangent.world import Car, World

_SHORTEST_DODGE = 0.1  # s from take-off to contact
_WALL_RANGE = 320.0  # uu between a ball and the wall that it can be played from
_LONGEST_WAIT = 4.5  # s
_ATTEMPTS = 5  # ETAs spent on one proposal
_SIMILAR = 0.4  # share of the proposals that keep the best one's style, once there is a best


def propose(brief: Brief, rng: Random) -> Iterator[Hit | None]:
    if isinstance(brief.parent, Hit) and brief.parent.style and rng.random() < _SIMILAR:
        style = similar_style(brief.parent.style, rng)
    else:
        style = random_style(brief.world, brief.race, rng)
    if not brief.tuning.aerials:
        style = style._replace(highest=min(style.highest, 450.0), fly=False)
    proposer = Proposer(brief.world, brief.race, style)
    for _ in range(_ATTEMPTS):
        if proposer.exhausted or not brief.could_win(proposer.time):
            return
        yield proposer.attempt()


def sound_hit(world: World, race: Race, tuning: object) -> Hit | None:
    """A lined-up shot, or under pressure whatever touch comes soonest."""
    style = sound_style(world, race)
    if race.their_time < race.mine.time + 0.5 or race.path.ends_in(-world.me.attacks):
        style = style._replace(cut=math.pi, wait=0.0, highest=560.0, haste=0.0)
    proposer = Proposer(world, race, style)
    return next(filter(None, (proposer.attempt() for _ in range(_ATTEMPTS + 1))), None)


KIND = Kind(Purpose.HIT | Purpose.SAVE, propose, sound=sound_hit)


class Proposer:
    """Steps along the ball's path until a hit in this style is on time, an ETA a step."""

    def __init__(self, world: World, race: Race, style: Style) -> None:
        self._world, self._path, self._style = world, race.path, style
        self.time = max(race.mine.time + style.wait, world.time + 3 * TICK)
        self._tried: tuple[float, float] | None = None  # the last time tried, and how late it was
        self._last = min(race.path.playable_until, world.time + _LONGEST_WAIT)
        self.time = min(self.time, self._last - 0.05)

    @property
    def exhausted(self) -> bool:
        return not self._world.time + TICK < self.time < self._last

    def attempt(self) -> Hit | None:
        world, path, style = self._world, self._path, self._style
        highest = style.highest * max(world.rules.lightness, 1.0)
        while not self.exhausted and path.position(self.time).z > highest:
            self.time += 0.05
        if self.exhausted:
            return None
        left = whole_ticks(self.time - world.time)
        hit, late = _build(world.me, path, world.time + left, left, style)
        if hit and late <= style.haste:
            return hit
        # Waiting makes up less of the lateness when the ball is running away.
        gain = 0.8
        if hit and self._tried:
            gain = clamp((self._tried[1] - late) / (self.time - self._tried[0]), 0.3, 1.5)
        self._tried = (self.time, late) if hit else None
        self.time += clamp((late - style.haste) / gain + 0.02, 0.04, 1.5)
        return None


def _build(
    me: Car, path: BallPath, time: float, left: float, style: Style
) -> tuple[Hit | None, float]:
    """A hit at `time`, which is `left` seconds away, and how late the car would be for it."""
    ball, rules = path.position(time), me.rules
    wall_gap, wall = field.nearest_wall(ball)
    if style.wall and wall_gap < _WALL_RANGE and ball.z > 200.0:
        # The same geometry on the unfolded wall, where a jump has no gravity to fight.
        way, spot, clearance = Way.WALL, field.unfold(ball - wall * wall_gap, wall), wall_gap
        wanted = (style.target - ball).unit() * style.exit_speed - path.velocity(time)
        push = field.unfold_direction(wanted.perpendicular_to(wall).unit(), wall)
        height = max(wall_gap - style.under, jumps.REST_HEIGHT)
        lead = max(jumps.jump_time(height, 0.0), _SHORTEST_DODGE)
        lead *= wall_gap > ROLLING_REACH or (style.dodge and style.fly)
    else:
        spot, clearance = ball.flat(), ball.z
        push = alignment.push_direction(ball, path.velocity(time), style.target, style.exit_speed)
        height = max(ball.z - style.under, jumps.REST_HEIGHT)
        way, lead = _take_off(me, ball, height, left, style)
    if not lead:
        height = jumps.REST_HEIGHT

    x, y, _ = flat_pose(me)
    heading = (spot - Vec3(x, y)).unit()
    swing = turn_between(heading, push)
    swing -= clamp(swing, -style.cut, style.cut)
    heading = heading.turned(swing)
    above = max(0.0, clearance - height - me.hitbox.roof)
    ball_reach = math.sqrt(max(rules.ball_radius**2 - above * above, 900.0))
    offset = alignment.contact_offset(me.hitbox, heading, push, ball_reach)
    if way is Way.AERIAL:
        offset = push * (ball_reach + 45.0)
    route = Route(spot - offset)
    point = ball if way is Way.WALL else route.target + UP * height
    hit = Hit(
        way=way,
        time=time,
        ball=ball,
        point=point,
        route=route,
        lead=whole_ticks(lead),
        aim=style.target,
        style=style,
    )

    flies = way is Way.AERIAL
    if lead and (way in (Way.DODGE, Way.WALL) or (flies and _keeps_dodge(height, style))):
        angle = 0.0 if flies else clamp(1.15 * turn_between(heading, push), -1.5, 1.5)
        hit = replace(hit, dodge_lead=4 * TICK, dodge_angle=angle)
    elif lead:
        hit = replace(hit, second_jump=me.can_dodge and (me.on_wheels or style.dodge))
    if flies and lead >= left:
        cost = aerial.aerial_cost(me, point, left, second_jump=hit.second_jump)
        lead = left + jumps.SECOND_JUMP * (not me.on_wheels and not me.jump_held)
        return replace(hit, lead=lead), -1.0 if cost < math.inf else 0.08
    if lead > left:
        return None, min(lead - left, 0.1)
    if swing and (radius := style.radius or alignment.commitment(me, ball, style.target).value):
        pace = clamp(flat_distance(me.position, ball) / left, 600.0, 1600.0)
        route = Route(route.target, heading, max(pace * (lead + style.settle), 0.0) + 50.0, radius)
    hit, late = _timed(me, replace(hit, route=route), left, style)
    return hit, late + (way is Way.WALL) * max(0.0, ball.z - me.position.z) / 9000.0


def _keeps_dodge(height: float, style: Style) -> bool:
    """A low aerial can spare the second jump, and end in a dodge instead."""
    return style.dodge and height < 700.0


def _take_off(me: Car, ball: Vec3, height: float, left: float, style: Style) -> tuple[Way, float]:
    """The way of hit that reaches `height`, and how long before contact it leaves the floor."""
    gravity = me.rules.gravity
    if not me.on_wheels and style.fly and left < landing(me).time + 0.4:
        return Way.AERIAL, left
    if ball.z < ROLLING_REACH and not (style.dodge and left > _SHORTEST_DODGE):
        return Way.GROUND, 0.0
    if not (style.fly and ball.z > 250.0 and me.boost > 15.0):
        if height < jumps.jump_peak(gravity):
            return Way.DODGE, max(jumps.jump_time(height, gravity), _SHORTEST_DODGE)
        if height < jumps.jump_peak(gravity, double=True):
            return Way.DOUBLE_JUMP, jumps.jump_time(height, gravity, double=True)
    climb = aerial.climb_time(me, height, second_jump=not _keeps_dodge(height, style))
    return Way.AERIAL, left if climb is None else climb + 0.1 + style.surge / 3000.0


def _timed(me: Car, hit: Hit, left: float, style: Style) -> tuple[Hit, float]:
    """Give a hit its pace from the ETA planner, and say how late it would be."""
    plan = eta.plan(me, hit.route, boost=style.boost)
    # There is no throttle in the air, which costs a car that is still gathering speed.
    late = plan.time - left + hit.lead**2 * (0.25 if plan.speed < 2250.0 else 0.05)
    late += (0.03 + 0.025 * left) * bool(hit.route.radius)  # Two turns need time in hand.
    course = hit.route.course(*flat_pose(me))
    turn = abs(math.remainder(course.heading - me.forward.heading(), math.tau))
    slide = style.slide if turn > style.slide + 0.3 else math.pi
    hit = replace(hit, pace=plan.pace._replace(surge=style.surge, slide_angle=slide))
    if plan.pace.reverse and hit.dodge_lead is not None:
        hit = replace(hit, dodge_angle=hit.dodge_angle + math.pi)
    flip_room = left - hit.lead - FLIP_DURATION - 0.25
    flip_room -= (course.arc + course.runway) / 1000.0
    if late > 0.0 and flip_room > 0.0 and plan.speed < 1900.0 and style.dodge and me.on_wheels:
        start = min(flip_room, max(0.0, 1200.0 - me.speed) / 1100.0)
        start += turn / 2.0 + 2 * TICK
        if start < flip_room:
            gain = 0.2 * (flip_room + FLIP_DURATION - start)
            return replace(hit, flip_at=hit.time - whole_ticks(left - start)), late - gain
    return hit, late
