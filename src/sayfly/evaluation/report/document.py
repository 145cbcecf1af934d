"""What a report holds, whatever it is written as."""

from collections.abc import Sequence
from dataclasses import dataclass

Cell = str | int | float | list[str] | None


@dataclass(frozen=True)
class Table:
    """Rows of results under named columns, as a report shows them."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    """The first cell names the row."""
    note: str = ""
    number_format: str = ".2f"
    published: Sequence[Sequence[Cell]] = ()
    """A paper's rows, set apart from ours."""
    is_detail: bool = False
    """Folded away in HTML, and left out of the terminal."""

    def is_numeric(self, column: int) -> bool:
        return not any(isinstance(row[column], str | list) for row in self.rows[:20])

    def shown(self, cell: Cell) -> str:
        if isinstance(cell, float):
            text = format(cell, self.number_format)
            return text if text.strip("-0.%") else text.removeprefix("-")
        if isinstance(cell, int):
            return f"{cell:,}"
        return "; ".join(cell) if isinstance(cell, list) else "-" if cell is None else cell


@dataclass(frozen=True)
class Point:
    """One value on a plot, with the group that it belongs to and its caption."""

    x: float
    y: float
    group: str
    text: str


@dataclass(frozen=True)
class Plot:
    """The points and axes of a chart, before it is laid out for drawing."""

    title: str
    kind: str
    """`groups` numbers each group on a map, `names` names each point, `line` joins them."""
    points: Sequence[Point]
    axes: tuple[str, str] = ("", "")


@dataclass(frozen=True)
class Section:
    """One headed part of a report, with its text, tables and plots."""

    title: str
    text: str = ""
    tables: Sequence[Table] = ()
    plots: Sequence[Plot] = ()


@dataclass(frozen=True)
class Document:
    """The whole content of a report, whatever format it is written in."""

    name: str
    """Of its files."""
    title: str
    sections: Sequence[Section]
