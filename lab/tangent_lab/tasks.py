"""Matches and scenario runs in the form that `Workers` runs."""

from tangent_lab.duels.run import DuelResult, DuelRun, play_duel
from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.frame import Frame
from tangent_lab.match import Match, MatchResult, play_match
from tangent_lab.scenarios.run import Run, RunResult, play_run
from tangent_lab.workers import Worker


def match_task(match: Match, worker: Worker) -> MatchResult:
    reported = 0.0

    def report_progress(frame: Frame) -> None:
        nonlocal reported
        if frame.number % TICK_RATE == 0:
            left = max(0.0, frame.packet.game_info.game_time_remaining)
            done = 1 - left / match.rules.seconds
            worker.advance(done - reported)
            reported = done

    result = play_match(match, report_progress)
    worker.advance(1 - reported)
    return result


def scenario_task(run: Run, worker: Worker) -> RunResult:
    result = play_run(run, worker.pool)
    worker.advance(1)
    return result


def duel_task(run: DuelRun, worker: Worker) -> DuelResult:
    result = play_duel(run, worker.pool)
    worker.advance(1)
    return result
