"""What a free ball is worth, in goals: whether it goes in, who reaches it next, and where."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import repeat

from tangent.physics import field
from tangent.physics.ball_path import BallPath
from tangent.physics.scalars import chance, clamp
from tangent.physics.vectors import Vec3, angle_between, flat_distance
from tangent.reach.intercept import Intercept, Runner, first_to_ball, intercept
from tangent.reach.keeper import least_shortfall
from tangent.tunable import tuned
from tangent.value.outcome import Worth

SHOT_SPEED = 2600.0  # uu/s assumed of a shot that is yet to be taken
_TAME_SHOT, _FIERCE_SHOT = 1500.0, 3100.0  # uu/s
_TOP_OF_GOAL = 520.0  # uu
_QUICK_SHOT = 1.2  # s of flight, beyond which a keeper has time to get set
_NEXT_TOUCH = 0.35  # s before another touch of ours is a new one, with any aim to it
_LONG_SHOT = 0.45  # the sight that an open goal offers from any distance
_SURE_THING = 0.78  # goals: no possession is worth as much as scoring now
_REACH_SPREAD = 90.0  # uu of doubt about a keeper's shortfall
_KEEPER_LOOKS = 4  # moments of a shot's flight at which a save is tried


@dataclass(frozen=True)
class ProspectTuning:
    flight_cost: float = tuned(0.18, 0.0, 0.3, "goals/s", "charge for a slower goal")
    wait_cost: float = tuned(0.08, 0.0, 0.2, "goals/s", "charge for a later next touch")
    keeper_skill: float = tuned(0.92, 0.4, 1.0, "", "share of reachable shots that are saved")
    power_worth: float = tuned(0.55, 0.0, 1.0, "", "share of those that a perfect shot undoes")
    keeper_shift: float = tuned(600.0, 0.0, 1500.0, "uu/s", "at which a keeper reads our run-up")
    rebounds: float = tuned(0.2, 0.0, 0.6, "", "share of saved shots that come back to us")
    keeper_reach: float = tuned(280.0, 0.0, 500.0, "uu", "shortfall at which a save is an even bet")
    keeper_warning: float = tuned(0.25, 0.0, 0.6, "s", "by which a keeper jumps before the shot")
    keeper_spread: float = tuned(0.12, 0.03, 0.4, "s", "doubt about a keeper's reach")
    next_caution: float = tuned(0.2, -0.3, 0.6, "s", "lead at which the next race is even")
    next_spread: float = tuned(0.25, 0.05, 0.8, "s", "doubt about the next race")
    territory: float = tuned(0.1, 0.0, 0.2, "goals", "worth of the ball on the halfway line")
    guarded_chance: float = tuned(0.45, 0.05, 0.8, "goals", "worth of a sight of a guarded goal")
    open_chance: float = tuned(0.45, 0.1, 1.0, "goals", "extra worth if the goal is open")
    fear: float = tuned(1.05, 0.4, 2.5, "", "weight of their chances against ours")


def what_follows(
    path: BallPath,
    ours: list[Runner],
    theirs: list[Runner],
    tuning: ProspectTuning,
    notice: float = 0.0,
) -> Worth:
    """The worth of a free ball on this path, which the opponents see coming for `notice` s."""
    attacks = ours[0].car.attacks
    if path.goal and path.goal.end != attacks:
        rescue = 0.6 * _save_chance(ours, path, 0.0, tuning) + 0.05 * (path.goal.time - path.start)
        return {"goal against": -1.3, "second save": rescue}
    scores, shot = 0.0, 0.0
    if path.goal:
        skill = tuning.keeper_skill * (1.0 - tuning.power_worth * _venom(path))
        scores = 1.0 - skill * _save_chance(theirs, path, notice, tuning)
        shot = _accuracy(path) - tuning.flight_cost * (path.goal.time - path.start)
        if scores > 0.97:
            return {"shot": shot}
    # A car that has spent its dodge may brush the ball again, but can do nothing with it.
    again = (max(path.start + _NEXT_TOUCH, r.time if r.car.can_dodge else r.ready) for r in ours)
    we = min(map(intercept, ours, repeat(path), again), key=lambda found: found.time)
    they = first_to_ball(theirs, path, path.start)
    keep = possession(we, theirs, tuning) - tuning.wait_cost * (we.time - path.start)
    lose = 0.0
    if they:
        first = chance(they.time - we.time - tuning.next_caution, tuning.next_spread)
        if path.goal and we.time > path.goal.time:
            first = tuning.rebounds  # Only a save keeps it in play, and that could go anywhere.
        keep, lose = first * keep, (first - 1.0) * tuning.fear * possession(they, ours, tuning)
    if shot < keep + lose:
        scores = 0.0  # We would rather catch it up than wait for it to go in.
    saved = 1.0 - scores
    return {"shot": scores * shot, "our next touch": saved * keep, "their next touch": saved * lose}


def _venom(path: BallPath) -> float:
    """From 0 to 1: how fast and high a shot is, which troubles even a keeper who can reach it."""
    flight = path.playable_until - path.start
    pace = (path.velocity(path.start).length() - _TAME_SHOT) / (_FIERCE_SHOT - _TAME_SHOT)
    height = path.position(path.start + 0.6 * flight).z / _TOP_OF_GOAL
    return (
        clamp(pace, 0.0, 1.0)
        * (0.3 + 0.7 * min(height, 1.0))
        * min(1.0, _QUICK_SHOT / max(flight, 0.1))
    )


def _accuracy(path: BallPath) -> float:
    """1 for a goal well inside the frame, less for one that a small error would put on it."""
    assert path.goal is not None
    end = path.goal.end
    inside, going = path.position(path.goal.time), path.velocity(path.goal.time - path.spacing)
    x, _, z = inside - going * ((inside.y * end - field.HALF_LENGTH) / max(going.y * end, 100.0))
    squareness = abs(going.flat().unit().y)
    room = min((field.POST - abs(x)) * squareness, field.CROSSBAR - z) - 90.0
    spread = 0.05 * flat_distance(path.position(path.start), field.goal_centre(end))
    return 1.0 - 0.35 * math.exp(-max(room, 0.0) / (60.0 + spread))


def _save_chance(
    keepers: Iterable[Runner], path: BallPath, notice: float, tuning: ProspectTuning
) -> float:
    last = path.playable_until
    step = (last - path.start) / _KEEPER_LOOKS
    slack, shortfall = -math.inf, math.inf
    for keeper in keepers:
        gap = least_shortfall(keeper.car, keeper.time, path, tuning.keeper_warning)
        shortfall = min(shortfall, gap - tuning.keeper_shift * notice * keeper.car.on_wheels)
        for look in range(_KEEPER_LOOKS + 1):
            time = path.start + look * step
            slack = max(slack, keeper.slack(path.position(time), time))
    spread = _REACH_SPREAD + tuning.keeper_shift * notice / 2.0
    return max(chance(slack, tuning.keeper_spread), chance(tuning.keeper_reach - shortfall, spread))


def possession(taker: Intercept, defenders: Iterable[Runner], tuning: ProspectTuning) -> float:
    """What it is worth to `taker`'s side to be first to the ball there."""
    end, ball = taker.runner.car.attacks, taker.ball
    window = field.goal_window(ball, end)
    to_goal = field.goal_centre(end) - ball
    lined_up = math.cos(angle_between(ball - taker.runner.car.position, to_goal))
    delay = 0.4 * (1.0 - lined_up)
    cover = max((cover_slack(d, ball, taker.time + delay) for d in defenders), default=-math.inf)
    open_net = chance(-cover, 0.3)
    sight = window / (window + 0.9) * (0.8 + 0.2 * lined_up)
    territory = tuning.territory * (1.0 + ball.y * end / field.HALF_LENGTH)
    chances = sight * tuning.guarded_chance + (sight + _LONG_SHOT) * tuning.open_chance * open_net
    return _SURE_THING * math.tanh((territory + chances) / _SURE_THING)


def cover_slack(defender: Runner, ball: Vec3, time: float) -> float:
    """Seconds to spare in getting between its goal and a shot taken from `ball` at `time`."""
    goal = field.goal_centre(-defender.car.attacks)
    lane = (goal - ball).flat()
    length = lane.length() + 1.0
    offset = Vec3(defender.x - ball.x, defender.y - ball.y)
    along = offset.dot(lane) / length
    if along > 300.0 and (offset - lane * (along / length)).length() < 500.0:
        return time - defender.ready + along / SHOT_SPEED
    along = min(max(along + 700.0, 0.6 * length), length)
    spot = ball + lane * (along / length)
    return (
        time
        + along / SHOT_SPEED
        - defender.ready
        - defender.drive_time(spot.x, spot.y, 250.0)
        - 0.3
    )
