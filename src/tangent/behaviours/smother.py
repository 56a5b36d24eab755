"""Smothering: an opponent is about to strike, and there is no time to turn and shadow.

A car close in front of the ball hides the whole goal from it. So we make for the nearest point of
the shot's line that we can reach in time, and not for a ball that will be gone.
"""

from tangent.behaviours.base import Situation
from tangent.physics import field
from tangent.physics.scalars import clamp
from tangent.physics.vectors import Vec3, angle_between, flat_distance, turn_between
from tangent.reach.their_strike import SHOT_SPEED

_GAPS = (200.0, 400.0, 650.0, 950.0, 1300.0, 1700.0)  # uu down the line
_HIGHEST = 0.5  # of `Race.loft`
_FACING = 1.3  # rad off the nose, beyond which we may as well go on turning
_FURTHEST = 3000.0  # uu from the ball, beyond which a charge only leaves our goal open
_COVER = 60.0  # uu from the line that still blocks it
_OFF_THE_LANE = 0.6  # rad
_CLOSE = 400.0  # uu
_OWN_LINE = 0.5  # share of a shot's direction that comes from the striker's run-up


def smothering_point(situation: Situation) -> Vec3 | None:
    """Where to drive flat out, if this is a moment to smother."""
    world, race, tuning = situation.world, situation.race, situation.tuning
    if race.carrier or not race.opponents or situation.calm > tuning.smother_time:
        return None
    me, (time, ball, (striker, *_)) = race.mine.runner, race.opponents[0]
    run_up = (ball - striker.position).flat().unit()
    striking = (striker.velocity - world.ball.velocity).dot(run_up) > tuning.strike_speed
    facing = angle_between(world.me.forward, ball - world.me.position) < _FACING
    if not (striking and facing and world.me.is_goal_side(ball)) or race.loft > _HIGHEST:
        return None
    if flat_distance(world.me.position, ball) > _FURTHEST:
        return None
    lane = (situation.own_goal - ball).flat()
    half_window = field.goal_window(ball, -world.me.attacks) / 2.0
    line = lane.unit().turned(
        _OWN_LINE * clamp(turn_between(lane, run_up), -half_window, half_window)
    )

    def lateness(gap: float) -> float:
        x, y, _ = ball + line * gap
        return max(0.0, me.ready + me.drive_time(x, y, _COVER) - time - gap / SHOT_SPEED)

    gaps = [gap for gap in _GAPS if gap < lane.length()]
    if not gaps:
        return None
    gap = min(gaps, key=lateness)
    square = max(angle_between(lane, world.me.position - ball), angle_between(lane, run_up))
    if square > _OFF_THE_LANE and (gap > _CLOSE or lateness(gap)):
        return None  # Unless both cars are on the lane, the ball goes past one that is not close.
    return (ball + line * gap).flat()
