"""What becomes of the ball after a touch, allowing for the chance that an opponent is first."""

import math
from dataclasses import dataclass

from tangent.physics import field
from tangent.physics.jumps import REST_HEIGHT
from tangent.physics.scalars import chance, clamp
from tangent.physics.vectors import Vec3, angle_between
from tangent.reach.intercept import Runner
from tangent.reach.race import Race
from tangent.tunable import tuned
from tangent.value.control import ControlTuning, one_on_one, second_try, with_control
from tangent.value.flick import evading_chance
from tangent.value.outcome import Outcome, Term, Worth
from tangent.value.possession import possession
from tangent.value.prospects import ProspectTuning, what_follows
from tangent.value.shot import reach, scoring_chance
from tangent.value.stakes import boldness
from tangent.world import World

_LOOK_AHEAD = 0.5  # s that another car is assumed to hold its course
_HEAD_START = 0.4  # share of any longer wait that it uses to get ready for our touch
_DISASTER = -0.7  # goals: no score or clock makes this worth risking
_NARROW_LOSS = 0.3  # of the charge for a lost race, which each second late then adds to
_LATEST = 1.5  # s
_AFTER_A_FLICK = 0.4  # of our next touch counts, or a miss would look as good as a shot


@dataclass(frozen=True)
class NextPlayTuning(ControlTuning, ProspectTuning):
    race_caution: float = tuned(0.06, -0.2, 0.4, "s", "lead at which a race is an even bet")
    race_spread: float = tuned(0.12, 0.03, 0.4, "s", "doubt about the race to this touch")
    lost_race: float = tuned(0.1, 0.0, 0.8, "goals", "charge for arriving second")
    late_credit: float = tuned(0.2, 0.0, 1.0, "", "share of its worth that a late touch keeps")
    daring: float = tuned(0.2, 0.0, 0.6, "", "shift in risk when the clock is running out")


def _worth(outcome: Outcome, tuning: NextPlayTuning) -> Worth:
    world, race, time = outcome.world, outcome.race, outcome.time
    ours = [Runner.of(outcome.car, outcome.path.start)]
    ours += [later(mate.runner, time) for mate in race.teammates]
    theirs = _opponents(outcome)
    worth = what_follows(outcome.path, ours, theirs, _scores(outcome, theirs, tuning), tuning)
    if outcome.plan.flicks_ball and "our next touch" in worth:
        worth["our next touch"] *= _AFTER_A_FLICK
    if outcome.plan.keeps_ball and outcome.path.playable_until > outcome.path.start:
        worth = _kept(worth, outcome, theirs, tuning)
    if _DISASTER < (total := sum(worth.values())) < 0.0 and (bold := boldness(world)):
        worth["daring"] = -total * tuning.daring * bold
    ball = outcome.path.position(time)
    from_goal = ball - field.goal_centre(-world.me.attacks)
    exposed = angle_between(from_goal, ball - world.me.position) / math.pi
    their_ball = _their_ball(race)
    worth["lost race"] = _if_beaten(sum(worth.values()), time, exposed, their_ball, race, tuning)
    return worth


def _kept(loose: Worth, outcome: Outcome, theirs: list[Runner], tuning: NextPlayTuning) -> Worth:
    """The worth of a touch that means to keep the ball, given that of the ball left `loose`."""
    race, time = outcome.race, outcome.time
    worth = with_control(loose, outcome.car, outcome.path, theirs, tuning)
    if not race.carrying:
        retry = second_try(sum(worth.values()), race.their_time - time, tuning)
        worth["second try"] = retry * one_on_one(theirs, outcome.path.position(time))
    return worth


def _opponents(outcome: Outcome) -> list[Runner]:
    """As they are once the touch has come off."""
    theirs = {o.runner.car.slot: later(o.runner, outcome.time) for o in outcome.race.opponents}
    if rival := outcome.rival:
        theirs[rival.slot] = Runner.of(rival, outcome.path.start, nimble=True)
    return list(theirs.values())


def _scores(outcome: Outcome, keepers: list[Runner], tuning: NextPlayTuning) -> float:
    path, notice = outcome.path, min(outcome.time - outcome.world.time, _LOOK_AHEAD * 2.0)
    if not path.ends_in(outcome.car.attacks):
        return 0.0
    if outcome.plan.flicks_ball:
        evades = evading_chance(path, (other.runner for other in outcome.race.opponents))
        return reach(keepers, path, notice, tuning).scores(evades, tuning)
    return scoring_chance(path, keepers, notice, tuning)


def _if_beaten(
    worth: float, time: float, exposed: float, their_ball: float, race: Race, tuning: NextPlayTuning
) -> float:
    """The expected loss on a touch at `time`. `exposed` is 0 from our goal and 1 from theirs."""
    late = time - race.their_time
    lost = tuning.lost_race * (_NARROW_LOSS + clamp(late, 0.0, _LATEST) + exposed)
    beaten = chance(late + tuning.race_caution, tuning.race_spread)
    return beaten * min((1.0 - tuning.late_credit) * (-their_ball - worth) - lost, 0.0)


def _their_ball(race: Race) -> float:
    """What it is worth to the opponent to take the ball."""
    if not race.opponents:
        return 0.0
    defenders = [found.runner for found in (race.mine, *race.teammates)]
    return max(0.0, possession(race.opponents[0], defenders, race.path, ours=False))


def _ceiling(time: float, world: World, race: Race, tuning: NextPlayTuning) -> float:
    return 1.0 + _if_beaten(1.0, time, 0.0, 0.0, race, tuning)


def later(runner: Runner, time: float) -> Runner:
    """Another car as it will be at our touch: a little further on, and ready to react."""
    if time <= runner.time or (not runner.car.on_wheels and runner.ready > time):
        return runner
    wait = time - runner.time
    spot = runner.car.position + runner.car.velocity * min(wait, _LOOK_AHEAD)
    x, y = clamp(spot.x, -4000.0, 4000.0), clamp(spot.y, -5200.0, 5200.0)
    ready = time - _HEAD_START * max(0.0, wait - _LOOK_AHEAD)
    car = runner.car._replace(position=Vec3(x, y, REST_HEIGHT), on_wheels=True)
    return runner._replace(car=car, time=ready, ready=ready, x=x, y=y)


NEXT_PLAY = Term(_worth, _ceiling)
