"""The tables and plots of `sayfly eval encoders`."""

from collections.abc import Mapping, Sequence

from sayfly.evaluation.comparison.commands import EXAMPLES_AN_ACTION, NEAREST_LABEL
from sayfly.evaluation.comparison.prediction import MIN_MODELS, prediction
from sayfly.evaluation.comparison.scoring import COMMANDS, GEOMETRY, KNOWLEDGE, PATTERNS, Figure
from sayfly.evaluation.geometry.reporting import NOT_COMPARABLE, PAPER_COLUMNS, title_of
from sayfly.evaluation.report import published
from sayfly.evaluation.report.document import Cell, Plot, Point, Section, Table

Results = Mapping[str, Sequence[Figure]]
"""By model."""

_PAPER_MEAN = "mean of the paper's three"
_NOTES = {
    PATTERNS: "The paper's rows are from random starts, on all of SNLI and MultiNLI.",
    GEOMETRY: NOT_COMPARABLE,
    KNOWLEDGE: "First answer right, by the paper's formula, among each file's own answers.",
    COMMANDS: f"The action of the nearest of nine labels, or of {EXAMPLES_AN_ACTION} built-in "
    "phrases an action, with no adapter and no rules. The paper's rows are on its own 58 commands.",
}
_PUBLISHED = {
    PATTERNS: (
        published.CLUSTERING,
        {"subtract_ari": 0, "subtract_v_measure": 4, "subtract_ami": 8},
    ),
    GEOMETRY: (published.GEOMETRY, PAPER_COLUMNS),
    KNOWLEDGE: ({}, {}),
    COMMANDS: (published.COMMANDS, {NEAREST_LABEL: 0}),
}


def comparison_sections(results: Results) -> list[Section]:
    tables = [_table(field, results) for field in _NOTES]
    text = f"The papers are {published.PATTERNS_PAPER}, and {published.GEOMETRY_PAPER}."
    return [Section("Side by side", text, tables), _predictions(results)]


def _table(field: str, results: Results) -> Table:
    tasks = [figure for figure in next(iter(results.values())) if figure.field == field]
    rows, columns = _PUBLISHED[field]
    counts = " / ".join(dict.fromkeys(f"{task.items:,}" for task in tasks))
    return Table(
        field.capitalize(),
        ("model", *(title_of(task.task) for task in tasks)),
        [(model, *(f.score for f in own if f.field == field)) for model, own in results.items()],
        f"Items: {counts}. {_NOTES[field]}",
        ".2f" if field == PATTERNS else ".1%",
        published.published_rows(rows, [columns.get(task.task) for task in tasks]),
    )


def _predictions(results: Results) -> Section:
    title = "Does geometry predict command accuracy?"
    outcomes, measures = _series(results, COMMANDS), _series(results, GEOMETRY)
    three = [measures[task] for task in PAPER_COLUMNS if task in measures]
    if len(three) == len(PAPER_COLUMNS):
        measures[_PAPER_MEAN] = [sum(scores) / len(scores) for scores in zip(*three, strict=True)]
    measures |= {k: v for k, v in _series(results, PATTERNS).items() if k.endswith("_ari")}
    measures |= _series(results, KNOWLEDGE)
    rows: list[list[Cell]] = []
    for name, scores in measures.items():
        rows.append([title_of(name)])
        for found in (prediction(scores, outcome) for outcome in outcomes.values()):
            rows[-1] += [found.correlation, found.p_value] if found else [None, None]
    table = Table(
        f"Rank correlation with command accuracy, across {len(results)} models",
        ("measure", *(f"{title_of(n)}{part}" for n in outcomes for part in ("", ", p"))),
        rows,
        f"p is the share of all orders of the models that agree as well; it needs {MIN_MODELS} "
        "models. With this many measures, one small p is expected by chance.",
    )
    plots = [
        Plot(
            f"{title_of(name).capitalize()} against geometry",
            "names",
            [
                Point(x, y, model, model.rstrip("/").rpartition("/")[2])
                for model, x, y in zip(results, measures[_PAPER_MEAN], outcome, strict=True)
            ],
            ("mean of negation, clause and word analogy", "commands right"),
        )
        for name, outcome in outcomes.items()
        if _PAPER_MEAN in measures
    ]
    return Section(title, "The paper suspects that it does.", [table], plots)


def _series(results: Results, field: str) -> dict[str, list[float]]:
    """Each task's scores across the models, where every model has one."""
    return {
        figures[0].task: scores
        for figures in zip(*results.values(), strict=True)
        for scores in [[figure.score for figure in figures if figure.score is not None]]
        if figures[0].field == field and len(scores) == len(results)
    }
