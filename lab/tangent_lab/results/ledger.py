"""The folder in which each finished command's JSON is kept, for one version of the code."""

import hashlib
import json
from pathlib import Path

from tangent_lab.errors import LabError
from tangent_lab.host.bots import Bot
from tangent_lab.host.built_in import git
from tangent_lab.reports.files import write_json
from tangent_lab.results.cells import Data
from tangent_lab.results.tables import Case, Table
from tangent_lab.versions import digest

_CODE = ("src", "lab", "bot.cfg", "appearance.cfg")  # a commit to anything else changes no figure


class Ledger:
    def __init__(self, folder: Path, clone: Path) -> None:
        self._folder, self._clone = folder, clone
        self._digests: dict[Path, str] = {}
        if not (record := folder / "version.json").exists():
            code = self._code()
            write_json(record, {"commit": git(clone, "rev-parse", "--short", "HEAD"), "code": code})
        try:
            version = json.loads(record.read_bytes())
            self.commit, self._measured = version["commit"], version["code"]
        except (ValueError, KeyError, TypeError):
            raise LabError(f"{record} is not this command's. Name another --out.") from None
        self.check()

    def check(self) -> None:
        if self._code() != self._measured:
            raise LabError(
                f"{self._folder} has figures of {self.commit}, and the code has changed since. "
                "Check that commit out, or name another --out."
            )

    def file(self, table: Table, case: Case) -> Path:
        """Its name changes with the command, and with any opponent's version."""
        words = table.words(case)
        versions = [self._digest(bot) for bot in case.values() if isinstance(bot, Bot)]
        key = hashlib.sha256(repr((words, versions)).encode()).hexdigest()[:12]
        return self._folder / f"{words[0]}-{key}.json"

    def finished(self, table: Table, case: Case) -> Data | None:
        try:
            return dict(json.loads(self.file(table, case).read_bytes()))
        except (FileNotFoundError, ValueError):
            return None

    def _digest(self, bot: Bot) -> str:
        if bot.cfg not in self._digests:
            self._digests[bot.cfg] = digest(bot)
        return self._digests[bot.cfg]

    def _code(self) -> str:
        if not (trees := git(self._clone, "ls-tree", "HEAD", "--", *_CODE)):
            raise LabError(f"The figures are of one commit, and {self._clone} has none.")
        if edits := git(self._clone, "status", "--porcelain", "--", *_CODE):
            raise LabError(f"The figures are of one commit, so commit or undo these:\n{edits}")
        return trees
