"""The pipeline's proposals: a reachable slice by ETA, met through the approach point."""

import math

from tangent.control.driving import Pace
from tangent.control.flips import FLIP_DURATION
from tangent.control.recovery import landing
from tangent.control.route import Route, flat_pose
from tangent.control.strike import Kind, Strike
from tangent.physics import field, jumps
from tangent.physics.ball_path import BallPath
from tangent.physics.rules import TICK, whole_ticks
from tangent.physics.scalars import clamp
from tangent.physics.vectors import UP, Vec3, flat_distance, turn_between
from tangent.reach import aerial, alignment, eta
from tangent.reach.race import Race
from tangent.strikes.styles import ROLLING_REACH, Style
from tangent.world import Car, World

_SHORTEST_DODGE = 0.1  # s from take-off to contact
_WALL_RANGE = 320.0  # uu between a ball and the wall that it can be played from
_LONGEST_WAIT = 4.5  # s


class Proposer:
    """Steps along the ball's path until a strike in this style is on time, an ETA a step."""

    def __init__(self, world: World, race: Race, style: Style) -> None:
        self._world, self._path, self._style = world, race.path, style
        self.time = max(race.mine.time + style.wait, world.time + 3 * TICK)
        self._tried: tuple[float, float] | None = None  # the last time tried, and how late it was
        self._last = min(race.path.playable_until, world.time + _LONGEST_WAIT)
        self.time = min(self.time, self._last - 0.05)

    @property
    def exhausted(self) -> bool:
        return not self._world.time + TICK < self.time < self._last

    def attempt(self) -> Strike | None:
        world, path, style = self._world, self._path, self._style
        while not self.exhausted and path.position(self.time).z > style.highest:
            self.time += 0.05
        if self.exhausted:
            return None
        left = whole_ticks(self.time - world.time)
        strike, late = _build(world.me, path, world.time + left, left, style)
        if strike and late <= style.haste:
            return strike
        # Waiting makes up less of the lateness when the ball is running away.
        gain = 0.8
        if strike and self._tried:
            gain = clamp((self._tried[1] - late) / (self.time - self._tried[0]), 0.3, 1.5)
        self._tried = (self.time, late) if strike else None
        self.time += clamp((late - style.haste) / gain + 0.02, 0.04, 1.5)
        return None


def _build(
    me: Car, path: BallPath, time: float, left: float, style: Style
) -> tuple[Strike | None, float]:
    """A strike at `time`, which is `left` seconds away, and how late the car would be for it."""
    ball, rules = path.position(time), me.rules
    wall_gap, wall = field.nearest_wall(ball)
    if style.wall and wall_gap < _WALL_RANGE and ball.z > 200.0:
        # The same geometry on the unfolded wall, where a jump has no gravity to fight.
        kind, spot, clearance = Kind.WALL, field.unfold(ball - wall * wall_gap, wall), wall_gap
        wanted = (style.target - ball).unit() * style.exit_speed - path.velocity(time)
        push = field.unfold_direction(wanted.perpendicular_to(wall).unit(), wall)
        height = max(wall_gap - style.under, jumps.REST_HEIGHT)
        lead = max(jumps.jump_time(height, 0.0), _SHORTEST_DODGE)
        lead *= wall_gap > ROLLING_REACH or (style.dodge and style.fly)
    else:
        spot, clearance = ball.flat(), ball.z
        push = alignment.push_direction(ball, path.velocity(time), style.target, style.exit_speed)
        height = max(ball.z - style.under, jumps.REST_HEIGHT)
        kind, lead = _take_off(me, ball, height, left, style)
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
    if kind is Kind.AERIAL:
        offset = push * (ball_reach + 45.0)
    route = Route(spot - offset)
    point = ball if kind is Kind.WALL else route.target + UP * height
    strike = Strike(kind, time, ball, point, route, Pace(), whole_ticks(lead), aim=style.target)

    flies = kind is Kind.AERIAL
    if lead and (kind in (Kind.DODGE, Kind.WALL) or (flies and _keeps_dodge(height, style))):
        angle = 0.0 if flies else clamp(1.15 * turn_between(heading, push), -1.5, 1.5)
        strike = strike._replace(dodge_lead=4 * TICK, dodge_angle=angle)
    elif lead:
        strike = strike._replace(second_jump=me.can_dodge and (me.on_wheels or style.dodge))
    if flies and lead >= left:
        cost = aerial.aerial_cost(me, point, left, second_jump=strike.second_jump)
        lead = left + jumps.SECOND_JUMP * (not me.on_wheels and not me.jump_held)
        return strike._replace(lead=lead), -1.0 if cost < math.inf else 0.08
    if lead > left:
        return None, min(lead - left, 0.1)
    if swing and (radius := style.radius or alignment.commitment(me, ball, style.target).value):
        pace = clamp(flat_distance(me.position, ball) / left, 600.0, 1600.0)
        route = Route(route.target, heading, max(pace * (lead + style.settle), 0.0) + 50.0, radius)
    strike, late = _timed(me, strike._replace(route=route), left, style)
    return strike, late + (kind is Kind.WALL) * max(0.0, ball.z - me.position.z) / 9000.0


def _keeps_dodge(height: float, style: Style) -> bool:
    """A low aerial can spare the second jump, and end in a dodge instead."""
    return style.dodge and height < 700.0


def _take_off(me: Car, ball: Vec3, height: float, left: float, style: Style) -> tuple[Kind, float]:
    """The kind of strike that reaches `height`, and how long before contact it leaves the floor."""
    gravity = me.rules.gravity
    if not me.on_wheels and style.fly and left < landing(me).time + 0.4:
        return Kind.AERIAL, left
    if ball.z < ROLLING_REACH and not (style.dodge and left > _SHORTEST_DODGE):
        return Kind.GROUND, 0.0
    if not (style.fly and ball.z > 250.0 and me.boost > 15.0):
        if height < jumps.jump_peak(gravity):
            return Kind.DODGE, max(jumps.jump_time(height, gravity), _SHORTEST_DODGE)
        if height < jumps.jump_peak(gravity, double=True):
            return Kind.DOUBLE_JUMP, jumps.jump_time(height, gravity, double=True)
    climb = aerial.climb_time(me, height, second_jump=not _keeps_dodge(height, style))
    return Kind.AERIAL, left if climb is None else climb + 0.1 + style.surge / 3000.0


def _timed(me: Car, strike: Strike, left: float, style: Style) -> tuple[Strike, float]:
    """Give a strike its pace from the ETA planner, and say how late it would be."""
    plan = eta.plan(me, strike.route, boost=style.boost)
    # There is no throttle in the air, which costs a car that is still gathering speed.
    late = plan.time - left + strike.lead**2 * (0.25 if plan.speed < 2250.0 else 0.05)
    late += (0.03 + 0.025 * left) * bool(strike.route.radius)  # Two turns need time in hand.
    course = strike.route.course(*flat_pose(me))
    turn = abs(math.remainder(course.heading - me.forward.heading(), math.tau))
    slide = style.slide if turn > style.slide + 0.3 else math.pi
    strike = strike._replace(pace=plan.pace._replace(surge=style.surge, slide_angle=slide))
    if plan.pace.reverse and strike.dodge_lead is not None:
        strike = strike._replace(dodge_angle=strike.dodge_angle + math.pi)
    flip_room = left - strike.lead - FLIP_DURATION - 0.25
    flip_room -= (course.arc + course.runway) / 1000.0
    if late > 0.0 and flip_room > 0.0 and plan.speed < 1900.0 and style.dodge and me.on_wheels:
        start = min(flip_room, max(0.0, 1200.0 - me.speed) / 1100.0)
        start += turn / 2.0 + 2 * TICK
        if start < flip_room:
            gain = 0.2 * (flip_room + FLIP_DURATION - start)
            return strike._replace(flip_at=strike.time - whole_ticks(left - start)), late - gain
    return strike, late
