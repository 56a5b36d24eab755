"""The terminal, on which a bot's name or label is only ever text."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

_UNWRAPPED = 200  # columns, when output goes to a file or a pipe
_MOST_SEEDS = 25  # listed on one line


def printable(text: object) -> str:
    """Without the control characters that would move the cursor or restyle the terminal."""
    return "".join(
        "?" if unicodedata.category(char) == "Cc" and char != "\n" else char for char in str(text)
    )


def distinct(names: Iterable[str]) -> list[str]:
    """With "(2)" and so on after a repeat, as the game does."""
    seen: Counter[str] = Counter()
    unique = []
    for name in names:
        seen[name] += 1
        unique.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return unique


def console(*, stderr: bool = False) -> Console:
    """A console that interprets no markup or emoji codes."""
    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not made.is_terminal:
        made.width = _UNWRAPPED
    return made


def say(text: object = "") -> None:
    console().print(printable(text), soft_wrap=True)


def warn(text: object) -> None:
    console(stderr=True).print(printable(text), soft_wrap=True)


def show_seeds(title: str, seeds: Mapping[str, Sequence[int]]) -> None:
    if seeds:
        say(f"\n{title}")
    for kind, listed in seeds.items():
        more = f" and {len(listed) - _MOST_SEEDS} more" if len(listed) > _MOST_SEEDS else ""
        say(f"  {kind}: {' '.join(map(str, listed[:_MOST_SEEDS]))}{more}")


def show_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """The first column names each row; the others hold figures."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(printable(title), overflow="fold")
    for name in header:
        table.add_column(printable(name), justify="right", overflow="fold")
    for row in rows:
        table.add_row(*map(printable, row))
    say()
    screen = console()
    if (
        screen.measure(table, options=screen.options.update_width(_UNWRAPPED)).maximum
        > screen.width
    ):
        table.padding = 0  # rather than fold figures over two lines
    screen.print(table)
