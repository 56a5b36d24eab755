"""`cli.teams.read_teams` reads revisions."""

from pathlib import Path


def resolve_revision(text: str, scratch: Path) -> str:
    return text
