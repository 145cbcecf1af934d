import pytest

from sayfly.evaluation.comparison.reporting import comparison_sections
from sayfly.evaluation.comparison.scoring import Figure


def test_each_measure_is_set_against_the_commands():
    results = {
        f"maker/model-{n}": [
            Figure("geometry", "negation", 9, n / 10),
            Figure("geometry", "clause", 9, 1 - n / 100),
            Figure("geometry", "word_analogy", 9, 0.5),
            Figure("commands", "nearest_label", 9, n / 5),
        ]
        for n in range(4)
    }
    _, section = comparison_sections(results)
    assert {name: figures for name, *figures in section.tables[0].rows} == {
        "negation": pytest.approx([1, 1 / 24]),
        "clause": pytest.approx([-1, 1]),
        "word analogy": [None, None],
        "mean of the paper's three": pytest.approx([1, 1 / 24]),
    }
    assert section.plots[0].points[3].text == "model-3"
