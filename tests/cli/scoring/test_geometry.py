import json

import pytest

from tests.support.spaces import public_data, run_here


def test_with_no_data_it_scores_the_sample_and_plots_any_words(capsys, tmp_path):
    view = ["--words", "ice", "fire", "--axes", "cold..hot", "weather"]
    status, rows, errors = run_here(
        capsys, "eval", "geometry", "--json", "--output", tmp_path, *view
    )
    assert status == 0
    assert "SemAntoNeg (" in errors
    scores = {row["task"]: row["score"] for row in rows}
    assert {"negation", "clause", "word_analogy", "sentence_analogy"} < set(scores)
    assert scores["antonym"] < 0.3 < 0.7 < scores["relatedness"]
    report = json.loads((tmp_path / "geometry.json").read_text())
    ice, fire = next(plot for part in report["sections"] for plot in part["plots"])["points"]
    assert ice["x"] < fire["x"] - 0.1


def test_the_terminal_shows_the_papers_rows_and_says_they_do_not_compare(capsys, tmp_path):
    output = run_here(capsys, "eval", "geometry", "--output", tmp_path)[1]
    assert "I am a cat | I am not a cat" in output
    assert "InferSent (paper)" in output
    assert "cannot be compared" in " ".join(output.split())


def test_the_google_analogies_score_as_an_independent_pass_did(capsys, tmp_path):
    questions = public_data("geometry/questions-words.txt")
    (row,) = run_here(capsys, "eval", "geometry", questions, "--json", "--output", tmp_path)[1]
    assert row["score"] == pytest.approx(0.66, abs=0.01)
