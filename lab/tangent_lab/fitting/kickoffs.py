"""Makes the kickoff book again: a run-up for each spawn, then its finishes and their priors.

Every opponent is our own script at another speed and with another finish.
"""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from tangent.behaviours.kickoff import SPAWNS
from tangent.behaviours.kickoff_book import VARIANTS, Variant
from tangent.control.kickoff import Finish, RunUp, run_up_from
from tangent_lab.fitting.kickoff_contest import Contest, Entry, random_rival
from tangent_lab.fitting.optimiser import maximise

SPAWN_NAMES = ("CORNER", "OFF_CENTRE", "BACK")  # in the order of `SPAWNS`
_KEPT = 3  # finishes a spawn
_STRIDES = (1, 2, 4)  # 120, 60 and 30 packets a second
_PLAIN_FINISH = Finish(0.0, 0.0)
_CROOKED = 0.2  # s charged a radian for arriving askew, which spoils the finish
_FIRST_RIVALS = 6


class Effort(NamedTuple):
    generations: int = 12  # of each run-up's search
    finishes: int = 160  # drawn for each spawn
    rivals: int = 100  # fresh ones, on which the priors are measured


class Measured(NamedTuple):
    """A variant whose prior is its mean worth against the fresh rivals."""

    variant: Variant
    error: float  # of that mean
    seconds: list[float]  # that its run-up takes to the ball, at each packet rate


class Page(NamedTuple):
    """One spawn's part of the book. Both books met the same rivals."""

    name: str
    fitted: list[Measured]
    shipped: list[Measured]


def fit_page(spawn: int, effort: Effort, seed: int) -> Page:
    contest, rng = Contest(), Random(seed * len(SPAWNS) + spawn)
    run_up = _fit_run_up(contest, spawn, effort.generations, rng)

    def worths(entry: Entry, rivals: Sequence[Entry]) -> list[float]:
        return [contest.worth(spawn, entry, rival) for rival in rivals]

    def draw_rivals(count: int) -> list[Entry]:
        return [random_rival(spawn, rng) for _ in range(count)]

    def measure(entry: Entry) -> Measured:
        results = worths(entry, exam)
        variant = Variant(entry.run_up, entry.finish, round(fmean(results), 2))
        seconds = [seconds for seconds, _ in _arrivals(contest, spawn, entry.run_up)]
        return Measured(variant, stdev(results) / len(results) ** 0.5, seconds)

    drawn = [Entry(run_up, _random_finish(rng)) for _ in range(effort.finishes)]
    best = _survivors(drawn, worths, draw_rivals)
    exam = draw_rivals(effort.rivals)
    known = run_up_from(SPAWNS[spawn][0])
    shipped = [Entry(known, variant.finish) for variant in VARIANTS if variant.run_up == known]
    fitted = sorted(map(measure, best), key=lambda measured: -measured.variant.prior)
    return Page(SPAWN_NAMES[spawn], fitted, [measure(entry) for entry in shipped])


def as_source(pages: Sequence[Page]) -> str:
    """The fitted book, in the form that control/kickoff.py and behaviours/kickoff_book.py hold."""
    lines = [f"{page.name} = RunUp{tuple(page.fitted[0].variant.run_up)}" for page in pages]
    lines += ["", "VARIANTS = ("]
    for page in pages:
        for (_, finish, prior), *_ in page.fitted:
            lines.append(f"    Variant({page.name}, Finish{tuple(finish)}, {prior}),")
    return "\n".join([*lines, ")"])


def _arrivals(contest: Contest, spawn: int, run_up: RunUp) -> list[tuple[float, float]]:
    return [contest.arrival(spawn, Entry(run_up, _PLAIN_FINISH, 0, stride)) for stride in _STRIDES]


def _fit_run_up(contest: Contest, spawn: int, generations: int, rng: Random) -> RunUp:
    """The soonest and straightest at every packet rate, flipping to whichever side is better."""

    def score(run_up: RunUp) -> float:
        return -fmean(time + _CROOKED * askew for time, askew in _arrivals(contest, spawn, run_up))

    def flipping_to(side: float) -> RunUp:
        def build(point: Sequence[float]) -> RunUp:
            speed, veer, angle = point
            return RunUp(round(speed, 0), round(veer, 2), side, round(angle, 2))

        start, steps = (800.0, -0.1 * side, 0.5), (100.0, 0.1, 0.15)
        seed = rng.getrandbits(31)
        return build(maximise(lambda p, _: score(build(p)), start, steps, generations, seed, 10))

    return max(map(flipping_to, (1.0, -1.0)), key=score)


def _random_finish(rng: Random) -> Finish:
    offset = float(rng.randrange(-80, 81, 10))
    if rng.random() < 0.1:
        return Finish(offset, 0.0)
    lead, dodge_lead, angle = rng.uniform(0.07, 0.25), rng.uniform(0.0, 0.1), rng.uniform(-1.5, 1.5)
    return Finish(offset, round(lead, 2), round(dodge_lead, 2), round(angle, 1))


def _survivors(
    entries: Sequence[Entry],
    worths: Callable[[Entry, Sequence[Entry]], list[float]],
    draw_rivals: Callable[[int], list[Entry]],
) -> list[Entry]:
    """Successive halving: each round keeps the best third, and doubles their rivals."""
    totals, count = dict.fromkeys(entries, 0.0), _FIRST_RIVALS
    while len(totals) > _KEPT:
        rivals = draw_rivals(count)
        totals = {entry: total + sum(worths(entry, rivals)) for entry, total in totals.items()}
        ranked = sorted(totals.items(), key=lambda item: -item[1])
        totals, count = dict(ranked[: max(_KEPT, len(ranked) // 3)]), 2 * count
    return list(totals)
