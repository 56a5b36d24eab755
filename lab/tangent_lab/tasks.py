"""Matches, scenario runs and duels in the form that `Workers` runs."""

from collections.abc import Callable

from tangent_lab.duels.run import DuelResult, DuelRun, play_duel
from tangent_lab.errors import LabError
from tangent_lab.host.bots import Bot, Player
from tangent_lab.host.conditions import TICK_RATE, Conditions
from tangent_lab.host.frame import Frame
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import Session
from tangent_lab.match import Match, MatchResult, play_match
from tangent_lab.scenarios.run import Run, RunResult, play_run
from tangent_lab.workers import Job, Result, Worker

Episode = Run | DuelRun
EpisodeResult = RunResult | DuelResult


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


def episode_task(run: Episode, worker: Worker) -> EpisodeResult:
    return duel_task(run, worker) if isinstance(run, DuelRun) else scenario_task(run, worker)


def load_task(conditions: Conditions, bot: Bot, worker: Worker) -> str | None:
    """Why the bot does not load with its settings, or None if it does. Nothing is played."""
    try:
        Session([Player(bot, 0)], Rules(), conditions, 0, worker.pool).finish()
    except LabError as error:
        worker.pool.close()
        return str(error)
    return None


def numbered_task(
    task: Callable[[Job, Worker], Result], numbered: tuple[int, Job], worker: Worker
) -> tuple[int, Result]:
    """For `enumerate`d jobs, whose results must be put back in order."""
    number, job = numbered
    return number, task(job, worker)
