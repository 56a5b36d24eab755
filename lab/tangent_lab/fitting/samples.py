"""What the evaluator's terms saw in a recorded game, and what came of it."""

from collections.abc import Iterator
from typing import NamedTuple

from tangent.physics.ball_path import BallPath
from tangent.reach.intercept import Runner
from tangent.reach.race import is_beneath_ball
from tangent.tuning import Tuning
from tangent.value.flick import Evasion, evasion
from tangent.value.next_play import later
from tangent.value.shot import Menace, menace, reach
from tangent_lab.fitting.games import SeenGame, flight

_NOTICE = 5  # moments before a shot at which the keeper is seen, as when the shot is planned
_WIND_UP = 8  # moments from a flick's take-off to its last touch, at the most
_TUNING = Tuning()


class Shot(NamedTuple):
    sizes: Menace | Evasion
    reach: float
    scored: bool


def _scored(game: SeenGame, shot: BallPath) -> bool:
    return game.net > 0 and game.moments[-1].time < shot.playable_until + 1.0


def _is_unfinished(game: SeenGame, index: int, shot: BallPath) -> bool:
    """Whether the game ran out with the shot of this moment still on its way."""
    saved = any(moment.touched[1] for moment in game.moments[index:])
    return not (game.net or saved) and game.moments[-1].time < shot.playable_until


def shots(game: SeenGame) -> Iterator[Shot]:
    """Our touches that left the ball on target, and that we did not follow up."""
    moments = game.moments
    for index in range(_NOTICE + 1, len(moments)):
        now, struck = moments[index], moments[index - 1]
        if not struck.touched[0] or any(now.touched):
            continue
        path = flight(now.ball, now.time)
        rest = [moment for moment in moments[index:] if moment.time < path.playable_until]
        if not path.ends_in(now.cars[0].attacks) or any(m.touched[0] for m in rest):
            continue
        if _is_unfinished(game, index, path):
            continue
        seen = moments[index - 1 - _NOTICE]
        keepers = [later(Runner.of(seen.cars[1], seen.time, nimble=True), struck.time)]
        reached = reach(keepers, path, struck.time - seen.time, _TUNING)
        yield Shot(menace(path, keepers, reached, _TUNING), reached.chance, _scored(game, path))


def flicks(game: SeenGame) -> Iterator[Shot]:
    """Each that was on target, with the keeper as it was at every moment of its planning."""
    moments = game.moments
    for jump in range(_NOTICE, len(moments) - _WIND_UP):
        before, after = moments[jump - 1].cars[0], moments[jump].cars[0]
        carried = before.on_wheels and is_beneath_ball(before, moments[jump - 1].ball)
        touches = [i for i in range(jump, jump + _WIND_UP) if moments[i].touched[0]]
        if after.on_wheels or not (carried and touches):
            continue
        release = touches[-1]
        path = flight(moments[release].ball, moments[release].time)
        contested = any(moment.touched[1] for moment in moments[jump : release + 1])
        if contested or _is_unfinished(game, release, path) or not path.ends_in(after.attacks):
            continue
        for seen in moments[jump - _NOTICE : release - 1]:
            keeper = Runner.of(seen.cars[1], seen.time, nimble=True)
            struck = max(moments[release - 2].time, seen.time)
            reached = reach([later(keeper, struck)], path, struck - seen.time, _TUNING)
            yield Shot(evasion(path, keeper), reached.chance, _scored(game, path))
