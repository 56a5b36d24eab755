"""Runs a session as a match: kickoffs, the clock, the last ball and overtime."""

from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.frame import Phase
from tangent_lab.host.game.pitch import BALL_RADIUS
from tangent_lab.host.session import Session

_GOAL_PAUSE = TICK_RATE // 2  # ticks, in place of the explosion and the replay
_ON_THE_FLOOR = BALL_RADIUS + 4  # uu; a ball rests 2 uu above its radius
_LONGEST_LAST_BALL = 60 * TICK_RATE  # it could sit on a parked car for ever


def referee(session: Session) -> None:
    """Play to the end. Overtime lasts at most as long as the match did, and then it is a draw."""
    rules = session.rules
    length = round(rules.seconds * TICK_RATE)
    clock = length
    while clock > 0 and max(_score(session)) != rules.value("max_score"):
        clock = _play_to_a_goal(session, clock, until=0)
    blue, orange = _score(session)
    if rules.overtime and blue == orange:
        session.info.is_overtime = True
        _play_to_a_goal(session, 0, until=-length)
    session.wait(Phase.ENDED, 2)
    session.finish()


def _play_to_a_goal(session: Session, clock: int, until: int) -> int:
    """One kickoff and what follows. The clock, in ticks left, stands until the first touch."""
    frame, info = session.frame, session.info
    info.game_time_remaining = clock / TICK_RATE
    session.kick_off()
    while frame.live and clock > until:
        clock -= frame.phase is Phase.PLAY
        session.tick()
        info.game_time_remaining = clock / TICK_RATE
    for _ in range(_LONGEST_LAST_BALL):
        if not frame.live or session.ball.z < _ON_THE_FLOOR:
            break
        session.tick()
    if frame.phase is Phase.GOAL:
        session.wait(Phase.GOAL, _GOAL_PAUSE)
    return clock


def _score(session: Session) -> tuple[int, int]:
    blue, orange = session.frame.packet.teams
    return blue.score, orange.score
