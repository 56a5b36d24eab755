"""From a match's mode, map and mutators to its `Physics`, for either version of RLBot.

Every mutator is followed, known to leave the physics alone, or named in `Physics.unmodelled`.
Modes and options have RLBot v5's numbers, where 0 is the standard, and mutators have its names.
"""

import math
from collections.abc import Mapping

from tangent.frontends.maps import is_standard_map
from tangent.physics.rules import STANDARD, Demolitions, Physics

_SOCCAR = 0
_MODES_WITHOUT_GOALS = (1, 2, 7)  # hoops, dropshot and knockout
_WEIGHTLESS = 1.0  # uu/s^2: less is taken for this much, so that all that flies comes down
_NOISE = 1e-4  # share by which a packet's figure may differ, and be the same
_NO_CHANGE: dict[str, object] = {}

# The fields that each option of a mutator sets. The figures are the RLBot wiki's.
_FOLLOWED: dict[str, list[dict[str, object]]] = {
    "ball_max_speed": [{"ball_max_speed": speed} for speed in (6000.0, 1500.0, 9000.0, 15_000.0)],
    "boost_strength": [
        {"ground_boost": STANDARD.ground_boost * times, "air_boost": STANDARD.air_boost * times}
        for times in (1.0, 1.5, 2.0, 5.0, 10.0)
    ],
    # Packets give the tank's level, and a plan counts on a recharge no more than on a pad.
    "boost_amount": [
        _NO_CHANGE,
        {"boost_burn": 0.0},
        _NO_CHANGE,
        _NO_CHANGE,
        {"boost_pads": False},
    ],
    # Each friendly-fire option plays as the one before it, since no teammate is rehearsed.
    "demolish": [
        {"demolitions": Demolitions[name]}
        for name in ("NORMAL", "DISABLED", "NORMAL", "ON_CONTACT", "ON_CONTACT")
    ],
    # Packets give these two: see `Seen`. The fifth gravity, Reverse, is left out.
    "gravity": [_NO_CHANGE] * 4,
    "ball_size": [_NO_CHANGE] * 5,
}
_NOT_PHYSICS = {
    "aerial_goal_score",
    "assist_goal_score",
    "audio",
    "demolish_score",
    "match_admin",
    "match_length",
    "max_score",
    "max_time",
    "normal_goal_score",
    "overtime",
    "possession_score",
    "respawn_time",
    "series_length",
}


def match_physics(mode: int, upk_name: str, mutators: Mapping[str, int]) -> Physics:
    fields: dict[str, object] = {"soccar_goals": mode not in _MODES_WITHOUT_GOALS}
    for name, option in mutators.items():
        if option and name not in _NOT_PHYSICS:
            options = dict(enumerate(_FOLLOWED.get(name, ())))
            fields |= options.get(option, {"unmodelled": f"the {name.replace('_', ' ')} mutator"})
    if not is_standard_map(upk_name):
        fields["unmodelled"] = f"the map {upk_name!r}"
    if mode != _SOCCAR:
        fields["unmodelled"] = "the game mode"
    return STANDARD._replace(**fields)  # type: ignore[arg-type]


class Seen:
    """The gravity and the ball's size, which packets show and a script may change in mid-match."""

    def __init__(self) -> None:
        self._gravity, self._diameter = STANDARD.gravity, 2.0 * STANDARD.ball_radius

    def rules(self, rules: Physics, gravity_z: float, ball_diameter: float) -> Physics:
        """A packet with neither figure is an unfilled one, and changes nothing."""
        if ball_diameter and not math.isclose(ball_diameter, self._diameter, rel_tol=_NOISE):
            self._diameter = ball_diameter
        filled = gravity_z or ball_diameter
        if filled and not math.isclose(-gravity_z, self._gravity, rel_tol=_NOISE):
            self._gravity = -gravity_z
        sound = -_WEIGHTLESS <= self._gravity < 10_000.0
        gravity = max(self._gravity, _WEIGHTLESS) if sound else rules.gravity
        if not 20.0 < self._diameter < 1000.0:
            return rules._replace(gravity=gravity, unmodelled="the ball's size")
        cause = rules.unmodelled if sound else "the gravity"
        return rules._replace(gravity=gravity, ball_radius=self._diameter / 2.0, unmodelled=cause)
