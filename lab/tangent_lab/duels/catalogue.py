"""Every duel by name. To add one, write its start in `starts.py` and give it a line here."""

from collections.abc import Sequence
from dataclasses import replace

from tangent_lab.duels import starts
from tangent_lab.duels.duel import Duel
from tangent_lab.errors import LabError

_ALL = (
    Duel("carry", "The ball is on our roof, with a defender ahead.", starts.carry, on_roof=True),
    Duel("face_carry", "The same, sides changed.", starts.carry, on_roof=True, facing=True),
    Duel(
        "face_flick",
        "Their carry is about to be flicked at us.",
        starts.shadowed,
        seconds=3.5,
        facing=True,
        on_roof=True,
    ),
    Duel("dry_carry", "As carry, with at most 10 boost.", starts.dry_carry, on_roof=True),
    Duel("loose", "A rolling or bouncing ball near us, with the defender far.", starts.loose),
    Duel("dry_loose", "As loose, with at most 10 boost.", starts.dry_loose, seconds=12),
    Duel("face_loose", "The same, sides changed.", starts.loose, facing=True),
    Duel("keeper", "We carry at a keeper who is set.", starts.keeper, seconds=5, on_roof=True),
    Duel("fifty", "Both are about as near the ball.", starts.fifty),
    Duel("high_ball", "The ball has popped up between the two.", starts.high_ball, seconds=8),
    Duel(
        "lost_attack",
        "The ball is free in their third, and we are short of boost.",
        starts.lost_attack,
    ),
    Duel("face_corner", "They have the ball in our corner.", starts.corner, seconds=6, facing=True),
    Duel("from_kickoff", "A kickoff and what follows.", starts.kickoff, seconds=12, kickoff=True),
    Duel(
        "open_play",
        "A neutral start, played twice with the bots changing places.",
        starts.neutral,
        seconds=40,
        paired=True,
    ),
)
DUELS = {duel.name: duel for duel in _ALL}


def duel_named(name: str) -> Duel | None:
    return DUELS.get(name.strip().lower().replace("-", "_"))


def find_duels(names: Sequence[str] = (), seconds: float | None = None) -> list[Duel]:
    """By name; else all. `seconds` replaces each one's time limit."""
    found = []
    for name in names:
        if (duel := duel_named(name)) is None:
            raise LabError(f"There is no duel {name}. There are: {', '.join(DUELS)}.")
        found.append(duel)
    return [replace(duel, seconds=seconds or duel.seconds) for duel in dict.fromkeys(found or _ALL)]
