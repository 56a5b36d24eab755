"""A bot as it was at a git revision."""

from pathlib import Path

from tangent_lab.errors import LabError
from tangent_lab.host.bots import read_bot
from tangent_lab.host.built_in import BUILT_IN
from tangent_lab.versions import git


def resolve_revision(text: str, scratch: Path) -> str:
    """A bot's own name or cfg; or for REVISION (of Tangent) or CFG@REVISION, the cfg in a new
    checkout under `scratch`. The user's repository is only read.
    """
    if _is_bot(text) or _is_bot(text.rpartition("+")[2]):
        return text
    cuts = [(text[:at], text[at + 1 :]) for at, char in enumerate(text) if char == "@"]
    name, revision = next((cut for cut in cuts if _is_bot(cut[0])), ("tangent", text))
    cfg = read_bot(name).cfg
    commit = git(cfg.parent, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    top = git(cfg.parent, "rev-parse", "--show-toplevel")
    if not (commit and top):
        raise LabError(f"{text} is neither a cfg file nor a git revision in {cfg.parent}.")
    checkout = scratch / commit[:12]
    if not checkout.exists():
        git(scratch, "clone", "--shared", "--no-checkout", top, str(checkout))
        git(checkout, "checkout", "--detach", commit)
    copy = checkout / cfg.relative_to(Path(top).resolve())
    if not copy.is_file():
        raise LabError(f"{cfg} could not be checked out at revision {revision}.")
    return str(copy)


def _is_bot(text: str) -> bool:
    return text.lower() in BUILT_IN or Path(text).is_file()
