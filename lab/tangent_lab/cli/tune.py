"""`tangent tune`."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean, stdev

import click
from optuna.trial import FrozenTrial

from tangent_lab.cli import host_options, options
from tangent_lab.cli.record import Record
from tangent_lab.cli.running import INTERRUPTED, Venue, load_failures, open_workers, progress_bar
from tangent_lab.cli.teams import read_teams, staffed
from tangent_lab.cli.usage import given, refuse
from tangent_lab.duels.catalogue import find_duels
from tangent_lab.duels.duel import Duel
from tangent_lab.errors import LabError
from tangent_lab.host.bots import read_team, with_settings
from tangent_lab.host.conditions import Conditions
from tangent_lab.reports.text import say, show_table
from tangent_lab.scenarios.catalogue import find_families
from tangent_lab.scenarios.family import Family
from tangent_lab.tuning.exam import Exam
from tangent_lab.tuning.study import Scorer, Study

_FRESH_SEEDS = 10**9  # beyond any trial's


@click.command()
@click.argument("names", nargs=-1)
@options.option(
    "--bot",
    default="tangent",
    metavar="CFG",
    help="The copy of Tangent to tune, or A+B for a mixed team.",
)
@click.option("--scenario", "scenarios", multiple=True, metavar="NAME", help="Repeatable.")
@click.option("--duel", "duels", multiple=True, metavar="NAME", help="Repeatable.")
@click.option("--opponent", "opponents", multiple=True, metavar="CFG", help="Repeatable.")
@options.size(None)
@options.count("--trials", 50, "Trials that the study should have in all.")
@options.count("--runs", 20, "Runs of each scenario and duel in a trial.")
@options.count("--games", 2, "Games against each opponent in a trial; with --duel, only if given.")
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
@options.json_file
@options.force
@options.venue
@host_options.host
def tune(
    names: tuple[str, ...],
    bot: str,
    scenarios: tuple[str, ...],
    duels: tuple[str, ...],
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
    json_file: Path | None,
    force: bool,
    venue: Venue,
    conditions: Conditions,
) -> None:
    """Search Tangent's parameters NAMES (or all) with Optuna.

    The same command resumes a study, and machines that are given one --storage share it.

    \b
    Examples:
      tangent tune time_cost --scenario still --scenario rolling --trials 30
      tangent tune --duel carry --duel loose --opponent other/bot.cfg --runs 40
      tangent tune --opponent one/bot.cfg --opponent two/bot.cfg --study defence
    """
    if not scenarios and not opponents:
        raise click.UsageError("Give a --scenario, or an --opponent for games or a --duel.")
    if duels and not opponents:
        raise click.UsageError("A --duel needs an --opponent.")
    if not opponents:
        refuse("size", "games", "seconds", because="there is no --opponent")
    if not scenarios and not duels:
        refuse("runs", because="there is no --scenario or --duel")
    if duels and not given("games"):
        refuse("seconds", because="it is the length of --games, and a duel has its own")
        games = 0
    if fixed := [name for name in names if name.lower() in settings]:
        raise click.UsageError(f"--set fixes {fixed[0]}, which is to be tuned.")
    team = with_settings(read_team(bot), settings)
    teams = [read_teams([bot, opponent], size)[1] for opponent in opponents]
    families = staffed(find_families(scenarios), team, None, bystander=False) if scenarios else []
    exam = Exam(
        team, families, find_duels(duels) if duels else [], runs, teams, games, seconds, conditions
    )
    bots = [*team, *(bot for opponent in teams for bot in opponent)]
    contests: list[Family | Duel] = [*exam.families, *exam.duels]
    with Record(
        json_file, force=force, bots=bots, conditions=conditions, contests=contests
    ) as record:
        for why in load_failures(record.bots, venue, conditions).values():
            raise LabError(why)
        study = Study(storage, study_name, exam, names)
        say(f"Tuning {exam.bot.name} ({exam.bot.cfg}).")
        say(f"Study {study_name} has {len(study.trials)} of {trials} trials.")
        if study.unchecked:
            say("It does not say which version of each bot played them. From now on it does.")
        total = (max(0, trials - len(study.trials)) + 2 * confirm) * exam.jobs
        try:
            with open_workers(venue, exam.jobs, bots) as workers, progress_bar(total) as advance:
                score = partial(exam.score, workers=workers, advance=advance)
                _search(study, trials, score, lambda number: seed + number * exam.seeds, record)
                fresh = [seed + _FRESH_SEEDS + n * exam.seeds for n in range(confirm)]
                _confirm(study, score, fresh, record)
        except KeyboardInterrupt:
            say(f"\nStopped with {len(study.trials)} trials kept. The same command resumes.")
            raise SystemExit(INTERRUPTED) from None


def _search(
    study: Study, trials: int, score: Scorer, first_seed: Callable[[int], int], record: Record
) -> None:
    def log(trial: FrozenTrial) -> None:
        row = {"trial": trial.number, "seed": trial.user_attrs.get("seed"), "score": trial.value}
        record.add(row | {"values": trial.params})

    for trial in study.trials:
        log(trial)
    while len(study.trials) < trials:
        trial = study.run_trial(score, first_seed)
        log(trial)
        say(f"Trial {trial.number}: {trial.value:.3f}")
    best = study.best
    record.conclude(best={"trial": best.number, "score": best.value, "values": best.params})
    rows = [
        (p.name, f"{best.params[p.name]:.4g}", f"{p.default:.4g}", p.unit) for p in study.parameters
    ]
    show_table(f"Trial {best.number} scored {best.value:.3f}", ["Best", "Default", "Unit"], rows)
    say()


def _confirm(study: Study, score: Scorer, seeds: Sequence[int], record: Record) -> None:
    """The best trial was partly lucky, so only this score says whether its values are better."""
    if not seeds:
        return
    for key, title in (("best", "Best values"), ("own", "The cfg's own")):
        scores = [score(study.best.params if key == "best" else {}, seed) for seed in seeds]
        record.conclude((), **{f"{key}_on_fresh_seeds": {"seeds": seeds, "scores": scores}})
        error = f" +- {stdev(scores) / len(scores) ** 0.5:.3f}" if len(scores) > 1 else ""
        say(f"{title}, on fresh seeds: {fmean(scores):.3f}{error}")
