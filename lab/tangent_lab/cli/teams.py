"""The teams, duels and scenario families that a command's words name."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from tangent_lab.cli.host_options import typed_conditions
from tangent_lab.cli.usage import refuse
from tangent_lab.duels.catalogue import DUELS, duel_named, find_duels
from tangent_lab.duels.duel import Duel
from tangent_lab.errors import LabError
from tangent_lab.host.bots import read_bot, read_team, split_team
from tangent_lab.host.built_in import clone, is_bot, repository, without_revision
from tangent_lab.scenarios.bystander import with_bystander
from tangent_lab.scenarios.catalogue import find_families
from tangent_lab.scenarios.family import Family
from tangent_lab.scenarios.saved import SavedGoal
from tangent_lab.versions import Team


def read_teams(texts: Sequence[str], size: int | None) -> list[Team]:
    """Teams of one size: `size`, or else that of the longest line-up.

    A text that names no bot is tried as a git revision of the bot that is being worked on.
    """
    firsts = [split_team(text)[0] for text in texts]
    texts = [
        text if is_bot(first) else _as_revision(text, firsts)
        for text, first in zip(texts, firsts, strict=True)
    ]
    size = size or max(len(read_team(text)) for text in texts)
    return [read_team(text, size) for text in texts]


def _as_revision(text: str, names: Sequence[str]) -> str:
    owner = _worked_on([without_revision(name) for name in names])
    if owner and is_bot(named := f"{owner}@{text}"):
        return named
    a_file = text.lower().endswith((".cfg", ".toml")) or Path(text).exists()
    if a_file or without_revision(text) != text:
        return text  # for `read_team` to say what is wrong with it
    if owner is None:
        raise LabError(f"{text} is not a cfg file. For a git revision, write CFG@{text}.")
    return f"{owner}@{text}"


def _worked_on(names: Sequence[str]) -> str | None:
    """The bot whose repository we are in, or else the one that the revision is set against."""
    here, copy = repository(Path.cwd()), clone()
    if copy and (here is None or copy.is_relative_to(here)):
        return "tangent"
    cfgs = [name for name in names if Path(name).is_file()]
    owners = [cfg for cfg in cfgs if here and repository(Path(cfg).resolve().parent) == here]
    owners += [name for name in names[:2] if name in cfgs or name.lower() == "tangent"]
    return next(iter(owners), None if here else "tangent")


def read_contests(
    names: Sequence[str], team: Team, *, bystander: bool
) -> tuple[list[Duel], list[Family]]:
    """The duels and the `staffed` families among `names`."""
    duel_names = [name for name in names if duel_named(name)]
    if not duel_names:
        refuse("opponent", "size", because="it is for duels, and none is named")
    duels = find_duels(duel_names) if duel_names else []
    if not (family_names := [name for name in names if name not in duel_names]):
        refuse("bystander", because="it is for scenarios, and none is named")
        return duels, []
    try:
        families = find_families(family_names)
    except LabError as error:
        raise LabError(f"{error} The duels are: {', '.join(DUELS)}.") from error
    return duels, staffed(families, team, None, bystander=bystander)


def check_seats(families: Sequence[Family], team: Team) -> None:
    """Every bot that is named must get a car."""
    places = max(family.ours for family in families)
    if any(bot not in team[:places] for bot in team):
        raise click.UsageError(f"{len(team)} bots are named, but the scenarios seat only {places}.")


def staffed(
    families: Sequence[Family],
    team: Team,
    opponent: str | None,
    *,
    bystander: bool,
    exact: bool = False,
) -> list[Family]:
    """With the command's options applied.

    Saved goals are varied afresh on each seed, unless they are to be `exact`.
    """
    families = [
        replace(f, exact=exact, typed=typed_conditions()) if isinstance(f, SavedGoal) else f
        for f in families
    ]
    check_seats(families, team)
    if opponent:
        if solo := [family.name for family in families if not family.opponents]:
            refuse("opponent", because=f"{solo[0]} has no opponent; `tangent duels` has")
        cfg = str(read_bot(opponent).cfg)
        families = [replace(f, opponents=(cfg,) * len(f.opponents)) for f in families]
    if all(family.opponents for family in families):
        refuse("bystander", because="these scenarios have opponents already")
    return [with_bystander(family) if bystander else family for family in families]
