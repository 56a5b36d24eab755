"""Tangent's entry point for RLBot v5, which runs it as `bot.toml` says."""

import sys
from pathlib import Path

_HERE = Path(__file__).resolve().parent
_FROZEN = getattr(sys, "frozen", False)
# Where `src` and `bot.cfg` are: one folder up in a checkout, and here in a packed entry.
_HOME = _HERE if _FROZEN or (_HERE / "src").is_dir() else _HERE.parent


def main() -> None:
    sys.path.insert(0, str(_HOME / "src"))
    from tangent.frontends import probe

    if sys.argv[1:2] == [probe.FLAG]:
        probe.main(sys.argv[2:])
        return

    from tangent_v5.agent import Tangent

    # A frozen bot carries its settings inside, so a file next to it has the last word.
    beside = Path(sys.executable).with_name("bot.cfg")
    cfg = beside if _FROZEN and beside.is_file() else _HOME / "bot.cfg"
    Tangent(cfg, (beside.parent if _FROZEN else _HERE) / "bot.toml").run()


if __name__ == "__main__":
    main()
