"""A table of numbers and truth values, as a program or a spreadsheet in any language saved it."""

import csv
import io
import math
import re
from collections.abc import Iterator
from pathlib import Path

import charset_normalizer

# Thousands, where they cannot be a fraction: set off by spaces, or followed by the other mark.
_GROUPED = re.compile(r"[-+]?\d{1,3}(?:([\s'])\d{3}(?:[.,]\d*)?|([.,])\d{3}(?!\2)[.,]\d*)")
_EITHER = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")  # thousands or thousandths
# A spreadsheet writes truth values in its user's language.
_TRUE = "true 1 yes wahr vrai verdadero verdadeiro vero waar sant sann sand tosi prawda истина"
_FALSE = "false 0 no falsch faux falso onwaar falskt usann falsk epätosi fałsz ложь"
_TRUTHS = dict.fromkeys(_TRUE.split(), True) | dict.fromkeys(_FALSE.split(), False)


class NoHeaderError(ValueError):
    """The file is not the table that was looked for."""


class Sheet:
    """Iterating moves `line`, `number` and `truth` from row to row. Faults are ValueErrors."""

    def __init__(self, path: Path, known_column: str) -> None:
        """The header is the first line with `known_column`. Titles above it are passed over."""
        text = str(charset_normalizer.from_path(path).best())
        lines = io.StringIO(text, newline=None).readlines()
        start = next((n for n, line in enumerate(lines) if known_column in _name(line)), None)
        if start is None:
            raise NoHeaderError(f"no line of it is a header with the column {known_column}")
        delimiter = csv.Sniffer().sniff(lines[start], ",;\t|").delimiter
        self._reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True)
        self._above = start
        self.columns = [_name(cell) for cell in next(self._reader)]
        if twice := [name for name in self.columns if name and self.columns.count(name) > 1]:
            raise ValueError(f"there are two columns named {twice[0]}")
        self._row: dict[str, str] = {}
        self._decimal_marks: set[str] = set()

    @property
    def line(self) -> int:
        return self._above + self._reader.line_num

    def __iter__(self) -> Iterator["Sheet"]:
        for row in self._reader:
            cells = [cell.strip().lower().replace("\N{MINUS SIGN}", "-") for cell in row]
            if any(cells[len(self.columns) :]):
                raise ValueError("more cells than the header has; quote any decimal commas")
            if any(cells):
                self._row = dict(zip(self.columns, cells, strict=False))
                yield self

    def number(self, column: str) -> float:
        """1,234 and 1.234 are fractions, unless the file's decimal mark is the other one."""
        plain = cell = self._cell(column)
        if grouped := _GROUPED.fullmatch(cell):
            plain = cell.replace(grouped[1] or grouped[2], "")
        marks = set(plain) & {".", ","}
        if not _EITHER.fullmatch(cell):
            self._decimal_marks |= marks
        elif self._decimal_marks and not marks <= self._decimal_marks:
            raise ValueError(
                f"{column} is {cell!r}, which could be thousands or a fraction; save the file"
                " with one decimal mark and no thousands separators"
            )
        try:
            value = float(plain.replace(",", "."))
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            raise ValueError(f"{column} is {cell!r}, not a number")
        return value

    def truth(self, column: str) -> bool:
        if (cell := self._cell(column)) not in _TRUTHS:
            raise ValueError(f"{column} is {cell!r}, not true or false")
        return _TRUTHS[cell]

    def _cell(self, column: str) -> str:
        if not self._row.get(column):
            raise ValueError(f"no value for the column {column}")
        return self._row[column]


def _name(text: str) -> str:
    return "_".join(text.lower().split())
