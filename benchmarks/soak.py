"""The slowest live ticks while a match's physics keep changing: `python benchmarks/soak.py`."""

from random import Random

import click
import numpy as np
import RocketSim

from tangent_lab.host.bots import Player, read_bot
from tangent_lab.host.conditions import TICK_RATE, Conditions
from tangent_lab.host.remote import BotPool
from tangent_lab.host.rules import Rules
from tangent_lab.host.session import Session

GRAVITIES = (-650.0, -650.0, -325.0, -1137.5, -3250.0, -0.0001, 100.0)
DIAMETERS = (182.5, 182.49998, 120.0, 280.0, 400.0)
LENGTHS = (118.01, 127.93, 131.49)  # of hitboxes
LARGEST_TEAM = 3
EVERY = 2  # seconds between changes
TWO_FRAMES = 2000 / TICK_RATE  # ms


def change(session: Session, rng: Random) -> None:
    """As a script would. Cars beyond the team size are left out of the packet."""
    arena, packet = session.pitch.arena, session.frame.packet
    gravity, diameter = rng.choice(GRAVITIES), rng.choice(DIAMETERS)
    mutators = arena.get_mutator_config()
    mutators.gravity, mutators.ball_radius = RocketSim.Vec(0, 0, gravity), diameter / 2
    arena.set_mutator_config(mutators)
    packet.game_info.world_gravity_z = gravity
    packet.game_ball.collision_shape.sphere.diameter = diameter
    packet.num_cars = 2 * rng.randint(1, LARGEST_TEAM)
    for car in packet.game_cars[: packet.num_cars]:
        car.hitbox.length = rng.choice(LENGTHS)


@click.command()
@click.option("--bot", default="tangent", help="The cfg of the bot in every car.")
@click.option("--changes", type=click.IntRange(min=1), default=30, help=f"One every {EVERY} s.")
@click.option("--seed", default=0)
def main(bot: str, changes: int, seed: int) -> None:
    """Change gravity, ball size, hitboxes and team size in play, and time every live tick.

    Times are processor time. There is no countdown, so the first packet is a live one too.
    The exit status is 1 if any tick took over two frames.
    """
    players = [Player(read_bot(bot), index % 2) for index in range(2 * LARGEST_TEAM)]
    rng = Random(seed)
    with BotPool() as pool:
        session = Session(players, Rules(countdown=False), Conditions(), seed, pool, labels=True)
        session.kick_off()
        for _ in range(changes):
            change(session, rng)
            for _ in range(EVERY * TICK_RATE):
                session.tick()
                if not session.frame.live:
                    session.kick_off()
        session.finish()
    healths = [link.health for link in session.links]
    ms = 1000 * np.array([health.tick_seconds for health in healths])
    slow, errors = int((ms > TWO_FRAMES).sum()), sum(health.errors for health in healths)
    click.echo(f"{ms.size:,} live ticks: {slow} over two frames, {errors} errors")
    click.echo("Slowest, in ms: " + ", ".join(f"{t:.1f}" for t in np.sort(ms, None)[:-6:-1]))
    click.echo(f"Slowest on a change: {ms[:, :: EVERY * TICK_RATE].max():.1f} ms")
    raise SystemExit(bool(slow or errors))


if __name__ == "__main__":
    main()
