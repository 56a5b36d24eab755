"""One run of a scenario in the host, and its result.

with BotPool() as pool:
    result = play_run(Run(find_families(["save"])[0], 7, read_team("tangent")), pool, print)
"""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from rlbot.training.training import Pass
from rlbottraining.training_exercise_adapter import TrainingExerciseAdapter

from tangent_lab.host.bots import Bot, Player, read_bot
from tangent_lab.host.conditions import Conditions
from tangent_lab.host.frame import Frame, Observer
from tangent_lab.host.protocol import plain_state
from tangent_lab.host.referee import referee
from tangent_lab.host.remote import BotPool
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import Session
from tangent_lab.notices import notice
from tangent_lab.replay.page import recording
from tangent_lab.scenarios.family import Exercise, Family
from tangent_lab.scenarios.graders import Grade, Measures
from tangent_lab.scenarios.rerun import ChangedBotError, MatchRecord, OffTapeError, TapeDriver
from tangent_lab.scenarios.saved import SavedGoal, conditions_of

_RULES = Rules(mutators={"match_length": "Unlimited"})


@dataclass(frozen=True)
class Run:
    """Odd seeds play orange, except in a goal that is played again from its match."""

    family: Family
    seed: int
    bots: tuple[Bot, ...]  # the last fills any further places in the team
    conditions: Conditions = field(default_factory=Conditions)
    replay: Path | None = None  # a page to write

    @property
    def record(self) -> MatchRecord | None:
        return self.family.record if isinstance(self.family, SavedGoal) else None

    @property
    def exact(self) -> bool:
        return isinstance(self.family, SavedGoal) and self.family.exact

    @property
    def team(self) -> int:
        return self.record.against if self.record and self.exact else self.seed % 2

    @property
    def line_up(self) -> list[Bot]:
        """Ours, then the opponents."""
        ours = [self.bots[min(index, len(self.bots) - 1)] for index in range(self.family.ours)]
        return [*ours, *map(read_bot, self.family.opponents)]


@dataclass(frozen=True)
class RunResult:
    run: Run
    passed: bool
    outcome: str  # "pass", or why not
    measures: Measures
    label: str  # the first car's, at the touch or else at the end
    errors: int
    first_error: str


def play_run(run: Run, pool: BotPool, observer: Observer | None = None) -> RunResult:
    """A fresh arena and fresh agents, in whatever processes the pool already has."""
    family, bots, record, rules = run.family, run.line_up, run.record, _RULES
    if isinstance(family, SavedGoal) and record:
        if family.exact:
            with suppress(OffTapeError):
                return _play_again(run, bots, family, record, pool, observer)
            notice(f"{family.name}: its match goes another way here, so it starts from its layout.")
        seated = record.players(bots[: family.ours], bots[family.ours :])
        bots = [p.bot for p in sorted(seated, key=lambda player: player.team != record.against)]
        rules = Rules(mutators={**record.rules.mutators, **_RULES.mutators})
    exercise = Exercise(family, run.team, [bot.cfg for bot in bots])
    state = plain_state(TrainingExerciseAdapter(exercise).setup(Random(run.seed)))
    players = [Player(bot, team) for bot, team in zip(bots, exercise.teams, strict=True)]
    setup = players, rules, conditions_of(family, run.conditions), run.seed, pool
    session = Session(*setup, drawings=bool(run.replay), labels=True)
    session.open_with(state, kickoff=family.kickoff)
    return _grade(run, exercise, session, observer, _play_on)


def _play_again(
    run: Run,
    bots: list[Bot],
    goal: SavedGoal,
    record: MatchRecord,
    pool: BotPool,
    observer: Observer | None,
) -> RunResult:
    """A ride through the whole match is slow, so what it shows is kept for the other seeds: that
    the tape leads elsewhere, that a bot has changed, or else, if none ever left the tape, the
    result of any handover.
    """
    players = record.players(bots[: goal.ours], bots[goal.ours :])
    conditions = conditions_of(goal, run.conditions)
    key = repr((goal.start, goal.judge, players, conditions, record))

    def course(session: Session) -> None:
        if record.opening:
            record.opening.begin(session)
        (_play_on if record.opening else referee)(session)

    def play(processes: BotPool, *, ride_along: bool) -> RunResult:
        setup = players, record.rules, conditions, record.seed, processes
        session = Session(*setup, drawings=bool(run.replay), labels=True)
        driver = TapeDriver(session, record, goal.start, run.seed, ride_along=ride_along)
        session.observers.append(driver)
        exercise = Exercise(goal, run.team, [bot.cfg for bot in bots])
        result = _grade(run, exercise, session, observer, course, lambda: driver.started)
        if driver.faithful and not result.passed:
            pool.findings[key] = result
        return result

    known = pool.findings.get(key)
    if isinstance(known, RunResult) and not (run.replay or observer):
        return replace(known, run=run)
    if known is OffTapeError:
        raise OffTapeError
    try:
        if known is not ChangedBotError:
            with suppress(ChangedBotError), BotPool() as fresh:  # as the match had
                return play(fresh, ride_along=True)
            pool.findings[key] = ChangedBotError
        return play(pool, ride_along=False)
    except OffTapeError:
        pool.findings[key] = OffTapeError
        raise


class _DecidedError(Exception):
    """Ends the play once there is a grade."""


def _play_on(session: Session) -> None:
    while True:
        session.tick()


def _grade(
    run: Run,
    exercise: Exercise,
    session: Session,
    observer: Observer | None,
    play: Callable[[Session], None],
    started: Callable[[], bool] = lambda: True,
) -> RunResult:
    """Grade, record and show `play` once it has `started`. If it ends ungraded, we held out."""
    adapter, measures = TrainingExerciseAdapter(exercise), exercise.grader.measures
    ours = [index for index, player in enumerate(session.players) if player.team == run.team]
    title = f"{run.bots[0].name}: {run.family.name}, seed {run.seed}"
    grade: Grade = None
    caption, label = None, ""

    def watch(frame: Frame) -> None:
        nonlocal grade, caption, label
        if not started():
            return
        caption = caption or stack.enter_context(recording(session, run.replay, title))
        if (grade := adapter.on_tick(frame.packet)) is not None:
            raise _DecidedError
        if measures.contact_seconds is None:
            label = frame.labels[ours[0]]
        if observer:
            observer(frame)

    session.observers.append(watch)
    with ExitStack() as stack:
        with suppress(_DecidedError):
            play(session)
        if caption is None:
            raise OffTapeError  # the match ended before the goal's start
        passed = grade is None or isinstance(grade, Pass)
        outcome = "pass" if passed or grade is None else grade.reason
        caption.verdict, caption.passed = outcome, passed
    session.finish()

    healths = [session.links[index].health for index in ours]
    errors = sum(health.errors for health in healths)
    first_error = next((health.first_error for health in healths if health.errors), "")
    return RunResult(run, passed, outcome, measures, label, errors, first_error)
