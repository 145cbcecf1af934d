"""Accuracy against the level of noise."""

import io
from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure

from sayfly.evaluation.speech.scoring import Score, total_of
from sayfly.storage.textfile import write_atomically


def plot_scores(runs: Mapping[float | None, Mapping[str, Score]], path: Path) -> None:
    """`runs` is by signal-to-noise ratio, with None for clean."""
    figure = Figure(figsize=(7.5, 4.2), layout="constrained")
    axes = figure.subplots()
    levels = ["clean" if snr_db is None else f"{snr_db:g} dB" for snr_db in runs]
    for group, score in next(iter(runs.values())).items():
        if score.rows >= 10 and not group.endswith("no order"):
            right = [100 * run[group].figures()["right"] / score.rows for run in runs.values()]
            label = f"{group} ({score.rows}), right".replace("$", r"\$")
            axes.plot(levels, right, marker="o", label=label)
    totals = [total_of(run.values()).figures() for run in runs.values()]
    wrong = [100 * total["wrong_motions"] / total["rows"] for total in totals]
    axes.plot(levels, wrong, "kx--", label=f"all ({totals[0]['rows']}), wrong motion")
    for level, share in zip(levels, wrong, strict=True):
        axes.annotate(
            f"{share:.1f}", (level, share), (0, 6), textcoords="offset points", ha="center"
        )
    axes.set(xlabel="Speech above the noise", ylabel="Share of recordings (%)", ylim=(-2, 102))
    axes.grid(alpha=0.3)
    axes.legend(loc="center left")
    image = io.BytesIO()
    figure.savefig(image, format="svg" if path.suffix.lower() == ".svg" else "png", dpi=110)
    write_atomically(path, image.getvalue())
