"""Where a game first differs from the baseline's game of the same seed.

Bots that replay a seed exactly play alike until a change comes into play. So that moment names its
label, even when the harm is booked to the labels that follow.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tangent_lab.games.game import MOTION, Game
from tangent_lab.leaks.accounts import Judged, phases
from tangent_lab.stats.intervals import Estimate, net_goals

_AFTERMATH = 40  # moments from a parting, over which the two games are set side by side


class Parting(NamedTuple):
    games: int
    goals: Estimate  # a game that parted there, by the judge, less the baseline's


def partings(games: Sequence[Judged], baseline: Sequence[Judged]) -> dict[str, Parting]:
    """By the label that the baseline showed then, the commonest first."""
    by_seed = {before.game.seed: before for before in baseline}
    gains: dict[str, list[float]] = defaultdict(list)
    for now in games:
        if (before := by_seed.get(now.game.seed)) and (found := _parted(now.game, before.game)):
            moment, label = found
            after = slice(moment - 1, moment + _AFTERMATH)
            gain = now.changes[after].sum() - before.changes[after].sum()
            gains[label].append(float(gain.clip(-1, 1)))
    commonest = sorted(gains, key=lambda label: -len(gains[label]))
    return {label: Parting(len(gains[label]), net_goals(gains[label])) for label in commonest}


def _parted(now: Game, before: Game) -> tuple[int, str] | None:
    """None for games that never differ, or that did not start alike."""
    count = min(len(now.moments), len(before.moments))
    ours, theirs = (game.moments["cars"][:count, game.ours] for game in (now, before))
    gaps = sum(np.linalg.norm(ours[part] - theirs[part], axis=-1) for part in MOTION)
    moment = int(np.any(gaps, axis=1).argmax())
    if not moment:
        return None
    label = before.shown("label")[moment, np.argmax(gaps, axis=1)[moment]]
    return moment, str(label or phases(before)[moment, 0])
