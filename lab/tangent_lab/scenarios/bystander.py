"""A parked opponent, for bots that fail when there is nobody on the other team."""

from dataclasses import replace
from functools import partial
from math import copysign
from random import Random

from tangent_lab.scenarios.family import Draw, Family
from tangent_lab.scenarios.layout import Layout, driving


def with_bystander(family: Family) -> Family:
    """The same draws, plus an idle car in the corner farthest from the ball."""
    if family.opponents:
        return family
    return replace(family, draw=partial(_park, family.draw), opponents=("idle",))


def _park(draw: Draw, rng: Random) -> Layout | None:
    if (layout := draw(rng)) is None:
        return None
    x, y, _ = layout.ball.at
    parked = driving(-copysign(3500, x), -copysign(4000, y), 0.0, 0.0, 0.0)
    return Layout(layout.ball, [*layout.cars, parked])
