"""How much of a duel's processor time goes to the host: `python benchmarks/host_share.py CFG`."""

import click
import psutil

from tangent_lab.duels.catalogue import find_duels
from tangent_lab.duels.run import DuelRun, play_duel
from tangent_lab.host.bots import read_team
from tangent_lab.host.remote import BotPool


def processor_seconds() -> float:
    """Of this process and the bots' together."""
    host = psutil.Process()
    return sum(sum(process.cpu_times()[:2]) for process in (host, *host.children()))


@click.command()
@click.argument("opponent")
@click.argument("names", nargs=-1)
@click.option("--runs", type=click.IntRange(min=1), default=4, help="Episodes of each duel.")
def main(opponent: str, names: tuple[str, ...], runs: int) -> None:
    """Play Tangent against OPPONENT in the duels NAMES, or in all of them.

    Whatever is not spent in a bot's get_output, or on making and freeing its agents, is the
    host's, in the bots' processes too. One episode is played first, uncounted, to load the bots.
    """
    duels, teams = find_duels(names), (read_team("tangent"), read_team(opponent))
    with BotPool() as pool:
        play_duel(DuelRun(duels[0], 0, *teams), pool)
        for duel in duels:
            total, bots = -processor_seconds(), -pool.bot_seconds
            for seed in range(runs):
                play_duel(DuelRun(duel, seed, *teams), pool)
            total, bots = total + processor_seconds(), bots + pool.bot_seconds
            click.echo(
                f"{duel.name:12}{total / runs:6.2f} s an episode, host {1 - bots / total:.1%}"
            )


if __name__ == "__main__":
    main()
