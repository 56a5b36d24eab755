"""Which finishes to try next from one spawn, given what those tried so far were worth."""

from random import Random

import numpy as np
from numpy.typing import NDArray
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF
from threadpoolctl import threadpool_limits

from tangent.control.flips import FLIP_AT
from tangent.control.kickoff import Finish

_ALIKE = Finish(20.0, 0.03, 0.03, 0.4, 120.0)  # changes that make a noticeable difference
_DISTINCT = 1.5  # of those, between two finishes that count as different
_KERNEL = 0.15**2 * RBF(1.0, "fixed") + 0.15**2 * RBF(3.0, "fixed")  # in goals squared
_LUCK = 0.3  # goals by which one kickoff strays from its finish's worth
_PARENTS = 10
_DRAFTS = 8  # finishes that are considered for each that is tried
_ON_THE_FLOOR = 0.1  # share of the random finishes that do not jump
_SHORTEST = 0.02  # s from take-off to contact


class Survey:
    """Hardly a finish is tried twice. A Gaussian process judges each by its neighbours too, which
    averages luck out and favours those that still work when they are a little off.
    """

    def __init__(self) -> None:
        self._finishes: list[Finish] = []
        self._model = GaussianProcessRegressor(_KERNEL, alpha=_LUCK**2, optimizer=None)
        self._worths: list[float] = []

    def add(self, worths: dict[Finish, float]) -> None:
        self._finishes += worths
        self._worths += worths.values()
        with threadpool_limits(1):
            self._model.fit(_points(self._finishes), self._worths)

    def best(self, count: int) -> dict[Finish, float]:
        """Distinct finishes with their worth, the best first."""
        points = _points(self._finishes)
        worths = self._model.predict(points)
        kept: list[int] = []
        for index in np.argsort(-worths, kind="stable"):
            apart = np.linalg.norm(points[kept] - points[index], axis=1)
            if len(kept) < count and (apart > _DISTINCT).all():
                kept.append(index)
        return {self._finishes[index]: float(worths[index]) for index in kept}

    def trials(self, count: int, rng: Random) -> list[Finish]:
        """At random at first. After that, those that may well be the best."""
        if not self._finishes:
            return [_random(rng) for _ in range(count)]
        parents = list(self.best(_PARENTS))
        drafts = [_random(rng) for _ in range(_DRAFTS * count // 2)]
        drafts += [_varied(rng.choice(parents), rng) for _ in drafts]
        with threadpool_limits(1):
            worths, doubts = self._model.predict(_points(drafts), return_std=True)
        hopes = worths + doubts * [rng.gauss(0.0, 1.0) for _ in drafts]
        return rng.sample([drafts[index] for index in np.argsort(-hopes)[:count]], count)


def _points(finishes: list[Finish]) -> NDArray[np.float64]:
    return np.divide(finishes, _ALIKE)


def _random(rng: Random) -> Finish:
    """Meet the ball on one side and send it to the other, where the opponent is not."""
    side, lead = rng.choice((-1.0, 1.0)), rng.uniform(_SHORTEST, 0.25)
    offset, swing = side * rng.uniform(0.0, 100.0), side * rng.uniform(-100.0, 600.0)
    dodge = rng.uniform(-0.12, 0.06), rng.uniform(-2.0, 2.0)
    return _tidy(Finish(offset, lead * (rng.random() > _ON_THE_FLOOR), *dodge, swing))


def _varied(finish: Finish, rng: Random) -> Finish:
    steps = _ALIKE._replace(lead=_ALIKE.lead * bool(finish.lead))
    return _tidy(Finish(*(rng.gauss(n, 0.7 * step) for n, step in zip(finish, steps, strict=True))))


def _tidy(finish: Finish) -> Finish:
    """Round numbers, and one spelling for finishes that are driven alike."""
    offset, lead, dodge_lead, angle, swing = finish
    offset, swing = 5.0 * round(offset / 5.0), 10.0 * round(swing / 10.0)
    if not lead:
        return Finish(offset, 0.0, 0.0, 0.0, swing)
    lead = round(max(lead, _SHORTEST), 2)
    dodge_lead = round(min(dodge_lead, lead - FLIP_AT), 2) + 0.0
    return Finish(offset, lead, dodge_lead, round(angle, 1) + 0.0, swing)
