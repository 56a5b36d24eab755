"""The one black-box optimiser behind the fitted tables."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from cmaes import CMA


def climb(
    score: Callable[[list[float], int], float],
    start: Sequence[float],
    steps: Sequence[float],
    generations: int,
    seed: int,
    population: int = 16,
) -> Iterator[list[float]]:
    """CMA-ES: its best guess after each generation.

    `score` also gets the generation, so that each can sit a fresh, common exam.
    """
    origin, scale = np.array(start), np.array(steps)
    search = CMA(np.zeros(len(start)), 1.0, seed=seed, population_size=population)
    for generation in range(generations):
        points = [search.ask() for _ in range(population)]
        search.tell([(p, -score((origin + p * scale).tolist(), generation)) for p in points])
        yield (origin + search.mean * scale).tolist()
