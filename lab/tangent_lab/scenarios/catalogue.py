"""Every family by name, and the playlist for RLBotTraining's own runner."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from tangent_lab.errors import LabError
from tangent_lab.host.bots import BUILT_IN
from tangent_lab.scenarios.family import FAMILIES, Exercise, Family
from tangent_lab.scenarios.saved import load_goal

# Importing a module registers its families, in the order that reports list them.
for _module in ("attack", "defence", "kickoffs", "recoveries", "teams"):
    import_module(f"tangent_lab.scenarios.{_module}")


def find_families(names: Sequence[str] = ()) -> list[Family]:
    """By name, by first word ("kickoff"), or from a saved goal or a folder of them; else all."""
    found: dict[str, Family] = {}
    for name in names or FAMILIES:
        key = name.lower().replace("-", "_")
        matches = {n: f for n, f in FAMILIES.items() if n == key or n.startswith(f"{key}_")}
        if not matches and Path(name).exists():
            files = sorted(Path(name).glob("*.json")) if Path(name).is_dir() else [Path(name)]
            if not files:
                raise LabError(f"The folder {name} has no saved goals.")
            matches = {str(file): load_goal(file) for file in files}
        if not matches:
            raise LabError(f"There is no scenario {name}. There are: {', '.join(FAMILIES)}.")
        found |= matches
    return list(found.values())


def make_default_playlist() -> list[Exercise]:
    """Every family for Tangent, on blue and then on orange."""
    return [
        Exercise(family, team, [BUILT_IN["tangent"]] * family.ours)
        for team in (0, 1)
        for family in FAMILIES.values()
    ]
