"""Counts the lines and the numbers in a copy of the bot's source.

    python benchmarks/hand_set_numbers.py src

A number is any numeric literal but 0, 1 and 2. It is fitted if it is in a file that `tangent fit`
writes, physics if it is under `physics/`, and otherwise hand-set. So is the table `COVER`, which
was set by trial. Of a setting, only the default counts.
"""

import ast
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path


def numbers(node: ast.AST) -> Iterator[float]:
    match node:
        case ast.Constant(value=int(value) | float(value)) if value not in (0, 1, 2):
            yield value
        case ast.Call(func=ast.Name("tuned" | "_tuned"), args=[default, *_]):
            yield from numbers(default)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from numbers(child)


def main(source: Path) -> None:
    counts: Counter[str] = Counter()
    for file in source.rglob("*.py"):
        text = file.read_text(encoding="utf-8")
        tree = ast.parse(text)
        fitted = "tangent fit" in (ast.get_docstring(tree) or "")
        kind = "fitted" if fitted else "physics" if "physics" in file.parts else "hand-set"
        counts["lines"] += text.count("\n")
        for statement in tree.body:
            by_trial = ast.unparse(statement).startswith("COVER =")
            counts["hand-set" if by_trial else kind] += sum(1 for _ in numbers(statement))
    for kind, count in sorted(counts.items()):
        print(f"{count:6} {kind}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
