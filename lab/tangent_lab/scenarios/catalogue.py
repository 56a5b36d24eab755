"""Every family by name, and the playlist for RLBotTraining's own runner."""

import re
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path

from tangent_lab.errors import LabError
from tangent_lab.host.built_in import cfg_of
from tangent_lab.scenarios.family import FAMILIES, Exercise, Family
from tangent_lab.scenarios.own_families import load_families
from tangent_lab.scenarios.saved import load_goal

# Importing a module registers its families, in the order that reports list them.
for _module in ("attack", "ball_control", "defence", "kickoffs", "recoveries", "teams"):
    import_module(f"tangent_lab.scenarios.{_module}")


def find_families(names: Sequence[str] = ()) -> list[Family]:
    """By name, by first word ("kickoff"), from FILE.py or FILE.py:NAME, or from a saved goal or a
    folder of them; else all.
    """
    found = (family for name in names or FAMILIES for family in _find(name))
    return list({family.name: family for family in found}.values())


def _find(name: str) -> list[Family]:
    if own := re.fullmatch(r"(.*\.py)(?::(.*))?", name, re.IGNORECASE):
        return _own(Path(own[1]), own[2])
    if matches := _called(name, FAMILIES):
        return matches
    path = Path(name)
    if not path.exists():
        raise LabError(f"There is no scenario {name}. There are: {', '.join(FAMILIES)}.")
    files = sorted(path.glob("*.json")) if path.is_dir() else [path]
    if not files:
        raise LabError(f"The folder {name} has no saved goals.")
    return [load_goal(file) for file in files]


def _own(path: Path, name: str | None) -> list[Family]:
    families = load_families(path)
    if not families:
        raise LabError(f"{path} has no function marked with @family.")
    if not (matches := _called(name, families) if name else list(families.values())):
        raise LabError(f"{path} has no scenario {name}. It has: {', '.join(families)}.")
    return matches


def _called(name: str, families: Mapping[str, Family]) -> list[Family]:
    key = name.strip().lower().replace("-", "_")
    return [family for n, family in families.items() if f"{n.lower()}_".startswith(f"{key}_")]


def make_default_playlist() -> list[Exercise]:
    """Every family for Tangent, on blue and then on orange."""
    return [
        Exercise(family, team, [cfg_of("tangent")] * family.ours)
        for team in (0, 1)
        for family in FAMILIES.values()
    ]
