"""Searches the finishes of the kickoff book, by playing them against a pool of bots."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from tangent.behaviours.kickoff_book import VARIANTS, believed
from tangent.control.kickoff import BACK, CORNER, OFF_CENTRE, Finish
from tangent_lab.fitting.kickoff_contest import Heat
from tangent_lab.host.bots import Bot

RUN_UPS = {"CORNER": CORNER, "OFF_CENTRE": OFF_CENTRE, "BACK": BACK}  # in the order of the spawns
_HEAT = 16  # kickoffs
_PARENTS = 10
_ENOUGH = 12  # kickoffs, after which a finish is not tried again
_USUAL = 0.1  # goals that an untried finish is worth
_ON_THE_FLOOR = 0.3  # share of the random finishes that do not jump
_SHORTEST = 0.07  # s from take-off to contact

Record = dict[Finish, list[float]]  # the worth of each kickoff, in goals
Play = Callable[[Sequence[Heat]], Iterable[tuple[Heat, list[float]]]]


class Effort(NamedTuple):
    rounds: int = 8
    kickoffs: int = 64  # from each spawn, in each round


def fit_finishes(
    play: Play, seat: Bot, pool: Sequence[Bot], effort: Effort, seed: int
) -> list[Record]:
    """For each spawn. It starts from the book in use, and the opponents take turns."""
    rng, count = Random(seed), 0
    records: list[Record] = [defaultdict(list) for _ in RUN_UPS]
    for left in reversed(range(effort.rounds)):
        heats = []
        for spawn, record in enumerate(records):
            finishes = _trials(spawn, record, effort.kickoffs, rng, last=not left)
            rng.shuffle(finishes)
            for first in range(0, len(finishes), _HEAT):
                some, count = tuple(finishes[first : first + _HEAT]), count + 1
                heats.append(Heat(seat, pool[count % len(pool)], spawn, some, rng.getrandbits(31)))
        for heat, worths in sorted(play(heats), key=lambda played: played[0].seed):
            for finish, worth in zip(heat.finishes, worths, strict=True):
                records[heat.spawn][finish].append(worth)
    return records


def ranked(record: Record) -> list[Finish]:
    """The best first. A few lucky kickoffs are not believed."""
    return sorted(record, key=lambda finish: -believed(_USUAL, record[finish]))


def as_source(records: Sequence[Record], kept: int) -> str:
    """The book's finishes for level kickoffs stay, since the pool may hold no bot that quick."""
    rows = []
    for (name, run_up), record in zip(RUN_UPS.items(), records, strict=True):
        level = {v.finish: v.if_level for v in VARIANTS if v.run_up == run_up and v.if_level}
        for finish in dict.fromkeys((*ranked(record)[:kept], *level)):
            priors = f"{fmean(record.get(finish) or [0.0]):.2f}, {level.get(finish, 0.0)}"
            rows.append(f"    Variant({name}, Finish{tuple(finish)}, {priors}),\n")
    return f"VARIANTS = (\n{''.join(rows)})"


def _trials(spawn: int, record: Record, count: int, rng: Random, *, last: bool) -> list[Finish]:
    """Half go to the best so far, and half to new ones, most of them near those."""
    if not record:
        run_up = list(RUN_UPS.values())[spawn]
        shipped = [variant.finish for variant in VARIANTS if variant.run_up == run_up] * 2
        return [*shipped, *(_random(rng) for _ in range(count))][:count]
    best = ranked(record)
    again = [finish for finish in best if len(record[finish]) < _ENOUGH] or best
    if last:
        return [again[n // 4 % len(again)] for n in range(count)]
    trials = [again[n // 2 % len(again)] for n in range(count // 2)]
    trials += [_random(rng) for _ in range(count // 8)]
    return trials + [_varied(rng.choice(best[:_PARENTS]), rng) for _ in range(count - len(trials))]


def _random(rng: Random) -> Finish:
    offset = rng.uniform(-100.0, 100.0)
    swing = rng.choice(
        (0.0, rng.uniform(-500.0, 500.0), math.copysign(rng.uniform(0, 500), offset))
    )
    lead = rng.uniform(_SHORTEST, 0.28) * (rng.random() > _ON_THE_FLOOR)
    return _tidy(Finish(offset, lead, rng.uniform(0.0, 0.1), rng.uniform(-1.7, 1.7), swing))


def _varied(finish: Finish, rng: Random) -> Finish:
    steps = Finish(14.0, 0.02 * bool(finish.lead), 0.02, 0.25, 80.0)
    changes = (rng.gauss(0.0, step) * (rng.random() < 0.6) for step in steps)
    return _tidy(Finish(*(number + change for number, change in zip(finish, changes, strict=True))))


def _tidy(finish: Finish) -> Finish:
    """Round numbers, which also lets two draws turn out to be the same finish."""
    offset, lead, dodge_lead, angle, swing = finish
    offset, swing = 5.0 * round(offset / 5.0), 50.0 * round(swing / 50.0)
    if not lead:
        return Finish(offset, 0.0, swing=swing)
    lead, dodge_lead = round(max(lead, _SHORTEST), 2), round(max(dodge_lead, 0.0), 2)
    return Finish(offset, lead, dodge_lead, round(angle, 1), swing)
