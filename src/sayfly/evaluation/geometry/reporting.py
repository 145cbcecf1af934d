"""The tables and plots of `sayfly eval geometry`."""

from collections.abc import Mapping, Sequence

from sayfly.embedding.encoder import Vectors
from sayfly.evaluation.geometry.items import CLAUSE, NEGATION, SEMANTONEG
from sayfly.evaluation.geometry.measures import WORD_ANALOGY, Measure
from sayfly.evaluation.pairs import BadRows
from sayfly.evaluation.report import published
from sayfly.evaluation.report.document import Cell, Plot, Point, Section, Table

Measures = Mapping[str, Sequence[Measure]]
"""By model. Every model has the same tasks, in the same order."""

PAPER_COLUMNS = {NEGATION: 0, CLAUSE: 1, WORD_ANALOGY: 2}
_SHOWN_MISSES = 5
NOT_COMPARABLE = (
    "The paper's rows cannot be compared with ours: its triplets are not public, and it does not "
    "give its analogy vocabulary, where ours is the set's own."
)


def title_of(task: str) -> str:
    names = {SEMANTONEG: "SemAntoNeg", "ari": "ARI", "ami": "AMI", "v": "V"}
    return " ".join(names.get(word, word) for word in task.split("_"))


def score_section(measures: Measures, bad: BadRows) -> Section:
    tasks = next(iter(measures.values()))
    columns = [PAPER_COLUMNS.get(one.task) for one in tasks]
    counts = ", ".join(f"{title_of(one.task)} {one.items:,}" for one in tasks)
    tables = [
        Table(
            "Geometry",
            ("model", *(title_of(one.task) for one in tasks)),
            [(model, *(one.score for one in own)) for model, own in measures.items()],
            f"Items: {counts}. Relatedness is Spearman's correlation; the rest are shares right. "
            + NOT_COMPARABLE,
            ".1%",
            published.published_rows(published.GEOMETRY, columns),
        ),
        *(_analogies(measures, i) for i, one in enumerate(tasks) if one.sections),
        *_misses(measures),
    ]
    if bad.count:
        note = f"The first {len(bad.first):,} of {bad.count:,}."
        tables.append(Table("Bad rows", ("where", "fault"), bad.first, note, is_detail=True))
    return Section("Scores", f"After section 7 of {published.GEOMETRY_PAPER}.", tables)


def distance_section(
    pairs: Sequence[Sequence[str]], distances: Mapping[str, Sequence[float]]
) -> Section:
    known = {pair: i for i, pair in enumerate(published.DISTANCE_PAIRS)}
    columns = [known.get((first, second)) for first, second in pairs]
    table = Table(
        "Cosine distance",
        ("model", *(" | ".join(pair) for pair in pairs)),
        [(model, *own) for model, own in distances.items()],
        number_format=".4f",
        published=published.published_rows(published.DISTANCES, columns),
    )
    return Section("Distances", "A negation should be farther than a refinement.", [table])


def projection_section(
    words: Sequence[str], axes: Sequence[str], places: Mapping[str, Vectors]
) -> Section:
    plots, rows = [], list[list[Cell]]()
    for model, own in places.items():
        points = [Point(x, y, model, w) for w, (x, y) in zip(words, own.tolist(), strict=True)]
        plots.append(Plot(model, "names", points, (axes[0], axes[1])))
        rows += [[point.text, model, point.x, point.y] for point in points]
    table = Table("Positions", ("word", "model", *axes), rows, number_format=".3f", is_detail=True)
    text = "Each word's cosine to the direction of each axis."
    return Section("Words against two axes", text, [table], plots)


def _analogies(measures: Measures, task: int) -> Table:
    own = [results[task] for results in measures.values()]
    rows: list[list[Cell]] = [
        [name, part.items, *(one.sections[name].score for one in own)]
        for name, part in own[0].sections.items()
    ]
    rows.append(["all, with no offset", own[0].items, *(one.without_offset for one in own)])
    title = f"{title_of(own[0].task).capitalize()}, by section"
    note = "With no offset, the answer is simply the nearest to the third term."
    return Table(title, ("section", "items", *measures), rows, note, ".1%", is_detail=True)


def _misses(measures: Measures) -> list[Table]:
    rows: list[list[Cell]] = [
        [model, title_of(one.task), miss.sentence, miss.near, list(miss.far)]
        for model, own in measures.items()
        for one in own
        for miss in one.misses[:: max(1, len(one.misses) // _SHOWN_MISSES)][:_SHOWN_MISSES]
    ]
    columns = ("model", "task", "sentence", "should be nearest", "should be farther")
    return [Table("Some misses", columns, rows, is_detail=True)] if rows else []
