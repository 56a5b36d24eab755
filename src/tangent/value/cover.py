"""What a drive off the ball is worth while an opponent has it, as named terms in goals."""

from dataclasses import dataclass

import numpy as np

from tangent.physics import field
from tangent.reach.drives import LOOKS, TIMES, Drives, Reals, off_the_floor, picked_up, place_of
from tangent.reach.race import Race
from tangent.reach.their_run import expected_run
from tangent.tunable import tuned
from tangent.value import exposure
from tangent.value.costs import RESERVE, CostTuning
from tangent.world import World

_UNREADY = 0.25  # the weight of a moment at which no shot can come yet
_LANE = 800.0  # uu from the ball's lane that are well off it
_BOX = 1800.0  # uu from our goal, within which there is no more room to retreat
_LONG_SHOT = 4500.0  # uu from our goal, beyond which more and more shots are lobs
_PAD_DOUBT = 0.15  # share of a pad that is written off for each second until it is reached
_WALL_COST = 0.0005  # goals/uu


@dataclass(frozen=True)
class CoverTuning(CostTuning):
    press: float = tuned(0.06, 0.0, 0.3, "goals", "charge for each 1000 uu of needless room given")
    press_gap: float = tuned(900.0, 0.0, 3000.0, "uu", "gap to the ball that is near enough")
    cover_worth: float = tuned(0.6, 0.0, 2.0, "goals", "charge for a goal left open")
    lane_worth: float = tuned(0.04, 0.0, 0.5, "goals", "charge for being well off the ball's lane")
    lob_share: float = tuned(0.4, 0.0, 1.0, "", "share of their shots that go over our head")
    far_lob_share: float = tuned(0.55, 0.0, 1.0, "", "lob_share, from far off or a high ball")
    face_up: float = tuned(0.06, 0.0, 0.3, "goals", "charge for our back to a ball by our goal")
    pace_worth: float = tuned(0.05, 0.0, 0.3, "goals", "worth of each 1000 uu/s kept up")


def worth(drives: Drives, world: World, race: Race, tuning: CoverTuning) -> dict[str, Reals]:
    """Named goals for each drive."""
    run, place = expected_run(world, race, drives.start), drives.place[LOOKS]
    pads = world.pads if world.rules.refuels else ()
    soon = picked_up(drives, pads, world.time) * (1.0 - _PAD_DOUBT * TIMES[:, None])
    tanks = np.minimum(drives.boost + soon.cumsum(axis=0), 100.0)[LOOKS]
    goal = place_of(field.goal_centre(-world.me.attacks))
    beaten = exposure.to_a_shot(drives, tanks, run, goal)
    far = np.clip((np.abs(run.ball - goal) - _LONG_SHOT) / _LONG_SHOT, 0.0, 1.0)
    lobs = tuning.lob_share + np.maximum(far, race.loft) * (tuning.far_lob_share - tuning.lob_share)
    beaten += lobs * (exposure.to_a_lob(drives, tanks, run, goal) - beaten)
    way = run.ball - place
    turned = 0.5 - 0.5 * (way / drives.nose[LOOKS]).real / (np.abs(way) + 1.0)
    lane = (goal - run.ball) / (np.abs(goal - run.ball) + 1.0)
    astray = np.tanh(np.abs((way * lane.conj()).imag) / _LANE)
    cornered = np.clip(2.0 - np.abs(run.ball - goal) / _BOX, 0.0, 1.0)
    weight = _UNREADY + (1.0 - _UNREADY) * run.ready
    exposed = (beaten * run.ready).max(axis=0) + (beaten * weight).sum(axis=0) / weight.sum()
    room = np.maximum(np.abs(way) - tuning.press_gap, 0.0).mean(axis=0)
    return {
        "open goal": -tuning.cover_worth * exposed / 2.0,
        "room": -tuning.press * room / 1000.0,
        "off the lane": -tuning.lane_worth * (astray * weight).sum(axis=0) / weight.sum(),
        "back turned": -tuning.face_up * (turned * cornered).mean(axis=0),
        "boost": tuning.boost_worth * np.sqrt((tanks[-1] + RESERVE) / 100.0),
        "pace": tuning.pace_worth * np.minimum(drives.speed, 1400.0).mean(axis=0) / 1000.0,
        "wall": -_WALL_COST * off_the_floor(place, 200.0).mean(axis=0),
    }
