"""`tangent tune`."""

from collections.abc import Sequence
from statistics import fmean, stdev

import click
import optuna

from tangent.tuning import Parameter
from tangent_lab.cli import host_options, options
from tangent_lab.cli.running import INTERRUPTED, progress_bar
from tangent_lab.host.bots import read_bot, read_team
from tangent_lab.host.conditions import Conditions
from tangent_lab.parameters import find_parameters
from tangent_lab.reports.text import say, show_table
from tangent_lab.scenarios.catalogue import find_families
from tangent_lab.tuner import Exam, finished_trials, open_study, suggest
from tangent_lab.workers import Workers

_FRESH_SEEDS = 10**9  # beyond any trial's


@click.command()
@click.argument("names", nargs=-1)
@options.option("--bot", default="tangent", metavar="CFG", help="The copy of Tangent to tune.")
@click.option("--scenario", "scenarios", multiple=True, metavar="NAME", help="Repeatable.")
@click.option("--opponent", "opponents", multiple=True, metavar="CFG", help="Repeatable.")
@options.size(None)
@options.count("--trials", 50, "Trials that the study should have in all.")
@options.count("--runs", 20, "Runs of each scenario in a trial.")
@options.count("--games", 2, "Games against each opponent in a trial.")
@options.seconds(60.0)
@options.option(
    "--confirm",
    type=click.IntRange(0, 1000),
    default=4,
    metavar="N",
    help="Then score the best values and the cfg's own N times each, on fresh seeds.",
)
@options.option("--storage", default="sqlite:///tune.db", metavar="URL", help="Optuna's database.")
@options.option("--study", "study_name", default="tangent", help="Its name in the database.")
@options.seed
@options.settings
@options.jobs
@host_options.host
def tune(
    names: tuple[str, ...],
    bot: str,
    scenarios: tuple[str, ...],
    opponents: tuple[str, ...],
    size: int | None,
    trials: int,
    runs: int,
    games: int,
    seconds: float,
    confirm: int,
    storage: str,
    study_name: str,
    seed: int,
    settings: dict[str, str],
    jobs: int,
    conditions: Conditions,
) -> None:
    """Search Tangent's parameters NAMES (or all) with Optuna.

    The same command resumes a study, and machines that are given one --storage share it.

    \b
    Examples:
      tangent tune time_cost --scenario still --scenario rolling --trials 30
      tangent tune --opponent one/bot.cfg --opponent two/bot.cfg --study defence
    """
    if not scenarios and not opponents:
        raise click.UsageError("Give at least one --scenario or --opponent to tune against.")
    parameters = [p for p in find_parameters(names) if p.name not in settings]
    if not parameters:
        raise click.UsageError("--set fixes every parameter that was to be tuned.")
    families = find_families(scenarios) if scenarios else []
    teams = [read_team(opponent, size) for opponent in opponents]
    exam = Exam(
        read_bot(bot).with_settings(settings), families, runs, teams, games, seconds, conditions
    )
    study = open_study(storage, study_name, exam, parameters)
    left = max(0, trials - finished_trials(study))
    say(f"Study {study_name} has {finished_trials(study)} of {trials} trials.")
    try:
        with Workers(jobs) as workers, progress_bar((left + 2 * confirm) * exam.jobs) as advance:

            def objective(trial: optuna.Trial) -> float:
                values = {parameter.name: suggest(trial, parameter) for parameter in parameters}
                score = exam.score(values, seed + trial.number * exam.seeds, workers, advance)
                say(f"Trial {trial.number}: {score:.3f}")
                return score

            while finished_trials(study) < trials:
                study.optimize(objective, n_trials=1)
            _show_best(study, parameters)
            fresh = [seed + _FRESH_SEEDS + n * exam.seeds for n in range(confirm)]
            for title, values in (("Best values", study.best_params), ("The cfg's own", {})):
                _show_scores(title, [exam.score(values, s, workers, advance) for s in fresh])
    except KeyboardInterrupt:
        say(f"\nStopped with {finished_trials(study)} trials kept. The same command resumes.")
        raise SystemExit(INTERRUPTED) from None


def _show_best(study: optuna.Study, parameters: Sequence[Parameter]) -> None:
    best = study.best_trial
    rows = [(p.name, f"{best.params[p.name]:.4g}", f"{p.default:.4g}", p.unit) for p in parameters]
    show_table(f"Trial {best.number} scored {best.value:.3f}", ["Best", "Default", "Unit"], rows)
    say()


def _show_scores(title: str, scores: Sequence[float]) -> None:
    """The best trial was partly lucky, so only this score says whether its values are better."""
    if scores:
        error = f" +- {stdev(scores) / len(scores) ** 0.5:.3f}" if len(scores) > 1 else ""
        say(f"{title}, on fresh seeds: {fmean(scores):.3f}{error}")
