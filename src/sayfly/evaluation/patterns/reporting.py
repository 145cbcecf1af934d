"""The tables and plots of `sayfly eval patterns`."""

import statistics
from collections.abc import Sequence
from itertools import zip_longest

from sayfly.evaluation.patterns.clustering import STARTS
from sayfly.evaluation.patterns.extraction import Edit, Extraction
from sayfly.evaluation.patterns.operations import OPERATIONS
from sayfly.evaluation.patterns.study import Method, Study
from sayfly.evaluation.report.document import Cell, Plot, Point, Section, Table
from sayfly.evaluation.report.published import CLUSTERING, PATTERNS_PAPER, published_rows

_MEASURES = ("Adjusted Rand index", "V-measure", "Adjusted mutual information")
_PAPER_ROWS = 982_000


def pattern_sections(found: Extraction, studies: Sequence[Study], method: Method) -> list[Section]:
    return [
        _patterns(found),
        _scores(found, studies, method),
        _transfers(found, studies),
        *(_discovery(found, study, method) for study in studies),
    ]


def _patterns(found: Extraction) -> Section:
    counts = (found.rows, found.bad.count, found.distinct, len(found.sizes), len(found.edits))
    lists = [[f"{name} ({n})" for name, n in top] for top in found.top_by_label.values()]
    tables = [
        Table(
            "Pairs",
            ("corpus", "rows read", "bad rows", "distinct pairs", "patterns kept", "pairs kept"),
            [("this run", *counts)],
            f"This run has {found.distinct:,} pairs to the paper's {_PAPER_ROWS:,}, so the "
            "patterns and the scores are not on its data.",
            published=[("SNLI and MultiNLI", None, None, _PAPER_ROWS, 60, 4_200)],
        ),
        Table(
            "Commonest patterns by label",
            ("rank", *found.top_by_label),
            [(n, *row) for n, row in enumerate(zip_longest(*lists), 1)],
            "X -> X, the identity, is never clustered.",
        ),
    ]
    if found.bad.count:
        note = f"The first {len(found.bad.first):,} of {found.bad.count:,}."
        tables.append(Table("Bad rows", ("where", "fault"), found.bad.first, note, is_detail=True))
    return Section("Patterns", f"The method is that of {PATTERNS_PAPER}.", tables)


def _scores(found: Extraction, studies: Sequence[Study], method: Method) -> Section:
    how = "from Ward's clusters" if method.start == "ward" else f"best of {STARTS} starts"
    tables = [
        Table(
            f"{title} (k-means, {how})",
            ("model", *OPERATIONS),
            [(s.model, *(runs[0][i] for runs in s.agreements.values())) for s in studies],
            published=published_rows(CLUSTERING, [*range(4 * i, 4 * i + 4), None]),
        )
        for i, title in enumerate(_MEASURES)
    ]
    spread: list[list[Cell]] = [
        [study.model, operation]
        + [
            figure(s)
            for s in zip(*runs, strict=True)
            for figure in (statistics.mean, statistics.stdev)
        ]
        for study in studies
        for operation, runs in study.agreements.items()
        if len(runs) > 1
    ]
    if spread:
        names = [f"{name} {part}" for name in ("ARI", "V", "AMI") for part in ("mean", "sd")]
        title = f"Spread across {len(method.seeds)} seeds"
        tables.append(Table(title, ("model", "operation", *names), spread, number_format=".3f"))
    text = (
        f"How well {len(found.sizes)} clusters agree with the {len(found.sizes)} patterns: 1 is "
        "perfect. Unit is the difference scaled to length 1. The paper took random starts."
    )
    return Section("Does one edit make one move?", text, tables)


def _transfers(found: Extraction, studies: Sequence[Study]) -> Section:
    overall = Table(
        "The edited sentence is nearest",
        ("model", "with the offset", "with no offset", "nearer than the original too"),
        [
            (study.model, moved.with_offset, moved.without_offset, moved.past_the_original)
            for study in studies
            for moved in [study.transfer]
        ],
        f"Among {studies[0].transfer.candidates:,} sentences. Only the last column counts the "
        "unedited sentence as a candidate.",
        ".1%",
    )
    each = Table(
        "Nearer than the original too, by pattern",
        ("pattern", "pairs", *(study.model for study in studies)),
        [
            (name, size, *(study.transfer.by_pattern[name] for study in studies))
            for name, size in found.sizes.items()
        ],
        number_format=".0%",
        is_detail=True,
    )
    text = "Each premise is moved by the mean offset of its pattern's other pairs."
    return Section("Does a move make the edit?", text, (overall, each))


def _discovery(found: Extraction, study: Study, method: Method) -> Section:
    discovery, tried = study.discovery, study.discovery.separations
    members = discovery.members(found.sizes)
    note = f"Noisy patterns removed: {'; '.join(discovery.noisy) or 'none'}."
    if tried:
        note += (
            f" Davies-Bouldin prefers {min(tried, key=lambda s: s.davies_bouldin).clusters} "
            f"clusters, and the silhouette {max(tried, key=lambda s: s.silhouette).clusters}; "
            f"{len(members)} ranks best by both."
        )
    inertia = [
        (name, found.sizes[name], value, "removed" if name in discovery.noisy else "kept")
        for name, value in discovery.inertia.items()
    ]
    tables = (
        Table(f"Clusters of {study.model}", ("cluster", "patterns"), [*members.items()], note),
        Table(
            "Weighted inertia",
            ("pattern", "pairs", "inertia", "noise"),
            inertia,
            number_format=".4f",
            is_detail=True,
        ),
    )
    places = dict(zip(found.edits, study.layout.tolist(), strict=True))
    numbered = sorted(discovery.clusters.items(), key=lambda item: item[1])
    plots = [
        Plot("t-SNE by pattern", "groups", [_point(e, places[e], e.pattern) for e in found.edits]),
        Plot(
            "t-SNE by cluster", "groups", [_point(e, places[e], members[n][0]) for e, n in numbered]
        ),
        _curve("Davies-Bouldin", "lower", {s.clusters: s.davies_bouldin for s in tried}),
        _curve("Silhouette", "higher", {s.clusters: s.silhouette for s in tried}),
    ]
    text = f'Clustered with no count given, on the operation "{method.explored}".'
    return Section(study.model, text, tables, [plot for plot in plots if plot.points])


def _point(edit: Edit, place: Sequence[float], group: str) -> Point:
    text = f"{edit.pattern}\n{edit.premise}\n{edit.hypothesis}"
    return Point(round(place[0], 3), round(place[1], 3), group, text)


def _curve(name: str, better: str, values: dict[int, float]) -> Plot:
    points = [Point(n, value, name, f"{n} clusters: {value:.3f}") for n, value in values.items()]
    return Plot(f"{name} ({better} is better)", "line", points, ("clusters", name))
