"""`tangent results`."""

import shlex
import subprocess
import sys
from pathlib import Path

import click
from filelock import Timeout

from tangent_lab.cli import options
from tangent_lab.cli.running import INTERRUPTED
from tangent_lab.errors import LabError
from tangent_lab.host.bots import read_bot
from tangent_lab.locks import lock_named
from tangent_lab.reports.files import check_folder, write_whole
from tangent_lab.reports.text import say
from tangent_lab.results.ledger import Ledger
from tangent_lab.results.opponents import copy_at_level, find_opponents
from tangent_lab.results.page import page
from tangent_lab.results.tables import NAMES, Case, Table, tables
from tangent_lab.tuning.parameters import read_parameters


@click.command()
@click.argument("opponents", nargs=-1, required=True)
@options.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="results",
    metavar="FOLDER",
    help="For tables.md, and each command's JSON.",
)
@click.option("--only", type=click.Choice(NAMES), multiple=True, help="One table. Repeatable.")
@options.option(
    "--scale",
    type=options.Number(0.001, 50),
    default=1.0,
    help="Multiplies the number of runs, and the length of games.",
)
@options.jobs
def results(
    opponents: tuple[str, ...], out: Path, only: tuple[str, ...], scale: float, jobs: int
) -> None:
    """Measure one commit of Tangent, and write the tables of its figures.

    OPPONENTS are bots, or folders of them. Nexto, or else the first, is met in every way, and the
    others in matches and kickoffs. It takes 80 minutes on two cores. The same command resumes it.

    \b
    Examples:
      tangent results opponents
      tangent results sparring --only scenarios --scale 0.1 --out trial
    """
    bots, tangent = find_opponents(opponents), read_bot("tangent")
    check_folder(out)
    try:
        lock = lock_named(str(out.resolve())).acquire(timeout=0)
    except Timeout:
        raise LabError(f"Another command is writing {out}. Choose another name.") from None
    with lock:
        ledger = Ledger(out, tangent.cfg.parent)
        level = read_parameters(tangent)["level"]
        lower = {n: copy_at_level(tangent, n, out) for n in range(int(level.low), int(level.high))}
        every = tables(bots, lower, scale)
        work = [(every[name], case) for name in only or NAMES for case in every[name].cases]
        try:
            for place, (table, case) in enumerate(work, 1):
                if not ledger.finished(table, case):
                    say(f"\n{place} of {len(work)}: tangent {shlex.join(table.words(case))}")
                    _measure(table, case, ledger, jobs)
        except KeyboardInterrupt:
            raise SystemExit(INTERRUPTED) from None
        finally:
            write_whole(out / "tables.md", page(every, ledger).encode())
            left = sum(not ledger.finished(*step) for step in work)
            say(f"\nWrote {out / 'tables.md'}, from {len(work) - left} of {len(work)} commands.")
    if left:
        raise LabError(f"{left} failed, as shown above. The same command tries them again.")


def _measure(table: Table, case: Case, ledger: Ledger, jobs: int) -> None:
    """Its file is kept only if the command succeeds, with the code unchanged all through."""
    words, file = table.words(case), ledger.file(table, case)
    draft = file.with_name("unfinished.json")
    plot = str(file.with_name("calibration.png"))
    more = {"bench": [], "calibrate": ["--plot", plot]}.get(words[0], ["--jobs", str(jobs)])
    ledger.check()
    command = [sys.executable, "-m", "tangent_lab", *words, *more, "--json", str(draft), "--force"]
    status = subprocess.run(command, check=False).returncode
    if status == INTERRUPTED:
        raise KeyboardInterrupt
    ledger.check()
    if status == 0:
        draft.replace(file)
