"""The papers' own figures, for reference."""

from collections.abc import Mapping

from sayfly.evaluation.report.document import Cell

Rows = Mapping[str, tuple[float, ...]]

PATTERNS_PAPER = (
    'Barančíková and Bojar, "In Search for Linear Relations in Sentence Embedding Spaces" (2019)'
)
GEOMETRY_PAPER = (
    '"Linguistic Embeddings as a Common-Sense Knowledge Repository: Challenges and Opportunities"'
)

CLUSTERING: Rows = {
    "InferSent 1": (0.58, 0.03, 0.03, 0.00, 0.91, 0.28, 0.24, 0.03, 0.87, 0.18, 0.14, 0.00),
    "ELMo": (0.55, 0.03, 0.02, 0.00, 0.85, 0.28, 0.23, 0.03, 0.82, 0.18, 0.13, 0.00),
    "LASER": (0.48, 0.02, 0.01, 0.00, 0.79, 0.19, 0.15, 0.03, 0.76, 0.09, 0.04, 0.00),
    "USE T": (0.25, 0.04, 0.08, 0.00, 0.73, 0.25, 0.30, 0.03, 0.69, 0.14, 0.20, 0.00),
    "InferSent 2": (0.31, 0.04, 0.04, 0.01, 0.69, 0.28, 0.28, 0.10, 0.65, 0.19, 0.19, 0.03),
    "BERT-Large": (0.33, 0.02, 0.01, 0.00, 0.66, 0.22, 0.16, 0.03, 0.62, 0.12, 0.06, 0.00),
    "USE D": (0.21, 0.05, 0.08, 0.00, 0.65, 0.27, 0.33, 0.03, 0.58, 0.17, 0.23, 0.00),
}
"""Table 1 of the first: ARI, V-measure, then AMI, each by subtract, add, multiply and divide."""

GEOMETRY: Rows = {
    "Skip-Thought": (0.6148, 0.2053, 0.5086),
    "USE lite": (0.7778, 0.0248, 0.5212),
    "BERT": (0.8948, 0.0602, 0.4656),
    "GPT-2": (0.6119, 0.3823, 0.0647),
    "InferSent": (0.9748, 0.4850, 0.8181),
    "Transformer-XL": (0.2637, 0.1788, 0.4708),
}
"""Figure 10 of the second: negation detection, clause relatedness and Google analogies."""

DISTANCE_PAIRS = (("I am a cat", "I am not a cat"), ("I am a cat", "I am a domesticated cat"))
DISTANCES: Rows = {
    "Skip-Thought": (0.069, 0.139),
    "USE lite": (0.069, 0.098),
    "BERT": (0.070, 0.188),
    "GPT-2": (0.0007, 0.0015),
    "InferSent": (0.241, 0.147),
    "Transformer-XL": (0.1110, 0.0925),
}
"""Its Figure 2."""

COMMANDS: Rows = {
    "Skip-Thought": (0.3448,),
    "USE lite": (0.2931,),
    "BERT": (0.2241,),
    "GPT-2": (0.1552,),
    "InferSent": (0.4828,),
    "Transformer-XL": (0.3103,),
}
"""Its Figure 9: 58 drone commands, by the nearest of nine labels."""


def published_rows(rows: Rows, columns: list[int | None]) -> list[list[Cell]]:
    """With these of the paper's columns, and a gap for each None."""
    if all(column is None for column in columns):
        return []
    return [
        [name, *(None if column is None else values[column] for column in columns)]
        for name, values in rows.items()
    ]
