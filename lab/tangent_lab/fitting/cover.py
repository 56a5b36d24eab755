"""Fits what a car off the ball is worth, at any team size, to what came of its positions."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from sklearn.linear_model import Ridge

from tangent.behaviours.roles import Roles, duty_of
from tangent.physics.rules import STANDARD
from tangent.reach.drives import Pose, place_of
from tangent.reach.forecast import forecast
from tangent.reach.race import RaceTimer
from tangent.sim import sandbox
from tangent.sim.sky import Sky
from tangent.value.costs import tank
from tangent.value.cover import FITTED, cover
from tangent.value.possession import chances
from tangent.world import World
from tangent_lab.fitting.games import ball_of, car_of
from tangent_lab.fitting.value import Array, Fit
from tangent_lab.games.game import Game, folds_of
from tangent_lab.judge.model import Judge

_STRIDE = 4  # moments between two samples
_TRUST = 5.0  # s in which the play that followed gives way to the judge's value of where it led
_PULL = 8.0  # towards the shipped weights, in samples
_FEWEST = 2000


def fit_cover(games: Sequence[Game], judge: Judge) -> Fit | None:
    """None for too few games. What the car could not help, such as where the ball is and the gap in
    skill, is fitted with it and dropped.
    """
    sky, rows = Sky(STANDARD), []
    for game, fold in zip(games, folds_of([game.start for game in games]), strict=True):
        values = judge.values(game.moments)
        came = game.sign * (values + game.surprises(values, _TRUST))
        rows += [(fold, came[moment], *seen) for moment, seen in _samples(game, sky)]
    if len(rows) < _FEWEST:
        return None
    table, count = np.array(rows), len(FITTED)
    folds, came, seen = table[:, 0], table[:, 1], table[:, 2:]
    left: Array = came - seen[:, :count] @ np.array(FITTED)

    def error(inputs: Array, truth: Array) -> float:
        guesses = np.empty_like(truth)
        for held in (folds == fold for fold in set(folds)):
            guesses[held] = Ridge(_PULL).fit(inputs[~held], truth[~held]).predict(inputs[held])
        return math.sqrt(np.mean((guesses - truth) ** 2))

    weights = np.add(FITTED, Ridge(_PULL).fit(seen, left).coef_[:count]).round(3).tolist()
    errors = float(came.std()), error(seen[:, count:], left), error(seen, left)
    return Fit(dict(zip(FITTED._fields, weights, strict=True)), len(rows), *errors)


def _samples(game: Game, sky: Sky) -> Iterator[tuple[int, list[float]]]:
    """Each car of ours that is on its wheels, with the ball another's: its `Cover`, and then what
    it could not help.
    """
    roles = {slot: Roles() for slot in np.flatnonzero(game.ours).tolist()}
    for index in range(0, len(game.moments), _STRIDE):
        moment, time = game.moments[index], float(game.clock[index])
        ball = ball_of(moment["ball"].tolist())
        path = sky.path(sandbox.ball_state(ball), time)
        cars = [car_of(row, slot) for slot, row in enumerate(moment["cars"].tolist())]
        ours, theirs = ([c for c in cars if (c.slot in roles) == side] for side in (True, False))
        for me in ours if theirs and not moment["cars"]["demolished"].any() else ():
            mates = tuple(car for car in ours if car is not me)
            world = World(time, me, ball, path, mates, tuple(theirs))
            race = RaceTimer().update(world)
            duty = duty_of(roles[me.slot].update(world, race), world)
            ours_to_play = duty.first and race.mine.time < race.their_time
            if ours_to_play or (path.goal and not race.carrier) or not me.on_wheels:
                continue
            threat = forecast(world, race, [time], mate=not duty.first)
            places = [place_of(mate.position) for mate in mates]
            seen = cover(Pose.of(race.mine.runner), threat, me.attacks, duty, places)
            helpers = [mate.runner for mate in race.teammates]
            given = chances(race.opponents[0], helpers, race.path)
            lead = min((mate.time for mate in race.teammates), default=math.inf) - race.their_time
            facts = *np.exp([-threat.wait, -threat.calm]), bool(race.carrier), math.tanh(lead)
            others = tank(race.opponents[0].runner.car.boost), *duty, 1.0 / game.size
            yield index, [np.sum(number) for number in (*seen, *given, *facts, *others)]
