"""The five kickoffs, unopposed, in three families since left and right mirror each other."""

from functools import partial
from random import Random

from tangent_lab.host.game.spawns import KICKOFF_SPAWNS
from tangent_lab.scenarios.family import family
from tangent_lab.scenarios.graders import WinKickoff
from tangent_lab.scenarios.layout import Layout
from tangent_lab.scenarios.line_up import line_up

_kickoff = family(partial(WinKickoff, within=4.5), kickoff=True)


@_kickoff
def kickoff_corner(rng: Random) -> Layout:
    """From either corner: send the ball into their half."""
    return line_up(rng, rng.choice(KICKOFF_SPAWNS[0:2]))


@_kickoff
def kickoff_off_centre(rng: Random) -> Layout:
    """From either off-centre spawn: send the ball into their half."""
    return line_up(rng, rng.choice(KICKOFF_SPAWNS[2:4]))


@_kickoff
def kickoff_back(rng: Random) -> Layout:
    """From the back: send the ball into their half."""
    return line_up(rng, KICKOFF_SPAWNS[4])
