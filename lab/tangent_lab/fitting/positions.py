"""Fits what a position is worth, at any team size, to what came of it in recorded games."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from sklearn.linear_model import Ridge

from tangent.behaviours.roles import Roles, duty_of
from tangent.reach.drives import Pose, place_of
from tangent.reach.forecast import forecast
from tangent.reach.intercept import Runner
from tangent.reach.race import RaceTimer, is_carrying
from tangent.tuning import Tuning
from tangent.value import cover, weights
from tangent.value.control import carried, grip
from tangent.value.cover import tank
from tangent.value.possession import FITTED, chances, column_for
from tangent.value.prospects import chance_to_be_first, next_touches
from tangent.world import World
from tangent_lab.fitting.games import worlds
from tangent_lab.fitting.tables import Fit, Weight, Weights
from tangent_lab.games.game import Game, folds_of
from tangent_lab.judge.model import Judge
from tangent_lab.judge.sight import Array

_TRUST = 6.0  # s in which the play that followed gives way to the judge's value of where it led
_PULL = 8.0  # towards the shipped weights, in samples
_FEWEST = 2000
_HALF_A_TANK = tank(50.0)
_TUNING = Tuning()

Views = Sequence[tuple[int, list[World]]]  # moments of a game, as each car of ours saw them
Samples = Iterator[tuple[int, list[float]]]  # a moment, and what was seen then
Row = tuple[float, ...]  # a sample's fold, what came of it, and what was seen


def fit_positions(games: Sequence[Game], judge: Judge) -> dict[str, Fit]:
    """By what was fitted, which leaves out whatever the games hold too little of."""
    balls: list[Row] = []
    places: list[Row] = []
    folds = folds_of([game.start for game in games])
    for game, came, fold in zip(games, _what_came(games, judge), folds, strict=True):
        views = list(worlds(game))
        for rows, sample in ((balls, _balls), (places, _places)):
            rows += [(fold, came[moment], *seen) for moment, seen in sample(views)]
    fits = {
        "free balls": _fit(balls, "BALL", "CARRY"),
        "places off the ball": _fit(places, "COVER"),
    }
    return {what: fit for what, fit in fits.items() if fit}


def _what_came(games: Sequence[Game], judge: Judge) -> list[Array]:
    """By game and moment, from -1 to 1. A pair of teams' average moment is 0: the gap in skill is
    no part of a position.
    """
    came, by_pairing = [], defaultdict(list)
    for game in games:
        values = judge.values(game.moments)
        came.append(game.sign * (values + game.surprises(values, _TRUST)))
        by_pairing[game.names, game.size].append(came[-1])
    gaps = {pairing: np.concatenate(its).mean() for pairing, its in by_pairing.items()}
    return [
        (its - gaps[game.names, game.size]) / (1.0 + abs(gaps[game.names, game.size]))
        for game, its in zip(games, came, strict=True)
    ]


def _fit(rows: Sequence[Row], *names: str) -> Fit | None:
    """A sample has the features of the named tables, and then any that are fitted and dropped."""
    shipped: Mapping[str, Weights] = {name: getattr(weights, name) for name in names}
    start = np.hstack([weight for table in shipped.values() for weight in table.values()])
    if len(rows) < _FEWEST or len({fold for fold, *_ in rows}) < 2:
        return None
    table = np.array(rows)
    folds, truth, seen = table[:, 0], table[:, 1], table[:, 2:]
    left, ridge = truth - seen[:, : len(start)] @ start, Ridge(_PULL, fit_intercept=False)

    def error(inputs: Array) -> float:
        guesses = np.empty_like(left)
        for held in (folds == fold for fold in set(folds)):
            guesses[held] = ridge.fit(inputs[~held], left[~held]).predict(inputs[held])
        return math.sqrt(np.mean((guesses - left) ** 2))

    fitted = iter((start + ridge.fit(seen, left).coef_[: len(start)]).round(3).tolist())

    def refitted(old: Weight) -> Weight:
        return tuple(next(fitted) for _ in old) if isinstance(old, tuple) else next(fitted)

    tables = {name: {key: refitted(its[key]) for key in its} for name, its in shipped.items()}
    return Fit(tables, len(rows), float(truth.std()), error(seen[:, len(start) :]), error(seen))


def _balls(views: Views) -> Samples:
    """Of a ball that is on our roof, or free and heading for neither goal."""
    for moment, (world, *_) in views:
        cars = world.me, *world.teammates
        free = not (world.path.goal or any(is_carrying(car, world) for car in world.opponents))
        if free or any(is_carrying(car, world) for car in cars):
            tanks = [np.mean([tank(car.boost) for car in side]) for side in (cars, world.opponents)]
            yield moment, [*ball_features(world), *np.subtract(tanks, _HALF_A_TANK) / len(cars)]


def ball_features(world: World) -> list[float]:
    """Weighted by the tables of the ball, these add up as the evaluator's terms do."""
    time, ball, path = world.time, world.ball, world.path
    ours = [Runner.of(car, time) for car in (world.me, *world.teammates)]
    theirs = [Runner.of(car, time, nimble=True) for car in world.opponents]
    we, they = next_touches(path, ours, theirs)
    assert they
    first, held = chance_to_be_first(we, they, _TUNING), grip(we.runner.car, ball, time, theirs)
    on_roof, promise = carried(we.runner.car, ball, time, theirs)
    columns = np.zeros_like(FITTED)
    for taker, defenders, share in (
        (we, theirs, first * (1.0 - held)),
        (on_roof, theirs, held),
        (they, ours, (first - 1.0) * (1.0 - held)),
    ):
        column = column_for(defenders, ours=defenders is theirs)
        columns[column] += np.multiply(chances(taker, defenders, path), share)
    return [*columns.T.ravel(), held * promise]


def _places(views: Views) -> Samples:
    """Of each car of ours that is on its wheels, with the ball another's. What it could not help,
    such as where the ball is, comes after its `Cover`.
    """
    roles: dict[int, Roles] = defaultdict(Roles)
    for moment, by_car in views:
        for world in by_car:
            me, race = world.me, RaceTimer().update(world)
            duty = duty_of(roles[me.slot].update(world, race), world)
            ours_to_play = duty.first and race.mine.time < race.their_time
            if ours_to_play or (world.path.goal and not race.carrier) or not me.on_wheels:
                continue
            threat = forecast(world, race, [world.time], mate=not duty.first)
            places = [place_of(mate.position) for mate in world.teammates]
            columns: Array = np.zeros_like(cover.FITTED)
            seen = cover.cover(Pose.of(race.mine.runner), threat, me.attacks, duty, places)
            columns[duty.column] = [np.sum(number) for number in seen]
            given = chances(race.opponents[0], [mate.runner for mate in race.teammates], race.path)
            lead = min((mate.time for mate in race.teammates), default=math.inf) - race.their_time
            facts = *np.exp([-threat.wait, -threat.calm]), bool(race.carrier), math.tanh(lead)
            others = tank(race.opponents[0].runner.car.boost), *np.eye(len(columns))[duty.column]
            yield moment, [*columns.T.ravel(), *map(np.sum, (*given, *facts, *others))]
