"""What the evaluator's terms saw in a recorded game, and what came of it."""

from collections.abc import Iterator
from typing import NamedTuple

from tangent.physics.ball_path import BallPath
from tangent.physics.rules import STANDARD
from tangent.physics.scalars import clamp
from tangent.physics.vectors import nearest_in
from tangent.reach.intercept import Runner, intercept
from tangent.reach.race import is_beneath_ball
from tangent.sim import sandbox
from tangent.sim.sky import Sky
from tangent.tuning import Tuning
from tangent.value.charge import Lunge, first_passing
from tangent.value.control import carry_quality, hold, unchallenged
from tangent.value.costs import tank
from tangent.value.flick import Evasion, evasion
from tangent.value.next_play import later
from tangent.value.possession import Chances, chances
from tangent.value.prospects import chance_to_be_first
from tangent.value.shot import Menace, menace, reach
from tangent_lab.fitting.games import Moment, SeenGame
from tangent_lab.games.game import MOMENT

_UNDECIDED = 15.0  # s before an episode's time limit, in which the next goal may not be seen
_STRIDE = 4  # moments between two positions
POSITION_STEP = _STRIDE * MOMENT  # s
_NOTICE = 5  # moments before a shot at which the keeper is seen, as when the shot is planned
_BLOCK_TIME = 0.25  # s after the ball was due to pass a car, in which a touch is a block
_WIND_UP = 8  # moments from a flick's take-off to its last touch, at the most


class Shot(NamedTuple):
    sizes: Menace | Evasion | Lunge
    reach: float
    scored: bool  # or, of a charge, got past


class Position(NamedTuple):
    first: float  # our chance to be
    ours: Chances
    theirs: Chances
    tank: float  # ours less theirs, as is the next
    carry: float
    left: float  # s until the end of its game
    decided: bool  # whether there was time enough left to see the next goal


def _scored(game: SeenGame, shot: BallPath) -> bool:
    return game.net > 0 and game.moments[-1].time < shot.playable_until + 1.0


def _is_unfinished(game: SeenGame, index: int, shot: BallPath) -> bool:
    """Whether the game ran out with the shot of this moment still on its way."""
    saved = any(moment.touched[1] for moment in game.moments[index:])
    return not (game.net or saved) and game.moments[-1].time < shot.playable_until


class Sampler:
    def __init__(self) -> None:
        self._sky, self._tuning = Sky(STANDARD), Tuning()

    def shots(self, game: SeenGame) -> Iterator[Shot]:
        """Our touches that left the ball on target, and that we did not follow up."""
        moments, tuning = game.moments, self._tuning
        for index in range(_NOTICE + 1, len(moments)):
            now, struck = moments[index], moments[index - 1]
            if not struck.touched[0] or any(now.touched):
                continue
            path = self._path(now)
            rest = [moment for moment in moments[index:] if moment.time < path.playable_until]
            if not path.ends_in(now.cars[0].attacks) or any(m.touched[0] for m in rest):
                continue
            if _is_unfinished(game, index, path):
                continue
            seen = moments[index - 1 - _NOTICE]
            keepers = [later(Runner.of(seen.cars[1], seen.time, nimble=True), struck.time)]
            reached = reach(keepers, path, struck.time - seen.time, tuning)
            yield Shot(menace(path, keepers, reached, tuning), reached.chance, _scored(game, path))

    def flicks(self, game: SeenGame) -> Iterator[Shot]:
        """Each that was on target, with the keeper as it was at every moment of its planning."""
        moments = game.moments
        for jump in range(_NOTICE, len(moments) - _WIND_UP):
            before, after = moments[jump - 1].cars[0], moments[jump].cars[0]
            carried = before.on_wheels and is_beneath_ball(before, moments[jump - 1].ball)
            touches = [i for i in range(jump, jump + _WIND_UP) if moments[i].touched[0]]
            if after.on_wheels or not (carried and touches):
                continue
            release, path = touches[-1], self._path(moments[touches[-1]])
            contested = any(moment.touched[1] for moment in moments[jump : release + 1])
            if contested or _is_unfinished(game, release, path) or not path.ends_in(after.attacks):
                continue
            for seen in moments[jump - _NOTICE : release - 1]:
                keeper = Runner.of(seen.cars[1], seen.time, nimble=True)
                struck = max(moments[release - 2].time, seen.time)
                reached = reach([later(keeper, struck)], path, struck - seen.time, self._tuning)
                yield Shot(evasion(path, keeper), reached.chance, _scored(game, path))

    def charges(self, game: SeenGame) -> Iterator[Shot]:
        """Our first touches in the face of a charge, as seen at every moment of their planning."""
        moments = game.moments
        for index in range(_NOTICE + 2, len(moments) - _WIND_UP):
            before, now = moments[index - 1], moments[index]
            free = not any(any(moment.touched) for moment in moments[index - 3 : index])
            if not free or now.touched != (True, False):
                continue
            (place, velocity, _), (was, went, _) = now.ball, before.ball
            ago = clamp(nearest_in(place - was - went * MOMENT, velocity - went), 0.0, MOMENT)
            struck, time = now.ball._replace(position=place - velocity * ago), now.time - ago
            for seen in moments[index - _NOTICE - 2 : index]:
                passing = first_passing(struck, time, [Runner.of(seen.cars[1], seen.time)])
                if passing and passing.time > now.time:  # A sooner block would have hidden it.
                    soon = (m for m in moments[index:] if m.time < passing.time + _BLOCK_TIME)
                    yield Shot(passing.lunge, 1.0, not any(m.touched[1] for m in soon))

    def positions(self, game: SeenGame) -> Iterator[Position]:
        """Moments at which the ball is heading for neither goal."""
        for moment in game.moments[::_STRIDE]:
            (time, ball, (us, them), _), left = moment, game.moments[-1].time - moment.time
            path = self._path(moment)
            carried = is_beneath_ball(us, ball) or is_beneath_ball(them, ball)
            if path.goal and not carried:
                continue
            ours, theirs = [Runner.of(us, time)], [Runner.of(them, time, nimble=True)]
            we, they = intercept(ours[0], path), intercept(theirs[0], path)
            yield Position(
                chance_to_be_first(we, they, self._tuning),
                chances(we, theirs, path),
                chances(they, ours, path),
                tank(us.boost) - tank(them.boost),
                hold(us, ball) * carry_quality(us, ball) * unchallenged(ball, time, theirs)
                - hold(them, ball) * carry_quality(them, ball) * unchallenged(ball, time, ours),
                left,
                time - game.moments[0].time < game.limit - _UNDECIDED,
            )

    def _path(self, moment: Moment) -> BallPath:
        return self._sky.path(sandbox.ball_state(moment.ball), moment.time)
