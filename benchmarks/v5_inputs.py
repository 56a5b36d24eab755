"""What Tangent gains from the last inputs and the dodges that only RLBot v5's packets show.

python benchmarks/v5_inputs.py other/bot.cfg face_carry fifty --runs 100

Tangent plays each seed twice under v4, and once is told those two things as well. So nothing else
differs, and it needs no v5 library. They travel in the packet's dropshot tiles, which soccar leaves
unused.
"""

import struct
import tempfile
from pathlib import Path

import click
from patching import ROOT, patched_copy
from rlbot.utils.structures.game_data_struct import GameTickPacket

from tangent_lab.duels.catalogue import DUELS
from tangent_lab.duels.run import DuelRun, play_duel
from tangent_lab.host.bots import read_team
from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.frame import Frame
from tangent_lab.stats.intervals import net_goals
from tangent_lab.workers import Worker, Workers

NEWS = struct.Struct("5f3?3f")  # of a car: its inputs, and its second press's age, ahead and right
TILES = GameTickPacket.dropshot_tiles.offset
PATCH = f"""

def _told(self, packet, *rest, untold=PacketReader.read):
    from struct import unpack_from

    from tangent.control.flips import FLIP_SPIN
    from tangent.physics.vectors import Vec3
    from tangent.world import Dodge

    def told(car):
        at = {TILES} + {NEWS.size} * car.slot
        *inputs, since, ahead, right = unpack_from({NEWS.format!r}, packet, at)
        dodged = not car.can_dodge and since < FLIP_SPIN and abs(ahead) + abs(right) >= 0.5
        dodge = Dodge(since, Vec3(ahead, right).unit()) if dodged else None
        return car._replace(inputs=tuple(inputs), dodge=dodge)

    world = untold(self, packet, *rest)
    return world and world._replace(opponents=tuple(map(told, world.opponents)))


PacketReader.read = _told
"""


def tell(frame: Frame) -> None:
    """Put the controls that are about to act into the next packet."""
    for slot, controls in enumerate(frame.controls):
        at, (_, _, pitch, yaw, roll, *_) = TILES + NEWS.size * slot, controls
        since, *way = NEWS.unpack_from(frame.packet, at)[-3:]
        if not frame.packet.game_cars[slot].double_jumped:
            since, way = 0.0, [-pitch, yaw + roll]
        NEWS.pack_into(frame.packet, at, *controls, since + 1 / TICK_RATE, *way)


def play_both(runs: tuple[DuelRun, ...], worker: Worker) -> list[int]:
    return [play_duel(run, worker.pool, tell, labels=False).net for run in runs]


@click.command()
@click.argument("opponent")
@click.argument("duels", nargs=-1, required=True, type=click.Choice(list(DUELS)))
@click.option("--runs", default=100, type=click.IntRange(1), help="Seeds of each duel.")
@click.option("--seed", default=0, help="The first of them.")
@click.option("--jobs", default=2, type=click.IntRange(1), help="Episodes at a time.")
def measure(opponent: str, duels: tuple[str, ...], runs: int, seed: int, jobs: int) -> None:
    with tempfile.TemporaryDirectory() as folder, Workers(jobs) as workers:
        teams = [read_team(str(c)) for c in (ROOT / "bot.cfg", patched_copy(Path(folder), PATCH))]
        theirs, seeds = read_team(opponent), range(seed, seed + runs)
        for duel in duels:
            pairs = [tuple(DuelRun(DUELS[duel], n, team, theirs) for team in teams) for n in seeds]
            untold, told = zip(*workers.run(play_both, pairs), strict=True)
            gains = [(new - old) / 2 for old, new in zip(untold, told, strict=True)]
            gain, low, high = (2 * number for number in net_goals(gains))
            click.echo(
                f"{duel}: {sum(untold) / runs:+.2f} net goals an episode, and "
                f"{sum(told) / runs:+.2f} when told: a gain of {gain:+.2f} ({low:+.2f} to "
                f"{high:+.2f}). {sum(map(bool, gains))} of {runs} seeds ended differently."
            )


if __name__ == "__main__":
    measure()
