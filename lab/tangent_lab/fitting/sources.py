"""Puts a table that was printed as source into the file where it lives."""

import ast
from collections.abc import Iterator


def merged(source: str, file: bytes) -> bytes:
    """A source with a docstring is the whole file. Any other is assignments, each of which gives
    a new value to the file's constant or class field of that name, and leaves the rest alone.
    """
    new = ast.parse(source)
    if ast.get_docstring(new):
        return source.encode()
    file = file.removeprefix(b"\xef\xbb\xbf")  # the parser's offsets leave out a byte-order mark
    for name, value in _assignments(new):
        places = [old for known, old in _assignments(ast.parse(file)) if known == name]
        if len(places) != 1:
            raise ValueError(f"it sets {name} {len(places)} times")
        start, end = _span(places[0], file)
        file = file[:start] + source.encode()[slice(*_span(value, source.encode()))] + file[end:]
    return file


def _assignments(scope: ast.Module | ast.ClassDef) -> Iterator[tuple[str, ast.expr]]:
    for statement in scope.body:
        match statement:
            case ast.ClassDef():
                yield from _assignments(statement)
            case (
                ast.Assign(targets=[ast.Name(name)], value=value)
                | ast.AnnAssign(target=ast.Name(name), value=ast.expr() as value)
            ):
                yield name, value


def _span(node: ast.expr, text: bytes) -> tuple[int, int]:
    def offset(line: int | None, column: int | None) -> int:
        assert line is not None and column is not None
        return sum(map(len, text.splitlines(keepends=True)[: line - 1])) + column

    return offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset)
