"""Label and example files."""

from collections.abc import Sequence
from pathlib import Path

from sayfly.errors import SayflyError, excerpt
from sayfly.knowledge.inputs import MAX_CHARACTERS, Pair, checked_labels, checked_pairs
from sayfly.storage.tables.rows import Row
from sayfly.storage.tables.table import ColumnNames, Table, read_table


def _and_plurals(names: str) -> tuple[str, ...]:
    return tuple(name + ending for name in names.split() for ending in ("", "s"))


_LABEL = _and_plurals("label name word object item term")
DESCRIPTION = _and_plurals("description definition")
_SOURCE = _and_plurals("source from input query subject")
_TARGET = _and_plurals("target to output answer relation category class")
COLUMNS = ColumnNames(
    telling=_and_plurals("label name description definition source target"),
    common=(*_LABEL, *_SOURCE, *_TARGET, "id", "count", "frequency"),
)


def read_labels(path: Path | str) -> list[str]:
    """A list, or the label column of a table."""
    table = read_table(Path(path), COLUMNS)
    column = table.column((*_LABEL, *_TARGET))
    if column is None:
        column = _only_column_of_words(table)
    labels = [_cell(table, row, column) for row in table.rows]
    if table.header[column : column + 1] == ("targets",):
        labels = [label for cell in labels for label in alternatives(cell)]
    try:
        return checked_labels(labels)
    except SayflyError as error:
        raise SayflyError(f"{path}: {error}") from error


def holds_descriptions(path: Path) -> bool:
    """By its header. Any other table of pairs is a relation."""
    return read_table(path, COLUMNS).column(DESCRIPTION) is not None


def read_descriptions(path: Path | str) -> list[Pair]:
    """Pairs of a description and its label. With no header, the wordier column describes."""
    table = read_table(Path(path), COLUMNS)
    pairs = _pairs(table, (*DESCRIPTION, *_SOURCE), (*_LABEL, *_TARGET))
    first, second = (sum(len(pair[side].split()) for pair in pairs) for side in (0, 1))
    return [(b, a) for a, b in pairs] if second > first and not table.header else pairs


def read_relation(path: Path | str) -> list[Pair]:
    """Pairs of a name and its answer, in that order. A `/` parts several answers to one name."""
    table = read_table(Path(path), COLUMNS)
    named = table.column(_SOURCE) is not None
    pairs = _pairs(table, _SOURCE if named else _LABEL, (*_TARGET, *_LABEL) if named else _TARGET)
    return list(dict.fromkeys((a, b) for a, cell in pairs for b in alternatives(cell)))


def alternatives(cell: str) -> list[str]:
    return [part.strip() for part in cell.split("/") if part.strip()] or [cell]


def _only_column_of_words(table: Table) -> int:
    """Columns of ids or counts are passed over."""
    wordy = [row for row in table.rows if len(row.cells) > 1]
    columns = {i for row in table.rows for i, c in enumerate(row.cells) if any(map(str.isalpha, c))}
    if wordy and len(columns) != 1:
        raise table.fault(
            wordy[0],
            f"{len(wordy[0].cells)} columns, and no header says which holds the labels. Head one"
            " 'label', or write one label a line, in quotes if it holds a separator.",
        )
    return min(columns, default=0)


def _pairs(table: Table, sources: Sequence[str], targets: Sequence[str]) -> list[Pair]:
    source, target = table.column(sources), table.column(targets)
    if source is None or target is None:
        for row in table.rows:
            if len(row.cells) != 2:
                raise table.fault(
                    row,
                    f"expected a pair, and found {len(row.cells)} column(s). Part the two with a"
                    f" tab or a comma, or head their columns '{sources[0]}' and '{targets[0]}'.",
                )
        source, target = (1, 0) if source == 1 or target == 0 else (0, 1)
    for row in table.rows:
        if not (_cell(table, row, source) and _cell(table, row, target)):
            raise table.fault(row, f"{excerpt(' '.join(row.cells).strip())} lacks half its pair.")
    try:
        return checked_pairs((row.cell(source), row.cell(target)) for row in table.rows)
    except SayflyError as error:
        raise SayflyError(f"{table.path}: {error}") from error


def _cell(table: Table, row: Row, column: int) -> str:
    if len(row.cell(column)) > MAX_CHARACTERS:
        raise table.fault(row, f"a text is over {MAX_CHARACTERS} characters long.")
    return row.cell(column)
