from pathlib import Path

import pytest

from tests.support.commands import records, sayfly

PUBLIC = Path(__file__).parents[4] / "shared/data/knowledge"
SMALL = ("--json", "--model", "all-MiniLM-L6-v2")


def test_a_folder_is_scored_by_each_method_with_examples_left_out(tmp_path):
    (tmp_path / "a.tsv").write_text(
        "description\tlabel\nit keeps food cold\tfridge\nyou drive it\tcar\nto drive in\ttree\n"
    )
    (tmp_path / "b-examples.csv").write_text("oak,tree\ntrout,fish\n")
    (tmp_path / "b-queries.csv").write_text("oak,tree\nsparrow,pet/bird\n")
    described, *related = records(sayfly("eval", "knowledge", *SMALL, tmp_path))
    assert (described["query"], described["rows"], described["labels"]) == ("identify", 3, 3)
    assert list(described["methods"]) == ["cosine", "paper", "sayfly"]
    ours = described["methods"]["sayfly"]
    assert (ours["first"], ours["in_top"], ours["known"], ours["known_and_right"]) == (2, 3, 3, 2)
    assert [(row["rows"], row["labels"]) for row in related] == [(1, None), (1, 3)]
    assert related[0]["methods"]["sayfly"]["first"] == 1


def test_a_short_file_needs_examples(tmp_path):
    (tmp_path / "a.csv").write_text("oak,tree\n")
    assert "Give --examples" in sayfly("eval", "knowledge", tmp_path).stderr


@pytest.mark.skipif(not PUBLIC.is_dir(), reason="the public sets are not beside this checkout")
def test_the_papers_case_studies_score_as_published():
    files = [PUBLIC / f"paper-{study}-queries.tsv" for study in ("index", "relation")]
    described, related, _ = records(sayfly("eval", "knowledge", *SMALL, *files))
    assert described["methods"]["sayfly"]["first"] >= 9
    # Near ties, such as "town" and "city", make the first place a poor check.
    assert related["methods"]["sayfly"]["in_top"] >= 9
