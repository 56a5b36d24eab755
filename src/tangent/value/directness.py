"""With the net open, do not wait for a high ball to drop, nor settle for keeping it."""

from dataclasses import dataclass

from tangent.physics import field
from tangent.physics.scalars import clamp
from tangent.reach.race import Race
from tangent.reach.their_strike import SHOT_SPEED
from tangent.tunable import tuned
from tangent.value.outcome import Outcome, Term, Worth
from tangent.world import World

_LOW, _HIGH = 250.0, 700.0  # uu: the ball heights between which the bonus for height grows
_HIGH_SET_UP = 0.35  # of the charge for a second touch, since a high ball is harder to score
_OUT_OF_RANGE = 2500.0  # uu into our half, from where no net is open
_USUAL_FLIGHT = 1.5  # s
_ENOUGH_PROGRESS = 0.8  # of a shot's speed


@dataclass(frozen=True)
class DirectnessTuning:
    high_ball: float = tuned(0.42, 0.0, 0.6, "goals", "bonus for taking the ball high")
    open_detour: float = tuned(0.35, 0.0, 1.0, "goals", "charge for not going at an open goal")
    second_touch: float = tuned(0.48, 0.0, 1.0, "goals", "charge for not shooting at an open goal")
    open_flight_cost: float = tuned(0.12, 0.0, 0.3, "goals/s", "charge for a slower open-goal shot")


def _openness(world: World, race: Race) -> float:
    in_range = clamp(1.0 + race.mine.ball.y * world.me.attacks / _OUT_OF_RANGE, 0.0)
    return 0.0 if race.path.ends_in(-world.me.attacks) else race.room * in_range


def _height_bonus(height: float, tuning: DirectnessTuning) -> float:
    return tuning.high_ball * clamp((height - _LOW) / (_HIGH - _LOW), 0.0, 1.0)


def _worth(outcome: Outcome, tuning: DirectnessTuning) -> Worth:
    path, ball = outcome.path, outcome.race.path.position(outcome.time)
    high = ball.z > _LOW
    if path.goal:
        flight = path.goal.time - outcome.time
        pace = 0.0 if high else tuning.open_flight_cost * (_USUAL_FLIGHT - flight)
    else:
        to_goal = (field.goal_centre(outcome.car.attacks) - ball).unit()
        progress = min(path.velocity(outcome.time).dot(to_goal) / SHOT_SPEED, _ENOUGH_PROGRESS)
        pace = -tuning.second_touch * (_HIGH_SET_UP if high else 1.0)
        pace -= tuning.open_detour * (1.0 - progress)
    openness = _openness(outcome.world, outcome.race)
    return {"high ball": openness * _height_bonus(ball.z, tuning), "directness": openness * pace}


def _ceiling(time: float, world: World, race: Race, tuning: DirectnessTuning) -> float:
    height = race.path.position(time).z
    best = _height_bonus(height, tuning) or tuning.open_flight_cost * _USUAL_FLIGHT
    return _openness(world, race) * best


DIRECTNESS = Term(_worth, _ceiling)
