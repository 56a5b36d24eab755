"""The teams and scenario families that a command's words name."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import click

from tangent_lab.cli.usage import refuse
from tangent_lab.host.bots import read_bot, read_team
from tangent_lab.scenarios.bystander import with_bystander
from tangent_lab.scenarios.family import Family
from tangent_lab.versions import Team


def read_teams(texts: Sequence[str], size: int | None) -> list[Team]:
    """Teams of one size: `size`, or else that of the longest line-up."""
    size = size or max(len(read_team(text)) for text in texts)
    return [read_team(text, size) for text in texts]


def with_settings(team: Team, settings: Mapping[str, str]) -> Team:
    """Apply `--set` to the team's first bot and its copies."""
    return tuple(bot.with_settings(settings) if bot.cfg == team[0].cfg else bot for bot in team)


def staffed(
    families: Sequence[Family], team: Team, opponent: str | None, *, bystander: bool
) -> list[Family]:
    """With `--opponent` and `--bystander` applied. Every bot that is named must get a car."""
    places = max(family.ours for family in families)
    if any(bot not in team[:places] for bot in team):
        raise click.UsageError(f"{len(team)} bots are named, but the scenarios seat only {places}.")
    if opponent:
        if solo := [family.name for family in families if not family.opponents]:
            refuse("opponent", because=f"{solo[0]} has no opponent; `tangent duels` has")
        cfg = str(read_bot(opponent).cfg)
        families = [replace(f, opponents=(cfg,) * len(f.opponents)) for f in families]
    if all(family.opponents for family in families):
        refuse("bystander", because="these scenarios have opponents already")
    return [with_bystander(family) if bystander else family for family in families]
