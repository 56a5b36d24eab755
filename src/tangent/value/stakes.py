"""What the score and the clock say about risk."""

from tangent.world import World

_SECONDS_A_GOAL = 25.0  # that a team which takes risks needs for each goal


def boldness(world: World) -> float:
    """1 when time is running out on a deficit, -1 when on a narrow lead, and otherwise 0."""
    deficit = world.score[1] - world.score[0]
    if 0 < deficit <= 3 and world.clock < deficit * _SECONDS_A_GOAL:
        return 1.0
    return -1.0 if deficit == -1 and world.clock < _SECONDS_A_GOAL else 0.0


def must_keep_ball_up(world: World) -> bool:
    """At 0:00 the match ends when the ball lands, and we are behind."""
    return world.clock == 0.0 and world.score[0] < world.score[1]
