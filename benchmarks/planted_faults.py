"""Makes copies of Tangent that each have one fault, to test `leaks` and forks on.

python benchmarks/planted_faults.py faults
tangent compare faults/save/bot.cfg tangent --forks games.jsonl --during save
"""

from pathlib import Path

import click
from patching import patched_copy

# By label: what becomes of the controls, and in what share of the spells under that label.
# The shares make each cost 0.05 to 0.15 goals an episode, by the judge.
FAULTS = {
    "carry": ("controls.jump = False", 0.33),
    "save": ("controls.jump = False", 0.5),
    "chase": ("controls.boost, controls.throttle = False, -1.0", 1.0),
}
PATCH = """

def _faulty(self, packet, sound=Tangent.get_output):
    import random

    controls, thought = sound(self, packet), self._driver.thought
    if not thought or thought.decision.label != {label!r}:
        self.lot = None
        return controls
    self.lot = getattr(self, "lot", None) or random.random()
    if self.lot < {share}:
        {fault}
    return controls


Tangent.get_output = _faulty
"""


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--always", is_flag=True, help="Let each fault strike in every spell.")
def plant(folder: Path, always: bool) -> None:
    for label, (fault, share) in FAULTS.items():
        patch = PATCH.format(label=label, fault=fault, share=1 if always else share)
        click.echo(patched_copy(folder / label, patch))


if __name__ == "__main__":
    plant()
