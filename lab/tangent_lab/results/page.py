"""The finished tables, as Markdown."""

import platform
import re
from collections.abc import Iterator, Mapping

import psutil

from tangent_lab.host.bots import Bot
from tangent_lab.reports.text import printable
from tangent_lab.results.ledger import Ledger
from tangent_lab.results.tables import Table


def page(tables: Mapping[str, Table], ledger: Ledger) -> str:
    lines = [
        "# Results",
        "",
        f"Everything here is of {ledger.commit}, and was measured in the host, not in the game,",
        f"on a {psutil.cpu_count()}-core {platform.machine()} {platform.system()} machine. "
        "In brackets are 95% intervals.",
    ]
    for name, table in tables.items():
        lines += _section(name.replace("_", " ").capitalize(), table, ledger)
    return "\n".join([*lines, ""])


def _section(title: str, table: Table, ledger: Ledger) -> Iterator[str]:
    done = [(case, data) for case in table.cases if (data := ledger.finished(table, case))]
    rows = [
        {key.capitalize(): value for key, value in case.items()} | cells
        for case, data in done
        for cells in table.reader(data)
    ]
    if not rows:
        return
    yield from ("", f"## {title}", "", f"    tangent {table.command}", "")
    yield f"| {' | '.join(rows[0])} |"
    yield "|" + "---|" * len(rows[0])
    for row in rows:
        yield f"| {' | '.join(map(_cell, row.values()))} |"
    if len(done) < len(table.cases):
        yield from ("", f"Only {len(done)} of its {len(table.cases)} commands have finished.")


def _cell(value: object) -> str:
    """A bot's name is only ever text."""
    text = " ".join(printable(value.name if isinstance(value, Bot) else value).split())
    return re.sub(r"[\\`*\[\]<>|&~]|\b_|_\b", r"\\\g<0>", text)
