"""Who attacks, who supports and who guards."""

import math
from enum import Enum

from tangent.physics import field
from tangent.physics.vectors import angle_between, flat_distance
from tangent.planning.intercept import Intercept
from tangent.planning.race import Race
from tangent.world import World


class Role(Enum):
    ATTACK = 0
    SUPPORT = 1
    GUARD = 2


class Roles:
    def update(self, world: World, race: Race) -> Role:
        return Role.ATTACK
